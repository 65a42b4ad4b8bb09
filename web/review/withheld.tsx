import type { JSX } from 'preact';
import { counted, percent, shortened } from '../../shared/model/wording.js';
import { quoted } from '../../shared/tuning/explain/names.js';
import { selectPair } from '../selection.js';
import { Button } from './controls.js';
import type { Screen } from './screen.js';
import type { Controls } from './use-review.js';

const SHOWN_UNASKED = 4;

/** The facts that the page would have if doubtful meanings were right. An answer holds for every page. */
export function Withheld({ screen: { page }, controls }: { screen: Screen; controls: Controls }): JSX.Element | null {
  if (page.withheld.length === 0) return null;
  return (
    <details class="notes withheld" open={page.withheld.length <= SHOWN_UNASKED}>
      <summary class="group">{counted(page.withheld.length, 'doubtful fact')} withheld, for you to confirm</summary>
      <ul class="entries">
        {page.withheld.map(({ name, text, label, pair, score, use, reject }) => (
          <li key={`${name} ${pair}`} class="entry">
            <button type="button" class="plain" onClick={() => controls.select(selectPair(page.view, pair))}>
              <span class="faint">{name}?</span> <bdi>{shortened(text, 80)}</bdi>{' '}
              <span class="faint">
                from {quoted(shortened(label, 40))}
                {score !== undefined && `, ${percent(score)}`}
              </span>
            </button>
            <Button look="quiet" title={`Yes, ${quoted(label)} means ${name}`} onClick={() => controls.edit(use)}>
              Yes
            </Button>
            <Button
              look="quiet"
              title={`No, ${quoted(label)} does not mean ${name}`}
              onClick={() => controls.edit(reject)}
            >
              No
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
