import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { parseConfig, readConfigText } from '../../model/config-file.js';

const CORRECTIONS_FILE = 'organisations.yaml';
const FORMAT = 1;

const text = z.union([z.string().trim().min(1), z.number().transform(String)], 'expected a text');

export const correctionsSchema = z.strictObject({
  format: z.literal(FORMAT, `this release reads format ${FORMAT}`).default(FORMAT),
  part: z
    .array(
      z.strictObject({
        name: text.describe('As notices print it, with its legal form. Case, accents and punctuation do not count'),
        country: z
          .string()
          .regex(/^[A-Za-z]{2}$/, 'expected two letters, such as SK')
          .toUpperCase()
          .optional(),
        statedId: z
          .string('expected an id in quotes, so that its zeros stay')
          .optional()
          .describe('Only where notices print this id beside the name'),
        as: text.describe('The id of the organisation that it is'),
      }),
    )
    .nullish()
    .describe('Names that are not the organisation that they were taken for'),
  merge: z
    .array(
      z
        .array(text, 'expected a list of ids, such as [SK-ICO-35791489, SK-name-alfa]')
        .min(2, 'expected two ids or more'),
    )
    .nullish()
    .describe("Lists of organisations' ids. Each list is one organisation, which keeps the first id"),
});

/** What a person has said about organisations. It goes before all that is worked out. */
export type Corrections = z.output<typeof correctionsSchema>;

/** The named file, or else the one beside the dictionaries if there is one. */
export async function loadCorrections(file?: string, dictionaries = 'dictionaries'): Promise<Corrections | undefined> {
  const path = file ?? join(dictionaries, CORRECTIONS_FILE);
  return file || existsSync(path) ? parseConfig(await readConfigText(path), path, correctionsSchema) : undefined;
}
