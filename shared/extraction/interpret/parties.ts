import { memoizeRecent } from '../../model/memoize.js';
import type { Organisation } from '../../model/notice.js';
import type { Pair } from '../../model/record.js';
import { type Field, setAt, valueAt } from '../../model/registry.js';
import { fold } from '../../model/text.js';
import { hasLegalForm } from '../values/organisations.js';
import { type Claim, type Claims, type Fact, sharedHeadings } from './claims.js';
import type { FieldReaders } from './field-readers.js';
import type { Grouping } from './groups.js';
import { firstLine } from './texts.js';

export type Party = Fact<Organisation>;

/** An id or a town belongs to a name at most this many pairs above it. */
const REACH = 14;
const OWNERS: Partial<Record<string, string>> = { buyerId: 'buyer', supplierId: 'supplier' };
const ID_LINE = /^(#?)(\d{8,14})$/m;

const keyOfName = memoizeRecent((name) => fold(name).replaceAll(' ', '').replaceAll('œ', 'oe'));

export const nameKey = ({ name }: Organisation): string => keyOfName(name);

/** What is printed in place of a name: `unawarded` for "Not awarded", and `placeholder` for "See the attached list". */
export function standIn(text: string, { categories }: FieldReaders): 'unawarded' | 'placeholder' | undefined {
  const line = firstLine(text);
  const [outcome, remark] = [categories.outcome(line), categories.remark(line)];
  if ((!outcome && !remark) || hasLegalForm(line)) return undefined;
  if ((outcome?.category === 'unawarded' || outcome?.category === 'lost') && outcome.share >= 0.3) return 'unawarded';
  return (remark?.share ?? 0) >= (remark?.category === 'placeholder' ? 0.4 : 1) ? 'placeholder' : undefined;
}

function complete(party: Party, path: string, value: unknown, claim: Claim): void {
  if (value === undefined || valueAt(party.value, path) !== undefined) return;
  setAt(party.value, path, value);
  party.parts ??= {};
  party.parts[path] = claim;
}

/** Terms say who the contractor will be, as in "the firm with the lowest bid". An entry that a person wrote stands. */
const isDescription = ({ field, entry, pair: { value } }: Claim): boolean =>
  field !== 'buyer' &&
  entry.score !== undefined &&
  /^(?:[\p{Ll}'’]+,? ){3}[\p{Ll}'’,. ]+$/u.test(value) &&
  !hasLegalForm(value);

function namedIn(claim: Claim, readers: FieldReaders): Party[] {
  const { value: text, label } = claim.pair;
  if (standIn(text, readers) || isDescription(claim)) return [];
  const parties = (readers.values.organisations(text)?.value ?? []).map((value): Party => ({ value, claim }));
  // Under a label such as "Name, address and tax number", a line of digits alone is the id.
  const [, sign, line] = ID_LINE.exec(text) ?? [];
  if (line && parties[0] && parties.length === 1 && (sign || readers.mentions(label, 'id')))
    complete(parties[0], 'id', readers.values.organisationIds(line)?.value?.[0], claim);
  return parties;
}

function give(parties: Party[], field: Field, claim: Claim, readers: FieldReaders): void {
  const values = readers.read(field, claim.pair)?.value ?? [];
  // With more names than values, nothing says whose they are.
  if (values.length !== parties.length && parties.length > 1) return;
  for (const [at, party] of parties.entries()) complete(party, field.path, values[at], claim);
}

const isBeside = (name: Claim, part: Claim): boolean =>
  part.at - name.at <= REACH && sharedHeadings(name.pair, part.pair) >= name.pair.section.length;

/** The organisations that each claim to a party names, with the ids and the addresses that stand beside them. */
export function readParties(claims: Claims, readers: FieldReaders, bond: Grouping['bond']): Map<Claim, Party[]> {
  const id = readers.fields.get('id') as Field;
  const parties = new Map<Claim, Party[]>();
  const lastOf = new Map<string, Claim>();
  const early = new Map<string, Claim>();
  let last: Claim | undefined;
  /** The party right after an id, if the page binds it closer than any before: a table may have the id's column first. */
  const nextParty = (claim: Claim, isAbove: boolean): string | undefined => {
    const next = claims.at(claim.at + 1) ?? (isAbove ? undefined : claims.at(claim.at + 2));
    if (!next || readers.fields.get(next.field)?.type !== 'party' || `${next.pair.section}` !== `${claim.pair.section}`)
      return undefined;
    // If the name above has its id from before it, each id comes first.
    const leads = last && (parties.get(last)?.[0]?.parts?.id?.at ?? last.at) < last.at;
    return !last || !isAbove || leads || bond(claim, next) > bond(last, claim) ? next.field : undefined;
  };
  for (const claim of claims.all) {
    const field = readers.fields.get(claim.field);
    const above = last && isBeside(last, claim) ? (parties.get(last) ?? []) : [];
    const named = OWNERS[claim.field];
    const next = named || claim.field === 'id' ? nextParty(claim, above.length > 0) : undefined;
    const owner = named ?? next;
    if (field?.type === 'party') {
      const found = namedIn(claim, readers);
      const earlyId = early.get(claim.field);
      if (earlyId) give(found, id, earlyId, readers);
      early.delete(claim.field);
      parties.set(claim, found);
      lastOf.set(claim.field, claim);
      last = claim;
    } else if (owner) {
      const name = next === owner ? undefined : lastOf.get(owner);
      lastOf.delete(owner);
      if (name) give(parties.get(name) ?? [], id, claim, readers);
      else early.set(owner, claim);
    } else if (field?.scope === 'party' && above.length > 0) give(above, field, claim, readers);
    else if (claim.field === 'address' && above[0] && above.length === 1) {
      for (const [part, value] of Object.entries(readers.values.address(claim.pair.value)?.value ?? {}))
        complete(above[0], `address.${part}`, value, claim);
    }
  }
  return parties;
}

/** A party may be named twice, and have its id only beside its name among the bidders or in a list of organisations. */
export function completeIds(parties: Party[], pairs: readonly Pair[], claims: Claims, readers: FieldReaders): void {
  const lacking = parties.filter(({ value }) => !value.id);
  if (lacking.length === 0 || (lacking.length === parties.length && claims.of('id').length === 0)) return;
  const known = new Map<string, [id: unknown, claim: Claim]>();
  const given = new Set<Claim>();
  for (const { value, claim, parts } of parties) {
    if (value.id && !known.has(nameKey(value))) known.set(nameKey(value), [value.id, parts?.id ?? claim]);
    if (parts?.id) given.add(parts.id);
  }
  for (const claim of claims.of('id')) {
    const above = given.has(claim) ? undefined : pairs[claim.at - 1];
    const name =
      above && sharedHeadings(above, claim.pair) >= above.section.length && nameKey({ name: firstLine(above.value) });
    if (name && !known.has(name))
      known.set(name, [readers.values.organisationIds(claim.pair.value)?.value?.[0], claim]);
  }
  for (const party of known.size > 0 ? lacking : []) {
    const found = known.get(nameKey(party.value));
    if (found) complete(party, 'id', ...found);
  }
}

/** The parties of the best-ranked entry, once each. A summary that names one again may add its id or its address. */
export function distinctParties(parties: readonly Party[]): Party[] {
  if (parties.length < 2) return [...parties];
  const ranked = parties.toSorted((a, b) => a.claim.rank - b.claim.rank);
  const byName = new Map<string, Party>();
  for (const party of ranked) {
    const known = byName.get(nameKey(party.value));
    if (!known && party.claim.rank === ranked[0]?.claim.rank) byName.set(nameKey(party.value), party);
    for (const part of known ? (['id', 'address'] as const) : [])
      complete(known as Party, part, party.value[part], party.parts?.[part] ?? party.claim);
  }
  return [...byName.values()];
}
