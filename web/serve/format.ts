import { counted } from '../../shared/model/wording.js';

const NUMBERS = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
export const dayForm = (parts: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat('en-GB', { ...parts, timeZone: 'UTC' });
const DAYS = dayForm({ dateStyle: 'medium' });
const REGIONS = new Intl.DisplayNames('en', { type: 'region' });

/** With spaces between the thousands, which nobody takes for a decimal sign. */
export const numberText = (number: number): string =>
  NUMBERS.format(number).replaceAll(',', '\u00a0').replace(/\.\d$/, '$&0');

export const countText = (count: number, noun: string): string =>
  counted(count, noun).replace(/^\d+/, numberText(count));

export const moneyText = ({ amount, currency }: { amount: number; currency: string }): string =>
  `${numberText(amount)}\u00a0${currency}`;

export const countryName = (code: string): string => (/^[A-Z]{2}$/.test(code) && REGIONS.of(code)) || code;

/** A day as the notice prints it, in no time zone. */
export function dayText(day: string, form: Intl.DateTimeFormat = DAYS): string {
  const date = new Date(day.slice(0, 10));
  return Number.isNaN(date.getTime()) ? day : form.format(date);
}

export const deadlineText = (deadline: string): string =>
  [dayText(deadline), deadline.slice(11, 16)].filter(Boolean).join(', ');

/** A moment of this program's own, in the reader's time zone. */
export const momentText = (moment: string): string =>
  new Date(moment).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** An amount as people type it: 1 500, 1.500, 1,500.25 or 1500,25. Money has no third decimal, so none is ambiguous. */
export function typedAmount(typed: string): string | undefined {
  const text = typed.trim().replace(/\s/g, ' ');
  const [, whole, separator, point, cents] =
    /^(\d{1,18}|[1-9]\d{0,2}([ .,'’])\d{3}(?:\2\d{3}){0,4})(?:([.,])(\d\d?))?$/.exec(text) ?? [];
  if (!whole || (point && point === separator)) return undefined;
  return whole.replace(/\D/g, '') + (cents ? `.${cents}` : '');
}
