import { flatMapped } from '../../model/lists.js';
import { memoize } from '../../model/memoize.js';
import type { Pair } from '../../model/record.js';
import { type Claim, changed, sharedHeadings } from './claims.js';
import { cutIntoItems } from './groups.js';
import type { PageReader } from './page-reader.js';

type Party = 'supplier' | 'bidder';

const PRICES: Record<Party, string> = { supplier: 'awardValue', bidder: 'bidValue' };
const OUTCOMES = ['bidOutcome', 'rank'];
/** A price this near to a name, and under its headings, is in its row. */
const ROW = 4;
/** A price of the other kind yields to any of the right one. */
const LAST = 1_000_000;

/** For each outcome and price, the name before or after it that the page binds it to more. */
function ownersOf({ claims, bond }: PageReader): Map<Claim, Claim> {
  const all = claims.ofAny([...Object.entries(PRICES).flat(), ...OUTCOMES]);
  const names = all.filter(({ field }) => field in PRICES);
  const owners = new Map<Claim, Claim>();
  let next = 0;
  for (const claim of all) {
    const [before, after] = [names[next - 1], names[next]];
    const pull = (name: Claim): number => 100 * sharedHeadings(name.pair, claim.pair) + Math.min(bond(name, claim), 99);
    const isLater = before && after && before.field !== after.field && pull(after) > pull(before);
    const owner = isLater ? after : (before ?? after);
    if (claim === after) next++;
    else if (owner) owners.set(claim, owner);
  }
  return owners;
}

/** The claims to one party's offers. Labels blur a bid's price and an award's, so a price is that of the name in its row. */
function claimsOf(page: PageReader, party: Party): Claim[] {
  const fields = page.readers.sourcesOf(party === 'supplier' ? 'award' : 'bidder').concat(OUTCOMES);
  if (page.claims.ofAny(['bidder', 'bidValue']).length === 0) return page.claims.ofAny(fields);
  const owners = ownersOf(page);
  return flatMapped(page.claims.ofAny([...fields, ...Object.values(PRICES)]), (claim) => {
    const owner = owners.get(claim);
    if (!owner) return fields.includes(claim.field) ? claim : [];
    if (OUTCOMES.includes(claim.field)) return owner.field === party ? claim : [];
    const isInRow =
      Math.abs(owner.at - claim.at) <= ROW &&
      sharedHeadings(owner.pair, claim.pair) === claim.pair.section.length &&
      owner.pair.section.length <= claim.pair.section.length + 1;
    if (claim.field === PRICES[party]) return owner.field === party || !isInRow ? claim : [];
    // A winner's block in a list of bidders may be long.
    const isOwn = owner.field === party && (isInRow || (party === 'bidder' && page.claims.of('supplier').length === 0));
    return isOwn ? changed(claim, { field: PRICES[party], rank: LAST + claim.rank }) : [];
  });
}

/** A status in an earlier part of the page, such as a list of other tenders, is no bid's. */
function withoutEarlierOutcomes(claims: Claim[], party: Party): Claim[] {
  const name = claims.find(({ field }) => field === party);
  const isEarlier = ({ field, at, pair }: Claim): boolean =>
    !!name && at < name.at && OUTCOMES.includes(field) && sharedHeadings(pair, name.pair) < pair.section.length;
  return claims.filter((claim) => !isEarlier(claim));
}

/** "Lot 1" in "12.1) Lot 1". */
const numberedHeading = memoize((heading) => /\p{L}\D*\d+$/u.exec(heading)?.[0]);

/** Some forms list the dates, the winners and the prices in sections of their own, each by lot. */
function byLotHeading(claims: Claim[], party: Party): Claim[][] | undefined {
  const headingOf = ({ pair }: Claim): string | undefined => numberedHeading(pair.section.at(-1) ?? '');
  const names = claims.filter(({ field }) => field === party);
  if (names.length < 2) return undefined;
  const parts = new Map(names.map((name): [string | undefined, Claim[]] => [headingOf(name), []]));
  if (parts.size < names.length || parts.has(undefined)) return undefined;
  const [rest, outer] = [[] as Claim[], names[0]?.pair.section.at(-2)];
  for (const claim of claims) (parts.get(headingOf(claim)) ?? rest).push(claim);
  const isApart = (part: Claim[]): boolean => part.some(({ pair }) => pair.section.at(-2) !== outer);
  const areTogether = names.every(({ pair }) => pair.section.at(-2) === outer);
  return areTogether && [...parts.values()].every(isApart)
    ? [...parts.values(), ...(rest[0] ? [rest] : [])]
    : undefined;
}

/** Cuts a page into the awards that its suppliers have, or the bids that its bidders have. */
export function cutOffers(page: PageReader, party: Party): Claim[][] {
  const isPrice = ({ value }: Pair): boolean => {
    // With a default currency, an id or a postal code would read as one.
    const reading = /^\d+$/.test(value) ? undefined : page.readers.values.money(value);
    return reading?.value !== undefined || (reading?.doubt.code === 'amount-range' && /[\p{L}\p{Sc}]/u.test(value));
  };
  const claims = withoutEarlierOutcomes(claimsOf(page, party), party);
  const items =
    byLotHeading(claims, party) ??
    cutIntoItems(claims, {
      bond: page.bond,
      // An amount with VAT follows the one without, and a consortium's members follow each other with no price between.
      continues: (last, next) =>
        next.field.endsWith('Value') ||
        (next.field === 'supplier' && !page.pairs.slice(last.at + 1, next.at).some(isPrice)),
    });
  // A lot's number heads all the offers that follow it, where each of them comes after its lot.
  let lot: Claim | undefined;
  return items.map((item) => {
    const own = item.find(({ field }) => field === 'lot');
    const named = own && item.find(({ field }) => field === party);
    if (own) lot = named && own.at < named.at ? own : undefined;
    return own || !lot || sharedHeadings(lot.pair, (item[0] as Claim).pair) < lot.pair.section.length
      ? item
      : [lot, ...item];
  });
}
