import { meanOf } from '../../model/mean.js';
import { spread } from '../../model/spread.js';
import { sharingFields } from '../interpret/mapping.js';
import { type Context, shareOf } from './context.js';
import type { Guess } from './guesses.js';
import { type Signals, squashed, strengthOf } from './signals.js';
import { BARE_SENSES, TARGETS } from './targets.js';
import type { Occurrence, Survey, Usage } from './usages.js';

const PAGES_JUDGED = 3;
/** The fields that tell what kind of notice a page is, and what part of it a pair stands in. */
const LANDMARKS = [
  'supplier',
  'bidder',
  'buyer',
  'deadline',
  'awardDate',
  'lot',
  'lotTitle',
  'weight',
  'criterion',
  'title',
  'reference',
];
const PARTIES = ['buyer', 'supplier', 'bidder'];
const NAMING = [
  'label names it',
  'label names it first',
  'label beyond doubt names it',
  'label of plain terms names it',
];
/** A page gives these under several labels, and all of them count. */
const LISTS = ['cpv', 'nuts', 'link'];
const NEAR = 4;
const PARTY_REACH = 14;
/** Below this, a first guess says nothing of the others. */
const FAINT = 0.03;

interface Placed {
  occurrence: Occurrence;
  p: number;
}

/** The evidence on a guess that comes from the first guesses at the rest of its pages. */
export class JointSignals {
  private readonly byUsage = new Map<Usage, Map<string, number>>();
  /** For each page and target, the pairs that may be it, the likeliest first. */
  private readonly rivals: Map<string, Placed[]>[];
  /** How surely each usage's label names a target by that target's own sense. */
  private readonly naming = new Map<Usage, Map<string, number>>();
  private readonly own: Occurrence[][];
  private readonly known = new Map<Usage, Signals>();

  constructor(
    survey: Survey,
    guesses: readonly Guess[],
    private readonly context: Context,
  ) {
    for (const usage of survey.usages) this.byUsage.set(usage, new Map(usage.known.map((name) => [name, 1])));
    for (const { usage, target, first } of guesses) if (first > FAINT) this.byUsage.get(usage)?.set(target.name, first);
    for (const guess of guesses) {
      const named = meanOf(NAMING, (signal) => strengthOf(guess, signal));
      this.naming.set(guess.usage, (this.naming.get(guess.usage) ?? new Map()).set(guess.target.name, named));
    }
    // A rule may take a date on some pages and any text on the others, where it is no rival.
    const places = new Map<Usage, Map<string, Occurrence[]>>();
    for (const { usage, target, first, fitting } of guesses)
      if (first > FAINT && fitting) places.set(usage, (places.get(usage) ?? new Map()).set(target.name, fitting()));
    this.own = survey.pages.map((page) => page.filter(({ usage }) => !usage.candidate));
    this.rivals = survey.pages.map(() => new Map());
    for (const [usage, targets] of this.byUsage)
      for (const [name, p] of exclusive(targets))
        for (const occurrence of places.get(usage)?.get(name) ?? usage.firsts) {
          const ofPage = this.rivals[occurrence.page] as Map<string, Placed[]>;
          ofPage.get(name)?.push({ occurrence, p }) ?? ofPage.set(name, [{ occurrence, p }]);
        }
    for (const page of this.rivals) for (const placed of page.values()) placed.sort((a, b) => b.p - a.p);
  }

  private p({ usage }: Occurrence, name: string): number {
    return this.byUsage.get(usage)?.get(name) ?? 0;
  }

  private others({ page, usage }: Occurrence, name: string): Placed[] {
    return (this.rivals[page]?.get(name) ?? []).slice(0, 8).filter(({ occurrence }) => occurrence.usage !== usage);
  }

  /** The likeliest party above a pair, if no other name has come between. */
  private partyAbove({ page, at }: Occurrence, name: string): number {
    const above = (this.own[page] as Occurrence[]).slice(Math.max(0, at - PARTY_REACH), at);
    const party = above.findLast(
      (other) =>
        PARTIES.some((role) => this.p(other, role) > 0.3) ||
        (other.pair.label &&
          shareOf(this.context.senseOf(other.pair.label), ['name', 'organisation', ...PARTIES]) > 0.5),
    );
    return party ? this.p(party, name) : 0;
  }

  private order(here: Occurrence, name: string, sign: number): number {
    const [best] = this.others(here, name);
    const { date } = this.context.readers.values;
    const [own, other] =
      best && /\p{Nd}/u.test(here.pair.value)
        ? [here, best.occurrence].map(({ pair }) => date(pair.value.slice(0, 200))?.value)
        : [];
    return own && other && (own === other ? 0 : own > other ? 1 : -1) === sign ? (best?.p ?? 0) : 0;
  }

  /** A value's part in the odds of all the different values that a page offers for one field, or of its having none. */
  private shareOfOdds(here: Occurrence, name: string, first: number): number {
    const values: Placed[] = [];
    for (const placed of [...this.others(here, name), { occurrence: here, p: first }].sort((a, b) => b.p - a.p))
      if (!values.some(({ occurrence }) => isSame(occurrence, placed.occurrence))) values.push(placed);
    const own = values.find(({ occurrence }) => isSame(occurrence, here))?.p ?? first;
    return odds(own) / values.reduce((sum, { p }) => sum + odds(p), 1);
  }

  general(usage: Usage): Signals {
    const found = this.known.get(usage);
    if (found) return found;
    const judged = spread(usage.firsts, PAGES_JUDGED);
    const mean = (measure: (here: Occurrence) => number | undefined): number => meanOf(judged, measure);
    const around = ({ page, at }: Occurrence, from: number, to: number): Occurrence[] =>
      (this.own[page] as Occurrence[]).slice(Math.max(0, at + from), at + to).filter((other) => other.usage !== usage);
    const most = (others: Occurrence[], name: string): number =>
      Math.max(0, ...others.map((other) => this.p(other, name)));
    const bare = usage.label ? shareOf(this.context.senseOf(usage.label), BARE_SENSES) : 0;
    const onPage = (name: string): number => mean((here) => this.others(here, name)[0]?.p);
    const signals: Signals = [
      ...LANDMARKS.flatMap(
        (name): Signals => [
          [`near a ${name}`, mean((here) => most(around(here, -NEAR, NEAR + 1), name))],
          [`right after a ${name}`, mean((here) => most(around(here, -1, 0), name))],
          [
            `same value as the ${name}`,
            mean((here) => this.others(here, name).find(({ occurrence }) => isSame(occurrence, here))?.p),
          ],
        ],
      ),
      ['page has a supplier', onPage('supplier')],
      [
        'far above the first supplier',
        mean(
          (here) =>
            this.others(here, 'supplier').find(({ occurrence, p }) => p > 0.4 && occurrence.at > here.at + 5)?.p,
        ),
      ],
      ['below a supplier', mean((here) => most(around(here, -PARTY_REACH, 0), 'supplier'))],
      ['bare label on a page with a supplier', bare * onPage('supplier')],
      ['bare label on a page with a deadline', bare * onPage('deadline')],
      ['page has a deadline and no supplier', onPage('deadline') * (1 - onPage('supplier'))],
      ...PARTIES.map((name): Signals[0] => [`party above is a ${name}`, mean((here) => this.partyAbove(here, name))]),
      ['before the deadline', mean((here) => this.order(here, 'deadline', -1))],
      ['after the deadline', mean((here) => this.order(here, 'deadline', 1))],
      ['before the publication', mean((here) => this.order(here, 'publishedOn', -1))],
      ['after the publication', mean((here) => this.order(here, 'publishedOn', 1))],
    ];
    const telling = signals.filter(([, strength]) => strength > FAINT);
    this.known.set(usage, telling);
    return telling;
  }

  /** How a guess stands against the others at its target, and against the other guesses at its usage. */
  contest({ usage, target, first }: Guess): Signals {
    const judged = spread(usage.firsts, PAGES_JUDGED);
    const best = (test: (other: Occurrence, here: Occurrence) => boolean): number =>
      meanOf(judged, (here) => this.others(here, target.name).find(({ occurrence }) => test(occurrence, here))?.p);
    // A labelled value and one that a rule might take are not on equal terms, so they have signals of their own.
    const differs =
      (isPeer: boolean) =>
      (other: Occurrence, here: Occurrence): boolean =>
        !isSame(other, here) && (!other.usage.candidate === !usage.candidate) === isPeer;
    const [rival, otherKind] = [best(differs(true)), best(differs(false))];
    const elsewhere = TARGETS.filter((other) => other !== target && !other.shares).map(
      ({ name }) => this.byUsage.get(usage)?.get(name) ?? 0,
    );
    const single = target.single ? 1 : 0;
    const named = (one: Usage): number => this.naming.get(one)?.get(target.name) ?? 0;
    /** The most that a likely rival of another value has of something. */
    const ofRivals = (measure: (other: Placed) => number): number =>
      meanOf(LISTS.includes(target.type) ? [] : judged, (here) =>
        Math.max(0, ...this.others(here, target.name).map((one) => (isSame(one.occurrence, here) ? 0 : measure(one)))),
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

const odds = (p: number): number => p / (1.001 - p);

const SHARING = sharingFields();

/** A value has one main meaning, so what is surely the title is no rival for the buyer. */
function exclusive(targets: ReadonlyMap<string, number>): [name: string, p: number][] {
  const best = Math.max(0, ...[...targets].map(([name, p]) => (SHARING.has(name) ? 0 : p)));
  return [...targets].map(([name, p]) => [
    name,
    SHARING.has(name) || p === best ? p : odds(p) / (1 + odds(p) + odds(best)),
  ]);
}

function isPart(part: Occurrence, whole: Occurrence): boolean {
  const [short, long] = [squashed(part.pair.value), squashed(whole.pair.value)];
  return short.length > 4 && short !== long && long.includes(short);
}

function isSame(a: Occurrence, b: Occurrence): boolean {
  const [short, long] = [squashed(a.pair.value), squashed(b.pair.value)].sort((x, y) => x.length - y.length) as [
    string,
    string,
  ];
  return short === long || (short.length > 7 && long.startsWith(short) && /\d$/.test(short));
}
