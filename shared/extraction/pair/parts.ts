import { memoizeRecurring } from '../../model/memoize.js';
import { isUnspaced } from '../../model/words.js';
import type { Chunk } from './chunk.js';
import { isItemNumber, leadingNumber, numberDepth } from './numbering.js';
import { DIGITS, wordingOf } from './wording.js';

/** Words, and then a figure with nothing but a space or a dash before it. */
const BEFORE_FIGURE = /^(\p{L}[^\d:：]{1,50}?)(?: [-–])? (?=[+\p{Sc}]?\d)/u;

/** What a text is made of. All texts that are written alike share one. See `Chunk` for the first six. */
export class Parts {
  declare readonly number: string;
  declare readonly numberDepth: number;
  declare readonly isItem: boolean;
  declare readonly mark: Chunk['mark'];
  declare readonly words: string;
  declare readonly wording: number;
  declare readonly hasSeparator: boolean;
  /** It is a section number and nothing else. */
  declare readonly isNumber: boolean;
  /** The words that stand before a figure, and those with the space after them. */
  declare readonly beforeFigure: { words: string; lead: string } | undefined;
  /** Kept here by the last `Lexicon` that looked its words up. */
  declare entry: unknown;
  /** Kept here by `headingText`. */
  declare heading: string | undefined;

  constructor(text: string, mayBeNumbered: boolean) {
    const leading = mayBeNumbered ? leadingNumber(text) : '';
    const number = leading === text ? '' : leading;
    const end = text.at(-1);
    const mark = end === ':' || end === '：' || end === '=' ? ':' : end === '?' ? '?' : '';
    let words = text.slice(number.length, mark === ':' ? -1 : undefined).trimEnd();
    if (words.endsWith(' [?]') || words.endsWith(' *')) words = words.slice(0, words.lastIndexOf(' '));
    this.number = number;
    this.numberDepth = number ? numberDepth(number) : 0;
    this.isItem = number !== '' && isItemNumber(number);
    this.isNumber = leading === text;
    this.mark = mark;
    this.words = words;
    this.wording = wordingOf(words, mark);
    this.hasSeparator = /[:：=?]/.test(words);
    const found = mark || this.hasSeparator || !(this.wording & DIGITS) ? null : BEFORE_FIGURE.exec(words);
    this.beforeFigure = found ? { words: found[1] as string, lead: found[0] } : undefined;
    this.entry = this.heading = undefined;
  }
}

const numberedParts = memoizeRecurring((text) => new Parts(text, true));
const plainParts = memoizeRecurring((text) => new Parts(text, false));

const takesNumber = ({ text, start }: Chunk): boolean =>
  start === 'line' || (start === 'element' && isUnspaced(text[0] as string));

/** Most chunks are one whole segment, and need no search in a memo. */
export function partsOf(chunk: Chunk, mayBeNumbered = takesNumber(chunk)): Parts {
  const { text } = chunk;
  const { printed } = chunk.segment;
  if (mayBeNumbered) {
    if (text !== printed.text) return numberedParts(text);
    printed.numberedParts ??= new Parts(text, true);
    return printed.numberedParts as Parts;
  }
  if (text !== printed.text) return plainParts(text);
  printed.plainParts ??= new Parts(text, false);
  return printed.plainParts as Parts;
}
