import type { Scope } from '../../model/field-types.js';
import { flatMapped, mapped } from '../../model/lists.js';
import type { Link } from '../../model/notice.js';
import type { Pair } from '../../model/record.js';
import type { Field } from '../../model/registry.js';
import type { Reading } from '../values/reading.js';
import { byRank, type Claim, type Claims, changed, type Fact, type Facts, listOf } from './claims.js';
import type { FieldReaders } from './field-readers.js';
import type { Grouping } from './groups.js';
import { completeIds, distinctParties, type Party, readParties } from './parties.js';
import { createPriceReader, type PriceReader } from './prices.js';

/** What a page shows beyond its pairs, whatever its format. */
export interface Layout {
  /** How closely the page binds two pairs, by their indices: the depth of the innermost part that holds both. */
  bond(first: number, second: number): number;
  /** The short text in no pair that follows a pair's value, if there is one. */
  remarkAfter(pair: number): string | undefined;
  /** A pair's value without the badges, buttons and hidden notes at its end, if it has any. */
  withoutBadges?(pair: number): string | undefined;
  /** The links in the notice, each with the index of the pair whose value it is in, if any. */
  links(): (Link & { pair: number | undefined })[];
}

const UNIT_ALONE = /^\D{1,60}$/;

/** Picks each field's value from the claims of one page. */
export class PageReader {
  readonly price: PriceReader;
  readonly parties: Map<Claim, Party[]>;
  readonly bond: Grouping['bond'];

  constructor(
    readonly pairs: readonly Pair[],
    readonly claims: Claims,
    readonly readers: FieldReaders,
    readonly layout: Layout,
  ) {
    this.price = createPriceReader(pairs, claims, readers, layout.remarkAfter);
    // V8 takes a function that is assigned straight to a property for long-lived, and would keep each page as long.
    const bond: Grouping['bond'] = (last, next) => layout.bond(last.at, next.at);
    this.bond = bond;
    this.parties = readParties(claims, readers, bond);
    completeIds(
      flatMapped([...this.parties.values()], (found) => found),
      pairs,
      claims,
      readers,
    );
  }

  /** The facts of a scope that some claims give. */
  factsOf(scope: Scope, claims: readonly Claim[]): Facts {
    const facts: Facts = new Map();
    const byField = new Map<string, Claim[]>();
    for (const claim of claims) byField.get(claim.field)?.push(claim) ?? byField.set(claim.field, [claim]);
    for (const field of this.readers.fieldsOf(scope)) {
      const own = byField.get(field.from ?? field.name);
      const picked = own && this.pick(field, own);
      if (picked?.length) facts.set(field.name, picked);
    }
    return facts;
  }

  /** Every value that some claims give for a field, by the dictionary's order and then the page's. */
  all(field: Field, claims: readonly Claim[]): Fact<unknown>[] {
    const facts: Fact<unknown>[] = [];
    for (const claim of byRank(claims))
      for (const value of this.readers.read(field, claim.pair, claim.entry)?.value ?? []) facts.push({ value, claim });
    return facts;
  }

  pick(field: Field, claims: readonly Claim[]): Fact<unknown>[] {
    const { type, many } = field;
    if (type === 'party') return distinctParties(flatMapped(claims, (claim) => this.parties.get(claim)));
    if (many) {
      const facts = this.all(field, claims.length > 1 ? claims.map((claim) => changed(claim, { rank: 0 })) : claims);
      const seen = new Set<unknown>();
      return facts.filter(({ value }) => !seen.has(value) && seen.add(value));
    }
    if (type === 'amount') return listOf(this.price(claims));
    const own = type === 'duration' ? mapped(claims, (claim) => this.withUnit(field, claim)) : claims;
    const best = type === 'dateTime' ? this.withTime(field, own) : this.first(field, own);
    if (!best || (type !== 'boolean' && type !== 'duration')) return listOf(best);
    // One entry may answer for each lot. Any yes holds for the notice, and a length only if all have it.
    const lots = this.all(
      field,
      own.filter(({ rank }) => rank === best.claim.rank),
    );
    if (type === 'boolean') return [lots.find(({ value }) => value) ?? best];
    return lots.every(({ value }) => value === best.value) ? [best] : [];
  }

  private first(field: Field, claims: readonly Claim[], textOf?: (claim: Claim) => string): Fact<unknown> | undefined {
    return this.claims.first(claims, (claim): Reading<unknown> => {
      const { label, section } = claim.pair;
      const pair = textOf ? { label, section, value: textOf(claim) } : claim.pair;
      const reading = this.readers.read(field, pair, claim.entry);
      return reading?.value ? { value: reading.value[0] } : reading;
    });
  }

  /** A bare number's unit may be the pair beside it: "Duration: in months", "Value: 6". */
  private withUnit(field: Field, claim: Claim): Claim {
    const { pair, at } = claim;
    if (!/^\d+\.?$/.test(pair.value) || this.readers.read(field, pair)) return claim;
    const named = [this.pairs[at - 1], this.pairs[at + 1]]
      .flatMap((beside) => (beside && UNIT_ALONE.test(beside.value) ? { ...pair, label: beside.value } : []))
      .find((labelled) => this.readers.read(field, labelled)?.value);
    return named ? changed(claim, { pair: named }) : claim;
  }

  /** The time may be the next pair. And a summary often gives the day alone, and the notice below it the time as well. */
  private withTime(field: Field, claims: readonly Claim[]): Fact<unknown> | undefined {
    const timed = ({ pair, at }: Claim): string => {
      const next = this.claims.at(at + 1);
      const lacksTime =
        next?.field === 'deadlineTime' && !this.readers.values.deadline(pair.value)?.value?.includes('T');
      return lacksTime ? `${pair.value} ${next.pair.value}` : pair.value;
    };
    const best = this.first(field, claims, timed);
    if (!best || claims.length === 1 || String(best.value).includes('T')) return best;
    const others = claims.map((claim) => changed(claim, { pair: { ...claim.pair, value: timed(claim) } }));
    return this.all(field, others).find(({ value }) => String(value).startsWith(`${best.value}T`)) ?? best;
  }
}
