import type { Address } from '../../model/field-types.js';
import { memoize, memoizeRecurring } from '../../model/memoize.js';
import type { Money, Organisation } from '../../model/notice.js';
import { readAddress } from './address.js';
import { readCount, readCpv, readNuts, readPlainNumber } from './codes.js';
import { type Context, createContext, type DateOrder, type ValueOptions } from './context.js';
import { readCountry } from './country-names.js';
import { readDate, readPeriodStart } from './date.js';
import { readDeadline } from './deadline.js';
import { readDuration } from './duration.js';
import { findValues, type ValueSpan } from './find-values.js';
import { createMoneyReader } from './money.js';
import { readHint } from './money-hints.js';
import { readOrganisationIds } from './organisation-id.js';
import { readOrganisations } from './organisations.js';
import { doubt, type Reading, valueOrNothing } from './reading.js';

export interface ValueReader {
  /** `hints` are the label and the neighbouring values, nearest first. They may name the currency or the VAT status. */
  money(text: string, hints?: readonly string[]): Reading<Money>;
  /** `order` overrules the source's, because it can differ between the labels of one page. */
  date(text: string, order?: DateOrder): Reading<string>;
  /** Local time as printed with its offset, or a date alone if no time is printed. Of a period, its end. */
  deadline(text: string, order?: DateOrder): Reading<string>;
  /** The first day of a period, or the only date. */
  periodStart(text: string, order?: DateOrder): Reading<string>;
  /** ISO 8601, such as P24M. `hints` are the label and the neighbouring values, which may name the unit. */
  duration(text: string, hints?: readonly string[]): Reading<string>;
  nuts(text: string): Reading<string[]>;
  /** A decimal number. "60 %" is 60. */
  number(text: string): Reading<number>;
  /** The ISO 3166 code of a country's name or code. */
  country(text: string): Reading<string>;
  address(text: string): Reading<Address>;
  /** Where a sentence's dates, with their times, and its amounts with a currency stand. */
  findValues(text: string): ValueSpan[];
  cpv(text: string): Reading<string[]>;
  organisations(text: string): Reading<Organisation[]>;
  organisationIds(text: string): Reading<string[]>;
  count(text: string): Reading<number>;
}

const LONGEST_VALUE = 20_000;
const LONGEST_HINT = 500;

const limited = <T>(text: string, read: () => Reading<T>): Reading<T> =>
  text.length > LONGEST_VALUE ? doubt('value-too-long', text, `is longer than ${LONGEST_VALUE} characters`) : read();

/** Days, places, codes and buyers come again on other pages. Amounts seldom do. */
const remembered = <T>(read: (text: string) => Reading<T>): ((text: string) => Reading<T>) =>
  memoizeRecurring((text) => limited(text, () => read(text)));

/** V8 would make a new shape for each property that is added to a copy made with `...`. */
const copyOf = <T extends object>(object: T): T => Object.assign({}, object);

/** A caller adds to an organisation, so each gets its own. */
function copied(reading: Reading<Organisation[]>): Reading<Organisation[]> {
  if (!reading?.value) return reading;
  const value = reading.value.map(copyOf);
  for (const one of value) if (one.address) one.address = copyOf(one.address);
  return { value };
}

/** Reads typed values as one source writes them. Make it once per source, and change none of its lists and addresses. */
export function createValueReader(options: ValueOptions = {}): ValueReader {
  const context = createContext(options);
  // The same labels come on every page.
  const hintOf = memoizeRecurring((text) => readHint(text, context));
  const short = (hints: readonly string[]): string[] => hints.filter(({ length }) => length <= LONGEST_HINT);
  function inAnyOrder(read: (text: string, context: Context) => Reading<string>): ValueReader['date'] {
    const readerOf = memoize((order) => {
      const ordered = order ? { ...context, dateOrder: order as DateOrder } : context;
      return remembered((text) => read(text, ordered));
    });
    return (text, order) => readerOf(order ?? '')(text);
  }
  const readMoney = createMoneyReader(context);
  const organisations = remembered((text) => readOrganisations(text, context));
  return {
    money: (text, around = []) => limited(text, () => readMoney(text, short(around).map(hintOf))),
    date: inAnyOrder(readDate),
    deadline: inAnyOrder(readDeadline),
    periodStart: inAnyOrder(readPeriodStart),
    duration: (text, around = []) => limited(text, () => readDuration(text, short(around), context)),
    nuts: remembered(readNuts),
    number: remembered((text) => readPlainNumber(text, context)),
    country: remembered((text) => valueOrNothing(readCountry(text, context))),
    address: remembered((text) => valueOrNothing(readAddress(text, context))),
    findValues: (text) => (text.length > LONGEST_VALUE ? [] : findValues(text, context)),
    cpv: remembered(readCpv),
    organisations: (text) => copied(organisations(text)),
    organisationIds: remembered(readOrganisationIds),
    count: remembered(readCount),
  };
}
