import * as z from 'zod';
import { CONTRACT_TYPES, NOTICE_TYPES, PROCEDURES } from '../../model/fields.js';
import { CUSTOM_SCOPES, CUSTOM_TYPES, fieldsWith, meaningTitles } from '../../model/registry.js';
import { wordsSchema } from '../../model/words-schema.js';
import { DATE_ORDERS, DECIMAL_MARKS } from '../values/context.js';
import { isTimeZone } from '../values/time-zone.js';

/** What a key can mean: a field of the registry, a qualifier, or a field of the dictionary's own. */
export type Field = string;

export const FIELDS: Field[] = Object.keys(meaningTitles());

const nameSchema = z.string().regex(/^\p{L}[\p{L}\p{N}_-]{0,60}$/u, 'expected a name of letters, digits, - and _');
export const fieldSchema = z.union([z.enum(FIELDS), nameSchema], 'expected the name of a field');

const likelihood = z.number().min(0).max(1).optional();

export const mappingSchema = z.strictObject({
  field: fieldSchema.describe('What the value means; `none` keeps it out of the notice'),
  key: wordsSchema.describe('A key of this dictionary, or one that a rule makes. `*` stands for any number'),
  section: z
    .union([wordsSchema, z.array(wordsSchema)])
    .optional()
    .describe('Only under a heading with these words. With a list, under a heading for each'),
  after: wordsSchema.optional().describe('Only where the pair just above has this key'),
  first: z.boolean().optional().describe('Only the first such pair of a page'),
  dateOrder: z.enum(DATE_ORDERS).optional().describe("Where this key's dates are written unlike the others"),
  score: likelihood.describe("How likely `learn` found this entry to be right. It is its facts' confidence"),
  why: z.string().optional().describe('The strongest signals behind that score, with their weights'),
});
export type Mapping = z.output<typeof mappingSchema>;
export type Suggestion = Mapping;

const formatsSchema = z.strictObject({
  dateOrder: z.enum(DATE_ORDERS).optional().describe('How to read 8-9-2014; `mixed` reads only dates that settle it'),
  decimal: z.enum(DECIMAL_MARKS).optional().describe('The decimal mark, which settles 4.380'),
  timeZone: z
    .string()
    .refine(isTimeZone, 'expected a time zone, such as Europe/Tallinn')
    .optional()
    .describe("For times that are printed without one; by default the country's"),
  currency: z
    .string()
    .regex(/^[A-Za-z]{3}$/, 'expected a currency code, such as EUR')
    .toUpperCase()
    .optional()
    .describe('For amounts that are printed without one'),
});
export type Formats = z.output<typeof formatsSchema>;

const words = z.array(wordsSchema);
const termsSchema = z
  .object({
    blank: words.optional().describe('What the portal prints where it has no value'),
    procedure: z.partialRecord(z.enum(PROCEDURES), words).optional().describe('Words for each procedure'),
    contractType: z.partialRecord(z.enum(CONTRACT_TYPES), words).optional().describe('Words for each type of contract'),
    type: z.partialRecord(z.enum(NOTICE_TYPES), words).optional().describe('Words for each type of notice'),
  })
  .catchall(z.record(z.string(), words).describe('Words for each choice of another field, or for its `yes` and `no`'));

/** A portal's own words for the choices of each field. */
export type OwnTerms = Record<string, Partial<Record<string, string[]>> | string[] | undefined> & { blank?: string[] };

const customFieldSchema = z
  .strictObject({
    type: z.enum(Object.keys(CUSTOM_TYPES) as [keyof typeof CUSTOM_TYPES]),
    scope: z.enum(CUSTOM_SCOPES).optional().describe('What it is a fact of; by default the whole notice'),
    title: z.string().min(1).max(200).optional().describe('The name that people see'),
    values: words.min(1).optional().describe('The choices of a `choice`'),
  })
  .refine(
    ({ type, values }) => (type === 'choice') === !!values,
    'a `choice` needs `values`, and no other type has any',
  );

/** The part of a dictionary that says what its keys mean. */
export const meaningSchema = z.strictObject({
  otherLanguages: z
    .array(
      z
        .string()
        .regex(/^[A-Za-z]{2,3}$/, 'expected a language code, such as sk')
        .toLowerCase(),
    )
    .optional()
    .describe('Further languages that some of its pages are in'),
  formats: formatsSchema.default({}).describe('How the portal writes dates and amounts'),
  terms: (termsSchema as z.ZodType<OwnTerms>)
    .optional()
    .describe("The portal's own words, which go before the built-in vocabulary"),
  custom: z.record(nameSchema, customFieldSchema).optional().describe('Fields of your own, by their names'),
  fields: z
    .array(mappingSchema)
    .default([])
    .describe('What the keys mean. Where several fill one field, the first in this list wins'),
  suggestions: z
    .array(mappingSchema)
    .default([])
    .describe('Doubtful matches, best first. They have no effect until they are moved to `fields`'),
});

/** All that is needed to turn pairs into a notice. */
export type Meaning = z.output<typeof meaningSchema> & { country?: string; language?: string };

/** Refuses the name of a field that neither the registry nor the dictionary declares. */
export function checkFieldNames(meaning: Meaning, context: z.RefinementCtx): void {
  const refuse = (path: PropertyKey[], message: string): void => context.addIssue({ code: 'custom', path, message });
  const known = meaningTitles(meaning.custom);
  const builtIn = [...FIELDS, ...fieldsWith().map(({ name }) => name), 'blank'];
  for (const name of Object.keys(meaning.custom ?? {}))
    if (builtIn.includes(name) || name in {}) refuse(['custom', name], 'this name is taken; choose another');
  const unknown = (name: string): string =>
    `there is no field ${name}; declare it under \`custom\`, or use one of ${FIELDS.join(', ')}`;
  for (const part of ['fields', 'suggestions'] as const)
    for (const [at, { field }] of meaning[part].entries())
      if (!Object.hasOwn(known, field)) refuse([part, at, 'field'], unknown(field));
  for (const name of Object.keys(meaning.terms ?? {}))
    if (name !== 'blank' && !Object.hasOwn(known, name)) refuse(['terms', name], unknown(name));
}
