import { joinTallies } from './drift-tally.js';
import { layout } from './layout.js';
import { joinVerdicts } from './quality.js';
import { route } from './route.js';
import { noCounts } from './run.js';
import { loadLanes, saveState } from './run-state.js';
import { type RunState, WORK_FORMAT } from './state.js';
import type { Step } from './step.js';

/** A lane for fewer files would spend more on its own state than on them. */
const MIN_FILES_IN_LANE = 2;

/**
 * Deals archive files out in turn, so that all lanes end at about the same time, and returns the number of lanes. The
 * newest files come first, because a drift proposal is learned from those.
 */
export async function dealFiles({ run, state, context }: Step, names: string[]): Promise<number> {
  const lanes = Math.max(1, Math.min(context.lanes ?? 1, Math.floor(names.length / MIN_FILES_IN_LANE)));
  const newestFirst = names.toSorted().reverse();
  await Promise.all(
    Array.from({ length: lanes }, (_, lane) => {
      const todo = newestFirst.filter((_name, at) => at % lanes === lane);
      const own: RunState = {
        format: WORK_FORMAT,
        run: { ...run, lane, counts: noCounts(), problems: [], files: { done: 0, total: todo.length } },
        step: state.step,
        lane: { todo, landed: [], damaged: [], joinStep: state.step + 1 },
      };
      return saveState(context, { ...own, next: route(own) });
    }),
  );
  return lanes;
}

/** Adds the lanes' drift figures and verdicts to the run's, and returns their states. Nothing while one is at work. */
export async function gatherLanes({ state, context }: Step): Promise<RunState[] | undefined> {
  const lanes = await loadLanes(context.store, state);
  if (lanes.some(({ next }) => next)) return undefined;
  state.tally = joinTallies([state, ...lanes].flatMap(({ tally }) => tally ?? []));
  state.verdict = joinVerdicts([state, ...lanes].map(({ verdict }) => verdict));
  return lanes;
}

/** The keys of the files that lanes could not read. */
export const unreadFiles = (lanes: RunState[]): string[] =>
  lanes.flatMap(({ run, lane }) => lane?.damaged.map((name) => layout.archive(run.source) + name) ?? []);
