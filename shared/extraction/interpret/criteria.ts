import { flatMapped, mapped } from '../../model/lists.js';
import { memoizeRecurring } from '../../model/memoize.js';
import type { Criterion } from '../../model/notice.js';
import { fold, matchesOf } from '../../model/text.js';
import { type Claim, changed, type Facts, factOf } from './claims.js';
import type { FieldReaders } from './field-readers.js';
import { cutIntoItems } from './groups.js';
import type { PageReader } from './page-reader.js';
import { readLine } from './texts.js';

const PERCENT = /^\d\d?(?:[.,]\d\d?)? ?%[.;,]?$/;
const LONGEST_LIST = 5_000;
const LONGEST_PLAIN_NAME = 60;
/** A weight closes its criterion's words: before a percent sign or a unit, after a colon, or at the end of a line. */
const WEIGHT =
  /(?<![\d.,/])(100|\d\d?)(?:[.,](\d\d?))?(?: ?%|(?<=[:=–(-] ?[\d.,]+)(?= ?\p{L}{0,8}[.;,)]*(?:\n|$|[;)])))/gu;

/** The words of a name, without its bullet, and without the word for "weighting" that leads to its number. */
const nameIn = memoizeRecurring((stretch): string => {
  const line = stretch.split('\n').findLast((part) => /\p{L}{3}/u.test(part) && !/^\s*\p{L}+ ?:\s*$/u.test(part));
  return (line ?? stretch)
    .replace(/(?=[./;,]| [-–])(?<=\p{L}{3}.{0,200})(?:[./;,]| [-–]) ?\p{L}+ ?: ?$/u, '')
    .replace(/^(?:[^\p{L}]|[a-z]\))+|[\s:=(–.-]+$/gu, '');
});

/** The criteria in a text such as "Price: 60%; Quality: 40%", or the one that "Lowest price" names. */
export function listedCriteria(text: string, { categories }: FieldReaders): Criterion[] {
  const criteria: Criterion[] = [];
  let from = 0;
  // Brackets with words and weights in them hold sub-criteria.
  const list = text.slice(0, LONGEST_LIST).replace(/ ?\((?=[^()]*\p{L}{3}[^()]*%[^()]*%)[^()]*\)/gu, '');
  for (const match of matchesOf(WEIGHT, list)) {
    const name = nameIn(list.slice(Math.max(from, match.index - 300), match.index));
    const weight = Number(`${match[1]}.${match[2] ?? 0}`);
    criteria.push(name ? { name, weight } : { weight });
    from = match.index + match[0].length;
  }
  if (criteria.length > 0) return criteria;
  const name =
    text.length <= LONGEST_PLAIN_NAME && categories.remark(text)?.category === 'price' && readLine(text)?.value;
  return name ? [{ name }] : [];
}

function fromList(claim: Claim, readers: FieldReaders): Facts[] {
  return mapped(listedCriteria(claim.pair.value, readers), ({ name, weight }) => {
    const facts: Facts = new Map();
    if (name) facts.set('criterion', [{ value: name, claim }]);
    return weight === undefined ? facts : facts.set('weight', [{ value: weight, claim }]);
  });
}

/** A list's later lines, such as "Quality: 40 %", may have become pairs of their own. */
function withFurtherLines(claim: Claim, { pairs, claims }: PageReader): Claim[] {
  const lines = [claim];
  if (!claim.pair.value.includes('%')) return lines;
  for (
    let at = claim.at + 1, pair = pairs[at];
    pair?.label && PERCENT.test(pair.value) && !claims.at(at);
    pair = pairs[++at]
  )
    lines.push(changed(claim, { at, pair: { ...pair, value: `${pair.label}: ${pair.value}` } }));
  return lines;
}

/** The award criteria. Where each lot repeats them or has its own, those of the first whole list. */
export function readCriteria(page: PageReader): Facts[] {
  const claims = page.claims.ofAny(page.readers.sourcesOf('criterion'));
  if (claims.length === 0) return [];
  // Weights under labels of their own are a criterion each.
  const items = flatMapped(cutIntoItems(claims, page), (item) => {
    const starts = flatMapped(item, (_, at) => (at === 0 || item[at - 1]?.field === 'weight' ? at : []));
    return mapped(starts, (start, at) => item.slice(start, starts[at + 1]));
  });
  const criteria = flatMapped(items, (item) => {
    const [name, weight] = mapped(['criterion', 'weight'], (wanted) => item.findLast(({ field }) => field === wanted));
    if (!weight)
      return flatMapped(
        flatMapped(item, (claim) => withFurtherLines(claim, page)),
        (claim) => fromList(claim, page.readers),
      );
    const isNamed = name && weight.at - name.at <= 3;
    const facts = page.factsOf('criterion', isNamed ? [name, weight] : [weight]);
    if (!facts.has('criterion') && weight.pair.label)
      facts.set('criterion', [{ value: nameIn(`${weight.pair.label}:`), claim: weight }]);
    return facts.has('weight') ? [facts] : [];
  });
  const weighted = criteria.filter((facts) => facts.has('weight'));
  let sum = 0;
  for (const [at, facts] of weighted.entries()) {
    sum += factOf<number>(facts, 'weight')?.value ?? 0;
    if (Math.abs(sum - 100) < 0.11) return weighted.slice(0, at + 1);
  }
  const keyOf = (facts: Facts): string =>
    `${fold(factOf<string>(facts, 'criterion')?.value ?? '')} ${factOf(facts, 'weight')?.value}`;
  return [
    ...new Map((weighted.length > 0 ? weighted : criteria.slice(0, 1)).map((facts) => [keyOf(facts), facts])).values(),
  ];
}
