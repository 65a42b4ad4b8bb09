import type { Stage } from './ports.js';
import type { Batch, CrawlWork, RunState } from './state.js';

/** A first dictionary is learned from about this many pages. */
export const SAMPLE_PAGES = 100;
/** However large their pages are, a sample's batches must fit in memory together. */
export const SAMPLE_BATCHES = 8;
export const SAMPLE_BYTES = 12_000_000;

/** So many changes to the index are written before the crawl goes on. */
export const MAX_PATCHES = 2000;

const needsIndexStep = ({ upkeep, patches, writesIndex }: CrawlWork): boolean =>
  Boolean(upkeep || writesIndex) || patches.length >= MAX_PATCHES;

/** Fewer batches are extracted sooner than they are dealt out. */
const MIN_SHARED_BATCHES = 4;

/** A package's batches need nothing of the crawl's state, so lanes can read them. Its last one also notes it as known. */
export const sharedBatches = ({ batches }: CrawlWork): Batch[] => batches.slice(0, -1).filter(({ packed }) => packed);

/** The host that a crawl needs next, or nothing when it has no request left or its index comes first. */
export function nextHost(work: CrawlWork): string | undefined {
  const {
    listing,
    tasks: [task],
  } = work;
  if (needsIndexStep(work)) return undefined;
  const url =
    (work.renewal[0] ?? (task?.gathering ? undefined : listing.search?.pending) ?? task?.pending)?.request.url ??
    (task?.problem || task?.inline ? work.home : task?.url);
  if (url) return new URL(url).host;
  return listing.nextId !== undefined || work.sweep !== undefined || work.untaken > 0
    ? new URL(work.home).host
    : undefined;
}

/** Where a run goes on: fetch and extract by turns, with learn before the first extract and after drift. */
export function route({ run, crawl, rerun, lane, suspicion }: RunState): RunState['next'] {
  const bySource = (stage: Stage): RunState['next'] => ({ stage, group: run.source });
  if (lane) return lane.todo.length > 0 ? { stage: 'rerun', group: `${run.source}/${run.id}/${run.lane}` } : undefined;
  if (rerun && !rerun.ended) return bySource('rerun');
  if (crawl && needsIndexStep(crawl)) return bySource('extract');
  const host = crawl && nextHost(crawl);
  if (crawl?.batches.length) {
    if (run.dictionary) return bySource(sharedBatches(crawl).length >= MIN_SHARED_BATCHES ? 'rerun' : 'extract');
    const pages = crawl.batches.reduce((sum, { tasks }) => sum + tasks.length, 0);
    if (!host || pages >= SAMPLE_PAGES || crawl.batches.length >= SAMPLE_BATCHES) return bySource('learn');
  }
  if (host) return { stage: 'fetch', group: host };
  if (crawl?.patches.length) return bySource('extract');
  return suspicion ? bySource('learn') : undefined;
}
