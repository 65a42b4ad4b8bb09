import type { JSX } from 'preact';
import { capital } from '../../shared/model/wording.js';
import type { SourcePage } from '../../shared/serving/pages/routes.js';
import { VERDICT_MEANINGS } from '../../shared/tuning/explain/names.js';
import { post, reviewAddress } from './api.js';
import { Charts } from './charts.js';
import { DriftCard } from './drift.js';
import { countryName, countText } from './format.js';
import { Badge, Card, Dotted, Empty, Missing, Problem, Text, Title } from './parts.js';
import { pathOf, withQuery } from './router.js';
import { Failures, Runs } from './runs.js';
import { useAction, useData } from './use-data.js';

const Verdict = ({
  name,
  quality,
  examples,
}: SourcePage & { quality: NonNullable<SourcePage['quality']> }): JSX.Element => (
  <Card title="Verdict" aside={<Badge of={quality.verdict} />}>
    <div class="body">
      <p>
        {VERDICT_MEANINGS[quality.verdict]}{' '}
        <span class="faint">Judged on {countText(quality.notices, 'notice')}, without knowing the right answers.</span>
      </p>
      <ul class="bullets">
        {quality.findings.map(({ code, message, example = '' }) => (
          <li key={code}>
            <bdi>{capital(message)}</bdi>.{' '}
            {examples[example] && <a href={pathOf('notices', name, examples[example])}>See an example</a>}
          </li>
        ))}
      </ul>
    </div>
  </Card>
);

const Unused = ({ name, crawls }: SourcePage): JSX.Element => (
  <Empty title="This source has no notices yet">
    <p>Bring some in from a terminal, and they appear here by themselves:</p>
    <pre>{crawls ? `tendersift crawl ${name} --sample 20` : `tendersift import ${name} saved-pages/`}</pre>
  </Empty>
);

export function Source({ name }: { name: string }): JSX.Element {
  const path = pathOf('sources', name);
  const loaded = useData<SourcePage>(`/ui${path}`, (source) => (source?.rereading.running ? 700 : 15_000));
  const [run, busy, refusal] = useAction();
  const source = loaded.data;
  if (!source) return <Missing loaded={loaded} list="sources" />;
  const { title, country, version, notices, outdated, quality, rereading, runs, isStack } = source;
  const act = (action: string, body?: object): void =>
    run(() => post(`/ui${path}/${action}`, body).finally(loaded.reload));
  const wasReread = runs.some(
    (run) => run.kind === 'rerun' && run.state === 'incomplete' && run.dictionary?.version === version,
  );
  const isTunable = version !== undefined && (notices > 0 || runs.length > 0);
  return (
    <>
      <header class="head">
        <div>
          <Title>{title ?? name}</Title>
          <Dotted>
            {'Source'}
            {title && <Text>{name}</Text>}
            {country && countryName(country)}
            {version ? `dictionary version ${version}` : 'no dictionary yet'}
          </Dotted>
        </div>
        <div class="tools">
          {notices > 0 && (
            <a class="button" href={withQuery('/notices', { source: name })}>
              {countText(notices, 'notice')}
            </a>
          )}
          {isTunable && (
            <a class="button primary" data-leaves href={reviewAddress(name)}>
              Tune how it is read
            </a>
          )}
        </div>
      </header>
      {[source.error, refusal, rereading.error].map((problem, at) => (
        <Problem key={at}>{problem}</Problem>
      ))}
      {!version && notices > 0 && (
        <p class="banner">
          <span>
            Each of its documents was read with what could be learned from it alone. For better facts and for tuning,
            learn a dictionary from all of them:{' '}
            <code>
              tendersift learn {name} --out dictionaries/{name}/v1.yaml
            </code>
          </span>
        </p>
      )}
      {(rereading.running || outdated > 0) && (
        <p class="banner" role="status">
          {rereading.running ? (
            <>
              Reading the archived pages again. This makes no request to the portal. <progress />
            </>
          ) : (
            <>
              {countText(outdated, 'notice')} {outdated === 1 ? 'was' : 'were'} read with another dictionary than
              version {version}.{wasReread && ' A rerun with it left some pages unread; see below.'}
              <button type="button" class="button" aria-disabled={busy} onClick={() => act('rerun')}>
                Read the archive again
              </button>
            </>
          )}
        </p>
      )}
      {isStack && isTunable && (
        <p class="faint">
          Tuning saves on this machine. <code>tendersift publish {name}</code> sends the new version to the stack.
        </p>
      )}
      <DriftCard source={source} onAccept={(sha256) => act('accept', { sha256 })} />
      {/* A good verdict is that of the pages before the change. */}
      {quality && !(source.drift && quality.verdict === 'good') && <Verdict {...source} quality={quality} />}
      {notices > 0 ? <Charts history={source.history} /> : <Unused {...source} />}
      {runs.length > 0 && <Runs runs={runs} />}
      {source.failed > 0 && <Failures {...source} />}
    </>
  );
}
