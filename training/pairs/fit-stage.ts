import { seeded } from '../../demo/random.js';
import { KINDS, PLACES, SPREAD, type StoredWeights, Weights, WIDTH } from '../../shared/extraction/pair/weights.js';
import { toHundredths } from '../../shared/model/wording.js';
import { descend } from './descend.js';
import type { Example } from './examples.js';
import { addGradient } from './lattice.js';

/** The pull towards 0 on a text's own features, on those of its neighbours, and on a region's. */
const PULL = { own: 6, neighbour: 60, region: 1 };
/** A kind's own weights are pulled harder, and what a dictionary knows hardly at all. */
const PULL_FACTORS = { kind: 3, known: 0.1 };
const DROPOUT = 0.05;
/** These features are never hidden. */
const ALWAYS = new Set([
  'any text',
  'a known label',
  'ends with a colon',
  'starts a line',
  'after a label in its text',
  'a later element on its line',
  'inside a text',
]);
/** Smaller weights change nothing, and would clutter `explain`. */
const SMALLEST = 0.04;

const rounded = (weight: number): number => (Math.abs(weight) < SMALLEST ? 0 : toHundredths(weight));

/** The weights that are fitted are a table that all kinds of text share, and then each kind's difference from it. */
function fitTexts(examples: Example[], clues: readonly string[]): StoredWeights['texts'] {
  const weights = new Weights({ texts: {}, regions: {} }, clues);
  const { rows, tables } = weights;
  const size = rows.length * WIDTH;
  const fitted = new Float64Array((1 + KINDS.length) * size);
  const gradients = tables.map(() => new Float64Array(size));
  const isOfNeighbour = rows.map((name) => PLACES.some((place) => place && name.startsWith(place)));
  const isKnown = rows.map((name) => name.startsWith('a known '));
  const random = seeded('dropout');
  const scales = new Float64Array(size);
  descend(fitted, {
    examples,
    addGradient(batch, gradient) {
      // Each feature is hidden now and then, so that no one of them is relied on.
      for (let at = 0; at < size; at += SPREAD) {
        const spared = ALWAYS.has(weights.features[at / SPREAD] ?? 'any text');
        scales.fill(spared ? 1 : random.chance(DROPOUT) ? 0 : 1 / (1 - DROPOUT), at, at + SPREAD);
      }
      tables.forEach((table, kind) => {
        for (let at = 0; at < size; at++)
          table[at] = (scales[at] as number) * ((fitted[at] as number) + (fitted[(kind + 1) * size + at] as number));
      });
      weights.forget();
      for (const { sequence, weight } of batch) addGradient(sequence, weights, gradients, weight);
      gradients.forEach((slopes, kind) => {
        for (let at = 0; at < size; at++) {
          const slope = (scales[at] as number) * (slopes[at] as number);
          (gradient[at] as number) += slope;
          gradient[(kind + 1) * size + at] = slope;
        }
        slopes.fill(0);
      });
    },
    pull: (at) =>
      (isOfNeighbour[Math.floor((at % size) / WIDTH)] ? PULL.neighbour : PULL.own) *
      (at < size ? 1 : PULL_FACTORS.kind) *
      (isKnown[Math.floor((at % size) / WIDTH)] ? PULL_FACTORS.known : 1),
    passes: 7,
    rate: 0.03,
  });
  const tableAt = (from: number): Record<string, number[]> => {
    const named = rows.map(
      (name, row) => [name, [...fitted.subarray(from + row * WIDTH, from + (row + 1) * WIDTH)].map(rounded)] as const,
    );
    return Object.fromEntries(named.filter(([, columns]) => columns.some(Boolean)));
  };
  return Object.fromEntries(['any', ...KINDS].map((kind, at) => [kind, tableAt(at * size)]));
}

/** Logistic regression. */
function fitRegions(pages: Example[]): StoredWeights['regions'] {
  const names = [
    ...new Set(pages.flatMap(({ regions }) => regions.flatMap(({ features }) => [...features.keys()]))),
  ].sort();
  const places = new Map(names.map((name, at) => [name, at]));
  const examples = pages.flatMap(({ regions, weight }) =>
    regions.map(({ features, down }) => ({
      amounts: [...features].map(([name, amount]) => [places.get(name) as number, amount] as const),
      down,
      weight: weight / Math.sqrt(regions.length),
    })),
  );
  const weights = new Float64Array(names.length);
  descend(weights, {
    examples,
    addGradient(batch, gradient) {
      for (const { amounts, down, weight } of batch) {
        const score = amounts.reduce((sum, [at, amount]) => sum + amount * (weights[at] as number), 0);
        const slope = weight * (1 / (1 + Math.exp(-score)) - Number(down));
        for (const [at, amount] of amounts) (gradient[at] as number) += slope * amount;
      }
    },
    pull: () => PULL.region,
    passes: 30,
    rate: 0.05,
  });
  return Object.fromEntries(
    names.map((name, at) => [name, rounded(weights[at] as number)]).filter(([, weight]) => weight),
  );
}

export const fitStage = (examples: Example[], clues: readonly string[]): StoredWeights => ({
  texts: fitTexts(examples, clues),
  regions: fitRegions(examples),
});
