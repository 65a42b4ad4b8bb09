import { byCodeUnit } from '../../model/text.js';
import { DamagedError, keysUnder, layout, readJson, readOrForget, unlessDamaged, writeJson } from './layout.js';
import type { Store } from './ports.js';
import { noCounts, type Run } from './run.js';
import { loadLanes, loadState, waitsForLanes, withLanes } from './run-state.js';

/** Stands in for a run whose file cannot be read. Nothing else rests on that file. */
function damagedRun(source: string, id: string, key: string): Run {
  const startedAt = id.replace(/^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)(\d{3})Z.*/, '$1-$2-$3T$4:$5:$6.$7Z');
  const problems = [`${key} is damaged; it holds only this run's counts, so you can delete it`];
  return {
    id,
    source,
    kind: 'crawl',
    request: {},
    state: 'incomplete',
    startedAt,
    updatedAt: startedAt,
    counts: noCounts(),
    problems,
  };
}

/** A run as it stands now, finished or not. */
export async function readRun(store: Store, source: string, id: string): Promise<Run | undefined> {
  const key = layout.run(source, id);
  try {
    const run = await readJson<Run>(store, key);
    if (run?.state !== 'unfinished') return run;
    const state = await loadState({ store }, source, id).catch(unlessDamaged);
    if (!state) return await readJson<Run>(store, key);
    const lanes = !state.crawl && waitsForLanes(state) && (await loadLanes(store, state).catch(unlessDamaged));
    return lanes
      ? withLanes(
          state.run,
          lanes.map((lane) => lane.run),
        )
      : state.run;
  } catch (error) {
    if (error instanceof DamagedError) return damagedRun(source, id, key);
    throw error;
  }
}

/** Ids sort by the clock. `places` has another sort key for each run that began while the clock was ahead. */
interface RunOrder {
  last?: string;
  places?: Record<string, string>;
}

export async function placeRun(store: Store, { source, id }: Run): Promise<void> {
  const { last = '', places = {} } = (await readOrForget<RunOrder>(store, layout.runOrder(source))) ?? {};
  if (id === last) return;
  // The clock has been put back, so the runs that it misdated take their place just before this one.
  if (last > id) {
    const ids = await runIds(store, source);
    for (const other of ids) if (other > id && !places[other]) places[other] = `${id.slice(0, 18)} ${other}`;
  }
  await writeJson(store, layout.runOrder(source), { last: id, places });
}

const runIds = async (store: Store, source: string): Promise<string[]> =>
  (await keysUnder(store, layout.runs(source))).map((key) => key.slice(layout.runs(source).length, -'.json'.length));

/** The newest first. */
export async function* readRuns(store: Store, source: string): AsyncGenerator<Run> {
  const ids = await runIds(store, source);
  const { places = {} } = (ids.length > 1 && (await readOrForget<RunOrder>(store, layout.runOrder(source)))) || {};
  for (const id of ids.sort((a, b) => byCodeUnit(places[b] ?? b, places[a] ?? a))) {
    const run = await readRun(store, source, id);
    if (run) yield run;
  }
}
