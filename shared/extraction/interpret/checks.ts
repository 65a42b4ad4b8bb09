import { flatMapped, mapped } from '../../model/lists.js';
import type { Money, Notice } from '../../model/notice.js';
import type { Warning } from '../../model/record.js';
import { MOST_TAX } from '../values/vat.js';

/** Something in a notice that contradicts the rest of it, with the path of the fact to doubt. */
export interface Contradiction extends Omit<Warning, 'pair'> {
  path: string;
}

/** An award this many times its estimate has most likely lost its decimal mark. */
const FAR_ABOVE = 5;
const FAR_BELOW = 50;
/** Even a dynamic purchasing system seldom stays open for longer. */
const LONGEST_CALL_YEARS = 10;
/** VAT and rounding explain a difference up to this, where the amounts do not say whether they include it. */
const VAT_MARGIN = 1 + MOST_TAX;
/** A shorter number may well be both an id and an amount. */
const LARGEST_NON_ID = 99_999;

const text = ({ amount, currency }: Money): string => `${Number(amount.toFixed(2))} ${currency}`;

function sumOf(parts: (Money | undefined)[], whole: Money): { amount: number; margin: number } | undefined {
  if (parts.length === 0 || parts.some((part) => part?.currency !== whole.currency)) return undefined;
  const margin = parts.every((part) => part?.vat === whole.vat) ? 1.01 : VAT_MARGIN;
  return { amount: parts.reduce((sum, part) => sum + (part as Money).amount, 0), margin };
}

function sumDiffers(path: string, whole: Money, parts: (Money | undefined)[], name: string): Contradiction | undefined {
  const sum = sumOf(parts, whole);
  if (!sum || !(Math.max(sum.amount / whole.amount, whole.amount / sum.amount) > sum.margin)) return undefined;
  const message = `the ${name} add up to ${text({ ...whole, amount: sum.amount })}, and the total is ${text(whole)}`;
  return { path, code: 'sum-differs', message };
}

type Note = (found: Contradiction | undefined) => void;

function checkMoney({ awards = [], lots = [], estimatedValue, finalValue, framework }: Notice, note: Note): void {
  if (!estimatedValue && !finalValue) return;
  const counted = awards.filter(({ sameValueAs }) => sameValueAs === undefined);
  const prices = mapped(counted, ({ value }) => value);
  if (finalValue) note(sumDiffers('finalValue', finalValue, prices, 'awards'));
  if (!estimatedValue) return;
  const estimates = lots.length > 1 ? mapped(lots, (lot) => lot.estimatedValue) : [];
  note(sumDiffers('estimatedValue', estimatedValue, estimates, 'lots'));
  const paid = sumOf(prices, estimatedValue) ?? sumOf([finalValue], estimatedValue);
  const ratio = paid ? paid.amount / estimatedValue.amount : 1;
  // One lot of many, or a first order under a framework, is rightly far below the estimate.
  const isPart = framework || awards.some(({ lot }) => lot);
  if (paid && (ratio >= FAR_ABOVE || (ratio <= 1 / FAR_BELOW && !isPart))) {
    const message = `${text({ ...estimatedValue, amount: paid.amount })} is far from the estimate of ${text(estimatedValue)}`;
    note({ path: awards[0]?.value ? 'awards.0.value' : 'finalValue', code: 'far-from-estimate', message });
  }
}

function checkDates({ type, publishedOn, opensOn, deadline, awards = [] }: Notice, note: Note): void {
  const day = deadline?.slice(0, 10);
  const outOfOrder = (path: string, message: string): void => note({ path, code: 'dates-out-of-order', message });
  if (day && opensOn && day < opensOn) outOfOrder('deadline', `${day} is before the call opens, on ${opensOn}`);
  if (day && publishedOn && type === 'call' && day < publishedOn)
    outOfOrder('deadline', `${day} is before the publication on ${publishedOn}`);
  const start = publishedOn ?? opensOn;
  if (day && start && Number(day.slice(0, 4)) - Number(start.slice(0, 4)) > LONGEST_CALL_YEARS)
    note({
      path: 'deadline',
      code: 'distant-date',
      message: `${day} is over ${LONGEST_CALL_YEARS} years after ${start}`,
    });
  awards.forEach(({ date }, at) => {
    if (date && day && date < day) outOfOrder(`awards.${at}.date`, `${date} is before the deadline of ${day}`);
    // Where a page has a deadline, its date of publication is the call's.
    if (date && publishedOn && !day && type === 'award' && date > publishedOn)
      outOfOrder(`awards.${at}.date`, `${date} is after the publication on ${publishedOn}`);
  });
}

function idNumbersOf({ reference, buyers = [], awards = [] }: Notice): Set<number> {
  const parties = buyers.concat(flatMapped(awards, ({ suppliers }) => suppliers));
  const ids = [reference, ...mapped(parties, ({ id }) => id)];
  return new Set(mapped(ids, (id) => Number(id?.replace(/^[A-Z]{2}|\s/g, ''))));
}

function checkIds(notice: Notice, note: Note): void {
  let numbers: Set<number> | undefined;
  const check = (value: Money | undefined, path: string): void => {
    if (!value || value.amount <= LARGEST_NON_ID) return;
    numbers ??= idNumbersOf(notice);
    if (numbers.has(value.amount))
      note({ path, code: 'amount-is-id', message: `${text(value)} has the digits of an id in the same notice` });
  };
  check(notice.estimatedValue, 'estimatedValue');
  check(notice.finalValue, 'finalValue');
  notice.awards?.forEach(({ value }, at) => {
    check(value, `awards.${at}.value`);
  });
}

/** Checks a notice against itself. The facts stay, since the page really prints them. */
export function contradictions(notice: Notice): Contradiction[] {
  const all: Contradiction[] = [];
  const note: Note = (found) => found && all.push(found);
  checkMoney(notice, note);
  checkDates(notice, note);
  checkIds(notice, note);
  return all;
}
