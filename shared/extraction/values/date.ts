import type { Context } from './context.js';
import { type DateSpan, scanDates, scanPartialDates } from './date-scan.js';
import { inForce, linkOf } from './links.js';
import { doubt, type Reading } from './reading.js';
import { hasDigit, lowerSimple } from './spelling.js';

/** The simplified lower-case text on each side of a date that may hold its time. */
interface Surroundings {
  before: string;
  after: string;
}

export interface FoundDate {
  date: string;
  around(): Surroundings;
}

/** Which day of a period is wanted. A plain date takes neither. */
type Side = 'start' | 'end' | undefined;

const DAY = 86_400_000;
const MOST_DATES = 6;
const isHijri = ({ parts }: DateSpan): boolean => /^14[2-7]\d$/.test(parts.year ?? '');
const instantOf = ({ reading }: DateSpan): number => Date.parse(reading.value ?? '');

/** A Hijri month starts when the moon is seen, so the common date beside one may differ a little, and is the surer. */
const isTwin = (hijri: DateSpan, all: DateSpan[]): boolean =>
  isHijri(hijri) && all.some((other) => !isHijri(other) && Math.abs(instantOf(other) - instantOf(hijri)) <= 2 * DAY);

/** A date that borrowed its year may lie in the next or the last: "20 December to 10 January 2025". */
function inOrder(partial: DateSpan, full: DateSpan, isEarlier: boolean): DateSpan {
  const date = partial.reading.value ?? '';
  const days = ((instantOf(partial) - instantOf(full)) / DAY) * (isEarlier ? 1 : -1);
  const value = `${Number(date.slice(0, 4)) + (isEarlier ? -1 : 1)}${date.slice(4)}`;
  return days > 180 && !date.endsWith('02-29') ? { ...partial, reading: { value } } : partial;
}

/** A lone date, with the day beside it that a link ties to it. */
function withPartial(text: string, full: DateSpan, context: Context): DateSpan[] {
  const rest = (text.slice(0, full.start) + text.slice(full.end)).replace(/\d\d? ?[:h] ?\d\d(?::\d\d)?/g, '');
  if (!/\d/.test(rest) || !full.reading.value) return [full];
  const partials = scanPartialDates(text, full, context);
  const [before, after] = [
    partials.findLast(({ end }) => end <= full.start),
    partials.find(({ start }) => start >= full.end),
  ];
  // "Lot 1 - 5 May 2024" is no period, and in "5.5.2024 - 10.30" or "5.5.2024 a 10.30" a time follows.
  const isNumbering =
    before && !before.parts.first && /\b(?:lot|lote|no|nr|item|phase)\W{0,2}$/.test(text.slice(0, before.start));
  const earlier =
    before && !isNumbering && linkOf(text.slice(before.end, full.start), text.slice(0, before.start), context);
  if (earlier) return [inOrder(before, full, earlier !== 'older'), full];
  const between = text.slice(full.end, after?.start);
  const later = after && linkOf(between, text.slice(0, full.start), context);
  const mayBeTime = after && /^\d+\.\d\d/.test(text.slice(after.start)) && later === 'until' && !between.includes('~');
  return later && !mayBeTime ? [full, inOrder(after, full, later === 'older')] : [full];
}

/** The date that a text holds, leaving out those that it says were replaced. */
export function findDate(printed: string, side: Side, context: Context): Reading<FoundDate> {
  if (!hasDigit(printed) && !printed.includes('年')) return undefined;
  const text = lowerSimple(printed);
  const scanned = scanDates(text, context);
  const full = scanned.filter((date) => !isTwin(date, scanned));
  const all = full.length === 1 && scanned.length === 1 ? withPartial(text, full[0] as DateSpan, context) : full;
  let dates = all.length <= MOST_DATES ? inForce(text, all, context) : all;

  const [first, second] = dates;
  if (!first) return undefined;
  if (side && second && dates.length === 2 && !(instantOf(first) > instantOf(second))) {
    const link = linkOf(text.slice(first.end, second.start), text.slice(0, first.start), context);
    if (link === 'until') dates = [side === 'start' ? first : second];
  }
  const chosen = dates[0] as DateSpan;
  const unsure = dates.find(({ reading }) => reading.doubt)?.reading;
  if (unsure?.doubt) return unsure;
  if (dates.some(({ reading }) => reading.value !== chosen.reading.value)) {
    return doubt('several-dates', printed, 'holds more than one date');
  }
  return { value: { date: chosen.reading.value as string, around: () => surroundings(text, dates, all) } };
}

/** A time between two dates is the first one's, unless that has its time before it or a bracket opens first. */
function surroundings(text: string, own: DateSpan[], all: DateSpan[]): Surroundings {
  const first = own[0] as DateSpan;
  const previous = all[all.indexOf(first) - 1];
  const lead = text.slice(previous?.end ?? 0, first.start);
  const isOwn = !previous || /\d/.test(text.slice(0, all[0]?.start));
  const before = isOwn ? lead : (/\([^)]*$|(?:to|until|do|до|đen) \d[^\n]{0,24}$/.exec(lead)?.[0] ?? '');
  const after = own.map((date) => {
    const next = all[all.indexOf(date) + 1];
    const tail = text.slice(date.end, next?.start);
    return next && !own.includes(next) ? tail.replace(/\([^)]*$/, '') : tail;
  });
  return { before, after: after.join(' ') };
}

function readDay(text: string, side: Side, context: Context): Reading<string> {
  const found = findDate(text, side, context);
  return found?.value ? { value: found.value.date } : found;
}

export const readDate = (text: string, context: Context): Reading<string> => readDay(text, undefined, context);
export const readPeriodStart = (text: string, context: Context): Reading<string> => readDay(text, 'start', context);
