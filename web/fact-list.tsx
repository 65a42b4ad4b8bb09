import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { counted, percent, shortened } from '../shared/model/wording.js';
import type { Explanation } from '../shared/tuning/explain/view.js';
import { type Selection, selectPair } from './selection.js';
import { walkWithArrows } from './walk.js';

const SHOWN_LENGTH = 300;
const SHOWN_UNASKED = 2;

interface Props {
  view: Explanation;
  selection: Selection;
  onSelect(selection: Selection): void;
  /** Stands above the facts. */
  children?: ComponentChildren;
}

/** The typed notice. Choosing a fact shows where it came from. */
export function FactList({ view, selection, onSelect, children }: Props): JSX.Element {
  const { facts, warnings } = view;
  const current = facts.find(({ path, pair }) => (selection.fact ? path === selection.fact : pair === selection.pair));
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [current]);
  return (
    <div ref={list} class="scroll">
      {children}
      {warnings.length > 0 && (
        <details class="notes" open={warnings.length <= SHOWN_UNASKED}>
          <summary class="group">{counted(warnings.length, 'warning')}</summary>
          <ul class="warnings" onKeyDown={walkWithArrows}>
            {warnings.map(({ message, pair }, at) => (
              <li key={at}>
                <button
                  type="button"
                  class="doubt"
                  data-walk
                  tabIndex={at === 0 ? 0 : -1}
                  onClick={() => onSelect(selectPair(view, pair))}
                >
                  {message}
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
      {facts.length === 0 && <p class="hint">No field is filled yet.</p>}
      <ul class="facts" onKeyDown={walkWithArrows}>
        {facts.map((fact, at) => (
          <Fragment key={fact.path}>
            {fact.item?.title !== facts[at - 1]?.item?.title && <li class="group">{fact.item?.title}</li>}
            <li>
              <button
                type="button"
                data-walk
                tabIndex={fact === (current ?? facts[0]) ? 0 : -1}
                aria-current={fact === current}
                onClick={() => onSelect(selectPair(view, fact.pair, fact.path))}
              >
                <span>{fact.name}</span>
                <bdi>{shortened(fact.text, SHOWN_LENGTH)}</bdi>
                {fact.confidence !== undefined && (
                  <span title="How likely it is to be right">{percent(fact.confidence)}</span>
                )}
              </button>
            </li>
          </Fragment>
        ))}
      </ul>
    </div>
  );
}
