import { matchesOf } from '../../model/text.js';
import type { Context } from './context.js';
import { NUMBER, readNumber, splitNumber } from './number.js';
import { distinct, doubt, listOrNothing, type Reading } from './reading.js';
import { simplify } from './spelling.js';

/** The divisions of the 2008 vocabulary, and of the 2003 one that older notices use. */
const DIVISION = /^(?:0[12359]|[123]\d|4[0-58]|5[0125]|6[0-7]|7\d|8[05]|9[0-3589])/;
const CPV =
  /(?<!\d|\b[A-Z]|\d[./-](?!\d{8}))(?:\d{8}|\d\d([. ])\d\d\1\d\d\1\d\d(?!\1\d\d)|[39]\d{6}(?=-\d(?!\d)))(?!\d|[.,]\d\d(?!\d))/g;

/** Eight digits each. The check digit is dropped unchecked, because real codes break its formula. */
export function readCpv(text: string): Reading<string[]> {
  const codes = (simplify(text).match(CPV) ?? []).map((code) => code.replace(/\D/g, '').padStart(8, '0'));
  return listOrNothing(distinct(codes.filter((code) => DIVISION.test(code))));
}

/** A whole number, alone or with a few words, such as "3 offers". */
export function readCount(text: string): Reading<number> {
  const simple = simplify(text);
  const numbers = distinct(simple.match(/\d+(?:[.,:/-]\d+| \d{3}\b)*(?: ?%)?/g) ?? []);
  if (numbers.length === 0 || !numbers.every((number) => /^(?:\d{1,6}|\d{1,3} \d{3})$/.test(number))) return undefined;
  if (simple.split(/\s+/).length > 8 || /[$£€]|^-\d/.test(simple)) return undefined;
  if (numbers.length > 1) return doubt('several-counts', text, 'holds more than one number');
  return { value: Number(numbers[0]?.replace(' ', '')) };
}

const NUTS_COUNTRIES =
  `AL AT BA BE BG CH CY CZ DE DK EE EL ES FI FR GR HR HU IE IS IT LI LT LU LV ME MK MT NL NO PL PT RO RS SE
  SI SK TR UA UK XK`.replace(/\s+/g, '|');
/** Only these have so many regions that a letter follows the country. Z is everywhere the code of no region. */
const LETTERED = 'DE[A-G]|FR[B-MY]|IT[C-I]|UK[C-N]|TR[A-C]';
const NUTS = new RegExp(
  String.raw`(?<![\w/.@]|(?<!\b[A-Z])\w-(?!\w\w\d))(?:(?:${NUTS_COUNTRIES})(?:\d[\dA-Z]{0,2}|Z{1,3})?|(?:${LETTERED})(?:\d[\dA-Z]?|[A-Z]\d)?)(?![\wÀ-ɏ]|\.\w|-\d)`,
  'g',
);

/** Codes of any level. One of letters alone, which may as well be a word, must start a line or an item of a list. */
export function readNuts(printed: string): Reading<string[]> {
  const text = printed.replace(/^([A-Z]{2}) (?=\d{2,3}\.?$)/gm, '$1');
  const codes = matchesOf(NUTS, text).filter(({ 0: code, index }) => {
    if (/\d|ZZ/.test(code)) return true;
    const startsItem = /(?:^|[\n,;:(|-]|NUTS|\d) ?$/.test(text.slice(Math.max(0, index - 6), index));
    return startsItem && !/^ [A-Z]{2}|^ [a-z]/.test(text.slice(index + code.length, index + code.length + 3));
  });
  return listOrNothing(distinct(codes.map(([code]) => code)));
}

const PLAIN_NUMBER = new RegExp(String.raw`^(?:[%٪] ?)?(-?)(${NUMBER})(?: ?[%٪])?(?: ?[^\d\s.$£€]{1,12}){0,2} ?\.?$`);

/** A decimal number, alone or with a percent sign or a word such as "points". */
export function readPlainNumber(text: string, context: Context): Reading<number> {
  const [, minus, digits] = PLAIN_NUMBER.exec(simplify(text).trim()) ?? [];
  if (!digits || !splitNumber(digits)) return undefined;
  const value = readNumber(digits, context, 0, 3);
  if (value === undefined) return doubt('ambiguous-number', text, 'has digits that can be read in more than one way');
  return { value: minus ? -value : value };
}
