import type { FieldType, Scope } from '../../model/field-types.js';
import { memoize } from '../../model/memoize.js';
import type { Pair } from '../../model/record.js';
import { type Field, fieldsWith } from '../../model/registry.js';
import { createValueReader, type ValueReader } from '../values/reader.js';
import type { Reading } from '../values/reading.js';
import { type Categories, createCategories } from '../vocabulary/categories.js';
import type { Concept } from '../vocabulary/concepts.js';
import { mentions, readPhrase } from '../vocabulary/labels.js';
import { LANGUAGES, languagesOf } from '../vocabulary/languages.js';
import type { Mapping, Meaning } from './meaning-schema.js';
import { firstLine, readCode, readLine, readProse } from './texts.js';

/** A value with what is printed around it. */
export type Printed = Pick<Pair, 'value' | 'label' | 'section'>;

export interface FieldReaders {
  /** The registry's fields and the dictionary's own, by name. */
  fields: ReadonlyMap<string, Field>;
  /** Those of one scope, in the registry's order. */
  fieldsOf(scope: Scope): readonly Field[];
  /** The names of the claims that give a scope's facts. */
  sourcesOf(scope: Scope): readonly string[];
  values: ValueReader;
  categories: Categories;
  /** Whether a label has a word for this. */
  mentions(label: string, concept: Concept): boolean;
  /** The values of a field's type in one pair. Only a list's type gives more than one. */
  read(field: Field, pair: Printed, entry?: Pick<Mapping, 'dateOrder'>): Reading<unknown[]>;
}

const single = <Value>(reading: Reading<Value>): Reading<Value[]> =>
  reading?.value === undefined ? (reading as Reading<never>) : { value: [reading.value] };
const chosen = <Value>(value: Value | undefined): Reading<Value[]> =>
  value === undefined ? undefined : { value: [value] };

/** A number in a list of earlier notices, such as `2024/S 101-312345`. */
const NOTICE_NUMBER = /(?:\d{4}\/S ?)?(?=[^\s,;()]*\d{3})[\p{L}\p{N}][^\s,;()]{3,60}(?<![.:])/gu;

/** Reads each type of value as one source writes it. */
export function createFieldReaders(meaning: Omit<Meaning, 'fields' | 'suggestions'>): FieldReaders {
  const { country, language, formats, terms, custom } = meaning;
  const languages = language ? languagesOf(meaning) : [...languagesOf({ country }), ...LANGUAGES.keys()];
  const values = createValueReader({ country, language, ...formats });
  const categories = createCategories(languages, terms);
  const phraseOf = memoize((label) => readPhrase(label, languages));
  const hintsOf = ({ label, section }: Printed): string[] => [label, section.at(-1) ?? ''].filter(Boolean);

  function codes(text: string): Reading<string[]> {
    const found = (text.slice(0, 2_000).match(NOTICE_NUMBER) ?? []).filter((code) => !values.date(code));
    return found.length > 0 ? { value: found } : undefined;
  }

  const byType: Record<FieldType, FieldReaders['read']> = {
    text: ({ scope }, { value }) => single(readLine(scope === 'notice' ? value : firstLine(value))),
    prose: (_, { value }) => single(readProse(value)),
    code: ({ many }, { value }) => (many ? codes(value) : single(readCode(value))),
    date: ({ name }, { value }, entry) =>
      single(
        (name === 'opensOn' || name === 'publishedOn' ? values.periodStart : values.date)(value, entry?.dateOrder),
      ),
    dateTime: (_, { value }, entry) => single(values.deadline(value, entry?.dateOrder)),
    duration: (_, pair) => single(values.duration(pair.value, hintsOf(pair))),
    amount: (_, pair) => single(values.money(pair.value, hintsOf(pair))),
    count: (_, { value }) => single(values.count(value)),
    number: (_, { value }) => single(values.number(value)),
    boolean: ({ name }, { value }) => chosen(categories.answer(name, value)),
    choice: (field, { value }) => chosen(categories.choice(field, value)?.category),
    cpv: (_, { value }) => values.cpv(value),
    nuts: (_, { value }) => values.nuts(value),
    country: (_, { value }) => single(values.country(firstLine(value))),
    organisationId: (_, { value }) => values.organisationIds(value),
    party: (_, { value }) => values.organisations(value),
    // Links are no part of a pair's text.
    link: () => undefined,
  };
  const fields = fieldsWith(custom);
  const fieldsOf = memoize((wanted) => fields.filter(({ scope }) => scope === wanted));
  return {
    fields: new Map(fields.map((field) => [field.name, field])),
    fieldsOf,
    sourcesOf: memoize((scope) => fieldsOf(scope).map(({ from, name }) => from ?? name)),
    values,
    categories,
    mentions: (label, concept) => mentions(phraseOf(label), concept),
    read: (field, pair, entry) => byType[field.type](field, pair, entry),
  };
}
