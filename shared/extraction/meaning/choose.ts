import { UNLABELLED } from '../../model/record.js';
import { byCodeUnit } from '../../model/text.js';
import { toHundredths } from '../../model/wording.js';
import { createMapper } from '../interpret/mapping.js';
import { FIELDS, type Mapping, type Meaning } from '../interpret/meaning-schema.js';
import type { Rule } from '../rescue/rule-schema.js';
import { type Context, shareOf } from './context.js';
import { type Decision, entriesFor, keyOf, startOf } from './entries.js';
import { contributions, type Guess, sigmoid } from './guesses.js';
import type { MeaningModels } from './models.js';
import { sureGuesses } from './ranking.js';
import { SURE, withRulings } from './rulings.js';
import type { Survey, Usage } from './usages.js';

export interface Chosen {
  fields: Mapping[];
  suggestions: Mapping[];
  rules: Rule[];
}

const WEAKEST_SUGGESTION = 0.15;
const MOST_SUGGESTIONS = 30;

const firstValue = ({ usage }: Guess): string | undefined => usage.firsts[0]?.pair.value;

/** An id whose label says whose it is need not stand beside the name. */
function fieldOf({ usage, target }: Guess, { senseOf }: Context): string {
  const owned =
    target.name === 'id' && ['buyerId', 'supplierId'].find((sense) => shareOf(senseOf(usage.label), [sense]) > 0.6);
  return owned || target.name;
}

/** The heading that gives a guess its meaning, where its label alone does not. */
function headingOf({ usage, target }: Guess, { senseOf }: Context): string | undefined {
  if (shareOf(senseOf(usage.label), target.senses) >= 0.4 || target.type === 'qualifier') return undefined;
  const telling = usage.section.findLast((heading) => shareOf(senseOf(heading), target.senses) > 0.3);
  return telling ?? (shareOf(senseOf(usage.label), target.bare) > 0.4 ? usage.section.at(-1) : undefined);
}

export const ruleKey = (field: string, taken: Set<string>): string => {
  const base = UNLABELLED + field.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  let key = base;
  for (let count = 2; taken.has(key); count++) key = `${base}-${count}`;
  taken.add(key);
  return key;
};

/** Turns the guesses into a dictionary's entries and rules. */
export function choose(
  guesses: readonly Guess[],
  survey: Survey,
  meaning: Meaning & { rules: Rule[] },
  context: Context,
  model: MeaningModels['fields'],
): Chosen {
  const [slope = 1, offset = 0] = model.calibration;
  const scored = (entry: Mapping, guess: Guess | undefined): Mapping => {
    if (!guess) return entry;
    const reasons = [...contributions(guess, model.together)]
      .filter(([signal]) => signal !== 'likely by itself')
      .sort((a, b) => b[1] - a[1]);
    const why = reasons
      .slice(0, 2)
      .map(([signal, weight]) => `${signal} +${weight.toFixed(1)}`)
      .join('; ');
    return {
      ...entry,
      score: Math.min(0.99, toHundredths(sigmoid(slope * Math.log(guess.p / (1 - guess.p)) + offset))),
      why,
    };
  };
  const sure = sureGuesses(withRulings(guesses, survey.samples.length, context), survey);
  const ofUsage = new Map<Usage, Guess[]>();
  for (const guess of sure) ofUsage.set(guess.usage, [...(ofUsage.get(guess.usage) ?? []), guess]);

  const ranks = new Map(sure.map((guess, at) => [guess, at]));
  const ranked: [Mapping, Guess | undefined][] = [];
  const rules: Rule[] = [];
  const keys = new Set([...meaning.fields.map(({ key }) => key), ...meaning.rules.flatMap(({ take }) => take ?? [])]);
  for (const [{ candidate }, own] of ofUsage) {
    if (!candidate) continue;
    for (const guess of own) {
      const key = ruleKey(guess.target.name, keys);
      rules.push({ take: key, ...candidate.rule });
      ranked.push([{ field: guess.target.name, key }, guess]);
    }
  }
  const possible = new Set(guesses.map(({ usage }) => usage));
  for (const key of new Set([...ofUsage.keys()].flatMap((usage) => (usage.candidate ? [] : usage.key)))) {
    // A usage whose values could give no fact needs no exception.
    const others = survey.usages.filter(
      (usage) =>
        usage.key === key &&
        !ofUsage.has(usage) &&
        (possible.has(usage) || usage.occurrences.some(({ pair }) => /[\p{L}\p{N}]{3}/u.test(pair.value))),
    );
    const decisions = [...[...ofUsage.keys()].filter((usage) => usage.key === key), ...others].map(
      (usage): Decision => {
        const own = ofUsage.get(usage) ?? [];
        const fields = [
          ...usage.known.filter((field) => field !== 'none'),
          ...own.map((guess) => fieldOf(guess, context)),
        ];
        return { usage, fields, heading: own[0] && headingOf(own[0], context) };
      },
    );
    for (const [entry, usage] of entriesFor(decisions, meaning.fields, meaning.custom))
      ranked.push([entry, ofUsage.get(usage)?.find((guess) => fieldOf(guess, context) === entry.field)]);
  }
  const rank = (guess: Guess | undefined): number => (guess && ranks.get(guess)) ?? 0;
  ranked.sort(([a, x], [b, y]) => FIELDS.indexOf(a.field) - FIELDS.indexOf(b.field) || rank(x) - rank(y));
  const fields = ranked.map(([entry, guess]) => scored(entry, guess));

  const assign = createMapper([...meaning.fields, ...fields], meaning.custom);
  const doubtful = guesses
    .filter(
      ({ usage, p }) =>
        p >= WEAKEST_SUGGESTION &&
        p < SURE &&
        !usage.candidate &&
        (usage.firsts.length > 1 || survey.samples.length <= 10),
    )
    .filter(({ usage: { firsts } }) =>
      firsts.every(({ pair, above }) => assign(pair, above?.key).every(({ field }) => field === 'none')),
    )
    .filter((guess) => !sure.some((one) => one.target === guess.target && firstValue(one) === firstValue(guess)))
    .sort((a, b) => b.p - a.p || byCodeUnit(a.usage.key, b.usage.key))
    .map((guess) => {
      const section = startOf(headingOf(guess, context) ?? '');
      return scored({ field: guess.target.name, key: keyOf(guess.usage), ...(section && { section }) }, guess);
    });
  const suggestions = [
    ...new Map(doubtful.toReversed().map((entry) => [`${entry.key} ${entry.section}`, entry])).values(),
  ];
  return {
    fields,
    suggestions: suggestions.sort((a, b) => (b.score ?? 0) - (a.score ?? 0)).slice(0, MOST_SUGGESTIONS),
    rules,
  };
}
