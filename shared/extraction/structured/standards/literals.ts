import type { Money } from '../../../model/notice.js';
import { twoDigits } from '../../values/time-zone.js';

/** What buyers type where a form demands a number or a name that they do not have, or may not tell. */
const PLACEHOLDER = /^(?:unpublished|n\/?\.?a\.?|none|null|[\W_]*|0+|9{6,}|x+)$/i;

export const isPlaceholder = (text: string): boolean =>
  PLACEHOLDER.test(text) && !/[^\0-\u00bf\u2010-\u2027]/.test(text);

export function dayOf(text: string): string | undefined {
  const [, year = '', month = '', day = ''] = /^\s*(\d{4})-?(\d\d)-?(\d\d)(?!\d)/.exec(text) ?? [];
  const date = new Date(Date.UTC(Number(year), Number(month) - 1, Number(day)));
  // Forms that demand a date get 1970-01-01, 2000-01-01 and 9999-12-31.
  const isDummy = year < '1971' || year > '2098' || year + month + day === '20000101';
  return isDummy || date.getUTCMonth() !== Number(month) - 1 ? undefined : `${year}-${month}-${day}`;
}

/** A day and a time of day, with the time's offset, else the day's, else the one that `offsetOf` gives. */
export function momentOf(date: string, time: string, offsetOf?: (local: string) => string): string | undefined {
  const day = dayOf(date);
  const [, hour, minute, second = '00'] = /^\s*([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?/.exec(time) ?? [];
  if (!day || !hour) return day;
  const local = `${day}T${twoDigits(Number(hour))}:${minute}:${second}`;
  const zone = /(?:Z|[+-]\d\d:\d\d)$/.exec(time.trim()) ?? /(?:Z|[+-]\d\d:\d\d)$/.exec(date.trim());
  return local + (zone?.[0].replace('Z', '+00:00') ?? offsetOf?.(local) ?? '');
}

export const numberOf = (text: string): number | undefined =>
  /^\s*\+?(?:\d+(?:\.\d*)?|\.\d+)(?:e\+?\d\d?)?\s*$/i.test(text) ? Number(text) : undefined;

/** A withheld amount is -1, and a token price is 0, 0.01 or 1. */
export function moneyOf(amount: number | undefined, currency: string, vat?: Money['vat']): Money | undefined {
  if (!amount || amount === 0.01 || amount === 1 || !/^[A-Z]{3}$/i.test(currency)) return undefined;
  return { amount, currency: currency.toUpperCase(), ...(vat && { vat }) };
}

/** `unit` is DAY, WEEK, MONTH or YEAR, or their plural. */
export function durationOf(length: string, unit: string): string | undefined {
  const count = numberOf(length);
  return count && /^(?:DAY|WEEK|MONTH|YEAR)S?$/.test(unit) ? `P${count}${unit[0]}` : undefined;
}

/** `ENG`, `en_GB` and `EN` are all `en`. */
export function languageOf(code: string): string | undefined {
  const [language] = /^[a-z]{2,3}(?![a-z])/i.exec(code) ?? [];
  const canonical = language && Intl.getCanonicalLocales(language)[0]?.split('-')[0];
  return canonical === 'nb' || canonical === 'nn' ? 'no' : canonical;
}
