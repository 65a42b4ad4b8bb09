import { eachWeight, type Guess, sigmoid } from '../../shared/extraction/meaning/guesses.js';
import type { SignalWeights } from '../../shared/extraction/meaning/models.js';
import { byCodeUnit } from '../../shared/model/text.js';
import { chanceOf, shuffled } from './chance.js';
import { directionOf } from './directions.js';

/** A guess as numbers, with how right it is and how much it counts. */
export interface SignalExample {
  ids: Int32Array;
  strengths: Float32Array;
  right: number;
  weight: number;
}

const FIT = {
  epochs: 10,
  rate: 0.35,
  /** How hard a weight is pulled to 0. Those that all fields share have the most examples behind them. */
  pull: { any: 0.02, type: 5, field: 10 },
  least: 0.08,
};

/** Numbers the weights of a model. */
export class SignalIndex {
  private readonly ids = new Map<string, Map<string, number>>();
  private readonly names: [part: string, signal: string][] = [];

  example(guess: Guess, right: number, weight: number): SignalExample {
    const [ids, strengths]: [number[], number[]] = [[], []];
    eachWeight(guess, (part, signal, strength) => {
      const ofPart = this.ids.get(part) ?? (this.ids.set(part, new Map()).get(part) as Map<string, number>);
      if (!ofPart.has(signal)) ofPart.set(signal, this.names.push([part, signal]) - 1);
      ids.push(ofPart.get(signal) as number);
      strengths.push(strength);
    });
    return { ids: Int32Array.from(ids), strengths: Float32Array.from(strengths), right, weight };
  }

  /** Fits a logistic model by stochastic gradient descent, and averages the later passes. */
  fit(examples: SignalExample[]): SignalWeights {
    const [weights, sums, moved, mass] = [0, 0, 0.01, 1e-9].map((start) =>
      new Float64Array(this.names.length).fill(start),
    ) as [Float64Array, Float64Array, Float64Array, Float64Array];
    for (const { ids } of examples) for (const id of ids) (mass[id] as number)++;
    const pulls = this.names.map(
      ([part], id) =>
        FIT.pull[part === 'any' ? 'any' : part.startsWith('any ') ? 'type' : 'field'] / (mass[id] as number),
    );
    const directions = Int8Array.from(this.names, ([part, signal]) => directionOf(part, signal));
    const order = shuffled(examples, chanceOf('signals'));
    for (let epoch = 0; epoch < FIT.epochs; epoch++) {
      for (const example of order) {
        const { ids, strengths, right, weight } = example;
        let score = 0;
        for (let at = 0; at < ids.length; at++)
          score += (weights[ids[at] as number] as number) * (strengths[at] as number);
        const error = weight * (sigmoid(score) - right);
        for (let at = 0; at < ids.length; at++) {
          const id = ids[at] as number;
          const gradient = error * (strengths[at] as number) + (pulls[id] as number) * (weights[id] as number);
          (moved[id] as number) += gradient * gradient;
          (weights[id] as number) -= (FIT.rate * gradient) / Math.sqrt(moved[id] as number);
          if ((weights[id] as number) * (directions[id] as number) < 0) weights[id] = 0;
        }
      }
      if (epoch >= FIT.epochs / 2)
        for (const [id, weight] of weights.entries()) (sums[id] as number) += (2 * weight) / FIT.epochs;
    }
    const model: SignalWeights = {};
    const named = this.names.map(([part, signal], id) => ({
      part,
      signal,
      weight: Math.round((sums[id] as number) * 100) / 100,
    }));
    for (const { part, signal, weight } of named.sort(
      (a, b) => byCodeUnit(a.part, b.part) || byCodeUnit(a.signal, b.signal),
    )) {
      model[part] ??= {};
      if (Math.abs(weight) >= FIT.least) model[part][signal] = weight;
    }
    return model;
  }
}
