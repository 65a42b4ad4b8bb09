import { meanOf } from '../../model/mean.js';
import { memoize } from '../../model/memoize.js';
import type { Pair } from '../../model/record.js';
import { spread } from '../../model/spread.js';
import { readOutcome } from '../interpret/outcomes.js';
import { firstLine, isBlank } from '../interpret/texts.js';
import { type Context, shareOf } from './context.js';
import { FirstGuesses } from './first-guesses.js';
import type { MeaningModels, SignalWeights } from './models.js';
import { namingSignals } from './naming-signals.js';
import { OwnSignals } from './own-signals.js';
import { RivalSignals } from './rival-signals.js';
import { isBareEstimate } from './rulings.js';
import { createShapeTest, shapeKey } from './shapes.js';
import { type Signals, strengthOf } from './signals.js';
import { SurroundingSignals } from './surrounding-signals.js';
import { TARGETS, type Target } from './targets.js';
import type { Occurrence, Survey, Usage } from './usages.js';

/** That a usage has one meaning. */
export interface Guess {
  usage: Usage;
  target: Target;
  /** For a candidate, its first occurrence on each page where the value has the target's shape. */
  fitting?: (() => Occurrence[]) | undefined;
  /** Signals that mean the same for every target, and signals whose meaning depends on it. */
  common: Signals;
  particular: Signals;
  /** Its probability by its own signals, and then with those of the rest of its pages. */
  first: number;
  p: number;
}

const VALUES_JUDGED = 8;
const LEAST_SHAPE = 0.2;
/** Values of these types speak for themselves, so any label may have them. */
const TELLING = ['date', 'dateTime', 'amount', 'cpv', 'nuts', 'choice'];
/** A portal in an unknown language still has these. */
const ALWAYS = ['title', 'buyer', 'supplier', 'reference', 'weight', 'bidOutcome'];
const SILENT = /names something else$|^nothing names it/;
const PRICES = ['awardValue', 'finalValue', 'bidValue'];
const FEW_PAGES = 10;
/** Of two rivals for a date, neither is right for being the earlier. */
const OWN_ORDER: Partial<Record<string, RegExp>> = {
  deadline: /^\w+ the deadline/,
  publishedOn: /^\w+ the publication/,
};
/** A first guess below this is not judged again. */
const HOPELESS = 0.004;

export const sigmoid = (score: number): number => 1 / (1 + Math.exp(-score));

/** A buyer's heading speaks for one party and against the others, so the fields of a type share no weight for it. */
const isOfAnyField = memoize(
  (signal) =>
    !/^(?:label|heading|outer heading) reads as (?!aside|other|none)|^bare label under (?!a heading)|^several on|^in section|^page announces/.test(
      signal,
    ),
);

/** Calls back with each weight that counts for a guess: its part of the model, its signal and the signal's strength. */
export function eachWeight(
  { target, common, particular }: Guess,
  visit: (part: string, signal: string, strength: number) => void,
): void {
  for (const [signal, strength] of common) visit('any', signal, strength);
  const ofType = `any ${target.type}`;
  for (const signals of [common, particular])
    for (const [signal, strength] of signals) {
      if (isOfAnyField(signal)) visit(ofType, signal, strength);
      visit(target.name, signal, strength);
    }
}

/** What each signal adds to a guess's log odds. */
export function contributions(guess: Guess, weights: SignalWeights): Map<string, number> {
  const sums = new Map<string, number>();
  eachWeight(guess, (part, signal, strength) =>
    sums.set(signal, (sums.get(signal) ?? 0) + strength * (weights[part]?.[signal] ?? 0)),
  );
  return sums;
}

export function probability(guess: Guess, weights: SignalWeights): number {
  let score = 0;
  eachWeight(guess, (part, signal, strength) => {
    score += strength * (weights[part]?.[signal] ?? 0);
  });
  return sigmoid(score);
}

const readsAsItsType = (value: string, { kindOf, readers }: Context): number | undefined =>
  kindOf(firstLine(value)).of.get(readers.categories.choice({ name: 'type' }, value)?.category ?? '');

/** A column of remarks may name the winner alone, and one headed "Winner" may say yes or no. */
function marksWinners(pairs: Pair[], { readers, senseOf }: Context): number {
  const outcomes = pairs.map((pair) =>
    readers.categories.outcome(pair.label) || shareOf(senseOf(pair.label), ['supplier', 'awardSection']) > 0.5
      ? readOutcome(pair, readers)
      : readers.categories.outcome(pair.value)?.category,
  );
  if (!outcomes.includes('won') || outcomes.every((outcome) => outcome === 'won')) return 0;
  return outcomes.includes('lost') ? 1 : 0.7;
}

/** Every meaning that a usage's values allow and that anything speaks for, with its own signals. */
export function possibleGuesses(survey: Survey, context: Context): Guess[] {
  const signals = new OwnSignals(survey, context);
  const fits = createShapeTest(context.readers);
  return survey.usages.flatMap((usage) => {
    const { candidate, known } = usage;
    const pairs = spread(
      usage.occurrences.filter(({ pair }) => !isBlank(pair.value)),
      VALUES_JUDGED,
    ).map(({ pair }) => pair);
    const shapes = new Map<string, number>();
    return TARGETS.flatMap((target): Guess[] => {
      const { name, type, shares } = target;
      const isSettled =
        known.includes(name) ||
        known.includes('none') ||
        (!shares && known.some((other) => TARGETS.some((one) => one.name === other && !one.shares)));
      if (isSettled || (candidate?.only && !candidate.only.includes(name))) return [];
      if (PRICES.includes(name) && isBareEstimate(usage, context)) return [];
      const naming = namingSignals(usage, target, context).filter(([, strength]) => strength > 0.005);
      if (
        !candidate &&
        naming.every(([signal]) => SILENT.test(signal)) &&
        !TELLING.includes(type) &&
        !ALWAYS.includes(name)
      )
        return [];
      // An empty amount still prints its unit, so only values with a digit speak for or against one.
      const judged = type === 'amount' ? pairs.filter(({ value }) => /(?!0)\p{Nd}/u.test(value)) : pairs;
      const shape = shapes.get(shapeKey(target)) ?? meanOf(judged, (pair) => fits(pair, target));
      shapes.set(shapeKey(target), shape);
      if (shape < LEAST_SHAPE) return [];
      const named =
        type === 'choice' || name === 'bidOutcome'
          ? meanOf(pairs, ({ value }) => context.readers.categories.choice(target, value)?.share)
          : 0;
      const isNamed = naming.some(
        ([signal, strength]) => !SILENT.test(signal) && signal !== 'label may name it' && strength > 0.1,
      );
      // Prose has the words of every choice, and a label that one page of many has may be that page's own prose.
      if (
        !isNamed &&
        !candidate &&
        ((type === 'choice' && named < 0.3) || (usage.firsts.length === 1 && survey.samples.length > FEW_PAGES))
      )
        return [];
      const common: Signals = [
        ['most guesses are wrong', 1],
        ...naming,
        ['some values have another shape', 1 - shape],
        ['value only names a choice', named],
        ['values name winners and losers', name === 'bidOutcome' ? marksWinners(pairs, context) : 0],
        [
          'value reads as that choice',
          name === 'type' ? meanOf(pairs, ({ value }) => readsAsItsType(value, context)) : 0,
        ],
      ];
      let fitting = shape === 1 && usage.firsts.length <= VALUES_JUDGED ? usage.firsts : undefined;
      return [
        {
          usage,
          target,
          fitting: candidate && (() => (fitting ??= usage.firsts.filter(({ pair }) => fits(pair, target)))),
          common: common.filter(([, strength]) => strength > 0),
          particular: signals.particular(usage, target, strengthOf({ common: naming }, 'label surely names it')),
          first: 0,
          p: 0,
        },
      ];
    });
  });
}

/** The guesses that stand a chance by themselves, each with what the others add to its signals. */
export function withJointSignals(
  guesses: readonly Guess[],
  survey: Survey,
  context: Context,
  alone: SignalWeights,
): Guess[] {
  const hopeful = guesses
    .map((guess) => ({ ...guess, first: probability(guess, alone) }))
    .filter(({ first }) => first > HOPELESS);
  const first = new FirstGuesses(survey, hopeful);
  const [rivals, surroundings] = [new RivalSignals(hopeful, first), new SurroundingSignals(survey, first, context)];
  return hopeful.map((guess) => ({
    ...guess,
    common: [...guess.common, ...rivals.of(guess).filter(([, strength]) => strength > 0)],
    particular: [
      ...guess.particular,
      ...surroundings.of(guess.usage).filter(([signal]) => !OWN_ORDER[guess.target.name]?.test(signal)),
    ],
  }));
}

/** Judges each possible meaning of each usage twice: by itself, and then beside all the others. */
export function guessMeanings(survey: Survey, context: Context, { alone, together }: MeaningModels['fields']): Guess[] {
  const guesses = withJointSignals(possibleGuesses(survey, context), survey, context, alone);
  for (const guess of guesses) guess.p = probability(guess, together);
  return guesses;
}
