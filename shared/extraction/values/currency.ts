import { memoize } from '../../model/memoize.js';
import type { Context } from './context.js';
import { isCurrencyOf, isTodaysCurrency } from './country.js';
import { AT_HOME, EVERYWHERE, NATIONS } from './currency-words.js';
import { startsWithDigit, wordList } from './spelling.js';

const FORMER = `ATS BEF BGN BYR CYP DEM EEK ESP FIM FRF GRD HRK IEP ITL LTL LUF LVL MTL NLG PTE ROL SIT SKK TRL`.split(
  ' ',
);
/** Codes that are also words or common abbreviations, and so count only in their own country. */
const WORD_LIKE = 'ALL AMD ATS BAM BOB COP CUP DEM ERN ESP GEL MAD MOP PEN PHP PTE SAR SIT SOS TOP TRY'.split(' ');
const THREE_DECIMALS = ['BHD', 'IQD', 'JOD', 'KWD', 'LYD', 'OMR', 'TND'];

const NO_DECIMALS = 'BIF CLP COP GNF HUF IDR IRR ISK JPY KRW PYG RWF TWD UGX VND XAF XOF'.split(' ');
const isToman = wordList('تومان toman tomans');

const lists = (table: Record<string, string>) =>
  Object.entries(table).map(([code, words]) => ({ code, has: wordList(words) }));
const everywhere = lists(EVERYWHERE);
const nations = lists(NATIONS);
const atHome = AT_HOME.map(([words, codes]) => ({ codes: codes.split(' '), has: wordList(words) }));

const lookUp = memoize((word) => ({
  named: everywhere.find(({ has }) => has(word))?.code,
  candidates: atHome.flatMap(({ codes, has }) => (has(word) ? codes : [])),
}));

export interface Currency {
  /** Undefined for a sign such as $ where the country does not say whose it is. */
  code: string | undefined;
  /** Whether the word alone names it. Such a word overrules a sign, as in "$100 USD". */
  explicit: boolean;
  /** The power of ten of a unit that is a multiple of the currency: a toman is ten rials. */
  scale?: number;
}

export const isFormer = (code: string | undefined): boolean => FORMER.includes(code ?? '');
export const decimalsOf = (code: string): number =>
  THREE_DECIMALS.includes(code) ? 3 : NO_DECIMALS.includes(code) ? 0 : 2;
const nationOf = memoize((word) => nations.find(({ has }) => has(word))?.code);
export const currencyOfNation = (word: string | undefined): string | undefined =>
  word === undefined || startsWithDigit(word) ? undefined : nationOf(word);

/** The currency that a simplified word or sign names. */
export function currencyOf(printed: string, { country, currency }: Context): Currency | undefined {
  const word = printed.toLowerCase();
  const isLocal = (code: string): boolean => code === currency || (!!country && isCurrencyOf(code, country));
  const { named, candidates } = lookUp(word);
  if (named) return isToman(word) ? { code: named, explicit: true, scale: 1 } : { code: named, explicit: true };
  // These are other words unless they are in capitals.
  if (/^(?:[fklnp]|da|le|um|km|ro|nu)$/.test(printed)) return undefined;

  const code = printed.toUpperCase();
  if (code.length === 3 && (isTodaysCurrency(code) || isFormer(code))) {
    if (
      WORD_LIKE.includes(code)
        ? (printed === code || /^Ph[pP]$/.test(printed)) && isLocal(code)
        : printed === code || isLocal(code)
    ) {
      return { code, explicit: true };
    }
  }
  const local = currency && candidates.includes(currency) ? currency : candidates.find(isLocal);
  if (local) return { code: local, explicit: false };
  if (word === '£') return { code: 'GBP', explicit: false };
  if (word.startsWith('руб') && candidates.length > 0) return { code: 'RUB', explicit: false };
  // A country with no dollar or peso of its own means the American one.
  if (country && candidates.includes('USD')) return { code: 'USD', explicit: false };
  // Abroad, "fr" and "din" are likelier to be other words.
  const isMoney = candidates.length > 1 && (word.length > 3 || ['$', '¥', 'kr', '元'].includes(word));
  return isMoney ? { code: undefined, explicit: false } : undefined;
}
