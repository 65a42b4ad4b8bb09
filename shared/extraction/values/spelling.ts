import { memoizeLast } from '../../model/memoize.js';
import { matchesOf } from '../../model/text.js';
/** Thai and Lao, which put no spaces between words. */
export const THAI = String.raw`\u0e01-\u0e3a\u0e40-\u0e4e\u0e81-\u0ecd`;
const ALPHABETS = String.raw`a-zß-ɏəα-ԯա-ևא-תء-يٮ-ۓ\u0900-\u0963\u0971-\u0dffა-ჰ\u1200-\u135a`;

/** The letters of simplified text in the scripts that space their words. \p{L} is slow to compile. */
export const LETTER = `[${ALPHABETS}]`;
/** With Thai, Chinese, Japanese and Korean. */
export const ANY_LETTER = String.raw`[${ALPHABETS}${THAI}\u3040-\ud7af]`;

const LATIN = 'aceopxyABCEHKMOPTX';
const CYRILLIC = 'асеорхуАВСЕНКМОРТХ';

function mendLookAlikes(word: string): string {
  if (!/[а-я]/i.test(word)) return word;
  return word.replace(/[a-z]/gi, (letter) => CYRILLIC[LATIN.indexOf(letter)] ?? letter);
}

/** Arabic, Persian, the Indic scripts, Thai, Lao, Tibetan, Burmese and Khmer each have their own digits. */
const ZEROS = [
  0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xe50, 0xed0, 0xf20, 0x1040, 0x17e0,
];
const OWN_DIGITS = ZEROS.map((zero) => String.fromCharCode(zero, 0x2d, zero + 9)).join('');
const OWN_DIGIT = new RegExp(`[${OWN_DIGITS}]`, 'g');
const ANY_DIGIT = new RegExp(`[\\d０-９${OWN_DIGITS}]`);

export const hasDigit = (text: string): boolean => ANY_DIGIT.test(text);

export const startsWithDigit = (text: string): boolean => text.charCodeAt(0) >= 0x30 && text.charCodeAt(0) <= 0x39;

function asciiDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  return String(code - (ZEROS.findLast((zero) => zero <= code) ?? 0));
}

/** Digits become ASCII, Arabic and Hebrew lose their marks, and Korean gets its syllables back. */
const simplifyEastern = (text: string): string =>
  text
    .replace(OWN_DIGIT, asciiDigit)
    .replace(/[\u061c\u0640]|[\u064b-\u0655\u05b0-\u05bd\u093c]/g, '')
    .replaceAll('٫', '.')
    .replace(/[٬،]/g, ',')
    .replace(/[یى]/g, 'ي')
    .replaceAll('ک', 'ك')
    .replaceAll('״', '"')
    .replaceAll('׳', "'")
    .replaceAll('־', '-')
    .normalize('NFC');

/** One spelling for each kind of digit, space, dash and apostrophe, and no accents. Letter case and line ends stay. */
export const simplify = (text: string): string => (/[^\n -_a-~]| {2}/.test(text) ? respell(text) : text);

const respell = memoizeLast((text) => {
  const simple = text
    .replace(/[’‘ʼ´`]/g, "'")
    .replaceAll('ı', 'i')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|[\u00ad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]/g, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[^\S\n]{2,}|[^\S\n ]/g, ' ');
  const western = /[\u0590-\u17ff]|[\u3099\u309a]/.test(simple) ? simplifyEastern(simple) : simple;
  return /[а-я]/i.test(western) ? western.replace(/[a-zа-я]+/gi, mendLookAlikes) : western;
});

export const lowerSimple = memoizeLast((text) => simplify(text).toLowerCase());

const RUN = new RegExp(String.raw`[^\S\n]+|(?:${LETTER}|[À-Þ\u1e00-\u1fffΆ-ί\u0300-\u036f])+|[^]`, 'gi');

/** The simplified text, and for each offset in it the offset in the text as given. */
export function simplifyAligned(text: string): { simple: string; offsetOf: (offset: number) => number } {
  if (simplify(text) === text) return { simple: text, offsetOf: (offset) => offset };
  let simple = '';
  const offsets: number[] = [];
  for (const { 0: run, index } of matchesOf(RUN, text)) {
    const part = simplify(run);
    for (let at = 0; at < part.length; at++) offsets.push(index + Math.min(at, run.length));
    simple += part;
  }
  return { simple, offsetOf: (offset) => offsets[offset] ?? text.length };
}

/** Tests a whole simplified lower-case word against a list. An entry that ends in * stands for all words that start so. */
export function wordList(entries: string): (word: string | undefined) => boolean {
  let whole: Set<string> | undefined;
  let stems: string[] = [];
  return (word) => {
    if (!whole) {
      whole = new Set(simplify(entries).trim().split(/\s+/));
      stems = [...whole].filter((entry) => entry.endsWith('*')).map((entry) => entry.slice(0, -1));
    }
    if (!word) return false;
    for (const stem of stems) if (word.charCodeAt(0) === stem.charCodeAt(0) && word.startsWith(stem)) return true;
    return whole.has(word);
  };
}

/** Phrases parted by bars, as a part of a pattern for simplified lower-case text. * stands for any ending. */
export const phrases = (list: string): string =>
  `(?:${simplify(list)
    .trim()
    .replace(/\s*\|\s*/g, '|')
    .replaceAll('.', '\\.')
    .replaceAll('*', String.raw`[^\s!-@]*`)})`;

/** The same as whole words. Thai, Chinese, Japanese and Korean phrases match anywhere. */
export const wholePhrases = (list: string): string => `(?<!${LETTER})${phrases(list)}(?!${LETTER})`;

/** A long pattern that few texts need is built at its first use. */
export function lazyPattern(source: () => string, flags = ''): () => RegExp {
  let pattern: RegExp | undefined;
  return () => {
    pattern ??= new RegExp(source(), flags);
    return pattern;
  };
}
