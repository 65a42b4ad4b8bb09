import type { Pair, Warning } from '../../model/record.js';
import { printable } from '../../model/text.js';
import type { Reading } from '../values/reading.js';
import type { Assignment } from './mapping.js';
import type { Field } from './meaning-schema.js';
import { isBlank } from './texts.js';

/** A pair that the dictionary gives a meaning, with its index in the record. */
export interface Claim extends Assignment {
  pair: Pair;
  at: number;
}

/** The same claim with some parts changed. A copy made with `...` has another shape for V8, which slows all that reads it. */
export const changed = (claim: Claim, { field, rank, pair, at }: Partial<Claim>): Claim => ({
  field: field ?? claim.field,
  rank: rank ?? claim.rank,
  entry: claim.entry,
  pair: pair ?? claim.pair,
  at: at ?? claim.at,
});

/** A typed value, with the claim that it was read from. */
export interface Fact<Value> {
  value: Value;
  claim: Claim;
  /** The claims of those parts that have pairs of their own, by their paths in the value, such as a party's `id`. */
  parts?: Record<string, Claim>;
}

/** The facts of a notice or of one item of a group, by their fields. Only a list has more than one. */
export type Facts = Map<Field, Fact<unknown>[]>;

export const factOf = <Value>(facts: Facts, field: Field): Fact<Value> | undefined =>
  facts.get(field)?.[0] as Fact<Value> | undefined;

export const factsOf = <Value>(facts: Facts, field: Field): Fact<Value>[] => (facts.get(field) ?? []) as Fact<Value>[];

export const listOf = <Value>(fact: Fact<Value> | undefined): Fact<Value>[] => (fact ? [fact] : []);

export type Read<Value> = (claim: Claim) => Reading<Value>;

const QUOTED_LENGTH = 60;

/** The claims of one page, and the warnings that reading them gave. */
export class Claims {
  readonly all: Claim[] = [];
  private readonly byField = new Map<Field, Claim[]>();
  private readonly byIndex: (Claim | undefined)[] = [];
  private readonly messages = new Map<string, Warning>();

  add(claim: Claim): void {
    this.all.push(claim);
    this.byIndex[claim.at] ??= claim;
    const ofField = this.byField.get(claim.field);
    if (ofField) ofField.push(claim);
    else this.byField.set(claim.field, [claim]);
  }

  /** The other claims, with the warnings so far. */
  without(some: readonly Claim[]): Claims {
    if (some.length === 0) return this;
    const [rest, dropped] = [new Claims(), new Set(some)];
    for (const claim of this.all) if (!dropped.has(claim)) rest.add(claim);
    for (const [message, warning] of this.messages) rest.messages.set(message, warning);
    return rest;
  }

  of(field: Field): Claim[] {
    return this.byField.get(field) ?? [];
  }

  /** In page order. */
  ofAny(fields: readonly Field[]): Claim[] {
    const present = fields.filter((field) => this.byField.has(field));
    return present.length > 0 ? this.all.filter(({ field }) => present.includes(field)) : [];
  }

  /** A pair's main claim. */
  at(index: number): Claim | undefined {
    return index < 0 ? undefined : this.byIndex[index];
  }

  get warnings(): Warning[] {
    return [...this.messages.values()];
  }

  warn({ field, at }: Pick<Claim, 'field' | 'at'>, { code, message }: Warning): void {
    const warning = { code, message: `${field}: ${message}`, pair: at };
    if (!this.messages.has(warning.message)) this.messages.set(warning.message, warning);
  }

  /** Says why a claim gave no value, unless the page simply left it blank. */
  explain(claim: Claim, reading: Reading<unknown>): void {
    const { value } = claim.pair;
    if (reading?.doubt) this.warn(claim, reading.doubt);
    else if (!isBlank(value)) {
      const start = printable(value.slice(0, QUOTED_LENGTH)) + (value.length > QUOTED_LENGTH ? '…' : '');
      this.warn(claim, { code: 'unreadable-value', message: `"${start}" holds no value of that kind` });
    }
  }

  /** The first value that can be read, by the dictionary's order and then the page's. */
  first<Value>(claims: readonly Claim[], read: Read<Value>): Fact<Value> | undefined {
    const failures: [Claim, Reading<Value>][] = [];
    for (const claim of byRank(claims)) {
      const reading = read(claim);
      if (reading?.value !== undefined) return { value: reading.value, claim };
      failures.push([claim, reading]);
    }
    for (const [claim, reading] of failures) this.explain(claim, reading);
    return undefined;
  }
}

export const byRank = (claims: readonly Claim[]): readonly Claim[] =>
  claims.length > 1 ? claims.toSorted((a, b) => a.rank - b.rank) : claims;

/** How many headings two pairs share. */
export function sharedHeadings({ section: a }: Pair, { section: b }: Pair): number {
  let depth = 0;
  while (depth < a.length && a[depth] === b[depth]) depth++;
  return depth;
}
