import { matchesOf } from '../../model/text.js';
import { findTimes, type Time } from './clock.js';
import type { Context } from './context.js';
import { findDate } from './date.js';
import { linkOf } from './links.js';
import { printedZone } from './printed-zone.js';
import { doubt, type Reading, type Span } from './reading.js';
import { lazyPattern, wholePhrases } from './spelling.js';
import { timeUnitOf, UNIT_WORD } from './time-units.js';
import { offsetAt } from './time-zone.js';

/** A time further from its date than this many characters belongs to something else. */
const REACH = 50;

const countdownWord = lazyPattern(() =>
  wholePhrases(`left|remain*|ago|to go|reste*|restant*|noch|verbleib*|falta*|quedan|mancano|nog|resterend*|kvar|igjen|tilbage|
    zbyva*|zostava*|pozosta*|preostal*|ramas*|jaljella|liko|atlik*|остал*|остава*|залиш*|kaldı|kalan|lagi|sisa|còn|متبقي|
    المتبقي|باقی*|נותר*|שנותר|शेष|เหลือ|剩余|剩餘|还剩|還剩|残り|남음`),
);
const countedUnit = lazyPattern(() => String.raw`(?<![\d:.]|\dh)\d{1,3} ?(${UNIT_WORD})`, 'g');

/** "(2 days 03:15 left)" holds no time of day. */
function withoutCountdown(text: string, context: Context): string {
  if (!/\d/.test(text) || !/[^\s\d:,.-]{2}|[天日일]|\dd\b/.test(text)) return text;
  const isDays = (word = ''): boolean => word === 'd' || timeUnitOf(word, context) === 'D';
  const days = matchesOf(countedUnit(), text).find(([, word]) => isDays(word))?.index;
  const word = countdownWord().exec(text)?.index;
  // The word may follow its numbers: "5 hours left".
  const start = word && text.slice(0, word).search(/\([^)]*$|(?<![\d:])(?:\d+ ?[^\d\s:]{1,8},? ?){1,3}$|$/);
  return text.slice(0, Math.min(days ?? text.length, start ?? text.length));
}

/** The times beside a date, and the text that they stand in. */
function timesBeside(before: string, after: string, context: Context): { times: Time[]; text: string } {
  const near = after.slice(0, 3 * REACH);
  const times = findTimes(withoutCountdown(near, context), (index) => index < REACH);
  if (times.length > 0) return { times, text: near };
  const lead = before.slice(-2 * REACH);
  return { times: findTimes(lead, (index) => index > lead.length - REACH), text: lead };
}

/** The one time, the end of "8:30 to 11:30", or the first of one instant in two zones. */
function closingTime(times: Time[], text: string, date: string, context: Context): Time | undefined {
  const [first, second] = times;
  if (!first || !second || times.every(({ clock }) => clock === first.clock)) return first;
  if (times.length > 2 || !first.clock || !second.clock) return undefined;
  const link = linkOf(text.slice(first.end, second.start), text.slice(0, first.start), context);
  if (link === 'newer' || (link === 'until' && first.clock < second.clock)) return second;
  const inOtherZone = printedZone(text.slice(second.end), `${date}T${second.clock}`, context.country);
  const ownZone = printedZone(text.slice(first.end, second.start), `${date}T${first.clock}`, context.country);
  const own = ownZone?.offset ?? (context.timeZone && offsetAt(`${date}T${first.clock}`, context.timeZone));
  const isSame =
    Date.parse(`${date}T${first.clock}${own}`) === Date.parse(`${date}T${second.clock}${inOtherZone?.offset}`);
  return link === 'older' || isSame ? first : undefined;
}

/** Local time as printed with its zone's offset, or the date alone when no time is printed. */
export function readDeadline(printed: string, context: Context): Reading<string> {
  const found = findDate(printed, 'end', context);
  if (!found?.value) return found;
  const { date, around } = found.value;
  const { before, after } = around();
  const { times, text } = timesBeside(before, after, context);
  if (times.length === 0) return { value: date };
  const time = closingTime(times, text, date, context);
  if (!time?.clock) return doubt('ambiguous-time', printed, 'does not hold exactly one time of day');
  const local = `${date}T${time.clock}`;
  const next = times.find(({ start, clock }) => start > time.start && clock !== time.clock);
  const zone =
    printedZone(text.slice(time.end, next?.start), local, context.country) ??
    (after.startsWith(text) ? undefined : printedZone(after, local, context.country));
  return { value: local + (zone?.offset ?? (context.timeZone ? offsetAt(local, context.timeZone) : '')) };
}

/** Between a date and its own time stand at most a few short words, such as "à", "(Monday) at" or "Local time:". */
const JOINS = /^(?:[^\d.;\n]|(?<!\S{5})\.|\n(?=\D{0,16}$)){0,22}$/;

/** The spans of dates in a simplified lower-case text, widened to their times and zones. */
export function withTimes(text: string, dates: Span[], context: Context): Span[] {
  let taken = 0;
  return dates.map(({ start, end }, at) => {
    const after = text.slice(end, Math.min(dates[at + 1]?.start ?? text.length, end + 2 * REACH));
    const from = Math.max(taken, start - REACH);
    const before = text.slice(from, start);
    const earlier = findTimes(before, () => true).at(-1);
    const leads = earlier && JOINS.test(before.slice(earlier.end));
    const [later] = leads
      ? []
      : findTimes(withoutCountdown(after, context), (index) => JOINS.test(after.slice(0, index)));
    const zone = later && printedZone(after.slice(later.end), '2000-01-01T00:00:00', context.country);
    taken = later ? end + later.end + (zone?.end ?? 0) : end;
    return { start: leads ? from + earlier.start : start, end: taken };
  });
}
