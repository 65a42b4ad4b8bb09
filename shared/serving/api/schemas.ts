import * as z from 'zod';
import { DOCUMENT_STATUSES } from '../../crawling/documents/document.js';
import { DOCUMENT_ID } from '../../crawling/documents/keys.js';
import { FAILURES_KEPT } from '../../crawling/documents/process.js';

const MOST_PER_PAGE = 1000;

/** A whole number in an address. */
export const wholeNumber = (least: number, most: number): z.ZodCoercedNumber => {
  const error = `expected a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).int(error).min(least, error).max(most, error);
};

export const limit = wholeNumber(1, MOST_PER_PAGE).default(100).describe('How many to give at most');
export const next = z.string().nullable().describe('The `after` of the following page, or null on the last');

/** The parameters of an address. An empty one is left out, and one that is unknown or comes twice is an error. */
export function parseQuery<Schema extends z.ZodObject>(url: string, schema: Schema): z.output<Schema> {
  const entries = [...new URL(url).searchParams].filter(([, value]) => value !== '');
  const known = Object.keys(schema.shape);
  for (const [at, [name]] of entries.entries()) {
    const message = !known.includes(name)
      ? `there is no such parameter; known: ${known.join(', ') || 'none'}`
      : entries.findIndex(([other]) => other === name) < at && 'it is given twice';
    if (message) throw new z.ZodRealError([{ code: 'custom', path: [name], message }]);
  }
  return schema.parse(Object.fromEntries(entries));
}

export const submitQuery = z.object({
  source: z.string('name the source whose dictionary reads it, as in ?source=NAME').describe("The source's name"),
  name: z
    .string()
    .max(200)
    .regex(/^[^\p{Cc}/\\]+$/u, "expected a file's name, with no folder")
    .optional()
    .describe("The file's name. It becomes part of the record's `source.uri`"),
});

export const documentsQuery = z.object({
  status: z.enum(DOCUMENT_STATUSES).optional(),
  source: z.string().optional(),
  limit,
  after: z.string().regex(DOCUMENT_ID, 'expected the `next` of an earlier page').optional(),
});

export const recordQuery = z.object({
  format: z.enum(['json', 'xml']).optional().describe('By default the Accept header decides, and else JSON'),
});

export const recordSchema = z
  .looseObject({
    format: z.literal(1),
    id: z.string(),
    source: z.looseObject({ uri: z.string(), sha256: z.string() }),
    pairs: z.array(z.looseObject({ key: z.string(), label: z.string(), value: z.string() })),
    notice: z.looseObject({}).describe('The typed facts. Absent means unknown'),
    evidence: z.record(z.string(), z.int()).describe('For each fact, the index of its pair'),
    fetchedAt: z.iso.datetime(),
  })
  .describe('A record as `tendersift export` writes it; see docs/output.md');

export const documentSchema = z.object({
  id: z.string(),
  status: z.enum(DOCUMENT_STATUSES),
  source: z.string(),
  name: z.string().optional(),
  size: z.int().describe('In bytes'),
  sha256: z.string(),
  submittedAt: z.iso.datetime(),
  endedAt: z.iso.datetime().optional(),
  error: z.string().optional().describe('Why it failed'),
  landed: z.int().optional().describe('How many of its notices gave a record'),
  failed: z.int().optional().describe('How many gave none. A list or a package is done if any of its notices landed'),
  failures: z
    .array(z.object({ uri: z.string(), reason: z.string() }))
    .optional()
    .describe(`The first ${FAILURES_KEPT} of those`),
  record: recordSchema.optional().describe('Its record, or the first of several. Lists leave it out'),
});

export const documentsSchema = z.object({ documents: z.array(documentSchema), next });
export const errorSchema = z.object({ error: z.string().describe('The cause, in words') });
