import { ConfigError } from './errors.js';

const DAY_MS = 86_400_000;
const TIME = /[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?$/;
/** Only spellings that cannot be misread. */
const SPELLINGS = [
  /^(?<year>\d{4})([-/.])(?<month>\d\d?)\2(?<day>\d\d?)$/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)$/,
  /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})$/,
];

function isoDay(typed: string): string {
  const ago = /^(\d{1,4})d$/.exec(typed)?.[1];
  if (ago) return new Date(Date.now() - Number(ago) * DAY_MS).toJSON().slice(0, 10);
  const { year, month = '', day = '' } = SPELLINGS.map((one) => one.exec(typed)).find(Boolean)?.groups ?? {};
  return `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
}

function parse(typed: string, option: string): { day: string; moment: number } {
  const [, time = '00:00', offset = 'Z'] = TIME.exec(typed.trim()) ?? [];
  const day = isoDay(typed.trim().replace(TIME, '').replaceAll(' ', ''));
  const moment = Date.parse(`${day}T${time}${offset}`);
  if (!Number.isNaN(moment) && new Date(`${day}T00:00Z`).toJSON().startsWith(day)) return { day, moment };
  throw new ConfigError(`${option}: "${typed}" is not a day written as YYYY-MM-DD, or as 7d for a week ago`);
}

/** A day as a person typed it, as YYYY-MM-DD. */
export const parseDay = (typed: string, option: string): string => parse(typed, option).day;

/** A day, or a day with a time, as milliseconds. Without an offset it is in UTC. */
export const parseMoment = (typed: string, option: string): number => parse(typed, option).moment;

/** The days of `--from` and `--until`. */
export function parseRange(typed: { from?: string | undefined; until?: string | undefined }): typeof typed {
  const from = typed.from === undefined ? undefined : parseDay(typed.from, '--from');
  const until = typed.until === undefined ? undefined : parseDay(typed.until, '--until');
  if (from && until && from > until) throw new ConfigError(`--from ${from} is later than --until ${until}`);
  return { from, until };
}
