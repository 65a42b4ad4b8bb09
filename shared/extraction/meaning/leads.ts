import { isUnspaced } from '../../model/words.js';

/** A figure, or the end of a sentence or a clause. */
const BREAK = /\p{Nd}\S*|(?<=\p{L}{4})[.!?] |[;|。；，（）【】]/u;
/** A line of this length is prose. */
export const SENTENCE = 80;
const REACH = 120;
const LENGTHS = [1, 2, 3, 6, 12];

function windows(clause: string, take: (words: string[], count: number) => string[]): string[] {
  const isRun = isUnspaced(clause) && !clause.includes(' ');
  const words = isRun ? [...clause] : clause.split(' ');
  const texts = LENGTHS.map((count) => take(words, isRun ? count + 1 : count).join(isRun ? '' : ' '));
  return [...new Set(texts)].filter((text) => /\p{L}/u.test(text) && (isRun || text.length > 2));
}

/** The words just before a place in a line, in several lengths, as far back as their sentence or the last figure. */
export function wordsBefore(text: string, end: number): string[] {
  const stretch = text.slice(Math.max(0, end - REACH), end).replace(/[\s:：=(（–-]+$/, '');
  return windows(stretch.split(BREAK).at(-1)?.trim() ?? '', (words, count) => words.slice(-count));
}

const SENTENCE_END = /(?<=\p{Ll}{4})\. (?!\p{Ll})|[。；;]/u;

/** The words of its sentence on each side of a value in running text. */
export function sentenceAround(line: string, value: string): [before: string, after: string] | undefined {
  const at = line.length < value.length + SENTENCE / 2 ? -1 : line.indexOf(value);
  if (at < 0) return undefined;
  const [before, after] = [line.slice(Math.max(0, at - 2 * SENTENCE), at), line.slice(at + value.length)];
  return [before.split(SENTENCE_END).at(-1) ?? '', after.slice(0, SENTENCE).split(SENTENCE_END, 1)[0] ?? ''];
}

/** The words just after a place in a line, in the same way. */
export function wordsAfter(text: string, start: number): string[] {
  const [clause = ''] = text.slice(start, start + REACH).split(BREAK, 1);
  return windows(clause.replace(/^[\s,.)]+|[\s,.:]+$/g, ''), (words, count) => words.slice(0, count + 1));
}
