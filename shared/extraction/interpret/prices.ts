import { flatMapped } from '../../model/lists.js';
import type { Money } from '../../model/notice.js';
import type { Pair } from '../../model/record.js';
import type { Reading } from '../values/reading.js';
import { isNetOf } from '../values/vat.js';
import { byRank, type Claim, type Claims, changed, type Fact } from './claims.js';
import type { FieldReaders } from './field-readers.js';

/** A currency or a VAT remark in a pair of its own belongs to an amount this near. What follows goes first. */
const NEIGHBOURS = [1, 2, 3, -1, 4, -2];
const MOST_CLAIMS = 200;
const SAME_START = 4;
const AMOUNTS = ['estimatedValue', 'finalValue', 'awardValue', 'lotValue', 'bidValue'];

function neighbour(claims: Claims, { at }: Claim, field: 'currency' | 'vat'): Claim | undefined {
  let passedAmount = false;
  for (const step of NEIGHBOURS) {
    const claim = claims.at(at + step);
    // The next amount may well share the currency, but its VAT remark is its own.
    if (claim?.field === field && (field === 'currency' || (step > 0 && !passedAmount))) return claim;
    passedAmount ||= step > 0 && AMOUNTS.includes(claim?.field ?? '');
  }
  return undefined;
}

/** Two amounts that differ, or that stand at the same place of two lots, are each a part and not the whole. */
const rivals = (a: Fact<Money>, b: Fact<Money>, pairs: readonly Pair[]): boolean =>
  a.value.currency === b.value.currency && (a.value.amount !== b.value.amount || haveOnePlace(a.claim, b.claim, pairs));

/** Within one award, a price may repeat its estimate under the same label. The pairs above them tell them apart. */
const haveOnePlace = (a: Claim, b: Claim, pairs: readonly Pair[]): boolean =>
  a.pair.section.length > 0 &&
  `${a.pair.section}` === `${b.pair.section}` &&
  (a.field !== 'awardValue' || b.at - a.at === 1 || pairs[a.at - 1]?.key === pairs[b.at - 1]?.key);

/** The whole is often printed under the same label as the lots that follow it. */
function isSumOf({ value }: Fact<Money>, parts: Fact<Money>[]): boolean {
  const sum = parts.reduce((total, part) => total + part.value.amount, 0);
  return parts.length > 1 && Math.abs(sum - value.amount) < 0.01 * parts.length;
}

/** A page may repeat an amount, and say only there whether it includes VAT. */
function withVat(price: Fact<Money>, all: Fact<Money>[]): Fact<Money> {
  const { amount, currency } = price.value;
  const same = all.filter(({ value }) => value.vat && value.amount === amount && value.currency === currency);
  const agreed = same.every(({ value }) => value.vat === same[0]?.value.vat);
  return (!price.value.vat && agreed && same[0]) || price;
}

/** The same price before VAT, where another entry gives that. */
const beforeVat = (price: Fact<Money>, all: Fact<Money>[]): Fact<Money> =>
  (price.value.vat === 'included' && all.find(({ value }) => isNetOf(price.value, value))) || price;

export type PriceReader = (candidates: readonly Claim[]) => Fact<Money> | undefined;

/** Picks one price from the claims to a field: the best-ranked one, before VAT where both are given. */
export function createPriceReader(
  pairs: readonly Pair[],
  claims: Claims,
  readers: FieldReaders,
  remarkAfter: (pair: number) => string | undefined,
): PriceReader {
  const currencies = new Set(claims.of('currency').map(({ pair }) => pair.value));
  const onlyCurrency = currencies.size === 1 ? [...currencies][0] : undefined;

  function read(claim: Claim): Reading<Money> {
    const { value, label, section } = claim.pair;
    // A small whole number is more likely a count of months or a weight than a price in the page's currency.
    const shared = /^\d{1,3}\.?$/.test(value) ? undefined : onlyCurrency;
    const currency = neighbour(claims, claim, 'currency')?.pair.value ?? shared;
    const hints = [label, neighbour(claims, claim, 'vat')?.pair.value, currency, remarkAfter(claim.at), section.at(-1)];
    return readers.values.money(
      value,
      hints.filter((hint): hint is string => !!hint),
    );
  }

  /** Other pairs that print the very same amount, whatever they mean. Only a short page is worth searching. */
  const repeatsOf = ({ claim }: Fact<Money>): Fact<Money>[] =>
    flatMapped(claims.all.length > MOST_CLAIMS ? [] : pairs, (pair, at) => {
      const value = at !== claim.at && pair.value === claim.pair.value && read(changed(claim, { pair, at }))?.value;
      return value ? { value, claim } : undefined;
    });

  /** A learned entry may have the gross price of two whose labels differ in little but their words for VAT. */
  function netBeside({ claim, value: gross }: Fact<Money>): Fact<Money> | undefined {
    const start = claim.entry.score === undefined ? '' : claim.pair.label.slice(0, SAME_START);
    for (const at of start ? [claim.at - 1, claim.at + 1, claim.at - 2, claim.at + 2] : []) {
      const pair = pairs[at];
      if (!pair?.label.startsWith(start) || (claims.at(at)?.field ?? claim.field) !== claim.field) continue;
      const beside = changed(claim, { pair, at });
      const net = `${pair.section}` === `${claim.pair.section}` ? read(beside)?.value : undefined;
      if (net && isNetOf(gross, net) && net.amount < gross.amount) return { value: net, claim: beside };
    }
    return undefined;
  }

  function choose(facts: Fact<Money>[]): Fact<Money> | undefined {
    const net = facts.filter(({ value }) => value.vat === 'excluded');
    const [best, ...others] = net.length > 0 ? net : facts;
    return !best || !others.some((other) => rivals(best, other, pairs)) || isSumOf(best, others) ? best : undefined;
  }

  return (candidates) => {
    const readings = byRank(candidates).map((claim) => ({ claim, reading: read(claim) }));
    const stated = flatMapped(readings, ({ claim, reading }) =>
      reading?.value ? { claim, value: reading.value } : [],
    );
    for (const rank of new Set(stated.map(({ claim }) => claim.rank))) {
      const price = choose(stated.filter(({ claim }) => claim.rank === rank));
      if (!price) continue;
      const remarked = price.value.vat ? price : withVat(price, [...stated, ...repeatsOf(price)]);
      return remarked.value.vat === 'excluded' ? remarked : (netBeside(remarked) ?? beforeVat(remarked, stated));
    }
    if (stated[0]) claims.warn(stated[0].claim, { code: 'several-amounts', message: 'the page gives more than one' });
    else for (const { claim, reading } of readings) claims.explain(claim, reading);
    return undefined;
  };
}
