import type { JSX } from 'preact';
import type { SourceList } from '../../shared/serving/pages/routes.js';
import type { SourceRow } from '../../shared/serving/pages/source-view.js';
import { countryName, countText, momentText } from './format.js';
import { NoRecords, Rows } from './list.js';
import { Badge, Card, Dotted, Missing, Text, Title } from './parts.js';
import { pathOf } from './router.js';
import { useData } from './use-data.js';

function Row({ name, title, country, notices, quality, drift, error, runs: [last] }: SourceRow): JSX.Element {
  const failed = last?.counts.failed ?? 0;
  return (
    <li>
      <a class="row-title" href={pathOf('sources', name)}>
        <Text>{title ?? name}</Text>
      </a>
      <Dotted>
        {title && <Text>{name}</Text>}
        {country && countryName(country)}
        {last ? `last ${last.kind} ${momentText(last.startedAt)}` : 'no run yet'}
        {last && last.state !== 'complete' && (
          <b class="warn">
            {last.state}
            {failed > 0 && `, ${failed} failed`}
          </b>
        )}
        {error && <b class="warn">its files have a fault</b>}
      </Dotted>
      <div class="row-state">
        {drift && <Badge of="drift" title="The portal's pages have changed" />}
        {quality && !(drift && quality.verdict === 'good') && (
          <Badge of={quality.verdict} title="How well its notices are read" />
        )}
      </div>
      <div class="row-end">{countText(notices, 'notice')}</div>
    </li>
  );
}

export function Sources(): JSX.Element {
  const loaded = useData<SourceList>('/ui/sources', () => 15_000);
  if (!loaded.data) return <Missing loaded={loaded} list="sources" />;
  const { sources, unused } = loaded.data;
  return (
    <>
      <Title>Sources</Title>
      {sources.length === 0 ? (
        <NoRecords />
      ) : (
        <Card title={countText(sources.length, 'source')}>
          <Rows>
            {sources.map((source) => (
              <Row key={source.name} {...source} />
            ))}
          </Rows>
        </Card>
      )}
      {unused.length > 0 && (
        <details class="more">
          <summary>{countText(unused.length, 'more source')} that tendersift ships, not yet in use</summary>
          <ul class="names">
            {unused.map((name) => (
              <li key={name}>
                <a href={pathOf('sources', name)}>{name}</a>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
