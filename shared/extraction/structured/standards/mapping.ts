import type { FieldSpec, FieldType, Money } from '../../../model/field-types.js';
import { FIELDS, type FieldName } from '../../../model/fields.js';
import type { Warning } from '../../../model/record.js';
import { setAt } from '../../../model/registry.js';
import { isUrl } from '../../../model/text.js';
import { countryCoded } from '../../values/country-names.js';
import { plainText } from '../markup.js';
import { select, textAt } from '../select.js';
import { type DataNode, oneLine, textOf, tidyLines } from '../tree.js';
import { Cited, type Draft, factIn } from './cited.js';
import { dayOf, isPlaceholder, numberOf } from './literals.js';

/** Where a field stands. Of several paths, the first that gives a value counts. */
type Paths = string | readonly string[];

/** `codes` translates a code list. An empty element's code is its name. */
export type Mapping = { [Name in FieldName]?: Paths | { at: Paths; codes: Record<string, string | boolean> } };

/** How a standard writes the values that take more than one text. */
export interface Dialect {
  amount(node: DataNode): Money | undefined;
  dateTime(node: DataNode): string | undefined;
  duration(node: DataNode): string | undefined;
  party(node: DataNode): Draft | undefined;
  date?(node: DataNode): string | undefined;
  country?(node: DataNode): string | undefined;
  /** Whether a text is in the notice's main language. */
  isOriginal?(node: DataNode): boolean;
}

export interface StandardNotice {
  draft: Draft;
  country?: string | undefined;
  language?: string | undefined;
  warnings?: Warning[];
  /** It has no number of a gazette yet. */
  isUnpublished?: boolean;
}

export interface Standard {
  name: string;
  /** Whether a node is a notice in this standard. */
  matches(node: DataNode): boolean;
  read(node: DataNode): StandardNotice;
}

const told = (text: string): string | undefined => (text && text !== 'unpublished' ? text : undefined);
const line = (node: DataNode): string | undefined => told(oneLine(plainText(textOf(node))));

const READERS: Partial<Record<FieldType, (node: DataNode) => unknown>> = {
  text: line,
  code: (node) => told(oneLine(textOf(node))),
  prose: (node) => told(tidyLines(plainText(textOf(node)))),
  date: ({ text }) => dayOf(text),
  count: ({ text }) => (Number.isInteger(numberOf(text)) ? Number(text) : undefined),
  number: (node) =>
    numberOf(
      textOf(node)
        .replace(',', '.')
        .replace(/(?:%|(?<!\p{L})\p{L}+\.?)\s*$/u, ''),
    ),
  cpv: ({ text }) => /^\s*(\d{8})(?:-\d)?\s*$/.exec(text)?.[1],
  nuts: ({ text }) => /^\s*([A-Z]{2}[A-Z\d]{0,3})\s*$/.exec(text)?.[1],
  country: ({ text }) => countryCoded(text.trim()),
  organisationId: ({ text }) => (isPlaceholder(text.trim()) ? undefined : oneLine(text)),
  link(node) {
    const url = (textAt(node, 'url') || node.text).trim().replace(/^www\./, 'http://www.');
    const title = oneLine(textAt(node, 'title'));
    return isUrl(url) ? { ...(title && { title }), url } : undefined;
  },
};

const identityOf = (found: Cited | Draft): unknown =>
  found instanceof Cited
    ? ((found.value as { url?: string }).url ?? found.value)
    : `${factIn(found, 'name')}\n${factIn(found, 'id')}`;

/** Each value or party once. */
export function distinct<Found extends Cited | Draft>(all: Found[]): Found[] {
  const seen = new Set<unknown>();
  return all.filter((found) => seen.size < seen.add(identityOf(found)).size);
}

/** One value for the notice, where each lot may state its own. */
function chosen(type: FieldType, all: Cited[], { isOriginal }: Dialect): Cited | undefined {
  if (all.length < 2) return all[0];
  if (type === 'boolean') return all.find(({ value }) => value) ?? all[0];
  if (type === 'duration') return distinct(all).length === 1 ? all[0] : undefined;
  if (type === 'dateTime') return all.reduce((a, b) => ((b.value as string) < (a.value as string) ? b : a));
  return (isOriginal && all.find(({ node }) => isOriginal(node))) ?? all[0];
}

function readField(
  from: DataNode,
  spec: FieldSpec,
  entry: NonNullable<Mapping[FieldName]>,
  dialect: Dialect,
): Draft[string] {
  const { at, codes } = typeof entry === 'object' && 'codes' in entry ? entry : { at: entry, codes: undefined };
  const { type, many } = spec;
  const read = dialect[type as keyof Dialect] ?? READERS[type];
  for (const path of typeof at === 'string' ? [at] : at) {
    const all: (Cited | Draft)[] = [];
    for (const node of select(from, path)) {
      const code =
        codes && (node.children.length > 0 || !Object.hasOwn(codes, node.text.trim()) ? node.name : node.text.trim());
      const value = codes ? (Object.hasOwn(codes, code as string) ? codes[code as string] : undefined) : read?.(node);
      if (value !== undefined) all.push(type === 'party' ? (value as Draft) : new Cited(value, node));
    }
    if (all.length > 0) return many ? distinct(all) : chosen(type, all as Cited[], dialect);
  }
  return undefined;
}

/** Reads the fields of a mapping from under a node, each by its type in the registry. */
export function readFields(from: DataNode | undefined, mapping: Mapping, dialect: Dialect): Draft {
  const draft: Draft = {};
  for (const name in mapping) {
    const spec: FieldSpec = FIELDS[name as FieldName];
    const found = from && readField(from, spec, mapping[name as FieldName] as string, dialect);
    if (found) setAt(draft, spec.path, found);
  }
  return draft;
}

/** A party is its name, and the fields of the scope `party`. */
export function readParty(
  from: DataNode | undefined,
  name: Paths,
  mapping: Mapping,
  dialect: Dialect,
): Draft | undefined {
  const found = from && (readField(from, FIELDS.title, name, dialect) as Cited<string> | undefined);
  return found && !isPlaceholder(found.value) ? { name: found, ...readFields(from, mapping, dialect) } : undefined;
}

/** The criteria of a notice are those of its lots, where all that have any have the same. */
export function sharedCriteria(byLot: Draft[][]): Draft[] | undefined {
  const stated = byLot.filter((criteria) => criteria.length > 0);
  const summaryOf = (criteria: Draft[]): string =>
    criteria
      .map((criterion) => `${factIn(criterion, 'name')} ${factIn(criterion, 'weight')}`)
      .sort()
      .join();
  return new Set(stated.map(summaryOf)).size === 1 ? stated[0] : undefined;
}

export const countryOfBuyer = (draft: Draft): string | undefined =>
  factIn((draft.buyers as Draft[] | undefined)?.[0]?.address as Draft | undefined, 'country');
