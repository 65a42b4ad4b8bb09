import { type DictionaryFile, parseDictionary } from '../../extraction/dictionary/file.js';
import { UNLEARNABLE } from './ingest.js';
import { layout, readOrForget, writeJson } from './layout.js';
import { learnFrom } from './learn-sample.js';
import { settleFailure } from './outcomes.js';
import type { Context, Delivery, StepMessage } from './ports.js';
import { propose } from './proposal.js';
import { GARBLED } from './reading.js';
import { SAMPLE_PAGES } from './route.js';
import type { CrawlWork } from './state.js';
import { note, runStep, type Step } from './step.js';

const asVersion = ({ text, identity }: DictionaryFile, version: number): DictionaryFile =>
  parseDictionary(text.replace(/^version: \d+/m, `version: ${version}`), identity.name);

async function learnFirst(step: Step, work: CrawlWork): Promise<void> {
  const { run, context } = step;
  const { store, sources } = context;
  const latest = await sources.dictionary(run.source);
  const trial = await readOrForget<{ sha256: string }>(store, layout.trial(run.source));
  const tasks = work.batches.flatMap((batch) => batch.tasks);
  run.dictionary = latest?.identity;
  // A dictionary from a sample that nobody has edited gives way to one from more pages.
  const improvable =
    latest?.identity.sha256 === trial?.sha256 &&
    tasks.length > Math.min(latest?.dictionary.baseline?.pages ?? 0, SAMPLE_PAGES - 1);
  if (latest && !improvable) return;
  const { learned, garbled } = await learnFrom(
    step,
    work.batches.map(({ key }) => [key]),
  );
  if (
    latest &&
    (learned?.dictionary.baseline?.pages ?? 0) < Math.min(latest.dictionary.baseline?.pages ?? 1, SAMPLE_PAGES / 2)
  )
    return;
  if (!learned) {
    const reason = garbled > 0 ? GARBLED : UNLEARNABLE;
    for (const task of tasks) settleFailure(step, work, task, reason);
    work.batches = [];
    return;
  }
  const file = latest ? asVersion(learned, latest.identity.version + 1) : learned;
  const pages = file.dictionary.baseline?.pages ?? 0;
  // A sample has only the list's first pages, and during an outage few pages are notices.
  if (run.request.sample || pages < tasks.length / 2)
    await writeJson(store, layout.trial(run.source), { sha256: file.identity.sha256 });
  await sources.publish(run.source, file);
  run.dictionary = file.identity;
  const better = latest ? `; "tendersift rerun ${run.source}" applies it to the sample too` : '';
  note(step, `learned dictionary v${file.identity.version} from ${pages} pages${better}`);
}

/** Learns a source's first dictionary from the first batches, or proposes the next one after drift. */
export function learnStage(message: StepMessage, context: Context, delivery: Delivery): Promise<void> {
  return runStep(message, context, delivery, (step) =>
    step.state.crawl?.batches.length ? learnFirst(step, step.state.crawl) : propose(step),
  );
}
