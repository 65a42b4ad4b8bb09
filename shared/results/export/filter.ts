import { isoCountry } from '../../extraction/values/country.js';
import { parseMoment, parseRange } from '../../model/day.js';
import { ConfigError } from '../../model/errors.js';
import { NOTICE_TYPES } from '../../model/fields.js';
import { dayOf, type Entry, kindOf } from '../procedures/entry.js';

/** A notice must pass all that is given, and one item of each list. */
export interface Filter {
  /** Fetched, imported or revised at this moment or later. */
  since?: string | undefined;
  /** Published on this day or later. */
  from?: string | undefined;
  /** Published on this day or earlier. */
  until?: string | undefined;
  type?: string[] | undefined;
  country?: string[] | undefined;
  /** Codes or their first digits. A code includes all below it. */
  cpv?: string[] | undefined;
}

export type Candidate = Pick<Entry, 'notice' | 'country' | 'fetchedAt'>;

/** The digits that a code shares with all those below it: 45 of 45000000. */
export function cpvPrefix(typed: string): string {
  const digits = /^(\d{2,8})(?:-\d)?$/.exec(typed.trim())?.[1];
  if (!digits) throw new ConfigError(`--cpv: "${typed}" is not a CPV code or its start, such as 45 or 45233000`);
  return digits.length === 8 ? digits.replace(/(?<=..)0+$/, '') : digits;
}

export function countryCode(typed: string): string {
  if (!/^[a-z]{2}$/i.test(typed)) throw new ConfigError(`--country: "${typed}" is not two letters, such as SK`);
  return isoCountry(typed.toUpperCase());
}

export function filterFor(filter: Filter = {}): (candidate: Candidate) => boolean {
  const since = filter.since === undefined ? undefined : parseMoment(filter.since, '--since');
  const { from, until } = parseRange({ from: filter.from || undefined, until: filter.until || undefined });
  const [types, countries, codes] = [filter.type, filter.country?.map(countryCode), filter.cpv?.map(cpvPrefix)];
  const unknown = types?.find((type) => !(NOTICE_TYPES as readonly string[]).includes(type));
  if (unknown !== undefined) throw new ConfigError(`--type: "${unknown}" is not one of ${NOTICE_TYPES.join(', ')}`);
  return (candidate) => {
    const { notice, fetchedAt = '', country = notice.buyers?.[0]?.address?.country ?? '' } = candidate;
    const day = from || until ? dayOf(candidate) : undefined;
    return (
      (since === undefined || Date.parse(fetchedAt) >= since) &&
      (!from || (day !== undefined && day >= from)) &&
      (!until || (day !== undefined && day <= until)) &&
      (!types || types.includes(kindOf(candidate))) &&
      (!countries || countries.includes(isoCountry(country))) &&
      (!codes || codes.some((code) => notice.cpv?.some((own) => own.startsWith(code)) === true))
    );
  };
}
