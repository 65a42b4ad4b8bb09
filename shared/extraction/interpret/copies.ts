import type { Pair } from '../../model/record.js';
import type { Claim, Claims } from './claims.js';
import type { FieldReaders } from './field-readers.js';

/** The types whose figures a translation leaves as they are. */
const FIGURES = ['amount', 'date', 'count', 'cpv', 'code', 'organisationId'];
/** Fewer figures may agree by chance. */
const FEWEST_FIGURES = 2;

const digitsOf = ({ value }: Pair): string[] => value.match(/[1-9]\d*/g) ?? [];
const isLike = (a: Pair, b: Pair): boolean => a.key === b.key && a.section.at(-1) === b.section.at(-1);

/** Where a page begins again: after its title it has the buyer's label once more, and after that the title's. */
function restartsOf(claims: Claims, pairs: readonly Pair[]): number[] {
  const buyers = claims.of('buyer');
  const title = claims.of('title').find(({ at }) => at > (buyers[0]?.at ?? pairs.length));
  if (!title) return [];
  const restarts: number[] = [];
  for (let at = pairs.findLastIndex((pair) => isLike(pair, title.pair)) - 1; at > title.at; at--) {
    const isFree = ['buyer', 'none'].includes(claims.at(at)?.field ?? 'none');
    if (isFree && buyers.some((buyer) => buyer.at < title.at && isLike(buyer.pair, pairs[at] as Pair)))
      restarts.unshift(at);
  }
  return restarts;
}

/**
 * The claims that would count a party, a lot or an award again, where a page goes on with a translation of itself.
 * A translation is known by its figures: it has none that the original lacks.
 */
export function translatedClaims(claims: Claims, pairs: readonly Pair[], { fields }: FieldReaders): Claim[] {
  const restarts = restartsOf(claims, pairs);
  const [start] = restarts;
  if (start === undefined) return [];
  const later = claims.all.filter(({ at }) => at >= start);
  const known = new Set(pairs.slice(0, start).flatMap(digitsOf));
  const figures = later.flatMap(({ field, pair }) =>
    FIGURES.includes(fields.get(field)?.type ?? '') ? digitsOf(pair) : [],
  );
  if (figures.length < FEWEST_FIGURES || !figures.every((figure) => known.has(figure))) return [];
  // What stands first may be a summary, which names less than the whole notice below it.
  const isSummary = ['supplier', 'bidder', 'lotTitle', 'criterion', 'id', 'locality'].some((field) => {
    const all = claims.of(field);
    const first = all.filter(({ at }) => at < start).length;
    return all.length - first > first * restarts.length;
  });
  return isSummary ? [] : later.filter(({ field }) => field === 'buyer' || fields.get(field)?.scope !== 'notice');
}
