import { matchesOf } from '../../model/text.js';
import { type Chunk, newChunk, type Start } from './chunk.js';
import type { Wordlist } from './model.js';
import { type Parts, partsOf } from './parts.js';
import { slotOf } from './slot.js';
import { wordingOf } from './wording.js';

export const MAX_LABEL_LENGTH = 400;
/** A label in the middle of a text is short; a longer stretch is the end of a sentence. */
const MAX_INNER_WORDS = 8;

// Not the colon of a time, a ratio or a URL, nor that before an abbreviation's ending, as in the Finnish "ALV:tä".
const SEPARATOR =
  /:(?:(?<!\d:)(?!\/\/)|(?![\d/]))(?!(?<=[A-Z]{2}:)[a-zäö]{1,3}(?:[ .,]|$))|：|=(?<= =)(?= )|\?(?= \S)/g;
// Punctuation, or what ends a value: a time, a long number, an address.
const CLAUSE_END =
  /[，；。]|[,;|] |\S{4}\. | [-–/.] |(?:\d[:h]\d\d|\d{5}|[./-]\d{4}|\.[a-z]{2,3}\/?) (?=\p{L})|^\d+ (?=\p{Lu}\p{Ll})/gu;
const WINDOW = 100;

const IN_BRACKETS = /^[[【](\p{L}[^[\]【】:：]{1,60})[\]】][ :：]{0,2}/u;
/** Words in brackets are labels where more lines than this start with different ones. A few are tags, such as `[New]`. */
const FEW_TAGS = 5;

function describe(chunk: Chunk): Parts {
  const parts = partsOf(chunk);
  chunk.parts = parts;
  chunk.number = parts.number;
  chunk.numberDepth = parts.numberDepth;
  chunk.isItem = parts.isItem;
  chunk.mark = parts.mark;
  chunk.words = parts.words;
  chunk.wording = parts.wording;
  chunk.slot = slotOf(chunk);
  return parts;
}

/** The start of the longest known label that ends a stretch, where something sets it apart from the text before it. */
function knownSuffix(stretch: string, model: Wordlist): number {
  const words = stretch.slice(-WINDOW).split(' ');
  for (let count = Math.min(words.length - 1, MAX_INNER_WORDS); count > 0; count--) {
    const suffix = words.slice(-count).join(' ');
    const apart = /[,;|/–-]$|[\d@.]/.test(words.at(-count - 1) as string) ? /^\p{L}/u : /^\p{Lu}/u;
    if (apart.test(suffix) && model.isLabel(suffix)) return stretch.length - suffix.length;
  }
  return -1;
}

/** Where a label starts in a stretch that may begin with the end of a value; -1 if it holds none. */
function labelStart(stretch: string, opensLine: boolean, model: Wordlist): number {
  const short = stretch.length <= MAX_LABEL_LENGTH;
  if (short && model.isLabel(stretch)) return 0;
  const plain = opensLine && short && !/\d{4}|@/.test(stretch);
  const known = plain && !/[,;] /.test(stretch) ? -1 : knownSuffix(stretch, model);
  if (known >= 0 && (!plain || /[,;] $/.test(stretch.slice(0, known)))) return known;
  if (plain) return 0;
  const from = Math.max(stretch.length - WINDOW, 0);
  let clause = from > 0 ? -1 : 0;
  for (const end of matchesOf(CLAUSE_END, stretch.slice(from))) clause = from + end.index + end[0].length;
  if (clause === 0 || (clause > 0 && stretch.slice(clause).split(' ').length <= MAX_INNER_WORDS)) return clause;
  return opensLine && short ? 0 : -1;
}

/** Cuts a run wherever a label could end, and before each such label. */
function cut(run: Chunk, model: Wordlist, chunks: Chunk[]): void {
  const { text, leads } = run;
  let done = 0;
  const take = (end: number, start: Start): void => {
    const part = text.slice(done, end).trim();
    if (!part) return;
    const spaced = text[done] === ' ' || text[done - 1] === ' ';
    const chunk = done === 0 ? run : newChunk(part, run.last, start, spaced ? ' ' : '');
    if (done === 0 && end < text.length) run.lean = run.start === 'line' ? 1 : 0;
    chunk.text = part;
    describe(chunk);
    chunks.push(chunk);
    chunk.leads = end < text.length || leads;
    done = end;
  };
  let from = run.number.length;
  let opensText = true;
  for (const { index, 0: separator } of matchesOf(SEPARATOR, text)) {
    if (index <= from || (separator === '?' && (!opensText || index > MAX_LABEL_LENGTH))) continue;
    const stretch = text.slice(from, index).trimEnd();
    const lead = stretch[0] === ' ' ? 1 : 0;
    const start = separator === '?' ? 0 : labelStart(stretch.slice(lead), opensText && run.start === 'line', model);
    if (start > 0) take(from + lead + start, 'rest');
    if (start >= 0) take(index + 1, 'inner');
    from = index + 1;
    opensText = false;
  }
  take(text.length, 'rest');
}

/** Cuts a known label from the figure that follows it with no separator. */
function cutBare(run: Chunk, { words, lead }: NonNullable<Parts['beforeFigure']>, model: Wordlist): Chunk | undefined {
  if (run.start !== 'line' || run.side < 0 || !model.isLabel(words) || model.isLabel(run.words)) return undefined;
  const figure = newChunk(run.text.slice(run.number.length + lead.length), run.last, 'rest', ' ');
  run.text = run.number + lead.trimEnd();
  run.bare = true;
  run.lean = 1;
  figure.leads = run.leads;
  describe(run);
  run.words = words;
  run.wording = wordingOf(words, run.mark);
  run.leads = true;
  describe(figure);
  return figure;
}

const bracketedLabel = ({ start, text }: Chunk): RegExpExecArray | null =>
  start === 'line' && (text[0] === '[' || text[0] === '【') ? IN_BRACKETS.exec(text) : null;

/** Cuts `[Buyer]Alfa` as if it were `Buyer: Alfa`. */
function cutBracketed(run: Chunk, [lead, words]: RegExpExecArray, chunks: Chunk[]): void {
  const rest = run.text.slice(lead.length);
  const value = rest && newChunk(rest, run.last, 'rest', ' ');
  run.text = `${words}:`;
  run.lean = 1;
  describe(run);
  chunks.push(run);
  if (!value) return;
  value.leads = run.leads;
  run.leads = true;
  describe(value);
  chunks.push(value);
}

/** Cuts runs wherever a label could start or end. The decoder joins again what belongs together. */
export function cutRuns(runs: Chunk[], model: Wordlist): Chunk[] {
  const chunks: Chunk[] = [];
  const bracketed = new Set<string | undefined>();
  for (const run of runs) bracketed.add(bracketedLabel(run)?.[1]);
  for (const run of runs) {
    const { hasSeparator, beforeFigure } = describe(run);
    const label = bracketed.size > FEW_TAGS && bracketedLabel(run);
    if (run.segment.control) chunks.push(run);
    else if (label) cutBracketed(run, label, chunks);
    else if (!hasSeparator) {
      const figure = beforeFigure && cutBare(run, beforeFigure, model);
      chunks.push(run);
      if (figure) chunks.push(figure);
    } else if (run.words.length <= MAX_LABEL_LENGTH && model.isLabel(run.words)) chunks.push(run);
    else cut(run, model, chunks);
  }
  return chunks;
}
