import assert from 'node:assert/strict';
import { failuresOf } from '../../shared/crawling/stages/failures.js';
import { handle } from '../../shared/crawling/stages/handle.js';
import { readRun } from '../../shared/crawling/stages/status.js';
import { Consumers, memoryStore, runWith } from '../support/memory.js';

class Killed extends Error {}

/** All that a run leaves behind, without what names the run itself. */
async function outcomeOf(objects, sources, id, { tally }) {
  const store = memoryStore(objects);
  const { state, counts, files, problems, drift, quality } = await readRun(store, 'portal', id);
  const stored = [...objects].filter(([key]) => /^(?:records|work)\/|quality/.test(key));
  const outcome = {
    run: { state, counts, files, problems, drift, quality },
    // Sums of fractions depend on their order.
    tally: { ...tally, unpaired: tally.unpaired.toFixed(9) },
    proposal: sources.proposal,
    failures: (await failuresOf(store, 'portal', id)).map(({ url, reason }) => `${url} ${reason}`).sort(),
    stored: Object.fromEntries(stored.map(([key, body]) => [key, Buffer.from(body).toString()])),
  };
  return JSON.parse(JSON.stringify(outcome).replace(/run-(?:calm|\d+)/g, 'RUN'));
}

/** Keeps the tally of the whole run, which is deleted with its state. */
const watchingTally = (store, seen) => ({
  ...store,
  async put(key, body) {
    if (key.endsWith('/state.json')) seen.tally = JSON.parse(body).tally ?? seen.tally;
    await store.put(key, body);
  },
});

/** Does a run in one lane with no trouble, and returns what it leaves. */
export async function runCalmly(objects, sources, startOf) {
  const seen = {};
  await runWith(1, startOf('run-calm'), { store: watchingTally(memoryStore(objects), seen), sources });
  return outcomeOf(objects, sources, 'run-calm', seen);
}

/** Does a run in several lanes, with messages that are repeated, late or lost, and consumers that are killed. */
export async function runTroubled(random, objects, sources, startOf, checkEnd) {
  const seen = {};
  const rates = { kill: random.pick([0, 0.03, 0.08]), lose: random.pick([0, 0.15]), repeat: random.pick([0, 0.3]) };
  const lanes = random.pick([1, 2, 3, 16]);
  const figures = { killed: 0, lost: 0, repeated: 0, resumed: 0 };
  const late = [];
  function post(message) {
    if (random.chance(rates.lose)) return void figures.lost++;
    consumers.add(message);
    if (random.chance(0.1) && late.length > 0) consumers.add(random.pick(late));
    if (!random.chance(rates.repeat)) return;
    figures.repeated++;
    late.push(message);
    if (random.chance(0.5)) consumers.add(message);
  }
  const consumers = new Consumers(random.pick([1, lanes, 16]), async ({ message, attempt }) => {
    // A process that has died does nothing more, whatever its code catches.
    let dead = false;
    const around = async (action, key, act) => {
      for (let turns = random.between(0, 12); turns > 0; turns--) await undefined;
      // A death while one page is being watched condemns that page, which has a test of its own.
      const isSafe = action === 'get' || action === 'list' || key.includes('suspects-pages');
      const moment = !isSafe && random.chance(rates.kill) && random.pick(['before', 'after']);
      dead ||= moment === 'before';
      const result = dead ? undefined : act();
      dead ||= Boolean(moment);
      if (dead) throw new Killed();
      if (key === 'runs/portal/run-0.json' && action === 'put') checkEnd(JSON.parse(objects.get(key)));
      return result;
    };
    const store = watchingTally(memoryStore(objects, around), seen);
    const queue = { send: (sent) => around('send', '', () => post(sent)) };
    const delivery = { budgetMs: random.pick([0, 60_000]), attempt };
    return handle(message, { store, sources, queue, lanes, report() {} }, delivery).catch((error) => {
      if (!(error instanceof Killed)) throw error;
      figures.killed++;
      return 'again';
    });
  });
  const start = startOf('run-0');
  consumers.add(start);
  await consumers.idle();
  // After a lost message the run waits, until the same command is given again.
  while ((await readRun(memoryStore(objects), 'portal', 'run-0')).state === 'unfinished') {
    assert(figures.lost > 0 && figures.resumed < 200, 'the run does not end');
    consumers.add(startOf(`run-${++figures.resumed}`));
    await consumers.idle();
  }
  // A repeated command that found the run all but ended has begun another, which is left to end too.
  rates.lose = 0;
  for (const key of [...objects.keys()].filter((one) => /^runs\/portal\/run-[1-9]/.test(one)))
    consumers.add(startOf(/run-\d+/.exec(key)[0]));
  await consumers.idle();
  for (const message of [start, ...late]) consumers.add(message);
  await consumers.idle();
  return { figures, outcome: await outcomeOf(objects, sources, 'run-0', seen) };
}
