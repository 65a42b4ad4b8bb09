import { flatMapped } from '../../model/lists.js';
import { memoizeLast } from '../../model/memoize.js';
import type { Pair } from '../../model/record.js';
import { fold } from '../../model/text.js';
import { headingWith, padded } from '../../model/words.js';
import type { Piece } from '../pair/piece.js';
import type { Box, Page, Segment } from '../read/page.js';
import { createValueReader, type ValueReader } from '../values/reader.js';
import { cutOf } from './cuts.js';
import { placeOf } from './places.js';
import type { Rule } from './rule-schema.js';
import { Sheet } from './sheet.js';

export interface Rescuer {
  before(page: Page): { dropped: Box[]; focus: Box[] };
  /**
   * The given pairs, untouched, with the rescued ones among them in page order. `pieces` say where the pairs stand,
   * and `starts`, if it is given, gets the segment where each value starts.
   */
  after(pairs: Pair[], page: Page, pieces: readonly Piece[], starts?: Map<Pair, Segment | undefined>): Pair[];
}

interface Placed {
  pair: Pair;
  segment: Segment | undefined;
}

/** Where values were found, and what they are. */
type Finding = Pick<Pair, 'section' | 'locator'> & { segment: Segment | undefined; values: string[] };

// Lengths are compared first, to spare most keys the work of being folded.
const hasKey = ({ key, value }: Pair, wanted: string): boolean =>
  value !== '' && Math.abs(key.length - wanted.length) < 10 && padded(key) === padded(wanted);

function applies({ fill, when }: Rule, placed: Placed[]): boolean {
  if (fill && placed.some(({ pair }) => hasKey(pair, fill))) return false;
  return (
    !when ||
    Object.entries(when).every(([key, words]) =>
      placed.some(({ pair }) => hasKey(pair, key) && ` ${fold(pair.value)} `.includes(padded(words))),
    )
  );
}

function searchOf(rule: Rule, values: () => ValueReader): (sheet: Sheet, placed: Placed[]) => Finding[] {
  // A line that is chosen for having a value is then asked for it.
  const cut = memoizeLast(cutOf(rule, values));
  const place = placeOf(rule, (text) => cut(text).length > 0);
  // A label heads the lines of its own value.
  const inSection = (pair: Pair | undefined): boolean =>
    !rule.section ||
    (!!pair && (headingWith(pair.section, rule.section) >= 0 || padded(pair.label).includes(padded(rule.section))));
  const { from } = rule;
  if (from) {
    return (_, placed) =>
      placed
        .filter(({ pair }) => hasKey(pair, from) && inSection(pair))
        .map(({ pair, segment }) => ({
          section: pair.section,
          locator: pair.locator,
          segment,
          values: cut(pair.value),
        }))
        .filter(({ values }) => values.some(Boolean));
  }
  return (sheet) => {
    const findings: Finding[] = [];
    for (const lines of place(sheet)) {
      for (const { text, segment } of lines) {
        const values = cut(text);
        if (!values.some(Boolean) || !inSection(sheet.pairAt(segment))) continue;
        findings.push({
          section: sheet.pairAt(segment)?.section ?? [],
          locator: sheet.page.locate(segment.box),
          segment,
          values,
        });
        break;
      }
      if (findings.length > 0 && !rule.all) break;
    }
    return findings;
  };
}

function compile(rule: Rule, index: number, values: () => ValueReader): (sheet: Sheet, placed: Placed[]) => Placed[] {
  const keys = [rule.take ?? rule.fill ?? []].flat();
  const search = searchOf(rule, values);
  return (sheet, placed) => {
    if (!applies(rule, placed)) return [];
    const findings = search(sheet, placed);
    if (findings.length === 0 && rule.default) {
      findings.push({ section: [], locator: '', segment: undefined, values: [rule.default] });
    }
    return flatMapped(findings, ({ section, locator, segment, values }) =>
      flatMapped(keys.length > 1 && rule.split ? values.slice(0, keys.length) : values, (text, at) => {
        const [key, value] = [keys[at % keys.length] as string, text.trim()];
        return value ? { pair: { key, label: '', section, value, locator, rule: index }, segment } : [];
      }),
    );
  };
}

/** Each rescued pair goes before the first given pair whose value starts after it. */
function inPageOrder(placed: Placed[], given: number): Pair[] {
  const position = ({ segment }: Placed): number => segment?.index ?? Number.MAX_SAFE_INTEGER;
  const waiting = placed
    .slice(given)
    .sort((a, b) => position(a) - position(b))
    .reverse();
  const pairs: Pair[] = [];
  for (const next of placed.slice(0, given)) {
    while (next.segment && waiting.length > 0 && position(waiting.at(-1) as Placed) < position(next)) {
      pairs.push((waiting.pop() as Placed).pair);
    }
    pairs.push(next.pair);
  }
  return pairs.concat(waiting.reverse().map(({ pair }) => pair));
}

export function createRescuer(rules: readonly Rule[], reader?: ValueReader): Rescuer {
  let values = reader;
  const valuesOnce = (): ValueReader => {
    values ??= createValueReader();
    return values;
  };
  const steps = rules.flatMap((rule, index) => (rule.take || rule.fill ? compile(rule, index, valuesOnce) : []));
  return {
    before: (page) => ({
      dropped: flatMapped(rules, ({ drop }) => (drop ? page.select(drop) : [])),
      focus: flatMapped(rules, ({ focus }) => (focus ? page.select(focus) : [])),
    }),
    after(pairs, page, pieces, starts) {
      if (steps.length === 0 && !starts) return pairs;
      const sheet = new Sheet(page, pairs, pieces);
      const given = sheet.valueStarts();
      const placed = pairs.map((pair, at): Placed => ({ pair, segment: given[at] }));
      for (const step of steps) for (const rescued of step(sheet, placed)) placed.push(rescued);
      for (const { pair, segment } of starts ? placed : []) starts?.set(pair, segment);
      return placed.length > pairs.length ? inPageOrder(placed, pairs.length) : pairs;
    },
  };
}
