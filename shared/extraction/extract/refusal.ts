import type { Notice } from '../../model/notice.js';
import type { Pair } from '../../model/record.js';
import type { Dictionary } from '../dictionary/schema.js';
import { isProcurementLabel } from '../vocabulary/labels.js';

/** This many known labels make a notice, however many the source usually has. */
const ENOUGH_KEYS = 3;
/** So do this many unknown ones, with figures among their values: a template that the sample lacked. */
const ENOUGH_PAIRS = 5;

/** An article has these too. */
const ON_ANY_PAGE = ['title', 'type', 'description', 'documents'];

/** A date, an amount or a reference, unlike a sentence with a year in it. */
const isFigure = ({ value }: Pair): boolean =>
  value.length < 100 && (value.match(/\p{Nd}/gu)?.length ?? 0) * 4 >= value.length;

/** Whether a page speaks for itself, by its facts, its figures or its labels. */
function looksLikeNotice(pairs: Pair[], notice: Notice, language: string | undefined): boolean {
  if (pairs.length >= ENOUGH_PAIRS || Object.keys(notice).some((field) => !ON_ANY_PAGE.includes(field))) return true;
  const terms = pairs.filter(({ label }) => isProcurementLabel(label, language));
  return terms.length === pairs.length || new Set([...terms, ...pairs.filter(isFigure)]).size > 1;
}

/** A notice in prose has no labels. The words that a rule goes by stand in for them, if it has a deadline, a price or both parties. */
const hasTerms = ({ deadline, estimatedValue, finalValue, buyers, awards = [] }: Notice): boolean =>
  Boolean(deadline ?? estimatedValue ?? finalValue) ||
  awards.some(({ value, suppliers }) => (value ?? buyers) && suppliers);

/** Tells a notice from an error page, a start page or an article. */
export function createRefusal({
  keys,
  baseline,
  language,
  rules,
}: Dictionary): (pairs: Pair[], notice: Notice) => string | undefined {
  const usual = Object.values(keys).reduce((sum, { frequency = 0 }) => sum + frequency, 0);
  const needed = Math.max(Math.min(Math.ceil(usual / 4), ENOUGH_KEYS), 1);
  // Keys that were learned from one or two pages prove nothing about those pages.
  const proven = (baseline?.pages ?? ENOUGH_KEYS) >= ENOUGH_KEYS;
  const isWorded = ({ rule }: Pair): boolean => rule !== undefined && Boolean(rules[rule]?.after ?? rules[rule]?.near);
  return (all, notice) => {
    if (all.some(isWorded) && hasTerms(notice) && Object.keys(notice).length > 2) return undefined;
    const pairs = all.filter(({ label }) => label);
    if (pairs.length === 0) return 'this is no notice: it has no labels with values';
    const found = new Set<string>();
    for (const { key } of pairs) if (found.size < needed && Object.hasOwn(keys, key)) found.add(key);
    const known = found.size;
    if (known >= needed && (proven || looksLikeNotice(pairs, notice, language))) return undefined;
    if (pairs.length >= ENOUGH_PAIRS && pairs.filter(isFigure).length > 1) return undefined;
    return known >= needed
      ? 'this is no notice: too few of its labels have a date, an amount or a reference'
      : `this is no notice: it has ${known || 'none'} of the source's usual labels`;
  };
}
