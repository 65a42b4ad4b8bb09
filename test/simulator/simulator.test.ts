import { expect, onTestFinished, test } from 'vitest';
import { stackEngine } from '../../shared/engines/aws/engine.js';
import { scratchFolder } from '../support/cli.js';
import { STACK, startStack } from '../support/local-stack.js';
import { range } from '../support/portal.js';
import { onLaptop, onStack } from './engines.js';
import { simulatePackages } from './packages.js';
import { simulateRerun } from './reruns.js';
import { simulate } from './simulate.js';

/** `SEEDS=1-1000`, `RERUN_SEEDS=1-1000`, `PACKAGE_SEEDS=1-100` and `AWS_SEEDS=1-50` give the full run. */
function seedsOf(variable, usual) {
  const [first, last = first] = (process.env[variable] ?? usual).split('-').map(Number);
  return range(first, last);
}

async function simulateAll(seeds, open, atOnce) {
  const [broken, sums] = [[], { crawls: 0, complete: 0, killed: 0 }];
  const waiting = seeds.values();
  const work = async () => {
    for (const seed of waiting) {
      const figures = await simulate(seed, open).catch((error) => void broken.push(error.message));
      for (const name of Object.keys(figures ?? {})) sums[name] += figures[name];
    }
  };
  await Promise.all(range(1, atOnce).map(work));
  if (seeds.length > 20)
    console.log(`${seeds.length - broken.length} of ${seeds.length} seeds hold`, sums, `\n${broken.join('\n\n')}`);
  expect(broken.join('\n\n')).toBe('');
  expect(sums.complete).toBeGreaterThan(0);
}

test('the three invariants hold on the local engine', { timeout: 3600_000 }, async () => {
  await simulateAll(seedsOf('SEEDS', '1-20'), onLaptop(scratchFolder()), 8);
});

test('they hold for the seeds that each need a rare mechanism', { timeout: 300_000 }, async () => {
  await simulateAll([119, 157, 191, 220, 233, 451, 609, 714, 870, 919], onLaptop(scratchFolder()), 6);
});

test('the three invariants hold on the AWS engine', { timeout: 3600_000 }, async () => {
  const stack = await startStack();
  onTestFinished(stack.close);
  stack.consume(['discover', 'fetch', 'learn', 'extract']);
  await simulateAll(seedsOf('AWS_SEEDS', '1-2'), onStack(stack, await stackEngine(STACK)), 1);
});

test('reruns and imports end exactly as in one calm lane', { timeout: 3600_000 }, async () => {
  const sums = { killed: 0, lost: 0, repeated: 0, resumed: 0, drifted: 0 };
  const seeds = seedsOf('RERUN_SEEDS', '1-16');
  for (const seed of seeds) {
    const figures = await simulateRerun(seed).catch((error) => {
      throw Object.assign(error, { message: `seed ${seed}: ${error.message}` });
    });
    for (const name of Object.keys(sums)) sums[name] += figures[name];
  }
  if (seeds.length > 20) console.log(sums);
  expect(Math.min(...Object.values(sums))).toBeGreaterThan(0);
});

test('crawls of packages end exactly as in one calm lane', { timeout: 3600_000 }, async () => {
  const figures = await simulatePackages(seedsOf('PACKAGE_SEEDS', '1-2'));
  for (const name of ['killed', 'lost', 'repeated']) expect(figures.some((one) => one[name] > 0)).toBe(true);
});
