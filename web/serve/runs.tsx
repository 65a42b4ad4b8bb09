import type { JSX } from 'preact';
import { capital } from '../../shared/model/wording.js';
import type { SourcePage } from '../../shared/serving/pages/routes.js';
import { momentText, numberText } from './format.js';
import { Rows } from './list.js';
import { Badge, Card, Outside, Text } from './parts.js';

const COUNTS = { discovered: 'Found', landed: 'Read', known: 'Known', skipped: 'Skipped', failed: 'Failed' } as const;

export const Table = ({
  label,
  heads,
  children,
}: {
  label: string;
  heads: string[];
  children: JSX.Element[];
}): JSX.Element => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: in a narrow window it scrolls, also by keyboard
  <section class="table" aria-label={label} tabIndex={0}>
    <table>
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head}>{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  </section>
);

export const Runs = ({ runs }: Pick<SourcePage, 'runs'>): JSX.Element => (
  <Card title="Last runs">
    <Table label="Table of runs" heads={['Run', 'Dictionary', ...Object.values(COUNTS)]}>
      {runs.map(({ id, startedAt, kind, state, drift, dictionary, counts, problems }) => (
        <tr key={id}>
          <td>
            <span class="line">
              {capital(kind)}, {momentText(startedAt)}
              <Badge of={state} title={state === 'unfinished' ? 'It is running, or was stopped' : undefined} />
              {drift && <Badge of="drift" />}
            </span>
            {problems.slice(0, 3).map((problem) => (
              <small key={problem}>
                <Text>{capital(problem)}</Text>
              </small>
            ))}
          </td>
          <td>{dictionary?.version}</td>
          {Object.keys(COUNTS).map((name) => (
            <td key={name}>{numberText(counts[name as keyof typeof COUNTS])}</td>
          ))}
        </tr>
      ))}
    </Table>
  </Card>
);

export const Failures = ({ failures, failed }: SourcePage): JSX.Element => (
  <Card
    title="Pages that failed"
    aside={
      failed > failures.length && (
        <span class="faint">
          The first {failures.length} of {numberText(failed)}
        </span>
      )
    }
  >
    <Rows>
      {failures.map(({ url, reason }, at) => (
        <li key={at}>
          <span class="row-title">
            <Outside url={url} />
          </span>
          <p class="dotted">
            <Text>{capital(reason)}</Text>
          </p>
        </li>
      ))}
    </Rows>
  </Card>
);
