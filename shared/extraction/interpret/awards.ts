import { flatMapped } from '../../model/lists.js';
import type { Organisation } from '../../model/notice.js';
import type { Field } from '../../model/registry.js';
import { type Claim, type Fact, type Facts, factOf, factsOf, sharedHeadings } from './claims.js';
import { cutOffers } from './offers.js';
import { type Outcome, outcomeOf } from './outcomes.js';
import type { PageReader } from './page-reader.js';
import { nameKey, standIn } from './parties.js';

export interface Results {
  awards: Facts[];
  otherBidders: Facts[];
  /** The lots that found no winner, as facts of lots. */
  unsuccessful: Facts[];
}

/** The facts of an award or a bid, and what the page says became of it. */
interface Offer {
  facts: Facts;
  outcome: Fact<Outcome> | undefined;
  /** A pointer such as "See the attached list" stands in place of its winner. */
  hasPointer?: boolean;
}

/** A page often states these once for all its awards. */
const SHARED = ['awardDate', 'bids'];

/** What only one of several awards has, outside the headings that their suppliers share, is part of something else. */
function withoutStrays(items: Claim[][]): Claim[][] {
  if (items.length < 2) return items;
  const suppliers = items.map((item) => item.find(({ field }) => field === 'supplier'));
  const [first, ...others] = flatMapped(suppliers, (claim) => claim?.pair ?? []);
  if (!first || others.length === 0) return items;
  const depth = others.reduce((least, other) => Math.min(least, sharedHeadings(first, other)), first.section.length);
  const ofEntry = new Map<number, number>();
  for (const { rank } of flatMapped(items, (item, at) => suppliers[at] && item))
    ofEntry.set(rank, (ofEntry.get(rank) ?? 0) + 1);
  // An award's parts may have headings of their own, beside the supplier's.
  const isStray = ({ rank, pair }: Claim): boolean =>
    ofEntry.get(rank) === 1 && sharedHeadings(first, pair) < Math.max(Math.min(depth, 1), depth - 1);
  return items.map((item, at) => (suppliers[at] ? item.filter((claim) => !isStray(claim)) : item));
}

const lotOf = (facts: Facts): unknown => (factOf(facts, 'lot') ?? factOf(facts, 'bidLot'))?.value;
const bidderOf = (facts: Facts): string => nameKey((factOf(facts, 'bidder') as Fact<Organisation>).value);
const renamed = (facts: Facts, names: Record<string, string>): Facts =>
  new Map(Object.entries(names).flatMap(([from, to]) => (facts.has(from) ? [[to, factsOf(facts, from)]] : [])));

/** The awards that suppliers' labels give. Where a table marks its winners, the other rows are losers. */
function readAwards(page: PageReader): Offer[] {
  const offers = withoutStrays(cutOffers(page, 'supplier')).map((item) => {
    const name = item.find(({ field }) => field === 'supplier');
    const instead = name && standIn(name.pair.value, page.readers);
    const isUnawarded = name && instead === 'unawarded';
    const outcome = isUnawarded ? { value: 'unawarded' as const, claim: name } : outcomeOf(item, name, page.readers);
    return { facts: page.factsOf('award', item), outcome, name, hasPointer: instead === 'placeholder' };
  });
  const marked = new Set(
    flatMapped(offers, ({ outcome, name }) => (outcome?.value === 'won' ? (name?.rank ?? []) : [])),
  );
  // A loser has no date of award, and no label that calls it the winner.
  const isPassedOver = (name: Claim, facts: Facts): boolean =>
    marked.has(name.rank) &&
    !facts.has('awardDate') &&
    page.readers.categories.outcome(name.pair.label)?.category !== 'won';
  return offers.map(({ facts, outcome, name, hasPointer }) => ({
    facts,
    hasPointer,
    outcome: outcome ?? (name && isPassedOver(name, facts) ? { value: 'lost', claim: name } : undefined),
  }));
}

function readBids(page: PageReader): Offer[] {
  if (page.claims.of('bidder').length === 0) return [];
  const bids = cutOffers(page, 'bidder').flatMap((item) => {
    const name = item.find(({ field }) => field === 'bidder');
    const facts = page.factsOf('bidder', item);
    const outcome = outcomeOf(item, name, page.readers);
    const awarded = page.price(item.filter(({ entry }) => entry.field === 'awardValue' && entry.score !== undefined));
    return facts.has('bidder') ? { facts, outcome, awarded } : [];
  });
  // Where nothing names a winner, it is the bidder with a contract's price. If all have one, only its label can tell.
  if (page.claims.of('supplier').length > 0 || bids.some(({ outcome }) => outcome?.value === 'won')) return bids;
  const tellsApart = bids.length === 1 || bids.some(({ facts, awarded }) => !awarded && facts.has('bidValue'));
  return bids.map(({ facts, outcome, awarded }): Offer => {
    const hasWon =
      awarded && (tellsApart || page.readers.categories.outcome(awarded.claim.pair.label)?.category === 'won');
    if (!hasWon || outcome?.value === 'lost') return { facts, outcome };
    return { facts: facts.set('bidValue', [awarded]), outcome: { value: 'won', claim: awarded.claim } };
  });
}

/** The page's only date or count of bids holds for every award, unless it stands among them. */
function shareSoleFacts(awards: Facts[], page: PageReader): void {
  // Where they are for several lots, the first starts at its lot's number.
  const marks = new Set(awards.map(lotOf)).size > 1 ? ['lot', 'supplier'] : ['supplier'];
  const places = flatMapped(awards, (facts) => flatMapped(marks, (name) => factOf(facts, name)?.claim.at ?? []));
  for (const name of awards.every((facts) => SHARED.every((one) => facts.has(one))) ? [] : SHARED) {
    const facts = page.all(page.readers.fields.get(name) as Field, page.claims.of(name));
    const [sole] = facts;
    const isApart = ({ claim: { at } }: Fact<unknown>): boolean => at < (places[0] ?? 0) || at > (places.at(-1) ?? 0);
    if (!sole || !facts.every((fact) => fact.value === sole.value && isApart(fact))) continue;
    for (const award of awards) if (!award.has(name)) award.set(name, [sole]);
  }
}

/** A name that an earlier award has, with nothing beside it, is that winner again, as in a list of amendments. */
function withoutRepeats(awards: Facts[]): Facts[] {
  if (awards.every(({ size }) => size > 1)) return awards;
  const seen = new Set<string>();
  return awards.filter((facts) => {
    const names = factsOf<Organisation>(facts, 'supplier')
      .map(({ value }) => nameKey(value))
      .join();
    const isRepeat = seen.has(names) && facts.size === 1;
    seen.add(names);
    return !isRepeat;
  });
}

function callsItselfResult(page: PageReader): boolean {
  const named = page.all(page.readers.fields.get('type') as Field, page.claims.of('type'));
  return named.some(({ value }) => value === 'award' || value === 'contract');
}

/** A lot or a price alone may be part of a call, and a date alone may be planned, or the day that a contract ended. */
function isAwardWithoutName(facts: Facts, page: PageReader): boolean {
  if (!facts.has('awardDate')) return false;
  if (facts.has('bids')) return true;
  // A report on a finished contract repeats its date and price, so a guess at them needs more.
  const price = factOf(facts, 'awardValue')?.claim;
  return (
    !!price && (price.entry.score === undefined || page.claims.of('supplier').length > 0 || callsItselfResult(page))
  );
}

/** A bid that won is an award, or completes one. The others are those of the other bidders. */
function addBids(results: Results, bids: Offer[]): void {
  const won = new Map<string, Facts[]>();
  const note = (award: Facts): void => {
    for (const { value } of factsOf<Organisation>(award, 'supplier'))
      won.get(nameKey(value))?.push(award) ?? won.set(nameKey(value), [award]);
  };
  results.awards.forEach(note);
  const bidCounts = new Map<string, number>();
  for (const { facts } of bids) bidCounts.set(bidderOf(facts), (bidCounts.get(bidderOf(facts)) ?? 0) + 1);
  // Of several bids by one winner, nothing says which won.
  const isOnlyBid = (name: string): boolean =>
    bidCounts.get(name) === 1 && won.size === 1 && results.awards.length === 1;
  const listed = new Set<string>();
  for (const { facts, outcome } of bids.toSorted(
    (a, b) => Number(b.outcome?.value === 'won') - Number(a.outcome?.value === 'won'),
  )) {
    const [name, lot] = [bidderOf(facts), lotOf(facts)];
    const award = won.get(name)?.find((other) => !lot || (lotOf(other) ?? lot) === lot);
    if (outcome?.value === 'won' && !award) {
      results.awards.push(renamed(facts, { bidLot: 'lot', bidder: 'supplier', bidValue: 'awardValue' }));
      note(results.awards.at(-1) as Facts);
    } else if (award && (outcome?.value === 'won' || (outcome?.value !== 'lost' && isOnlyBid(name)))) {
      if (!award.has('awardValue') && facts.has('bidValue')) award.set('awardValue', factsOf(facts, 'bidValue'));
    } else if (!award && !listed.has(`${name} ${lot}`)) results.otherBidders.push(facts);
    listed.add(`${name} ${lot}`);
  }
}

/** Who won and who did not. Only a winner is a supplier. */
export function readResults(page: PageReader): Results {
  const results: Results = { awards: [], otherBidders: [], unsuccessful: [] };
  const bids = readBids(page);
  const nameless: Facts[] = [];
  const offers = readAwards(page);
  const isResult = (): boolean => offers.some(({ facts }) => facts.has('supplier')) || callsItselfResult(page);
  for (const { facts, outcome, hasPointer } of offers) {
    if (outcome?.value === 'unawarded' && !facts.has('supplier'))
      results.unsuccessful.push(
        renamed(facts, { lot: 'lotId' }).set('lotOutcome', [{ ...outcome, value: 'unsuccessful' }]),
      );
    else if (hasPointer && !outcome && facts.has('awardValue') && isResult()) results.awards.push(facts);
    else if (!facts.has('supplier')) nameless.push(facts);
    else if (!outcome || outcome.value === 'won') results.awards.push(facts);
    else {
      for (const party of factsOf(facts, 'supplier'))
        bids.push({ facts: renamed(facts, { lot: 'bidLot', awardValue: 'bidValue' }).set('bidder', [party]), outcome });
    }
  }

  results.awards = withoutRepeats(results.awards);
  if (bids.length > 0) addBids(results, bids);

  if (results.awards.length === 0 && results.otherBidders.length === 0)
    results.awards = nameless.filter((facts) => isAwardWithoutName(facts, page));
  else shareSoleFacts(results.awards, page);
  return results;
}
