import { availableParallelism } from 'node:os';
import { handle } from '../../crawling/stages/handle.js';
import type { Engine, Watch } from '../../crawling/stages/jobs.js';
import { unlessDamaged } from '../../crawling/stages/layout.js';
import type { Context, Message, RunEvent, StartMessage } from '../../crawling/stages/ports.js';
import { settledSample } from '../../crawling/stages/proposal.js';
import { type Run, settled } from '../../crawling/stages/run.js';
import { withLanes } from '../../crawling/stages/run-state.js';
import { readRun } from '../../crawling/stages/status.js';
import { LocalQueue } from './local-queue.js';
import { StageThreads } from './stage-threads.js';

/** The most work that a killed process loses. */
const STEP_MS = 60_000;
/** Lanes take turns in the threads after this long, so that all end together. */
const THREAD_STEP_MS = 1000;
/** A thread costs about as much to start and warm up as this many archive files do. */
const FILES_PER_THREAD = 10;
/** With a lane for each thread, a quicker thread would wait for the others at the end. */
const LANES_PER_THREAD = 2;

/** What the lanes have last said of themselves. */
class LaneReports {
  private readonly runs = new Map<string, Run[]>();
  private readonly crawls = new Map<string, Run>();

  /** Callers are told of whole runs, and never of a lane's part. */
  whole(event: RunEvent): RunEvent | undefined {
    const { source, id, lane, kind } = event.run;
    const key = `${source} ${id}`;
    if (lane === undefined) {
      if (kind === 'crawl') this.crawls.set(key, event.run);
      return event;
    }
    const lanes = this.runs.get(key) ?? [];
    lanes[lane] = event.run;
    this.runs.set(key, lanes);
    if (kind === 'crawl') {
      // Its progress has counted a package's notices when it archived them.
      const run = this.crawls.get(key);
      return run && event.type !== 'progress' ? { ...event, run } : undefined;
    }
    const run = withLanes(event.run, Object.values(lanes));
    return event.type === 'progress' ? { ...event, run, done: settled(run.counts) } : { ...event, run };
  }

  get files(): number {
    return [...this.runs.values()].flat().reduce((sum, { files }) => sum + (files?.total ?? 0), 0);
  }
}

/** Runs the stages in this process until no message is left. The lanes of large reruns get a thread for each core. */
export async function runHere(
  { store, sources }: Pick<Engine, 'store' | 'sources'>,
  starts: StartMessage[],
  { report, signal, jobs }: Watch,
): Promise<Run[]> {
  const touched = new Map<string, { source: string; id: string }>();
  const [reports, pool, seen] = [new LaneReports(), new StageThreads(), new Set<string>()];
  const cores = jobs ?? availableParallelism();
  /** The proposals that are learned beside the lanes, by run. Else all cores but one would wait for them at the end. */
  const ahead = new Map<string, Promise<void>>();
  async function lookAhead(key: string, message: Message, threads: number): Promise<void> {
    const sample = ahead.has(key) ? undefined : await settledSample(message, context).catch(unlessDamaged);
    if (!sample || ahead.has(key)) return;
    const learning = pool.handle(message, context, { budgetMs: STEP_MS, attempt: 1, signal, sample }, threads);
    // The learn stage then tries again, and meets the error itself.
    ahead.set(
      key,
      learning.catch(() => {}),
    );
  }
  const queue = new LocalQueue(async (message) => {
    if (signal?.aborted) return;
    const key = `${message.source} ${message.run}`;
    const lane = 'lane' in message ? message.lane : undefined;
    if ('request' in message) seen.add(key);
    // A run that was not started here is being resumed, so its first step may have been tried before.
    const attempt = seen.has(key) || seen.has(`${key} ${lane}`) ? 1 : 2;
    seen.add(`${key} ${lane}`);
    touched.set(key, { source: message.source, id: message.run });
    const delivery = { budgetMs: STEP_MS, attempt, signal };
    const threads = jobs ?? Math.min(cores, Math.floor(reports.files / FILES_PER_THREAD));
    if (lane !== undefined && threads > 1) {
      await lookAhead(key, message, threads);
      await pool.handle(message, context, { ...delivery, budgetMs: THREAD_STEP_MS }, threads);
    } else {
      if (lane === undefined) await ahead.get(key);
      await handle(message, context, delivery);
    }
  });
  const context: Context = {
    store,
    sources,
    queue,
    lanes: cores > 1 ? LANES_PER_THREAD * cores : 1,
    report(event) {
      const { source, id } = event.run;
      if (event.type === 'finished') touched.set(`${source} ${id}`, { source, id });
      const whole = reports.whole(event);
      if (whole) report?.(whole);
    },
  };
  for (const start of starts) await queue.send(start);
  await queue
    .drain()
    .finally(() => Promise.all(ahead.values()))
    .finally(() => pool.close());
  const runs = await Promise.all([...touched.values()].map(({ source, id }) => readRun(store, source, id)));
  return runs.filter((run) => run !== undefined);
}
