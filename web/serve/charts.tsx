import type { JSX } from 'preact';
import { capital, percent } from '../../shared/model/wording.js';
import type { History } from '../../shared/results/browse/figures.js';
import { countText, dayForm, dayText, numberText } from './format.js';
import { Card } from './parts.js';
import { Table } from './runs.js';

const FORMS: Partial<Record<History['unit'], Intl.DateTimeFormat>> = {
  month: dayForm({ month: 'short', year: 'numeric' }),
  year: dayForm({ year: 'numeric' }),
};

interface Bar {
  /** From 0 to 1. Nothing, where there is nothing to measure. */
  height: number | undefined;
  title: string;
}

const Bars = ({ kind, label, bars }: { kind: string; label: string; bars: Bar[] }): JSX.Element => (
  <div class={`bars ${kind}`} role="img" aria-label={label}>
    {bars.map(({ height, title }, at) => (
      <span key={at} title={title}>
        {height !== undefined && <i style={{ '--height': height }} />}
      </span>
    ))}
  </div>
);

const share = ([have = 0, should = 0]: number[] = []): number | undefined => (should > 0 ? have / should : undefined);
const shareText = (fill?: number[]): string => (share(fill) === undefined ? '–' : percent(share(fill) as number));

/** A source's notices over time, and under them on the same axis, how often each main fact was found. */
export function Charts({ history: { unit, facts, periods, outliers } }: { history: History }): JSX.Element {
  const names = periods.map(({ start }) => dayText(start, FORMS[unit]));
  const most = Math.max(1, ...periods.map(({ notices }) => notices));
  const whole = (fact: number): number[] =>
    [0, 1].map((side) => periods.reduce((sum, { fills }) => sum + (fills[fact]?.[side] ?? 0), 0));
  const axis = (
    <div class="axis">
      {[...new Set([0, names.length >> 1, names.length - 1])].map((at) => (
        <span key={at}>{names[at]}</span>
      ))}
    </div>
  );
  return (
    <Card title="Over time" aside={<span class="faint">By the {unit} of publication, or else of the fetch</span>}>
      <div class="chart">
        <h3>Notices</h3>
        <Bars
          kind="counts"
          label={`Notices by ${unit}, at most ${most}`}
          bars={periods.map(({ notices }, at) => ({
            height: notices / most || undefined,
            title: `${names[at]}: ${countText(notices, 'notice')}`,
          }))}
        />
        <div class="scale">
          <span>{numberText(most)}</span>
          <span>0</span>
        </div>
        {axis}
        <h3 class="across">Share of the notices in which each fact was found</h3>
        {facts.map(
          (fact, index) =>
            share(whole(index)) !== undefined && [
              <span key="name" class="name">
                {fact}
              </span>,
              <Bars
                key="bars"
                kind="fills"
                label={`${fact}: ${shareText(whole(index))} in all`}
                bars={periods.map(({ fills }, at) => ({
                  height: share(fills[index]),
                  title: `${names[at]}: ${fills[index]?.join(' of ')}`,
                }))}
              />,
              <b key="whole">{shareText(whole(index))}</b>,
            ],
        )}
        {axis}
      </div>
      <details class="more">
        <summary>
          The same as a table
          {outliers > 0 && ` (both leave out ${countText(outliers, 'notice')} dated far from the rest)`}
        </summary>
        <Table label="Table of the charts" heads={[capital(unit), 'Notices', ...facts]}>
          {periods.map(({ start, notices, fills }, at) => (
            <tr key={start}>
              <td>{names[at]}</td>
              <td>{numberText(notices)}</td>
              {fills.map((fill, index) => (
                <td key={index}>{shareText(fill)}</td>
              ))}
            </tr>
          ))}
        </Table>
      </details>
    </Card>
  );
}
