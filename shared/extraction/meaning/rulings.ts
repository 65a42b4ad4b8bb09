import { AFTER_CPV } from './candidates.js';
import { type Context, readsAs } from './context.js';
import type { Guess } from './guesses.js';
import { createRepeatTest, isRuledOut } from './ruled-out.js';
import { strengthOf } from './signals.js';
import type { Usage } from './usages.js';
import { withWinnersApart } from './winners.js';

/** From this probability on, a guess is used. Below it, its facts are withheld until a person confirms it. */
export const SURE = 0.5;
const UNOPPOSED = 0.2;
const SURELY_NAMED = 0.75;
const PLAINLY_NAMED = 0.95;
const LARGE_SAMPLE = 8;
const FAINT = 0.02;

const isName = (text = ''): boolean => /^\p{Lu}/u.test(text) && text.length < 60 && !/ \p{Ll}{4}/u.test(text);

export const isRevised = ({ particular }: Guess): boolean =>
  particular.some(([signal]) => signal === 'label says revised');

/** A reference tells a notice from all others, so one that each page of a large sample has for itself goes first. */
export const identifies = ({ target, usage }: Guess, pages: number): boolean =>
  target.name === 'reference' &&
  pages >= LARGE_SAMPLE &&
  new Set(usage.firsts.map(({ pair }) => pair.value)).size > 0.8 * pages;

/** An estimate often equals the price, so the sample cannot teach that it is none. */
export const isBareEstimate = ({ label, section }: Usage, context: Context): boolean =>
  readsAs(label, ['value'], context) && readsAs(section.at(-1), ['estimatedValue'], context);

/** Either of two meanings may be surer than each. The first claims less, and the interpreter tells them apart by the row. */
const NEIGHBOURS: Record<string, string> = { bidder: 'supplier', bidValue: 'awardValue' };

/** Each lot or award may repeat one label under one heading, with other headings further up. */
const isTwin = (a: Guess, b: Guess): boolean =>
  a.target === b.target && a.usage.key === b.usage.key && a.usage.section.at(-1) === b.usage.section.at(-1);

/** Raises the guesses that follow from what a field is, of which the real pages show too few to learn it. */
export function withRulings(guesses: readonly Guess[], pages: number, context: Context): Guess[] {
  const byUsage = new Map<Usage, Map<string, Guess>>();
  for (const guess of guesses)
    byUsage.set(guess.usage, (byUsage.get(guess.usage) ?? new Map()).set(guess.target.name, guess));
  const sure = guesses.filter(({ p }) => p >= SURE);
  const filled = new Set(sure.map(({ target }) => target));
  const follows = (name: string, { firsts: [first] }: Usage): boolean =>
    sure.some(({ target, usage }) => target.name === name && usage.key === first?.above?.key);
  const has = (name: string): boolean => sure.some(({ target }) => target.name === name);
  // A call's conditions name sums and days too, in sentences.
  const showsAward = ({ target, usage }: Guess): boolean =>
    ['awardValue', 'awardDate'].includes(target.name) && !(usage.candidate && has('deadline'));
  const isAward = sure.some(showsAward) && !has('bidder');
  const isCall = has('deadline') && !has('supplier') && !has('bidder');
  const reads = (text: string | undefined, ...senses: string[]): boolean => readsAs(text, senses, context);

  /** No sure guess gives its field on any of its pages, which may be those of another form. */
  const isUnopposed = ({ usage, target }: Guess): boolean => {
    const own = new Set(usage.firsts.map(({ page }) => page));
    return sure.every((one) => one.target !== target || one.usage.firsts.every(({ page }) => !own.has(page)));
  };

  // A call's terms say what "the appointed supplier" must do.
  const isInClause = ({ target, usage }: Guess): boolean => isCall && target.name === 'supplier' && !!usage.sentence;

  function isRuledIn(guess: Guess): boolean {
    const { usage, target, p } = guess;
    const [first] = usage.firsts;
    const other = (name = ''): Guess | undefined => byUsage.get(usage)?.get(name);
    const neighbour = other(NEIGHBOURS[target.name])?.p ?? 0;
    if (neighbour < SURE && p + neighbour > SURE) return true;
    // Rivals for one field weaken each other, and may all end below the limit.
    const named = strengthOf(guess, 'label names it');
    const worded = Math.max(named, strengthOf(guess, 'bare label under a heading that names it'));
    if (p > UNOPPOSED && worded > SURELY_NAMED && isUnopposed(guess) && !isInClause(guess)) return true;
    if (p > UNOPPOSED && !target.single && sure.some((one) => isTwin(one, guess))) return true;
    if (isRevised(guess) && filled.has(target) && p > UNOPPOSED / 2) return true;
    const isLikeliest = (): boolean =>
      !filled.has(target) && guesses.every((one) => one.target !== target || one.p <= p);
    switch (target.name) {
      // Every notice has a title, and an award has a winner and mostly a price.
      case 'title':
        return p > (named > UNOPPOSED / 2 ? UNOPPOSED / 4 : UNOPPOSED) && isLikeliest();
      case 'buyer':
        return p > UNOPPOSED / 2 && worded > SURELY_NAMED && !usage.candidate && isUnopposed(guess);
      case 'supplier':
        // A call's page may gain its winner later, and keep all that speaks against one.
        if (named > PLAINLY_NAMED && p > FAINT && isName(first?.pair.value) && !has('bidder'))
          return isUnopposed(guess) && !isInClause(guess);
        return (
          p > UNOPPOSED / 2 &&
          isAward &&
          strengthOf(guess, 'label names something else') < SURELY_NAMED &&
          isLikeliest()
        );
      case 'reference': {
        if (p > UNOPPOSED / 2 && identifies(guess, pages) && !sure.some((one) => identifies(one, pages))) return true;
        const fileNumber = other('procedureId');
        return !!fileNumber && fileNumber.p >= SURE && strengthOf(fileNumber, 'label names it') > SURE;
      }
      case 'estimatedValue': {
        const isValueOfCall = isCall && p > UNOPPOSED / 2 && reads(usage.label, 'value') && isLikeliest();
        return (
          (isValueOfCall || isBareEstimate(usage, context)) && !filled.has(target) && (other('lotValue')?.p ?? 0) < SURE
        );
      }
      case 'lotValue':
        return (
          p > UNOPPOSED / 2 &&
          reads(usage.label, 'estimatedValue', 'lotValue') &&
          reads(usage.section.at(-1), 'lot', 'lotSection')
        );
      case 'awardValue':
        if (
          !filled.has(target) &&
          p > FAINT &&
          reads(usage.label, 'value', 'awardValue', 'bidValue') &&
          follows('supplier', usage)
        )
          return true;
        return p > UNOPPOSED && has('supplier') && !has('finalValue') && isLikeliest();
      case 'bidValue':
        return neighbour < SURE && reads(usage.label, 'value', 'bidValue') && follows('bidder', usage);
      case 'cpv':
        return p > FAINT && usage.candidate === AFTER_CPV;
      case 'bidOutcome':
        return strengthOf(guess, 'values name winners and losers') === 1 && has('bidder') && isLikeliest();
      case 'correction':
        return reads(usage.label, 'newValue') && reads(first?.above?.label, 'oldValue');
      case 'criterion':
        return reads(usage.label, 'criteria') && /\p{L}.{0,6}\d ?%/u.test(first?.pair.value ?? '');
      case 'weight':
        return reads(usage.section.at(-1), 'criteria') && /^[\d.,]+ ?%$/.test(first?.pair.value ?? '');
      default:
        return false;
    }
  }

  const repeatsAFact = createRepeatTest(sure);
  return withWinnersApart(guesses, context)
    .filter((guess) => !isRuledOut(guess, context) && !repeatsAFact(guess))
    .map((guess) => (guess.p < SURE && isRuledIn(guess) ? { ...guess, p: SURE } : guess));
}
