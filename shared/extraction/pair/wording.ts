import { ANY_DIGIT, CHARACTER, kindsAt, kindsIn } from './characters.js';
import { Traits } from './traits.js';

/** A long text is judged by its two ends. */
const ENDS = 80;
const LONG_NUMBER = new RegExp(`${ANY_DIGIT}(?:[ .,/:-]?${ANY_DIGIT}){3}`);
const { letter, lower, upper, content, digit, currency, unspaced, ofAddress } = CHARACTER;
const { stop, comma, quote, opening, closing, bullet, linking } = CHARACTER;

interface Wording {
  text: string;
  /** About as many letters as it would have in an alphabet. */
  width: number;
  /** The kinds of all of its characters, of the first and of the last. */
  all: number;
  first: number;
  last: number;
}

export const isAside = (text: string): boolean => text[0] === '(' && /^\([^()\d]+\) ?:?$/.test(text);

/** What a text looks like, in any language. */
export const WORDING = new Traits<Wording>({
  'no words': ({ text, all }) => !(all & letter) || (!(all & lower) && /^(?:[IVX]+\.){2,}$/.test(text)),
  'only punctuation': ({ all }) => !(all & content),
  'has digits': ({ all }) => all & digit,
  'has a long number or a date': ({ text, all }) => all & digit && LONG_NUMBER.test(text),
  'starts with a digit': ({ first }) => first & digit,
  'ends with a digit': ({ last }) => last & digit,
  'an amount': ({ text, all, width }) =>
    width < 60 && (all & currency || (all & digit && /^[\d ]+[.,]\d\d?\b(?![./])|\d [A-Z]{3}\b/.test(text))),
  'a web or e-mail address': ({ text, all }) =>
    (all & ofAddress && /\w@\w|:\/\//.test(text)) || text.startsWith('www.'),
  'starts in lower case': ({ first }) => first & lower,
  'in capitals': ({ text, all }) => !(all & lower) && all & upper && /\p{Lu}{4}/u.test(text),
  'starts with punctuation': ({ first }) => first & closing,
  'starts with a bullet': ({ first }) => first & bullet,
  'in brackets': ({ text, first }) => first & opening && /^..*[)）\]]$/.test(text),
  'leaves a bracket open': ({ text, all }) => all & opening && text.lastIndexOf('(') > text.lastIndexOf(')'),
  'ends like a sentence': ({ last, width }) => last & stop || width === 0,
  'ends with a comma or a dash': ({ text, last }) => last & linking && /(?:[,;，；|]| [-–/])$/.test(text.slice(-2)),
  'holds several sentences': ({ text, all }) => all & stop && /[.!](?= ?\p{Lu})(?<=\p{Ll}{3}.)|。./u.test(text),
  'holds a comma': ({ text, all }) => all & comma && /[,，;] ?\D/.test(text),
  'holds a quotation or a copyright': ({ all }) => all & quote,
  'three letters or fewer': ({ width }) => width <= 3,
  'over 12 letters': ({ width }) => width > 12,
  'over 35 letters': ({ width }) => width > 35,
  'over 70 letters': ({ width }) => width > 70,
  'over 150 letters': ({ width }) => width > 150,
});

/** The traits of a text's words. Before a colon or a question mark, a full stop only ends an abbreviation. */
export function wordingOf(whole: string, mark: string): number {
  const text = whole.length > 2 * ENDS ? [whole.slice(0, ENDS), whole.slice(-ENDS)].join(' ') : whole;
  const all = kindsIn(text);
  const width = all & unspaced ? text.length * 2.5 : text.length;
  const traits = WORDING.of({
    text,
    width,
    all,
    first: all && kindsAt(text, 0),
    last: all && kindsAt(text, text.length - 1),
  });
  return mark ? traits & ~FULL_STOP : traits;
}

/** With any of these traits, a text is not worth looking up as a label. */
export const NO_LABEL = WORDING.mask('no words', 'a web or e-mail address');
export const NO_WORDS = WORDING.mask('no words');
const FULL_STOP = WORDING.mask('ends like a sentence');
export const NO_CONTENT = WORDING.mask('only punctuation');
export const DIGITS = WORDING.mask('has digits');
export const FIGURE = WORDING.mask('has a long number or a date');
export const AMOUNT = WORDING.mask('an amount');
export const LONG = WORDING.mask('over 70 letters');
