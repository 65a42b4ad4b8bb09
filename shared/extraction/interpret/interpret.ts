import { GROUPS, type Group } from '../../model/field-types.js';
import { mapped } from '../../model/lists.js';
import type { Notice } from '../../model/notice.js';
import { type NoticeRecord, type Pair, UNLABELLED, type Warning } from '../../model/record.js';
import { markSameMoney } from '../../model/same-money.js';
import { atOnce, type Steps } from '../../model/steps.js';
import { fold } from '../../model/text.js';
import { hasVocabulary } from '../vocabulary/languages.js';
import { Assembly } from './assemble.js';
import { readResults } from './awards.js';
import { contradictions } from './checks.js';
import { type Claim, Claims, type Facts, factOf, factsOf, listOf } from './claims.js';
import { translatedClaims } from './copies.js';
import { correctedClaim } from './corrections.js';
import { readCriteria } from './criteria.js';
import { readDocuments } from './documents.js';
import { createFieldReaders } from './field-readers.js';
import { lotsWithSharedEstimate, readLots } from './lots.js';
import { createMapper } from './mapping.js';
import type { Meaning } from './meaning-schema.js';
import { readType } from './notice-type.js';
import { type Layout, PageReader } from './page-reader.js';
import { trimTitle } from './titles.js';

export type Interpretation = Required<Pick<NoticeRecord, 'notice' | 'evidence' | 'confidence' | 'warnings'>>;
export type Interpreter<Result = Interpretation> = (pairs: readonly Pair[], layout?: Layout) => Result;

/** The types whose values are taken as they are printed, so that any further word spoils them. */
const NAMES = ['text', 'party', 'code'];
/** A lower score may come from the look of a value alone, with no word of its label known. */
const UNDERSTOOD = 0.9;
const NO_LAYOUT: Layout = { bond: () => 0, remarkAfter: () => undefined, links: () => [] };

/** Says why a notice stays empty, where the labels' language is unknown and nobody has mapped them. */
function languageWarnings({ language, fields }: Meaning): Warning[] {
  const isMapped = fields.some(
    ({ field, key, score = 1 }) => field !== 'cpv' && !key.startsWith(UNLABELLED) && score >= UNDERSTOOD,
  );
  if (isMapped || (language && hasVocabulary(language))) return [];
  const cause = language
    ? `there is no vocabulary for the language "${language}"`
    : 'the labels are in no known language';
  return [
    { code: 'no-vocabulary', message: `${cause}: teach it with \`learn --answers\`, or map the keys under \`fields\`` },
  ];
}

function* readNotice(page: PageReader): Steps<Interpretation> {
  const { claims, readers } = page;
  const facts = page.factsOf(
    'notice',
    claims.all.filter(({ field }) => field !== 'type' && field !== 'documents'),
  );
  trimTitle(facts, readers);
  yield;
  const results = readResults(page);
  yield;
  const groups: Record<Group, Facts[]> = {
    lot: readLots(page, results, factOf<string>(facts, 'title')?.value),
    award: results.awards,
    bidder: results.otherBidders,
    criterion: readCriteria(page),
  };
  // The total of all awards is the price of the only one.
  const [only, other] = results.awards;
  if (only && !other && groups.lot.length < 2 && !only.has('awardValue') && facts.has('finalValue'))
    only.set('awardValue', factsOf(facts, 'finalValue'));
  facts.set('type', listOf(readType(page, facts, results, groups.lot)));
  facts.set('documents', readDocuments(page));

  yield;
  const assembly = new Assembly(readers.fieldsOf);
  const notice: Notice = assembly.objectOf('notice', facts);
  for (const [group, items] of Object.entries(groups) as [Group, Facts[]][]) {
    const { path } = GROUPS[group];
    if (items.length > 0)
      notice[path] = mapped(items, (item, at) => assembly.objectOf(group, item, `${path}.${at}.`)) as never;
  }
  markSameMoney(notice);
  const { evidence, confidence } = assembly;
  for (const at of lotsWithSharedEstimate(notice)) {
    delete notice.lots?.[at]?.estimatedValue;
    delete evidence[`lots.${at}.estimatedValue`];
    delete confidence[`lots.${at}.estimatedValue`];
  }
  for (const { path, ...warning } of contradictions(notice))
    claims.warn({ field: path, at: evidence[path] as number }, warning);
  return { notice, evidence, confidence, warnings: claims.warnings };
}

/** Compiles a dictionary's meaning into a function from a page's pairs to its notice. */
export function createStepwiseInterpreter(meaning: Meaning): Interpreter<Steps<Interpretation>> {
  const assign = createMapper(meaning.fields, meaning.custom);
  const readers = createFieldReaders(meaning);
  const blanks = new Set(meaning.terms?.blank?.map(fold));
  const isLeftEmpty = (value: string): boolean =>
    !value || (blanks.size > 0 && value.length < 100 && blanks.has(fold(value)));
  const isPlaceholder = (value: string): boolean => {
    const remark = value.length < 30 && !/\d/.test(value) ? readers.categories.remark(value) : undefined;
    return remark?.category === 'placeholder' && remark.share === 1;
  };
  const standing = languageWarnings(meaning);
  function claimsOf(pairs: readonly Pair[], layout: Layout): Claims {
    const claims = new Claims();
    const used = new Set<number>();
    let previousKey: string | undefined;
    for (let at = 0; at < pairs.length; at++) {
      const pair = pairs[at] as Pair;
      for (const { field, rank, entry } of assign(pair, previousKey)) {
        if (isLeftEmpty(pair.value) || (entry.first && used.has(rank))) continue;
        if (entry.first) used.add(rank);
        const type = readers.fields.get(field)?.type ?? '';
        const isName = NAMES.includes(type);
        // Letters were lost, and the page's own warning says how to get them.
        if ((isName || type === 'prose') && pair.value.includes('\ufffd')) continue;
        if (type !== 'party' && isName && isPlaceholder(pair.value)) continue;
        const plain = isName ? layout.withoutBadges?.(at) : undefined;
        const claim: Claim = { field, rank, entry, pair: plain ? { ...pair, value: plain } : pair, at };
        const meant = field === 'correction' ? correctedClaim(claim, pairs, claims, readers) : claim;
        if (meant) claims.add(meant);
      }
      // What a learned rule puts between two pairs does not part them.
      if (!pair.key.startsWith(UNLABELLED)) previousKey = pair.key;
    }
    return claims.without(translatedClaims(claims, pairs, readers));
  }
  return function* (pairs, layout = NO_LAYOUT) {
    const claims = claimsOf(pairs, layout);
    yield;
    const page = new PageReader(pairs, claims, readers, layout);
    yield;
    const result = yield* readNotice(page);
    return standing.length > 0 ? { ...result, warnings: [...standing, ...result.warnings] } : result;
  };
}

/** The same, with no pauses. */
export const createInterpreter = (meaning: Meaning): Interpreter => atOnce(createStepwiseInterpreter(meaning));
