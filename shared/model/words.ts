import { memoize } from './memoize.js';
import { fold } from './text.js';

/** Thai, Chinese, Japanese and Korean, which put no spaces between the words of a label. */
const UNSPACED = '[\\u0e01-\\u0e4e\\u1100-\\u11ff\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af]';
const ANY_UNSPACED = new RegExp(UNSPACED);
const EACH_UNSPACED = new RegExp(UNSPACED, 'g');

export const isUnspaced = (text: string): boolean =>
  (text.length !== 1 || text.charCodeAt(0) > 0xe00) && ANY_UNSPACED.test(text);

/** Folded. In a script without spaces each character counts as a word, so that any run of them can be found. */
export function spaced(text: string): string {
  const folded = fold(text);
  return isUnspaced(folded)
    ? folded.normalize('NFC').replace(EACH_UNSPACED, ' $& ').replace(/ +/g, ' ').trim()
    : folded;
}

/** With a space at each end, so that `includes` finds whole words only. */
export const padded = memoize((text) => ` ${spaced(text)} `);

/** The innermost heading that has these words, or -1. Case, accents and punctuation do not count. */
export function headingWith(section: readonly string[], words: string): number {
  const wanted = padded(words);
  let at = section.length - 1;
  while (at >= 0 && !padded(section[at] as string).includes(wanted)) at--;
  return at;
}

/** A text as a regular expression that matches it alone. */
export const escapePattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
