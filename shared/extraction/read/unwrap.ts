/** A line of plain text as its writer meant it. */
export interface TextLine {
  text: string;
  /** The printed line where it starts, from 1. */
  number: number;
}

/** Programs wrap text at a width in this range. */
const WIDTHS = { least: 50, most: 135 };
const MIN_WRAPS = 2;
/** A line that was edited after wrapping may be this much shorter than the others. */
const SLACK = 12;

const RAGGED = 0.85;
const LONG_VALUE = 35;

/** A bullet or a section number before a title. */
export const NEW_ITEM =
  /^(?:[-–•▪*\uf0a7\uf0b7] |\(?(?:\d\d?|[a-z]|[IVX]{1,4})(?:\.\d\d?){0,4}\.?\) |(?:\d\d?|[IVX]{1,4})(?:\.\d\d?){0,4}(?:\.| -) \p{Lu})/u;
export const NEW_LABEL = /^\p{Lu}[^:.,;]{1,60}:(?: |$)/u;
const COLUMNS = /\S(?:\t| {3,})\S/;
const NUMBERED = /^\s*(?:[IVX]{1,4}|\d\d?)(?:\.\d\d?){0,4}[.)]+\s+/;
/** Two words or more in capitals, and then one that is not. */
const CAPITALS = /^[^\p{Ll}:]{8,200}?[\p{Lu})] (?=\p{Lu}\p{Ll})/u;

const firstWord = (line: string): string => /\S+/.exec(line)?.[0] ?? '';
const overflows = (line: string, next: string, width: number): boolean =>
  line.trimEnd().length + 1 + firstWord(next).length >= width;

/** The width at which the text was wrapped, and whether a space ends each line that was. */
function wrappingOf(lines: string[]): { width: number; flowed: boolean } | undefined {
  const lengths = lines.map((line) => (line.includes(' ') ? line.trimEnd().length : 0)).sort((a, b) => b - a);
  const width = lengths[Math.floor(lengths.filter((length) => length >= WIDTHS.least).length / 10)] ?? 0;
  if (width < WIDTHS.least || width > WIDTHS.most) return undefined;
  const isBroken = (line: string, at: number): boolean =>
    (/^\p{Ll}/u.test(firstWord(lines[at + 1] ?? '')) || (line.length > width - SLACK && /\S $/.test(line))) &&
    /[^.:;]/.test(line.trimEnd().slice(-1));
  const broken = lines.filter(isBroken);
  const wrapped = lines.filter(
    (line, at) => isBroken(line, at) && overflows(line, lines[at + 1] as string, width * RAGGED),
  );
  if (wrapped.length < Math.max(MIN_WRAPS, broken.length / 2)) return undefined;
  const spaced = (some: string[]): number => some.filter((line) => /\S $/.test(line)).length / (some.length || 1);
  const short = lines.filter((line) => line.trim() && line.length < width / 2);
  return { width, flowed: spaced(wrapped) > 0.7 && spaced(short) < 0.3 };
}

/** Text from a PDF was wrapped by the widths of its letters, so its full lines differ in their counts. */
const breaksSentence = (line: string, start: string, width: number): boolean =>
  overflows(line, start, width * RAGGED) &&
  !COLUMNS.test(line) &&
  !NEW_LABEL.test(start) &&
  (/^\p{Ll}/u.test(start) ? /[^.:;]$/ : /(?: \p{Ll}+|,|\d \p{L}+)$/u).test(line.trimEnd());

/** A long value beside its label may go on in its own column. */
function hangs(line: string, next: string): boolean {
  const indent = next.search(/\S/);
  const isUnderValue =
    indent > 8 && /^\S.* {3}$/.test(line.slice(0, indent).trimStart()) && /\S/.test(line.charAt(indent));
  return (
    isUnderValue &&
    line.trimEnd().length - indent > LONG_VALUE &&
    !COLUMNS.test(next) &&
    !NEW_LABEL.test(next.trim()) &&
    !NEW_ITEM.test(next.trim())
  );
}

/** A title in quotation marks may be centred over two short lines. */
const closesQuote = (line: string, next: string): boolean =>
  /(?:^|\s)["«“„]\p{L}[^"«»“”„]*$/u.test(line) && /^[^"«»“”„]*\S["»”“](?!\p{L})/u.test(next);

function goesOn(line: string, next: string, { width, flowed }: { width: number; flowed: boolean }): boolean {
  const start = next.trimStart();
  if (!start || !line.trim() || COLUMNS.test(start) || /^[-=_*]{4}/.test(start)) return false;
  if (flowed && line.endsWith(' ')) return overflows(line, next, width - SLACK);
  if (NEW_ITEM.test(start)) return false;
  if (!overflows(line, next, width - 1)) return !flowed && breaksSentence(line, start, width);
  if (!/^\p{Lu}/u.test(start)) return true;
  return !flowed && !/[.!?]$/.test(line.trimEnd()) && !NEW_LABEL.test(start) && !/^[^\p{Ll}]+[IVX]:/u.test(start);
}

/** A numbered heading in capitals may share its line with the first label under it. */
function apart({ text, number }: TextLine): TextLine[] {
  const lead = NUMBERED.exec(text)?.[0];
  const heading = lead && CAPITALS.exec(text.slice(lead.length))?.[0];
  if (!heading?.trim().includes(' ')) return [{ text, number }];
  const end = (lead as string).length + heading.length;
  return [text.slice(0, end), text.slice(end)].map((part) => ({ text: part, number }));
}

/** Joins the lines that were broken only because the next word did not fit. */
export function unwrap(lines: string[]): TextLine[] {
  const wrapping = wrappingOf(lines.slice(0, 2000));
  const joined: TextLine[] = [];
  lines.forEach((text, at) => {
    const open = joined.at(-1);
    const above = lines[at - 1] as string;
    if (!open || !(hangs(above, text) || closesQuote(above, text) || (wrapping && goesOn(above, text, wrapping))))
      joined.push({ text, number: at + 1 });
    else open.text += /(?:\s|\S-)$/.test(above.slice(-2)) ? text.trimStart() : ` ${text.trimStart()}`;
  });
  return wrapping ? joined.flatMap(apart) : joined;
}
