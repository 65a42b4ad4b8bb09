import { memoize } from '../../model/memoize.js';
import type { Pair } from '../../model/record.js';
import { type CustomFields, fieldsWith } from '../../model/registry.js';
import { headingWith, padded } from '../../model/words.js';
import type { Field, Mapping } from './meaning-schema.js';

/** What a pair means, by the entry at this place in the dictionary's list. */
export interface Assignment {
  field: Field;
  rank: number;
  entry: Mapping;
}

/** The same with its conditions at hand. Entries have many shapes, which makes them slow to read. */
interface Candidate extends Assignment {
  sections: readonly string[];
  after: string | undefined;
}

/** Gives a pair's meanings by its key, its headings and the key of the pair above it. Its main one comes first. */
export type Mapper = (pair: Pick<Pair, 'key' | 'section'>, previousKey?: string) => readonly Assignment[];

/** `lot-*` stands for `lot-1` and `lot-27`. */
export const anyNumber = (key: string): string => key.replace(/\d+/g, '*');
const keyForm = memoize((key) => padded(key.replaceAll('*', '0')));

export const matchesKey = (wanted: string, key: string): boolean =>
  keyForm(wanted) === keyForm(wanted.includes('*') ? anyNumber(key) : key);

/** The fields that a pair can give beside another. */
export const sharingFields = (custom?: CustomFields): Set<Field> =>
  new Set(fieldsWith(custom).flatMap(({ name, shares }) => (shares ? name : [])));

/** An entry fits better by naming the pair above, then a nearer heading, then more headings. -1 is no fit. */
function fitOf({ sections, after }: Candidate, section: readonly string[], previousKey = ''): number {
  if (after && !matchesKey(after, previousKey)) return -1;
  let depth = after ? section.length + 1 : 0;
  for (const words of sections) {
    const at = headingWith(section, words);
    if (at < 0) return -1;
    depth = Math.max(depth, at + 1);
  }
  return depth * 100 + sections.length;
}

/** One main meaning wins, and each sharing field wins apart from it, unless a `none` fits better. */
function bestOf(entries: Candidate[], sharing: Set<Field>, section: readonly string[], above?: string): Assignment[] {
  let main: Assignment | undefined;
  let mainFit = -1;
  let shared: Map<Field, { assignment: Assignment; fit: number }> | undefined;
  for (const assignment of entries) {
    const fit = fitOf(assignment, section, above);
    if (!sharing.has(assignment.field)) {
      if (fit > mainFit) [main, mainFit] = [assignment, fit];
    } else if (fit > (shared?.get(assignment.field)?.fit ?? -1))
      shared = (shared ?? new Map()).set(assignment.field, { assignment, fit });
  }
  const meanings = main ? [main] : [];
  for (const { assignment, fit } of shared?.values() ?? [])
    if (!(main?.field === 'none' && mainFit > fit)) meanings.push(assignment);
  return meanings;
}

const NOTHING: readonly Assignment[] = [];

export function createMapper(fields: readonly Mapping[], custom?: CustomFields): Mapper {
  const sharing = sharingFields(custom);
  const [exact, numbered] = [new Map<string, Candidate[]>(), new Map<string, Candidate[]>()];
  for (const [rank, entry] of fields.entries()) {
    const [index, form] = [entry.key.includes('*') ? numbered : exact, keyForm(entry.key)];
    const { field, section = [], after } = entry;
    index.set(form, [...(index.get(form) ?? []), { field, rank, entry, sections: [section].flat(), after }]);
  }
  const longest = fields.reduce((most, { key }) => Math.max(most, key.length), 0);
  const mapperOf = memoize((key): ((section: readonly string[], previousKey?: string) => readonly Assignment[]) => {
    const entries = [
      ...(exact.get(padded(key)) ?? []),
      ...(numbered.size > 0 ? (numbered.get(keyForm(anyNumber(key))) ?? []) : []),
    ];
    if (entries.some(({ entry }) => entry.after || entry.section))
      return (section, previousKey) => bestOf(entries, sharing, section, previousKey);
    const meanings = bestOf(entries, sharing, []);
    return () => meanings;
  });
  // A one-off label, such as a supplier's question, is not worth folding.
  return ({ key, section }, previousKey) => (key.length > longest + 10 ? NOTHING : mapperOf(key)(section, previousKey));
}
