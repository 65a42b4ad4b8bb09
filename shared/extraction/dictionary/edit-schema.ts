import * as z from 'zod';
import { wordsSchema } from '../../model/words-schema.js';
import { fieldSchema as field, mappingSchema, meaningSchema } from '../interpret/meaning-schema.js';
import { READINGS } from '../pair/regions.js';
import { ruleSchema } from '../rescue/rule-schema.js';

const text = z.string().min(1).max(400, 'this text is too long to be listed; a label has 400 characters at most');
const texts = z.array(text).min(1);
const target = {
  key: wordsSchema,
  section: z.union([wordsSchema, z.array(wordsSchema)]).optional(),
  after: wordsSchema.optional(),
};

/** What a page's answers have taught. Its `fields` go first in the list, and its `terms` join those that are there. */
const lessonSchema = z
  .object({
    custom: meaningSchema.shape.custom,
    formats: meaningSchema.shape.formats.unwrap(),
    terms: z.record(z.string(), z.record(z.string(), z.array(wordsSchema))),
    rules: z.array(ruleSchema),
    fields: z.array(mappingSchema),
    dropped: z.array(mappingSchema),
  })
  .partial();

export type Lesson = z.output<typeof lessonSchema>;

const singleEditSchema = z.discriminatedUnion('type', [
  /** Says what some texts are. Labels become one accepted key; `unmarked` takes texts off both lists, or the one named. */
  z.object({
    type: z.literal('mark'),
    texts,
    as: z.enum(['label', 'value', 'ignored', 'unmarked']),
    list: z.enum(['values', 'ignore']).optional(),
  }),
  z.object({ type: z.literal('merge'), texts, into: text }),
  /** `from` is the key that the text matches, where it is no variant but only close to one. */
  z.object({ type: z.literal('split'), text, from: text.optional() }),
  /** `texts` are the key's labels, in case the dictionary lacks them. */
  z.object({
    type: z.literal('assign'),
    ...target,
    field,
    first: mappingSchema.shape.first,
    dateOrder: mappingSchema.shape.dateOrder,
    texts: texts.optional(),
  }),
  /** With no `field`, it removes every meaning that the key has in that place. */
  z.object({ type: z.literal('unassign'), ...target, field: field.optional() }),
  z.object({ type: z.literal('addRule'), rule: ruleSchema, field: field.optional() }),
  z.object({ type: z.literal('removeRule'), rule: ruleSchema }),
  /** Says how the tables of these names are read. With no `as`, their look decides. */
  z.object({ type: z.literal('read'), tables: texts, as: z.enum(READINGS).optional() }),
  z.object({ type: z.literal('teach'), lesson: lessonSchema }),
]);

/** One change to a dictionary. It names texts and keys and never positions, so it holds for a changed file too. */
export const editSchema = z.discriminatedUnion('type', [
  ...singleEditSchema.options,
  z.object({ type: z.literal('batch'), edits: z.array(singleEditSchema).min(1).max(1000) }),
]);

export type SingleEdit = z.output<typeof singleEditSchema>;
export type Edit = z.output<typeof editSchema>;
export type EditOf<Type extends Edit['type']> = Extract<Edit, { type: Type }>;

export const stepsOf = (edit: Edit): SingleEdit[] => (edit.type === 'batch' ? edit.edits : [edit]);
