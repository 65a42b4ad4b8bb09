import { meanOf } from '../../model/mean.js';
import { spread } from '../../model/spread.js';
import { type Context, shareOf } from './context.js';
import { FAINT, type FirstGuesses, isSame, PAGES_JUDGED } from './first-guesses.js';
import type { Signals } from './signals.js';
import { BARE_SENSES } from './targets.js';
import type { Occurrence, Survey, Usage } from './usages.js';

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
const NEAR = 4;
const PARTY_REACH = 14;

/** The evidence on a usage that comes from the first guesses at the pairs around it. */
export class SurroundingSignals {
  private readonly own: Occurrence[][];
  private readonly known = new Map<Usage, Signals>();

  constructor(
    survey: Survey,
    private readonly first: FirstGuesses,
    private readonly context: Context,
  ) {
    this.own = survey.pages.map((page) => page.filter(({ usage }) => !usage.candidate));
  }

  /** The likeliest party above a pair, if no other name has come between. */
  private partyAbove({ page, at }: Occurrence, name: string): number {
    const above = (this.own[page] as Occurrence[]).slice(Math.max(0, at - PARTY_REACH), at);
    const party = above.findLast(
      (other) =>
        PARTIES.some((role) => this.first.p(other.usage, role) > 0.3) ||
        (other.pair.label &&
          shareOf(this.context.senseOf(other.pair.label), ['name', 'organisation', ...PARTIES]) > 0.5),
    );
    return party ? this.first.p(party.usage, name) : 0;
  }

  private order(here: Occurrence, name: string, sign: number): number {
    const [best] = this.first.others(here, name);
    const { date } = this.context.readers.values;
    const [own, other] =
      best && /\p{Nd}/u.test(here.pair.value)
        ? [here, best.occurrence].map(({ pair }) => date(pair.value.slice(0, 200))?.value)
        : [];
    return own && other && (own === other ? 0 : own > other ? 1 : -1) === sign ? (best?.p ?? 0) : 0;
  }

  of(usage: Usage): Signals {
    const found = this.known.get(usage);
    if (found) return found;
    const judged = spread(usage.firsts, PAGES_JUDGED);
    const mean = (measure: (here: Occurrence) => number | undefined): number => meanOf(judged, measure);
    const around = ({ page, at }: Occurrence, from: number, to: number): Occurrence[] =>
      (this.own[page] as Occurrence[]).slice(Math.max(0, at + from), at + to).filter((other) => other.usage !== usage);
    const most = (others: Occurrence[], name: string): number =>
      Math.max(0, ...others.map((other) => this.first.p(other.usage, name)));
    const bare = usage.label ? shareOf(this.context.senseOf(usage.label), BARE_SENSES) : 0;
    const onPage = (name: string): number => mean((here) => this.first.others(here, name)[0]?.p);
    const signals: Signals = [
      ...LANDMARKS.flatMap(
        (name): Signals => [
          [`near a ${name}`, mean((here) => most(around(here, -NEAR, NEAR + 1), name))],
          [`right after a ${name}`, mean((here) => most(around(here, -1, 0), name))],
          [
            `same value as the ${name}`,
            mean((here) => this.first.others(here, name).find(({ occurrence }) => isSame(occurrence, here))?.p),
          ],
        ],
      ),
      ['page has a supplier', onPage('supplier')],
      [
        'far above the first supplier',
        mean(
          (here) =>
            this.first.others(here, 'supplier').find(({ occurrence, p }) => p > 0.4 && occurrence.at > here.at + 5)?.p,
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
}
