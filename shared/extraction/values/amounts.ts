import { matchesOf } from '../../model/text.js';
import type { Context } from './context.js';
import { type Currency, currencyOf, currencyOfNation } from './currency.js';
import { NUMBER, scaleOf } from './number.js';
import type { Span } from './reading.js';
import { LETTER, startsWithDigit } from './spelling.js';

/** A number in a text, with the words that belong to it. */
export interface Amount extends Span {
  digits: string;
  /** The power of ten of a word such as "million". */
  scale: number;
  currency: Currency | undefined;
  /** The smaller parts that follow in "1億2000万円" and "1 tỷ 200 triệu". */
  parts: Pick<Amount, 'digits' | 'scale'>[];
}

export interface Scan {
  amounts: Amount[];
  /** Every currency that the text names, beside a number or not. */
  currencies: Currency[];
  tokens: Token[];
}

export interface Token extends Span {
  text: string;
  currency: Currency | undefined;
}

/** Scales and currencies in the scripts that have no spaces. */
const UNSPACED =
  `[百佰千]?[万萬]|十[亿億]|[千仟亿億兆]|[백천]?만|[천억조]|人民[币幣]|新?[台臺][币幣]|[美欧歐港日]元|美金|日圓|港[币幣]|澳[門门][元幣]|
  [円元圓圆원]|米?ドル|ユーロ|달러|유로|ล้าน|แสน|หมื่น|พัน|บาท|ดอลลาร์|ยูโร|ກີບ`.replace(/\s/g, '');
const SIGNS = String.raw`\bu\$[sd]|\b(?:us|ca?|can|cdn|au?|nz|hk|nt|s|mx|rd|r|n|j|tt|ec)\$|\br \$|\$ ?(?:us|can?|u)\b|\bgh[₵¢]|\b[sb]\/(?=\.? ?\d)|\bm\.n\b|[ء-ي]\.[ء-ي](?![ء-ي])|ש"ח`;
const TOKEN = new RegExp(
  String.raw`(${NUMBER})( ?%)?|${SIGNS}|(\b[kmt](?=(?:sek|nok|dkk|eur|kr|chf|usd|dh)\b))|[$£¥€₠-₿฿%¢֏؋৳៛]|${LETTER}+|${UNSPACED}`,
  'gi',
);
/** What may stand between a number and its currency: "1.000,- Kč", "Rp. 500", "500 (EUR)", "Rs. 500/-". */
const JOINT = /^(?:[.,]-{1,2}|\/[-=])?[\s.:(]{0,3}-?$/;
export const FILLERS = ['de', 'd', 'of', 'di'];
/** "1 000 (one thousand) euros". */
const SPELLED_OUT = /^ ?\([^()\d]{3,300}\) ?$/;
const isNumber = (token: Token | undefined): boolean => token !== undefined && startsWithDigit(token.text);

function tokenise(text: string, context: Context): Token[] {
  const tokens: Token[] = [];
  for (const { 0: whole, 1: number, 2: percent, 3: prefix, index: start } of matchesOf(TOKEN, text)) {
    // TEUR and tkr are thousands.
    const word = prefix ? prefix.replace(/t/i, 'k') : whole;
    const currency = number ? undefined : currencyOf(whole.replace(' ', ''), context);
    tokens.push({ text: percent ? '%' : word.toLowerCase(), start, end: start + whole.length, currency });
  }
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    if (!token.currency || token.currency.explicit) continue;
    const code = currencyOfNation(tokens[at - 1]?.text) ?? currencyOfNation(tokens[at + 1]?.text);
    if (code) token.currency = { code, explicit: true };
  }
  return tokens;
}

/** Finds the numbers and currencies of a simplified text. Percentages are left out. */
export function scanAmounts(text: string, context: Context): Scan {
  const tokens = tokenise(text, context);
  const gap = (at: number): string => text.slice(tokens[at]?.end, tokens[at + 1]?.start);
  const joined = (at: number): boolean => at >= 0 && at + 1 < tokens.length && JOINT.test(gap(at));
  // A currency between two numbers goes to the nearer: "Lot 1 £500".
  const distance = (at: number): number => (gap(at).includes('\n') ? 9 : gap(at).replace(/^[.,]-+/, '').length);

  /** The currency after the words in brackets that repeat a number. */
  function afterWords(at: number): Token | undefined {
    if (!gap(at).includes('(')) return undefined;
    const next = tokens.slice(at + 1, at + 40).find(({ currency }) => currency);
    return next && SPELLED_OUT.test(text.slice(tokens[at]?.end, next.start)) ? next : undefined;
  }

  function amountAt(at: number, { text: digits, start, end }: Token): Amount {
    const takenBefore = isNumber(tokens[at - 2]) && joined(at - 2) && distance(at - 2) < distance(at - 1);
    const before = joined(at - 1) && !takenBefore ? tokens[at - 1] : undefined;
    let [scale, last] = [0, at];
    // Scales multiply, as in "mil millones". One in brackets starts the amount in words.
    while (
      last < at + 2 &&
      joined(last) &&
      (!gap(last).includes('(') || text.startsWith('M)', tokens[last + 1]?.start))
    ) {
      const more = scaleOf(tokens[last + 1]?.text ?? '', context);
      if (more <= scale) break;
      [scale, last] = [scale + more, last + 1];
    }
    const scaleEnd = tokens[last]?.end ?? end;
    if (scale && FILLERS.includes(tokens[last + 1]?.text ?? '')) last++;
    const takenAfter = isNumber(tokens[last + 2]) && joined(last + 1) && distance(last + 1) < distance(last);
    const next = (joined(last) || gap(last) === "'") && !takenAfter ? tokens[last + 1] : undefined;
    // "500 US dollars".
    const named = currencyOfNation(next?.text) && tokens[last + 2]?.currency ? tokens[last + 2] : undefined;
    const after = next?.currency ? next : (named ?? afterWords(last));
    const found = [before, after, next?.currency && joined(last + 1) ? tokens[last + 2] : undefined];
    return {
      digits,
      scale,
      parts: [],
      currency: (found.find((token) => token?.currency?.explicit) ?? found.find((token) => token?.currency))?.currency,
      start: before?.currency ? before.start : start,
      end: after?.currency ? after.end : scaleEnd,
    };
  }

  const amounts: Amount[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    if (!isNumber(token)) continue;
    const whole = amounts.at(-1);
    const amount = amountAt(at, token);
    const isPart = whole?.scale && !tokens[at - 1]?.currency && /^ ?$/.test(text.slice(whole.end, token.start));
    if (isPart && (amount.scale || amount.currency || whole.end === token.start)) {
      whole.parts.push(amount);
      Object.assign(whole, { end: amount.end, currency: whole.currency ?? amount.currency });
    } else amounts.push(amount);
  }
  const currencies: Currency[] = [];
  for (const { currency, text: word, start } of tokens) {
    // A lone letter such as R is a currency only beside its number or in brackets, and the end of gov.sk never.
    if (!currency || (/^[a-zа-я]$/.test(word) && !text.includes(`(${text[start]})`))) continue;
    if (currency.explicit || text[start - 1] !== '.') currencies.push(currency);
  }
  return { amounts, currencies, tokens };
}
