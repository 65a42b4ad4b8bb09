import type { Money } from '../../model/notice.js';
import type { Amount, Scan } from './amounts.js';
import { isFormer } from './currency.js';
import { splitNumber } from './number.js';
import { ANY_LETTER, lazyPattern, wholePhrases } from './spelling.js';
import { isNetOf, MOST_TAX, type Vat, vatRemarks } from './vat.js';

const RANGE =
  /^\.? ?(?:[-~〜至到]|\.{2,3}|to|and|bis|und|a|et|e|y|az|do|tot|en|till?|og|och|iki|lidz|kuni|до|εως|đen|ถึง|تا|الي|עד|से|hingga|sampai) ?$/i;
const LETTERS = new RegExp(ANY_LETTER, 'i');
const MOST_BETWEEN = 40;
const ofWhich = lazyPattern(() =>
  wholePhrases(`of which|dont|compresi|comprensivi di|davon|hiervon|di cui|de los cuales|dos quais|waarvan|varav|hvoraf|josta|w tym|z toho|od toga|din care|
    ebből|εκ των οποίων|из них|в том числе|у тому числі|от които|trong đó|其中|うち`),
);

/** Numbers with no currency beside them are amounts when the text says nothing else, unlike "540 days". */
export function bareAmounts(text: string, numbers: Amount[], scan: Scan): Amount[] {
  if (!numbers.every(({ digits }) => splitNumber(digits) && !/^0\d/.test(digits))) return [];
  if (scan.currencies.length > 0 || vatRemarks(text).length > 0) return numbers;
  const [first, second] = numbers;
  if (!first || numbers.length > 2) return [];
  const rest = text.slice(0, first.start) + text.slice((second ?? first).end);
  return LETTERS.test(rest) || (second && !RANGE.test(text.slice(first.end, second.start))) ? [] : numbers;
}

/** "Lowest offer 900 / highest offer 1 200 EUR" says the same of both numbers in any language, and prints one currency. */
function areAlike(text: string, low: Amount, high: Amount): boolean {
  const between = text.slice(low.end, high.start).toLowerCase();
  if (low.currency || between.length > MOST_BETWEEN || /^(?:\d\d?|(?:19|20)\d\d)$/.test(low.digits)) return false;
  const before = text.slice(Math.max(0, low.start - MOST_BETWEEN), low.start).toLowerCase();
  return (between.match(/[^\s\d/:,.()-]{4,}/g) ?? []).some((word) => before.includes(word));
}

export function isRange(text: string, numbers: Amount[], amounts: Amount[]): boolean {
  const counted = new Set(amounts);
  return numbers.some((high, at) => {
    const low = numbers[at - 1];
    if (!low || !(RANGE.test(text.slice(low.end, high.start)) || areAlike(text, low, high))) return false;
    if (low.digits === high.digits && low.scale === high.scale) return false;
    // Unlike "Lot 1 - £500".
    const isNumbering = !counted.has(low) && low.digits.length < 3 && LETTERS.test(text.slice(0, low.start));
    return (counted.has(low) || counted.has(high)) && !(isNumbering && !high.scale);
  });
}

/** Each amount's remarks. They stand before the amounts if one stands before the first, and else after. */
export function remarksOf(text: string, amounts: Amount[]): Vat[][] {
  if (amounts.length === 1) return [vatRemarks(text)];
  const leading = vatRemarks(text.slice(0, amounts[0]?.start)).length > 0;
  return amounts.map(({ start, end }, at) =>
    vatRemarks(leading ? text.slice(amounts[at - 1]?.end ?? 0, start) : text.slice(end, amounts[at + 1]?.start)),
  );
}

/** The first amount alone if the others only detail it: its parts, its tax, or its value in another currency. */
export function withoutRestatement(text: string, amounts: Amount[], sizeOf: (amount: Amount) => number): Amount[] {
  const [first, second] = amounts;
  if (!first || !second) return amounts;
  const between = text.slice(first.end, second.start);
  const areParts = ofWhich().test(between.toLowerCase()) && amounts.every((part) => sizeOf(part) <= sizeOf(first));
  const rest = amounts.slice(1).reduce((sum, part) => sum + sizeOf(part), 0);
  const addUp = amounts.length > 2 && between.includes('(') && Math.abs(rest - sizeOf(first)) < 0.02;
  if (areParts || (addUp && vatRemarks(text.slice(first.end)).length === 0)) return [first];
  if (amounts.length > 2) return amounts;
  if (first.currency?.code !== second.currency?.code)
    return /[(≈][^)]{0,30}$|^ ?\/ ?$/.test(between) ? [first] : amounts;
  const namesTax = vatRemarks(between).length > 0 && vatRemarks(text.slice(second.end)).length === 0;
  const isTax = namesTax && !/[;\n]/.test(between) && /(?:[A-ZА-Я]{3}|[%.])[\s:()-]{0,4}$/.test(between);
  return isTax && sizeOf(second) <= sizeOf(first) * MOST_TAX ? [first] : amounts;
}

/** Of two prices that differ by a whole rate of tax, one remark is enough: "Net: 100 EUR. Total: 121 EUR". */
function netOfTwo([net, gross, third]: Money[]): Money | undefined {
  if (!net || !gross || third || (net.vat === 'excluded') === (gross.vat === 'included')) return undefined;
  const rate = Math.round((gross.amount / net.amount - 1) * 100) / 100;
  const isTaxed = rate > 0 && rate < MOST_TAX && Math.abs(net.amount * (1 + rate) - gross.amount) < 0.02;
  return isTaxed && !(net.vat && gross.vat) ? { ...net, vat: 'excluded' } : undefined;
}

/** One price may be printed twice: without and with VAT, or in the euro and the currency that it replaced. */
export function onePrice(prices: Money[]): Money | undefined {
  const first = prices[0] as Money;
  const isConversion = ({ currency }: Money): boolean =>
    (currency === 'EUR' && isFormer(first.currency)) || (isFormer(currency) && first.currency === 'EUR');
  const own = prices.filter((price) => !isConversion(price));
  if (own.some(({ currency }) => currency !== first.currency)) return undefined;
  if (own.every(({ amount }) => amount === first.amount)) {
    const stated = prices.filter(({ vat }) => vat);
    const vat = (stated.find((price) => price.vat === 'excluded') ?? stated[0])?.vat;
    return vat ? { amount: first.amount, currency: first.currency, vat } : first;
  }
  const net = own.find(({ vat }) => vat === 'excluded');
  const gross = own.findLast(({ vat }) => vat === 'included');
  if (!net || !gross) return netOfTwo(own);
  if (!isNetOf(gross, net)) return undefined;
  const parts = [net.amount, gross.amount, gross.amount - net.amount];
  return own.every(({ amount }) => parts.some((part) => Math.abs(part - amount) < 0.02)) ? net : undefined;
}
