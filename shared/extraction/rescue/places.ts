import { flatMapped } from '../../model/lists.js';
import { escapePattern, isUnspaced } from '../../model/words.js';
import type { Segment } from '../read/page.js';
import type { Rule } from './rule-schema.js';
import { joinSegments, type Line, type Sheet } from './sheet.js';

/** Gives the texts that a rule looks at, in groups. Each group gives one value at most. */
export type Place = (sheet: Sheet) => Iterable<Line[]>;

export const PLACES = ['select', 'heading', 'line', 'pageTitle', 'from', 'after', 'before', 'near'] as const;

const NEAR = [0, 1, -1, 2, -2, 3, -3];
const ALPHANUMERIC = /[\p{L}\p{N}]/u;
const SEPARATORS = ' :：=,;|–—-';

/** Finds words as they were typed, in any case and with any apostrophe. A literal cannot backtrack. */
function finder(words: string): (text: string) => [start: number, end: number] | undefined {
  const literal = escapePattern(words.trim());
  const pattern = new RegExp(literal.replace(/['’]/g, "['’]").replace(/\s+/g, ' '), 'gi');
  const splitsWord = (text: string, at: number): boolean =>
    at > 0 &&
    at < text.length &&
    ALPHANUMERIC.test(text.charAt(at - 1)) &&
    ALPHANUMERIC.test(text.charAt(at)) &&
    !isUnspaced(text.slice(at - 1, at + 1));
  return (text) => {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const end = pattern.lastIndex;
      if (!splitsWord(text, match.index) && !splitsWord(text, end)) return [match.index, end];
    }
    return undefined;
  };
}

function trimSeparators(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && SEPARATORS.includes(text.charAt(start))) start++;
  while (end > start && SEPARATORS.includes(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

function byWords(rule: Rule, words: string): Place {
  const find = finder(words);
  return function* ({ lines }) {
    for (let at = 0; at < lines.length; at++) {
      const line = lines[at] as Line;
      const found = find(line.text);
      if (!found) continue;
      const text = trimSeparators(rule.after ? line.text.slice(found[1]) : line.text.slice(0, found[0]));
      if (text && !rule.near && !rule.offset) yield [{ text, segment: line.segment }];
      else yield flatMapped(rule.near ? NEAR : [rule.offset || (rule.after ? 1 : -1)], (step) => lines[at + step]);
    }
  };
}

/** The headings of a level in the focus area or, if it has none, those elsewhere on the page. */
function headings({ page, lines }: Sheet, level: number): Segment[][] {
  const runs: Segment[][] = [];
  for (const segment of page.segments) {
    if (segment.heading !== level || segment.furniture) continue;
    const run = runs.at(-1);
    if (run?.at(-1)?.index === segment.index - 1 && run.at(-1)?.line === segment.line) run.push(segment);
    else runs.push([segment]);
  }
  const start = lines[0]?.segment.index ?? 0;
  const inFocus = runs.filter(([first]) => (first?.index ?? 0) >= start);
  return inFocus.length > 0 ? inFocus : runs;
}

function bySegments(runs: (sheet: Sheet) => Iterable<Segment[]>, offset = 0, wholeLine = offset !== 0): Place {
  return function* (sheet) {
    for (const run of runs(sheet)) {
      const segment = offset > 0 ? run.at(-1) : run[0];
      if (!segment) continue;
      const line = wholeLine ? sheet.lines[sheet.lineOf(segment) + offset] : { text: joinSegments(run), segment };
      if (line) yield [line];
    }
  };
}

/** Where on the page a rule looks. With no place named, that is every line with a value. */
export function placeOf(rule: Rule, hasValue: (text: string) => boolean): Place {
  const { select, heading, line, offset } = rule;
  const words = rule.after ?? rule.before ?? rule.near;
  if (words) return byWords(rule, words);
  if (rule.pageTitle)
    return ({ page: { title, segments } }) => (title && segments[0] ? [[{ text: title, segment: segments[0] }]] : []);
  if (heading) return bySegments((sheet) => headings(sheet, heading), offset);
  if (select) {
    return bySegments(
      ({ page }) => page.select(select).map(({ start, end }) => page.segments.slice(start, end)),
      offset,
    );
  }
  if (line) return bySegments(({ start }) => [start ? [start] : []], line - 1 + (offset ?? 0), true);
  return function* ({ lines }) {
    if (rule.pattern || rule.terms || rule.find) for (const each of lines) if (hasValue(each.text)) yield [each];
  };
}
