import type { FieldReaders } from '../../extraction/interpret/field-readers.js';
import { agreement } from '../../extraction/meaning/answers.js';
import type { Candidate } from '../../extraction/meaning/candidates.js';
import type { Sample } from '../../extraction/meaning/context.js';
import { selectorOf } from '../../extraction/meaning/selectors.js';
import type { Rule } from '../../extraction/rescue/rule-schema.js';
import { Sheet } from '../../extraction/rescue/sheet.js';
import type { Field } from '../../model/registry.js';
import { escapePattern, isUnspaced } from '../../model/words.js';

type Span = [start: number, end: number];

const MOST_FINDS = 6;
const LONGEST_TEXT = 3_000;
const FIGURE = /\d(?:[\d.,'’]|[ \u00a0\u202f](?=\d{3}\b))*\d|\d/g;

/** Where a text holds an answer, however the page spells its case, its spaces, its date or its amount. */
function spanOf(text: string, field: Field, answer: unknown, readers: FieldReaders): Span | undefined {
  if (['date', 'dateTime', 'amount', 'count', 'number', 'duration'].includes(field.type)) {
    const whole = readers.values.findValues(text).map(({ start, end }): Span => [start, end]);
    const figures = [...text.matchAll(FIGURE)]
      .slice(0, 30)
      .map(({ index, 0: digits }): Span => [index, index + digits.length]);
    const withUnit = figures.map(
      ([start, end]): Span => [start, end + (/^ ?\p{L}+/u.exec(text.slice(end))?.[0].length ?? 0)],
    );
    return [...whole, ...figures, ...withUnit].find(
      (span) => agreement(field, { value: text.slice(...span), label: '', section: [] }, [answer], readers) === 1,
    );
  }
  const printed = typeof answer === 'object' ? (answer as { name?: string }).name : String(answer);
  const words = printed?.slice(0, 300).match(/[\p{L}\p{N}\p{M}]+/gu);
  const match =
    words &&
    new RegExp(`(?<![\\p{Ll}\\p{Lu}\\d])${words.join('[^\\p{L}\\p{N}]{0,6}')}(?![\\p{Ll}\\p{Lu}\\d])`, 'iu').exec(text);
  if (!match) return undefined;
  // A closing bracket, quote or full stop belongs to the answer if the answer has it.
  const tail = /[^\p{L}\p{N}\s]*$/u.exec(printed as string)?.[0] ?? '';
  const end = match.index + match[0].length;
  return [match.index, end + (text.startsWith(tail, end) ? tail.length : 0)];
}

const wordsOf = (text: string): string[] =>
  isUnspaced(text) && !text.includes(' ') ? [...text] : text.split(/(?<=\s)/);
const generalised = (text: string): string => escapePattern(text).replace(/\d+/g, '\\d+').replaceAll('\n', '\\n');

/** Patterns that cut a span out of its text by what stands before and after it, the least particular first. */
function patternsFor(text: string, [start, end]: Span): (string | undefined)[] {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  if (!/\S/.test(before + after)) return [undefined];
  const isFigure = /^[\d\s.,'’]+$/.test(text.slice(start, end));
  const inside = isFigure ? `(\\d[\\d .,']*\\d|\\d)` : '(.+?)';
  const mark = /^\s*[^\p{L}\p{N}\s]+|^\n/u.exec(after)?.[0];
  const word = /^\s*\S{1,20}/.exec(after)?.[0];
  const ends = [
    ...(isFigure ? [''] : []),
    ...[mark, word].flatMap((stop) => (stop ? `(?:${generalised(stop)}|$)` : [])),
    '(?:\\n|$)',
  ];
  const lines = before.split('\n').length - 1;
  const starts = before.trim() ? [1, 3].map((count) => generalised(wordsOf(before).slice(-count).join(''))) : ['^\\s*'];
  if (before.endsWith('\n')) starts.unshift(`^(?:.*\\n){${lines}}`);
  const separator = /[^\p{L}\p{N}\s]+\s*$/u.exec(before)?.[0];
  if (separator) starts.push(`^.*?${generalised(separator)}`);
  return [...new Set(starts.flatMap((lead) => ends.map((stop) => lead + inside + stop)))];
}

/** Rules that take an answer from where it stands on its page: out of a pair's value, or from a place of its own. */
export function rulesFor(
  field: Field,
  answer: unknown,
  { page, pairs, pieces }: Sample,
  readers: FieldReaders,
): Candidate[] {
  const rules: Rule[] = [];
  const cutting = (place: Rule, text: string): boolean => {
    const span = text.length <= LONGEST_TEXT && spanOf(text, field, answer, readers);
    for (const pattern of span ? patternsFor(text, span) : []) rules.push({ ...place, ...(pattern && { pattern }) });
    return Boolean(span);
  };
  let finds = 0;
  for (const { key, value } of pairs) if (finds < MOST_FINDS && cutting({ from: key }, value)) finds++;
  const { lines } = new Sheet(page, pairs, pieces);
  const beyond = page.segments.filter(
    ({ index }) => index < (lines[0]?.segment.index ?? 0) || index > (lines.at(-1)?.segment.index ?? 0),
  );
  finds = 0;
  for (const [at, line] of [...lines, ...beyond.map((segment) => ({ text: segment.text, segment }))].entries()) {
    const span = finds < MOST_FINDS && line.text.length <= LONGEST_TEXT && spanOf(line.text, field, answer, readers);
    if (!span) continue;
    finds++;
    const select = selectorOf(line);
    if (line.segment.heading) cutting({ heading: line.segment.heading }, line.text);
    if (select) cutting({ select }, line.text);
    if (at >= lines.length) continue;
    if (span[0] > 0) cutting({}, line.text);
    const [above, below] = [lines[at - 1]?.text ?? '', lines[at + 1]?.text ?? ''].map((text) =>
      /^\D{3,60}/.exec(text)?.[0].trim(),
    );
    if (above && /\p{L}/u.test(above)) cutting({ after: above, offset: 1 }, line.text);
    if (below && /\p{L}/u.test(below)) cutting({ before: below, offset: -1 }, line.text);
  }
  if (page.title) cutting({ pageTitle: true }, page.title);
  const isRepeated = field.scope !== 'notice' || (field.many && field.type !== 'party');
  return rules.map((rule) => ({ rule: isRepeated && !rule.from ? { ...rule, all: true } : rule, origin: 'an answer' }));
}
