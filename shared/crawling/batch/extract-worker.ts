import { parentPort, workerData } from 'node:worker_threads';
import { createExtractor } from '../../extraction/extract/extractor.js';
import type { Part } from '../../extraction/structured/split/split.js';
import { loadInput } from './inputs.js';
import { noticesAt } from './notices.js';
import type { Outcome } from './outcome.js';
import { outcomesIn } from './outcomes.js';
import type { WorkerData } from './threads.js';

const { dictionary, options } = workerData as WorkerData;
const extractor = createExtractor(dictionary, options);
let previous = Promise.resolve();

/** The notice of each file. The caller streams a file with many itself, since an answer is held whole. */
async function* soleNotices(files: string[]): AsyncGenerator<Part | undefined> {
  for (const file of files) {
    let [notice, count] = [undefined as Part | undefined, 0];
    for await (notice of noticesAt(file, loadInput, options)) if (++count > 1) break;
    yield count > 1 ? undefined : notice;
  }
}

parentPort?.on('message', (files: string[]) => {
  // Answers must come in the order of the questions.
  previous = previous.then(async () => {
    const outcomes: (Outcome | undefined)[] = [];
    for await (const batch of outcomesIn(extractor, soleNotices(files))) {
      // Text crosses between threads several times faster than objects do.
      for (const one of batch) outcomes.push(one?.record ? { ...one, record: JSON.stringify(one.record) } : one);
    }
    parentPort?.postMessage(outcomes);
  });
});
