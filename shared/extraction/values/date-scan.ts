import { commonDate, numeral, yearOf } from './calendars.js';
import { type Context, customaryOrder } from './context.js';
import { DATE_PATTERNS, PARTIAL_DATES, type Parts, REPUBLIC_DATE } from './date-patterns.js';
import { hijriMonth, monthsNamed, persianMonth } from './months.js';
import { doubt, type Reading, type Span } from './reading.js';

export interface DateSpan extends Span {
  reading: NonNullable<Reading<string>>;
  parts: Parts;
}

const YEAR_FIRST_COUNTRIES = ['AF', 'CN', 'HU', 'IR', 'JP', 'KR', 'LT', 'MN', 'SE', 'TW'];
/** What databases and forms hold where nobody entered a date. */
const PLACEHOLDER_YEAR = /^(?:000[01]|1753|1899|190[01]|2099|2100|[29]999|3000)$/;
const PLACEHOLDER_DAYS = ['1970-01-01', '1969-12-31'];
const MOST_DATES = 200;

/** The month and the day, or the reason why they cannot be told. */
function monthAndDay(parts: Parts, calendar: string, context: Context): [number, number] | string | undefined {
  const day = Number(numeral(parts.day ?? '0'));
  if (parts.name) {
    const name = parts.name.replace(/[. ]/g, '');
    const ownMonth = calendar === 'persian' ? persianMonth : hijriMonth;
    const [month, other] = calendar === 'gregory' ? monthsNamed(name, context.languages) : [ownMonth(name)];
    if (other) return "may name either of two months: set the source's language";
    return month ? [month, day] : undefined;
  }
  if (!parts.first) return [Number(numeral(parts.month ?? '0')), day];
  const [first, second] = [Number(parts.first), Number(parts.second)];
  const usual = context.dateOrder ?? customaryOrder(context);
  if (parts.year?.length === 2 && (!usual || YEAR_FIRST_COUNTRIES.includes(context.country ?? ''))) {
    return 'may start or end with its year';
  }
  const order = calendar !== 'gregory' ? 'day-first' : (usual ?? (parts.mark === '.' ? 'day-first' : undefined));
  if (first > 12 || first === second) return [second, first];
  if (second > 12 || order === 'month-first') return [first, second];
  if (order === 'day-first') return [second, first];
  return 'may be day-first or month-first: set formats.dateOrder in the dictionary';
}

function dateOf(parts: Parts, printed: string, after: string, context: Context): Reading<string> {
  const digits = numeral(parts.year?.replace('.', '') ?? '');
  const isRepublic = context.country === 'TW' && !parts.first && !parts.name && /^(?:1[0-4]|[89])\d$/.test(digits);
  const era = parts.era ?? (isRepublic ? '民國' : undefined);
  // Such as section 1.2.10, or item H1.2.3. Only Israel writes its dates so short as a rule.
  const isShort = digits.length === 2 && parts.first && parts.mark === '.' && printed.length < 8;
  if (isShort && Number(parts.first) <= 12 && context.country !== 'IL') return undefined;
  if (era?.length === 1 && !context.languages.includes('ja')) return undefined;
  const isPlaceholder = PLACEHOLDER_YEAR.test(digits);
  const vouched = !!parts.name || /^ ?(?:ه|a\.?h\b|b\.?e\b)/.test(after);
  const year = yearOf(isPlaceholder ? '2000' : digits, era, vouched, context);
  const found = year && monthAndDay(parts, year.calendar, context);
  if (!year || !found) return undefined;
  const date = typeof found === 'string' ? undefined : commonDate(year, ...found);
  if (isPlaceholder || PLACEHOLDER_DAYS.includes(date ?? ''))
    return doubt('placeholder', printed, 'stands for no date');
  if (typeof found === 'string') return doubt('ambiguous-date', printed, found);
  if (context.country === 'NP' && year.year > 2055) {
    return doubt('ambiguous-date', printed, 'is in the Bikram Sambat calendar, which is not read');
  }
  if (date) return { value: date };
  return digits.length === 4 ? doubt('invalid-date', printed, 'is no day of the calendar') : undefined;
}

const blanked = (text: string, { start, end }: Span): string =>
  text.slice(0, start) + '\0'.repeat(end - start) + text.slice(end);

function scan(text: string, patterns: RegExp[], context: Context, complete?: (parts: Parts) => Parts): DateSpan[] {
  const found: DateSpan[] = [];
  let rest = text;
  for (const pattern of patterns) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(rest); match && found.length < MOST_DATES; match = pattern.exec(rest)) {
      const [start, end] = [match.index, pattern.lastIndex];
      const parts = complete?.(match.groups as Parts) ?? (match.groups as Parts);
      const reading = dateOf(parts, match[0], rest.slice(end, end + 5), context);
      if (!reading) continue;
      found.push({ start, end, reading, parts });
      rest = blanked(rest, { start, end });
    }
    if (found.length > 0 && !/[\d年]/.test(rest)) break;
  }
  return found.sort((a, b) => a.start - b.start);
}

/** The dates of a simplified lower-case text, in order. */
export function scanDates(text: string, context: Context): DateSpan[] {
  if (!/\d\d|年|\b[rh]\d/.test(text)) return [];
  const patterns = context.country === 'TW' ? [REPUBLIC_DATE] : [];
  for (const [test, group] of DATE_PATTERNS) if (test.test(text)) patterns.push(...group);
  return scan(text, patterns, context);
}

/** The days beside a full date that borrow its year, as in "3-5 May 2024" and "1 April 2025, extended to 15 April". */
export function scanPartialDates(text: string, full: DateSpan, context: Context): DateSpan[] {
  const { era, year } = full.parts;
  const complete = (parts: Parts): Parts => {
    if (parts.first && !full.parts.first) return { era, year, month: parts.first, day: parts.second };
    if (parts.first || parts.name || parts.month) return { ...parts, era, year };
    if (!full.parts.first) return { ...full.parts, day: parts.day };
    return { year, month: full.reading.value?.slice(5, 7), day: parts.day };
  };
  return scan(blanked(text, full), PARTIAL_DATES, context, complete).filter(({ reading }) => reading.value);
}
