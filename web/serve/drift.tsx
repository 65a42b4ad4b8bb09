import type { JSX } from 'preact';
import { capital, percent } from '../../shared/model/wording.js';
import type { SourcePage } from '../../shared/serving/pages/routes.js';
import { factTitle } from '../../shared/tuning/explain/names.js';
import { countText } from './format.js';
import { Badge, Card, Text } from './parts.js';

const LISTED = 12;
const PARTS: Record<string, string> = {
  settings: 'setting',
  focus: 'part of the page to read',
  keys: 'label',
  fields: 'meaning',
  rules: 'rule',
  values: 'text that is no label',
  ignore: 'text to ignore',
  slots: 'layout',
};

/** The alarm that a portal's pages have changed, and the dictionary that is proposed for them. */
export function DriftCard({
  source,
  onAccept,
}: {
  source: SourcePage;
  onAccept(sha256: string): void;
}): JSX.Element | null {
  const { name, drift, proposal, isStack } = source;
  if (!drift && !proposal) return null;
  const lists: [title: string, lines: string[]][] = [
    [
      'Facts that went missing',
      drift?.fields.map(
        ({ name, was, now }) => `${capital(factTitle(name))}: from ${percent(was)} of the notices to ${percent(now)}`,
      ) ?? [],
    ],
    ['New labels on the pages', drift?.newLabels.map(({ name, now }) => `“${name}”, on ${percent(now)}`) ?? []],
  ];
  return (
    <Card title="The portal has changed" aside={<Badge of="drift" />}>
      <div class="body">
        {drift && (
          <p>
            {countText(drift.pages, 'page')} no longer fit the dictionary, so their notices may lack facts. The pages
            are archived, and nothing is lost.
          </p>
        )}
        <div class="columns">
          {lists.map(
            ([title, lines]) =>
              lines.length > 0 && (
                <div key={title}>
                  <h3>{title}</h3>
                  <ul class="bullets">
                    {lines.slice(0, LISTED).map((line) => (
                      <li key={line}>
                        <Text>{line}</Text>
                      </li>
                    ))}
                    {lines.length > LISTED && <li>and {lines.length - LISTED} more</li>}
                  </ul>
                </div>
              ),
          )}
        </div>
        {!proposal && <p>No new dictionary is proposed. Tune the source to teach it the new pages.</p>}
        {proposal && (
          <details>
            <summary>
              Version {proposal.version} is proposed, with {countText(proposal.changes.length, 'change')}
            </summary>
            <ul class="bullets">
              {proposal.changes.map(({ part, kind, text }, at) => (
                <li key={at}>
                  <span class="faint">
                    {capital(kind)} {PARTS[part] ?? part}:
                  </span>{' '}
                  <Text>{text}</Text>
                </li>
              ))}
            </ul>
          </details>
        )}
        {proposal && isStack && (
          <p>
            Get it with <code>tendersift pull {name} --stack STACK</code>, accept it, and publish it.
          </p>
        )}
        {proposal && !isStack && (
          <p>
            <button type="button" class="button primary" onClick={() => onAccept(proposal.sha256)}>
              Accept version {proposal.version} and read the archive again
            </button>
          </p>
        )}
      </div>
    </Card>
  );
}
