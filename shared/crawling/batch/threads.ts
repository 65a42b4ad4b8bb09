import { on } from 'node:events';
import type { DictionaryFile } from '../../extraction/dictionary/file.js';
import type { ExtractorOptions } from '../../extraction/extract/extractor.js';
import { startThread } from '../../model/threads.js';
import type { NoticeOptions } from './notices.js';
import type { Outcome } from './outcome.js';

export interface WorkerData {
  dictionary: DictionaryFile;
  options: ExtractorOptions & NoticeOptions;
}

const BATCH = 8;
/** Batches that each thread is ahead of the reader by, which bounds memory. */
const AHEAD = 4;

/** Deals batches of files to threads in turn, and takes their answers in the same turn. A list or an archive gets none. */
export async function* extractInThreads(
  files: string[],
  threads: number,
  workerData: WorkerData,
): AsyncGenerator<Outcome | undefined> {
  // With a lower ceiling V8 collects sooner. This one is still above what the largest page needs.
  const resourceLimits = { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 640 };
  const workers = Array.from({ length: threads }, () => startThread('extract', { workerData, resourceLimits }));
  const answers = workers.map((worker) => on(worker, 'message'));
  const batches = Math.ceil(files.length / BATCH);
  let dealt = 0;
  try {
    for (let batch = 0; batch < batches; batch++) {
      for (; dealt < Math.min(batch + threads * AHEAD, batches); dealt++) {
        workers[dealt % threads]?.postMessage(files.slice(dealt * BATCH, (dealt + 1) * BATCH));
      }
      const answer = await answers[batch % threads]?.next();
      yield* answer?.value[0] as (Outcome | undefined)[];
    }
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
