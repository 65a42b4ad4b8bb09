import { sha256 } from '../../model/text.js';
import { isSpent } from '../http/pacer.js';
import { extractBatch, readerOf } from './batch.js';
import { clearWork } from './close.js';
import type { Lane } from './extraction-state.js';
import { NoticeIndex } from './known.js';
import { dayOfBatch, layout, shortHash, unlessDamaged } from './layout.js';
import { KILLED, watchForKillers } from './poison.js';
import type { Reader } from './reading.js';
import { readRecords, type StoredRecord, writeRecords } from './records.js';
import type { RunRequest } from './run.js';
import { addFailure, addProblem, failuresKey, type Outcome, type Step, showProgress } from './step.js';
import type { Capture } from './warc.js';

/** Short steps lose little when they die, and let the sources of a country take turns. */
const FILES_IN_STEP = 20;

function isWanted({ from, until, byCrawlDate }: RunRequest, key: string, record?: StoredRecord): boolean {
  const day = (byCrawlDate ? undefined : record?.notice.publishedOn) ?? dayOfBatch(key);
  return day >= (from ?? day) && day <= (until ?? day);
}

type NoticeTest = (capture: Capture) => Promise<boolean>;

/** A crawl archives error pages too, so its notices are the pages that once gave a record. Imports and packages have only notices. */
function noticeTest({ context, run }: Step): NoticeTest {
  let index: Promise<NoticeIndex | undefined> | undefined;
  return async ({ uri, bytes }) => {
    if (run.kind !== 'rerun') return true;
    index ??= NoticeIndex.open(context.store, run.source).catch(unlessDamaged);
    return (await (await index)?.find(uri).catch(unlessDamaged))?.bytes === shortHash(sha256(bytes));
  };
}

/** Returns whether it wrote a file of records. */
async function rerunBatch(step: Step, reader: Reader, key: string, isNotice: NoticeTest): Promise<boolean> {
  const { run } = step;
  const { store } = step.context;
  const wanted = (record?: StoredRecord): boolean => run.kind === 'crawl' || isWanted(run.request, key, record);
  const results = await extractBatch(step, reader, key, ({ record }) => wanted(record));
  run.counts.discovered += results.length;
  const landed: StoredRecord[] = [];
  for (const result of results) {
    if ('record' in result && wanted(result.record)) landed.push(result.record);
    else if ('reason' in result && (result.reason === KILLED || (wanted() && (await isNotice(result.capture)))))
      addFailure(step, {
        url: result.capture.uri,
        reason: result.reason,
        crawls: 1,
        ...(run.kind === 'crawl' && { since: run.startedAt, final: true }),
      });
    else run.counts.skipped++;
  }
  run.counts.landed += landed.length;
  if (landed.length === 0) return false;
  const target = layout.recordsOf(run.source, reader.file.identity, key);
  // The file is replaced as a whole, so it must keep what this rerun did not read, or no longer takes for a notice.
  const earlier =
    landed.length === results.length ? [] : ((await readRecords(store, target).catch(unlessDamaged)) ?? []);
  await writeRecords(store, target, [
    ...earlier.filter(({ id }) => !landed.some((record) => record.id === id)),
    ...landed,
  ]);
  return true;
}

/** Extracts a lane's next few files. Each file's records have a key of their own, so lanes never write the same object. */
export async function advanceLane(step: Step, lane: Lane): Promise<Outcome> {
  const { run, context, budget } = step;
  if (run.kind === 'crawl' && !(await context.sources.dictionary(run.source, run.dictionary?.version))) {
    // It has been deleted, so the crawl takes the files back and learns another.
    lane.damaged.push(...lane.todo.splice(0));
    return undefined;
  }
  const begunWith = run.dictionary?.sha256;
  const [whole, reader, watch] = await Promise.all([
    context.store.get(layout.runState(run.source, run.id)),
    readerOf(step),
    watchForKillers(step, 'files'),
    // An attempt that died may have read further than this one will.
    context.store.delete(failuresKey(step.state)),
  ]);
  if (!whole) {
    // A newer run took its place while this lane was at work.
    await clearWork(context.store, run);
    return 'unchanged';
  }
  if (run.kind !== 'crawl' && reader.file.identity.sha256 !== begunWith) {
    addProblem(run, `its dictionary was edited meanwhile; "tendersift rerun ${run.source}" applies the edit`);
    lane.todo = [];
  }
  const isNotice = noticeTest(step);
  for (const name of lane.todo.slice(0, FILES_IN_STEP)) {
    const key = layout.archive(run.source) + name;
    let isSuspect = false;
    const read = (attempt: number): Promise<boolean | undefined> => {
      isSuspect = attempt > 1;
      return rerunBatch({ ...step, attempt }, reader, key, isNotice).catch(unlessDamaged);
    };
    // Noting each page is slow, so only the file that an attempt died on is read that way.
    const wrote = await watch(
      name,
      () => read(1),
      () => read(step.attempt),
    );
    if (wrote !== false) lane[wrote ? 'landed' : 'damaged'].push(name);
    lane.todo.shift();
    if (run.files) run.files.done++;
    showProgress(step);
    if (isSuspect || isSpent(budget)) break;
  }
  return undefined;
}
