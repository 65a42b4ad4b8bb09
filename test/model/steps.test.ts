import { expect, it } from 'vitest';
import { atOnce, inTurns } from '../../shared/model/steps.js';

function* work(name, count, log, failsAt = -1) {
  for (let step = 0; step < count; step++) {
    if (step > 0) yield;
    if (step === failsAt) throw new Error(`${name} failed`);
    log.push(`${name}${step}`);
  }
  return name;
}

it('takes all steps of one work at once', () => {
  const log = [];
  expect(atOnce(work)('a', 3, log)).toBe('a');
  expect(log).toEqual(['a0', 'a1', 'a2']);
});

it('takes each step for all works before the next, and keeps their order', () => {
  const log = [];
  expect(inTurns([work('a', 3, log), work('b', 1, log), work('c', 2, log)], String)).toEqual(['a', 'b', 'c']);
  expect(log).toEqual(['a0', 'b0', 'c0', 'a1', 'c1', 'a2']);
});

it('ends only the work that throws', () => {
  const log = [];
  expect(inTurns([work('a', 3, log, 1), work('b', 3, log)], ({ message }) => message)).toEqual(['a failed', 'b']);
  expect(log).toEqual(['a0', 'b0', 'b1', 'b2']);
});
