import { flatMapped, mapped } from '../../model/lists.js';
import type { Notice } from '../../model/notice.js';
import { fold } from '../../model/text.js';
import type { Results } from './awards.js';
import { type Facts, factOf } from './claims.js';
import { cutIntoItems } from './groups.js';
import type { PageReader } from './page-reader.js';

/** Joins the facts of those that have one number, or else one title. */
function distinctLots(all: Facts[]): Facts[] {
  const lots: Facts[] = [];
  const byNumber = new Map<string | undefined, Facts>();
  const byTitle = new Map<string | undefined, Facts>();
  for (const facts of all) {
    const id = factOf<string>(facts, 'lotId')?.value;
    const name = factOf<string>(facts, 'lotTitle')?.value;
    const number = id ? fold(id).replace(/^0+/, '') : undefined;
    const title = name ? fold(name) : undefined;
    const namesake = byTitle.get(title);
    // Two numbered lots may have one title.
    const same = byNumber.get(number) ?? (id && namesake?.has('lotId') ? undefined : namesake);
    const lot = same ?? facts;
    if (!same) lots.push(lot);
    else
      facts.forEach((values, field) => {
        if (!lot.has(field)) lot.set(field, values);
      });
    if (id) byNumber.set(number, lot);
    if (name) byTitle.set(title, lot);
  }
  return lots;
}

function awardedLot(award: Facts): Facts | undefined {
  const lot = factOf(award, 'lot');
  const winner = factOf(award, 'supplier');
  return lot && winner && new Map().set('lotId', [lot]).set('lotOutcome', [{ claim: winner.claim, value: 'awarded' }]);
}

/** The lots that a notice describes or decides, once each. One that has a number and nothing else is left out. */
export function readLots(page: PageReader, { awards, unsuccessful }: Results, title: string | undefined): Facts[] {
  const items = cutIntoItems(page.claims.ofAny(page.readers.sourcesOf('lot')), {
    bond: page.bond,
    continues: (_, next) => next.field === 'lotValue',
  });
  const described = mapped(items, (item) => page.factsOf('lot', item));
  const lots = distinctLots(described.concat(flatMapped(awards, awardedLot), unsuccessful));
  const told = lots.filter((lot) => lot.size > Number(lot.has('lotId')));
  // A purchase that is not divided is often printed as its own only lot.
  const only = told.length === 1 ? told[0] : undefined;
  const isWhole =
    only &&
    !only.has('lotOutcome') &&
    fold(factOf<string>(only, 'lotTitle')?.value ?? title ?? '') === fold(title ?? '');
  return isWhole && !only.has('lotId') ? [] : told;
}

/** The indices of the lots whose award only repeats another lot's money, and which repeat that lot's estimate too. */
export function lotsWithSharedEstimate({ lots = [], awards = [] }: Notice): number[] {
  if (lots.length === 0) return [];
  const places = new Map(lots.map(({ id }, at) => [id, at]));
  const withOwnMoney = new Set(
    flatMapped(awards, ({ lot, sameValueAs }) => (sameValueAs === undefined ? lot : undefined)),
  );
  return flatMapped(awards, ({ lot, sameValueAs }) => {
    const firstLot = awards[sameValueAs ?? -1]?.lot;
    if (!lot || !firstLot || withOwnMoney.has(lot)) return [];
    const [at = -1, firstAt = -1] = [places.get(lot), places.get(firstLot)];
    const estimate = lots[at]?.estimatedValue;
    return estimate && estimate.amount === lots[firstAt]?.estimatedValue?.amount ? at : [];
  });
}
