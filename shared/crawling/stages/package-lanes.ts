import { dealFiles, gatherLanes, unreadFiles } from './lanes.js';
import { layout } from './layout.js';
import { saveQuality } from './quality.js';
import { sharedBatches } from './route.js';
import type { CrawlWork } from './state.js';
import type { Outcome, Step } from './step.js';

/** Deals out the batches of a package that a crawl has just unpacked. */
export async function splitPackage(step: Step, work: CrawlWork): Promise<Outcome> {
  const names = sharedBatches(work).map(({ key }) => key.slice(layout.archive(step.run.source).length));
  step.state.rerun = { lanes: await dealFiles(step, names) };
  return undefined;
}

/** Takes the crawl on when all lanes have ended. What they could not read is left to the extract stage. */
export async function joinPackage(step: Step, work: CrawlWork): Promise<Outcome> {
  const { run, state, context } = step;
  const lanes = await gatherLanes(step);
  if (!lanes) return 'unchanged';
  if (state.verdict) await saveQuality(context.store, run.source, state.verdict.quality);
  for (const { counts } of lanes.map((lane) => lane.run)) {
    run.counts.landed += counts.landed;
    run.counts.failed += counts.failed;
  }
  const [shared, unread] = [new Set(sharedBatches(work)), unreadFiles(lanes)];
  work.batches = work.batches
    .filter((batch) => !shared.has(batch) || unread.includes(batch.key))
    .map(({ packed: _, ...batch }) => batch);
  state.rerun = undefined;
  // The next package's lanes count on from here, so no late message of these can pass for one of theirs.
  state.step = Math.max(...lanes.map((lane) => lane.step));
  return undefined;
}
