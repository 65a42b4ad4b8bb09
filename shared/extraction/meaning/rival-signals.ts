import { meanOf } from '../../model/mean.js';
import { spread } from '../../model/spread.js';
import { type FirstGuesses, isSame, odds, PAGES_JUDGED, type Placed } from './first-guesses.js';
import type { Guess } from './guesses.js';
import { type Signals, squashed, strengthOf } from './signals.js';
import { TARGETS } from './targets.js';
import type { Occurrence, Usage } from './usages.js';

const NAMING = [
  'label names it',
  'label names it first',
  'label beyond doubt names it',
  'label of plain terms names it',
];
/** A page gives these under several labels, and all of them count. */
const LISTS = ['cpv', 'nuts', 'link'];

function isPart(part: Occurrence, whole: Occurrence): boolean {
  const [short, long] = [squashed(part.pair.value), squashed(whole.pair.value)];
  return short.length > 4 && short !== long && long.includes(short);
}

/** How a guess stands against the others at its target, and against the other guesses at its usage. */
export class RivalSignals {
  /** How surely each usage's label names a target by that target's own sense. */
  private readonly naming = new Map<Usage, Map<string, number>>();

  constructor(
    guesses: readonly Guess[],
    private readonly first: FirstGuesses,
  ) {
    for (const guess of guesses) {
      const named = meanOf(NAMING, (signal) => strengthOf(guess, signal));
      this.naming.set(guess.usage, (this.naming.get(guess.usage) ?? new Map()).set(guess.target.name, named));
    }
  }

  /** A value's part in the odds of all the different values that a page offers for one field, or of its having none. */
  private shareOfOdds(here: Occurrence, name: string, first: number): number {
    const values: Placed[] = [];
    for (const placed of [...this.first.others(here, name), { occurrence: here, p: first }].sort((a, b) => b.p - a.p))
      if (!values.some(({ occurrence }) => isSame(occurrence, placed.occurrence))) values.push(placed);
    const own = values.find(({ occurrence }) => isSame(occurrence, here))?.p ?? first;
    return odds(own) / values.reduce((sum, { p }) => sum + odds(p), 1);
  }

  of({ usage, target, first }: Guess): Signals {
    const judged = spread(usage.firsts, PAGES_JUDGED);
    const best = (test: (other: Occurrence, here: Occurrence) => boolean): number =>
      meanOf(
        judged,
        (here) => this.first.others(here, target.name).find(({ occurrence }) => test(occurrence, here))?.p,
      );
    // A labelled value and one that a rule might take are not on equal terms, so they have signals of their own.
    const differs =
      (isPeer: boolean) =>
      (other: Occurrence, here: Occurrence): boolean =>
        !isSame(other, here) && (!other.usage.candidate === !usage.candidate) === isPeer;
    const [rival, otherKind] = [best(differs(true)), best(differs(false))];
    const elsewhere = TARGETS.filter((other) => other !== target && !other.shares).map(({ name }) =>
      this.first.p(usage, name),
    );
    const single = target.single ? 1 : 0;
    const named = (one: Usage): number => this.naming.get(one)?.get(target.name) ?? 0;
    /** The most that a likely rival of another value has of something. */
    const ofRivals = (measure: (other: Placed) => number): number =>
      meanOf(LISTS.includes(target.type) ? [] : judged, (here) =>
        Math.max(
          0,
          ...this.first.others(here, target.name).map((one) => (isSame(one.occurrence, here) ? 0 : measure(one))),
        ),
      );
    const bestNamed = ofRivals(({ occurrence, p }) => named(occurrence.usage) * Math.min(1, 3 * p));
    // The awards of one page differ in their values, and mostly share their labels.
    const otherLabel = single ? 0 : ofRivals(({ occurrence, p }) => (occurrence.usage.key === usage.key ? 0 : p));
    return [
      ['another label names it better', Math.max(0, bestNamed - named(usage))],
      ['no other label names it as well', Math.max(0, named(usage) - bestNamed)],
      ['another label is likelier', Math.max(0, otherLabel - first)],
      ['the likeliest label on its page', !single && first > otherLabel ? Math.min(1, first * 4) : 0],
      ['holds a likely value and more', single * best((other, here) => isPart(other, here))],
      ['is a part of a likely value', single * best((other, here) => isPart(here, other))],
      ['surely another field', target.shares ? 0 : Math.max(0, ...elsewhere) ** 2],
      ['likely by itself', first],
      ['odds likely by itself', Math.max(0, Math.min(1, Math.log(odds(first)) / 12 + 0.5))],
      ['likeliest by a margin', single * meanOf(judged, (here) => this.shareOfOdds(here, target.name, first))],
      ['likeliest, with no rival', single * (1 - Math.max(rival, otherKind)) * Math.sqrt(first)],
      ['another value is likelier', single * Math.max(0, rival - first)],
      ['another value is likely too', single * rival * first],
      [
        'an earlier value is likely too',
        single * first * best((other, here) => differs(true)(other, here) && other.at < here.at),
      ],
      [
        usage.candidate ? 'a labelled value is likely' : 'a value with no label is likelier',
        single * (usage.candidate ? otherKind : Math.max(0, otherKind - first)),
      ],
      ['the likeliest on its page', first > Math.max(rival, otherKind) ? single * Math.min(1, first * 4) : 0],
      [
        'another pair agrees',
        // Every list of bidders repeats the winner.
        target.name.startsWith('bid') && !target.single
          ? 0
          : best((other, here) => isSame(other, here) && !(other.usage.candidate && usage.candidate)),
      ],
      [
        'a value on more pages is likely too',
        single * best((other) => other.usage.firsts.length > 1.5 * usage.firsts.length),
      ],
      ['likelier as another field', target.shares ? 0 : Math.max(0, Math.max(...elsewhere) - first)],
    ];
  }
}
