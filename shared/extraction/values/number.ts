import { memoize } from '../../model/memoize.js';
import { type Context, customaryDecimal, type DecimalMark } from './context.js';
import { startsWithDigit, wordList } from './spelling.js';

/** Digits with whatever may group them, in simplified text. */
export const NUMBER = String.raw`\d+(?:(?:[.,']| (?=\d)|, (?=\d\d(?![\d.,%]| %)))\d+)*`;

const GROUPED = /^[1-9]\d{0,2}(?:([ .,'])\d{3}(?:\1\d{3})*|(?:,\d\d)+,\d{3}|(?:[.,]\d{3})?'\d{3}[.,]\d{3})$/;
/** More would not survive as a JSON number. */
const MOST_DIGITS = 15;

export interface Digits {
  whole: string;
  fraction: string;
  /** Set when the number itself shows which mark is the decimal one. */
  decimal?: DecimalMark;
}

/** Undefined for what is no number, and `either` for 4.380, whose mark may group thousands or start decimals. */
export function splitNumber(printed: string): Digits | 'either' | undefined {
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(printed)) return 'either';
  const digitsOf = (whole: string): string | undefined =>
    /^\d+$/.test(whole) || GROUPED.test(whole) ? whole.replace(/\D/g, '') : undefined;
  const integer = digitsOf(printed);
  if (integer) return { whole: integer, fraction: '' };

  const at = Math.max(printed.lastIndexOf(','), printed.lastIndexOf('.'));
  const decimal = printed[at] as DecimalMark;
  const whole = at > 0 && printed.indexOf(decimal) === at ? digitsOf(printed.slice(0, at)) : undefined;
  const fraction = printed.slice(at + 1).trim();
  return whole && /^\d+$/.test(fraction) ? { whole, fraction, decimal } : undefined;
}

/** `decimals` is how many the number is likely to have. */
function settle(printed: string, context: Context, decimals: number): Digits | undefined {
  const [whole = '', mark, fraction = ''] = printed.split(/([.,])/);
  const decimal = context.decimal ?? customaryDecimal(context);
  if (decimals === 0 || (decimal && mark !== decimal)) return { whole: whole + fraction, fraction: '' };
  // Three decimals are as rare in a price as a foreign way to group thousands.
  return context.decimal || (decimal && decimals === 3) ? { whole, fraction } : undefined;
}

/** The number times ten to the power of `scale`, or undefined when it cannot be read for certain. */
export function readNumber(printed: string, context: Context, scale: number, decimals: number): number | undefined {
  const split = splitNumber(printed);
  const digits = split === 'either' ? settle(printed, context, scale > 1 ? 3 : decimals) : split;
  if (!digits || digits.whole.length + scale > MOST_DIGITS) return undefined;
  return Number(`${digits.whole}.${digits.fraction}0e${scale}`);
}

const SCALES: [scale: number, isWord: (word: string) => boolean][] = [
  [12, wordList('trillion* triliun трлн 兆 조')],
  [9, wordList('مليار* میلیارد მილიარდ* מיליארד bilion мільярд* милијард* milijard* 十亿 十億')],
  [8, wordList('亿 億 억')],
  [9, wordList('bn billion* mrd mld mia mdr milliard* miliard* miljard* miliar milyar bilh* млрд миллиард* δισ')],
  [7, wordList('crore* cr crs करोड़ কোটি 千万 千萬 천만')],
  [6, wordList('m mn mm mio mln mill milj million* milion* miljon* miljoen* milh* millon* millio* milyon* juta')],
  [6, wordList('млн миллион* милион* мільион* εκατ* 百万 百萬 백만 مليون ملايين მლნ მილიონ*')],
  [6, wordList('triệu ล้าน میلیون מיליון मिलियन jt milijun* milijon* 佰萬')],
  [5, wordList('lakh* lac lacs लाख লক্ষ লাখ แสน')],
  [4, wordList('万 萬 만 หมื่น')],
  [3, wordList('nghìn ngàn พัน هزار אלף אלפי हजार miles milhares migliaia duizend tusind* tusental hiljad* 仟 мың')],
  [3, wordList('k thousand* tis tisic* tys tysi* tsd tausend mille milliers mila ezer tuhat* tukst* tusen ribu mii')],
  [3, wordList('тыс тысяч* тис тисяч* хил хиляди χιλ χιλιαδ* 千 천 الف الاف ათას*')],
];

const listedScale = memoize((word) => SCALES.find(([, isWord]) => isWord(word))?.[0] ?? 0);

/** The power of ten that a word such as "million" stands for, or 0. */
export function scaleOf(word: string, { language, country }: Context): number {
  if (startsWithDigit(word)) return 0;
  if (word === 'mil') return language === 'es' || language === 'pt' ? 3 : 6;
  if (language === 'vi' && (word === 'ty' || word === 'ti')) return 9;
  if (language === 'tr' && word === 'bin') return 3;
  if (language === 'en' && word === 'b') return 9;
  if (language === 'pt' && (word === 'mi' || word === 'bi')) return word === 'mi' ? 6 : 9;
  if (country === 'IN' && word === 'l') return 5;
  // Miliar.
  if (language === 'id' && word === 'm') return 9;
  if (word === 'bilion' && language !== 'ms') return 12;
  // Moneda nacional.
  if (word === 'mn' && language === 'es') return 0;
  // A billion is a million millions in much of Europe.
  if (word.startsWith('billion') && language && language !== 'en') return 12;
  return listedScale(word);
}
