import { memoizeRecent } from '../../model/memoize.js';
import type { Money } from '../../model/notice.js';
import { type Amount, scanAmounts } from './amounts.js';
import type { Context } from './context.js';
import { inForce } from './links.js';
import { type Hint, ownHint } from './money-hints.js';
import { priceOf, sumOf } from './price.js';
import { isRate } from './rates.js';
import { doubt, type Reading } from './reading.js';
import { bareAmounts, isRange, onePrice, remarksOf, withoutRestatement } from './several-amounts.js';
import { hasDigit, simplify } from './spelling.js';
import { isThreshold } from './thresholds.js';

const LOT = /\b(?:lot|lote|lotto|los|part|cast|czesc)(?: n[or°.]{0,2})? ?$/i;
const WITH_KOPECKS =
  /(\d) ?(?:\([^()\d]{3,300}\) ?)?((?:руб|грн|грив|тенге|тг)[а-я]{0,4}|zł)\.?,? (\d\d) ?(?:коп|тиын|gr)/g;
/** An amount that is repeated in words keeps its cents in digits: "(mil pesos 00/100)". */
const CENTS_AFTER_WORDS = /(?<=[a-zа-яł.,] )\d\d(?:\/100\b|(?= ?(?:коп|тиын)[а-я.]*\)))/gi;
/** Stray spaces after commas: "$1, 250,000.00" and "Rs 45, 50, 000". */
const SPACE_IN_GROUPS = /(?<=(?:[$£₹]|Rs\.?) ?\d{1,3},(?: ?\d{2,3},){0,3}) (?=\d{2,3}, ?\d|\d{3}[./]|000)/g;
/** Digits that are hidden from those who have not paid: "£45,XXX". */
const MASKED = /\d[*xX]{0,2}[,.]?[*xX]{3}/;
/** "100 EUR y 21 EUR de IVA" says as much as "100 EUR + IVA". */
const ADDED_TAX =
  / (?:\+|plus|mas|y|e|zzgl\.?) [£€]? ?[\d.,]+ ?(?:€|euros?|EUR)? (?:de |di |of )?(?=VAT|I\.?V\.?A|TVA|MwSt|GST)(?=\S+$)/;
/** As in "1 094 400-00 руб.". */
const DASH_BEFORE_CENTS = /(?<=\d \d{3})-(?=\d\d(?![ .,]?\d))/;
/** Colombia's "moneda corriente" means no millions, and no rate. */
const LEGAL_TENDER = / m\/(?:cte|l)\b/i;
/** One price may be printed net, gross and as its tax, in two currencies. */
const MOST_AMOUNTS = 6;
/** What buyers enter where a form demands a price and they give none. */
const TOKEN_PRICES = [0, 0.01, 1];
const FILLER_PRICE = /^9{9,}(?:\.99)?$/;

function prepared(text: string, { language }: Context): string {
  const simple = simplify(text)
    .replace(WITH_KOPECKS, '$1,$3 $2 ')
    .replace(CENTS_AFTER_WORDS, '')
    .replace(DASH_BEFORE_CENTS, ',')
    .replace(SPACE_IN_GROUPS, '')
    .replace(ADDED_TAX, ' + ')
    .replace(LEGAL_TENDER, '');
  // Persian has a slash both between thousands and before decimals.
  const western =
    language === 'fa' ? simple.replace(/(?<=\d)\/(?=\d{3}\b)/g, ',').replace(/(?<=\d)\/(?=\d)/g, '.') : simple;
  // "3 x 500 EUR = 1 500 EUR".
  return western.includes('=')
    ? western.replace(/^[^=]*?(?:[×*]|(?<![a-zа-я])[xх](?![a-zа-я]))[^=]*=(?=[^=]*\d[^=]*$)/i, '')
    : western;
}

/** What a text says of its amounts by itself, whatever stands around it. */
interface Figures {
  simple: string;
  amounts: Amount[];
  remarks: ReturnType<typeof remarksOf>;
  own: Hint;
}

const unitPrice = (text: string): Reading<never> => doubt('unit-price', text, 'is a price per unit');

function readFigures(text: string, context: Context): Reading<Figures> {
  if (!hasDigit(text)) return undefined;
  if (MASKED.test(text)) return doubt('placeholder', text, 'stands for no amount');
  const simple = prepared(text, context);
  const scan = scanAmounts(simple, context);
  // ",0000 EUR" is a form's empty field.
  const numbers = scan.amounts.filter(
    ({ start }) => !/^(?:\s|^)[.,]$/.test(simple.slice(Math.max(0, start - 2), start)),
  );
  const priced = numbers.filter(({ currency }) => currency);
  const printed = priced.length > 0 ? priced : bareAmounts(simple, numbers, scan);
  if (printed.length === 0) return undefined;
  if (printed.length > MOST_AMOUNTS) return doubt('several-amounts', text, 'holds more than one amount');
  const current = inForce(simple, printed, context);
  if (current.length === printed.length && isRange(simple, numbers, printed)) {
    return doubt('amount-range', text, 'is a range, not one amount');
  }
  if (printed.length === 1 && isThreshold(simple, printed[0] as Amount))
    return doubt('amount-range', text, 'is a threshold, not an amount');
  // "£4m over 2 years (£2m a year)" has a total, and "£500 a day and £200 for travel" has none.
  const totals = current.filter((amount) => !isRate(simple, amount, context));
  const sizeOf = (amount: Amount): number => sumOf(amount, 0, 2, context) ?? Number.NaN;
  const hasTotal =
    totals.length === current.length ||
    totals.some((total) => total === current[0] && current.every((other) => sizeOf(other) <= sizeOf(total)));
  if (!hasTotal) return unitPrice(text);

  const amounts = withoutRestatement(simple, totals, sizeOf);
  // A remark after a part or a conversion is not about the whole.
  const remarks = remarksOf(simple.slice(0, amounts.length < totals.length ? totals[1]?.end : undefined), amounts);
  return { value: { simple, amounts, remarks, own: ownHint(simple, scan, context) } };
}

/** Reads the one price that a text states. The text's own currency and VAT remark overrule the hints', nearest first. */
export function createMoneyReader(context: Context): (text: string, hints: Hint[]) => Reading<Money> {
  // A page often prints an amount again, under another label.
  const figuresOf = memoizeRecent((text) => readFigures(text, context));
  return (text, hints) => {
    const figures = figuresOf(text);
    if (!figures?.value) return figures;
    return hints[0]?.isRate ? unitPrice(text) : readPrice(text, figures.value, hints, context);
  };
}

function readPrice(
  text: string,
  { simple, amounts, remarks, own }: Figures,
  hints: Hint[],
  context: Context,
): Reading<Money> {
  const around = [own, ...hints];
  const prices: Money[] = [];
  for (const [at, amount] of amounts.entries()) {
    if (/^\d+ \d/.test(amount.digits) && LOT.test(simple.slice(Math.max(0, amount.start - 12), amount.start))) {
      return doubt('ambiguous-amount', text, "may start with a lot's number");
    }
    const price = priceOf(text, amount, around, context);
    if (!price?.value) return price;
    if (isNegative(simple, amount)) price.value.amount *= -1;
    const [vat, contrary] = [remarks[at] ?? [], ...hints.map((hint) => hint.vat)].find((list) => list.length > 0) ?? [];
    prices.push(vat && !contrary ? { amount: price.value.amount, currency: price.value.currency, vat } : price.value);
  }
  const value = onePrice(prices);
  if (!value) return doubt('several-amounts', text, 'holds more than one amount');
  if (TOKEN_PRICES.includes(value.amount)) return doubt('token-price', text, 'is a token, not a price');
  return FILLER_PRICE.test(`${value.amount}`) ? doubt('placeholder', text, 'stands for no amount') : { value };
}

/** "-$500" and "$-500", but not the dash of "Total -500 EUR" or "- 500 EUR". */
const isNegative = (text: string, { start, end }: Amount): boolean =>
  (start === 1 && text.startsWith('-')) || /^\D{1,4}-\d/.test(text.slice(start, end));
