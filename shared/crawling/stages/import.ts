import type { Input } from '../../extraction/read/page.js';
import { ConfigError, InputError } from '../../model/errors.js';
import { listInputs, loadInput } from '../batch/inputs.js';
import { noticesAt } from '../batch/notices.js';
import { archiveBatch } from './archive.js';
import { failuresOf } from './failures.js';
import { inBatches, learnFirst, UNLEARNABLE } from './ingest.js';
import { checkJobs, type Engine, selectSources, type Watch } from './jobs.js';
import { layout } from './layout.js';
import { startMessage } from './open.js';
import { Reservoir } from './reservoir.js';
import { newRunId, type Run } from './run.js';
import { type Capture, writeWarcInParallel } from './warc.js';

export interface ImportOptions extends Watch {
  /** Each page holds several notices: their CSS selector, or `auto`. Default: the source's `split`. */
  split?: string | undefined;
  /** Takes each notice that fails. The rest go on in any case. */
  onError?: ((error: InputError) => void) | undefined;
  /** Says how many of the files have been archived. `report` then follows their extraction. */
  onProgress?: ((done: number, total: number) => void) | undefined;
}

export interface Imported {
  source: string;
  landed: number;
  failed: number;
  /** The source had no dictionary, and now has one from a sample of the notices. */
  learned: boolean;
  /** The run that extracted them. There is none if nothing could be archived or learned. */
  run?: Run | undefined;
}

/** Batches that are compressed and stored while the next is read. */
const WRITES_AT_ONCE = 4;

/** Stores the batches side by side. It returns only when none is under way, also after an error. */
async function archiveAll(
  batches: AsyncIterable<Capture[]>,
  archive: (captures: Capture[], index: number) => Promise<unknown>,
): Promise<number> {
  const writes: Promise<unknown>[] = [];
  let count = 0;
  try {
    for await (const captures of batches) {
      const write = archive(captures, count++);
      // Its error is thrown in its turn.
      write.catch(() => {});
      if (writes.push(write) > WRITES_AT_ONCE) await writes.shift();
    }
    await Promise.all(writes);
  } finally {
    await Promise.allSettled(writes);
  }
  return count;
}

/** Puts files, folders and packages into a source's archive, and then extracts them as a rerun would. */
export async function importFiles(
  engine: Engine,
  name: string,
  inputs: string[],
  { split, onError, onProgress, ...watch }: ImportOptions = {},
): Promise<Imported> {
  const { store, sources } = engine;
  checkJobs(watch);
  const { names, version } = await selectSources(sources, name).catch((cause) => {
    if (!(cause instanceof ConfigError)) throw cause;
    const remedy = `To start this source, add --country, or write a line such as "country: SK" into dictionaries/${name}/source.yaml`;
    throw new ConfigError(`${cause.message}. ${remedy}`, { cause });
  });
  const source = names.find((known) => known.toLowerCase() === name.toLowerCase()) as string;
  if (!source || version)
    throw new ConfigError(`files go into one source, by its latest dictionary: ${names.join(', ')}`);
  const [declaration, before] = [await sources.declaration(source), await sources.dictionary(source)];
  const encoding = declaration.encoding ?? before?.dictionary.encoding;
  const files = listInputs(inputs);
  const now = new Date();
  const [id, day] = [newRunId(now), now.toISOString().slice(0, 10)];
  let unread = 0;
  /** The notices that have been archived with no dictionary to read them. */
  const waiting: string[] = [];
  const sample = new Reservoir();

  async function* notices(): AsyncGenerator<Input | InputError> {
    for (const [index, file] of files.entries()) {
      yield* noticesAt(file, loadInput, { encoding, split: split ?? declaration.crawl?.split });
      onProgress?.(index + 1, files.length);
    }
  }
  async function* batches(): AsyncGenerator<Capture[]> {
    for await (const batch of inBatches(notices(), now.toISOString())) {
      watch.signal?.throwIfAborted();
      if (batch instanceof InputError) {
        unread++;
        onError?.(batch);
        continue;
      }
      yield batch;
      if (before) continue;
      sample.offer(batch);
      waiting.push(...batch.map(({ uri }) => uri));
    }
  }

  const prefix = `${id}-import-`;
  const archived = await archiveAll(batches(), (captures, index) => {
    const occasion = prefix + String(index).padStart(6, '0');
    return archiveBatch(store, { source, day, occasion }, captures, writeWarcInParallel);
  });
  const dictionary = before ?? (await learnFirst(sources, source, declaration, sample.captures));
  const learned = !before && Boolean(dictionary);
  if (!dictionary || archived === 0) {
    for (const uri of waiting) onError?.(new InputError(uri, UNLEARNABLE));
    return { source, landed: 0, failed: unread + waiting.length, learned };
  }
  const imported = { prefix: layout.archiveDay(source, day).slice(layout.archive(source).length) + prefix, unread };
  const runs = await engine.execute([startMessage('rerun', source, { imported }, id)], watch);
  const run = runs.find((one) => one.id === id) ?? (runs.at(-1) as Run | undefined);
  if (run?.counts.failed)
    for (const { url, reason } of await failuresOf(store, source, run.id)) onError?.(new InputError(url, reason));
  return { source, landed: run?.counts.landed ?? 0, failed: unread + (run?.counts.failed ?? 0), learned, run };
}
