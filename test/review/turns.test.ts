import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { alone } from '../../shared/tuning/review/turns.js';
import { memoryStore } from '../support/memory.js';
import { range, travel } from '../support/portal.js';

test('reviews of a bucket take turns', async () => {
  const store = memoryStore(new Map(), (_action, _key, act) => sleep(1).then(act));
  let count = 0;
  const addOne = async () => {
    const before = count;
    await sleep(10);
    count = before + 1;
  };
  await Promise.all(range(1, 4).map(() => alone(store, addOne)));
  expect([count, store.objects.size]).toEqual([4, 0]);
});

test('a claim from another machine holds for a minute', async () => {
  const [store, work] = [memoryStore(new Map([['locks/review/elsewhere-1-a', '']])), vi.fn(async () => {})];
  const done = alone(store, work);
  await sleep(100);
  expect(work).not.toHaveBeenCalled();
  travel(1);
  await done;
  expect([work.mock.calls.length, store.objects.size]).toEqual([1, 0]);
});
