import { sharingFields } from '../interpret/mapping.js';
import type { Guess } from './guesses.js';
import { squashed } from './signals.js';
import type { Occurrence, Survey, Usage } from './usages.js';

export const PAGES_JUDGED = 3;
/** Below this, a first guess says nothing of the others. */
export const FAINT = 0.03;
const MOST_RIVALS = 8;
const SHARING = sharingFields();

export interface Placed {
  occurrence: Occurrence;
  p: number;
}

export const odds = (p: number): number => p / (1.001 - p);

/** A value has one main meaning, so what is surely the title is no rival for the buyer. */
function exclusive(targets: ReadonlyMap<string, number>): [name: string, p: number][] {
  const best = Math.max(0, ...[...targets].map(([name, p]) => (SHARING.has(name) ? 0 : p)));
  return [...targets].map(([name, p]) => [
    name,
    SHARING.has(name) || p === best ? p : odds(p) / (1 + odds(p) + odds(best)),
  ]);
}

export function isSame(a: Occurrence, b: Occurrence): boolean {
  const [short, long] = [squashed(a.pair.value), squashed(b.pair.value)].sort((x, y) => x.length - y.length) as [
    string,
    string,
  ];
  return short === long || (short.length > 7 && long.startsWith(short) && /\d$/.test(short));
}

/** What the first pass made of a sample, by usage and by page. */
export class FirstGuesses {
  private readonly byUsage = new Map<Usage, Map<string, number>>();
  /** For each page and target, the pairs that may be it, the likeliest first. */
  private readonly rivals: Map<string, Placed[]>[];

  constructor(survey: Survey, guesses: readonly Guess[]) {
    for (const usage of survey.usages) this.byUsage.set(usage, new Map(usage.known.map((name) => [name, 1])));
    for (const { usage, target, first } of guesses) if (first > FAINT) this.byUsage.get(usage)?.set(target.name, first);
    // A rule may take a date on some pages and any text on the others, where it is no rival.
    const places = new Map<Usage, Map<string, Occurrence[]>>();
    for (const { usage, target, first, fitting } of guesses)
      if (first > FAINT && fitting) places.set(usage, (places.get(usage) ?? new Map()).set(target.name, fitting()));
    this.rivals = survey.pages.map(() => new Map());
    for (const [usage, targets] of this.byUsage)
      for (const [name, p] of exclusive(targets))
        for (const occurrence of places.get(usage)?.get(name) ?? usage.firsts) {
          const ofPage = this.rivals[occurrence.page] as Map<string, Placed[]>;
          ofPage.get(name)?.push({ occurrence, p }) ?? ofPage.set(name, [{ occurrence, p }]);
        }
    for (const page of this.rivals) for (const placed of page.values()) placed.sort((a, b) => b.p - a.p);
  }

  p(usage: Usage, name: string): number {
    return this.byUsage.get(usage)?.get(name) ?? 0;
  }

  /** The other pairs of its page that may be a target. */
  others({ page, usage }: Occurrence, name: string): Placed[] {
    const placed = this.rivals[page]?.get(name) ?? [];
    return placed.slice(0, MOST_RIVALS).filter(({ occurrence }) => occurrence.usage !== usage);
  }
}
