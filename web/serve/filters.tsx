import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { NOTICE_TYPES } from '../../shared/model/fields.js';
import { capital } from '../../shared/model/wording.js';
import { CPV_DIVISIONS } from './cpv-divisions.js';
import { AmountField, Choice, DayField, type Query, SearchBox, TypedField } from './fields.js';
import { countryName } from './format.js';
import { Store } from './use-data.js';

export const FILTERS = [
  'type',
  'status',
  'country',
  'source',
  'cpv',
  'from',
  'until',
  'min',
  'max',
  'currency',
  'organisation',
];
const STATUSES = ['planned', 'open', 'closed', 'awarded', 'cancelled'];

export const optionsOf = (values: readonly string[], nameOf = capital, none = 'Any'): [string, string][] => [
  ['', none],
  ...values.map((value): [string, string] => [value, nameOf(value)]),
];

export const countryOptions = (codes: string[] = []): [string, string][] =>
  optionsOf(
    codes.toSorted((a, b) => countryName(a).localeCompare(countryName(b))),
    countryName,
  );

/** Codes or their starts, or words that are in the name of one division. */
function typedCpv(typed: string): string | undefined {
  const codes = typed
    .trim()
    .split(/[\s,;]+/)
    .filter(Boolean);
  if (codes.every((code) => /^\d{2,8}(?:-\d)?$/.test(code))) return codes.join(',');
  const named = CPV_DIVISIONS.filter(([, name]) => name.toLowerCase().includes(typed.trim().toLowerCase()));
  return named.length === 1 ? named[0]?.[0] : undefined;
}

export function Filters({ query }: { query: Query }): JSX.Element {
  const { sources = [], countries, currencies = [] } = useContext(Store) ?? {};
  const inUse = FILTERS.filter((name) => query[name]).length;
  // A narrow window shows them on request.
  const [isOpen, setOpen] = useState(false);
  const currencyName = (code: string): string => (code === 'EUR' ? 'EUR, or converted' : code);
  return (
    <search class="card filters">
      <div class="line">
        <SearchBox label="Search titles, descriptions, buyers, suppliers and numbers" query={query} />
        <button type="button" class="button narrow-only" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          Filters{inUse > 0 && ` (${inUse})`}
        </button>
      </div>
      <div class={isOpen ? 'fields open' : 'fields'}>
        <Choice label="Type of notice" name="type" query={query} options={optionsOf(NOTICE_TYPES)} />
        <Choice label="Status" name="status" query={query} options={optionsOf(STATUSES)} />
        <Choice label="Country" name="country" query={query} options={countryOptions(countries)} />
        <Choice label="Source" name="source" query={query} options={optionsOf(sources, String)} />
        <TypedField
          label="CPV code"
          name="cpv"
          query={query}
          shown={query.cpv ?? ''}
          read={typedCpv}
          example="45 or 45233000"
          list="cpv"
        />
        <DayField label="Published from" name="from" query={query} />
        <DayField label="Published until" name="until" query={query} />
        <AmountField label="Amount from" name="min" query={query} />
        <AmountField label="Amount up to" name="max" query={query} />
        <Choice
          label="Currency"
          name="currency"
          query={query}
          options={optionsOf(currencies, currencyName, 'Any, as printed')}
        />
      </div>
      <datalist id="cpv">
        {CPV_DIVISIONS.map(([code, name]) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </datalist>
    </search>
  );
}
