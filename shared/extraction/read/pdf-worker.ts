import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { codeOf } from '../../model/errors.js';
import { threadsAtWork } from '../../model/threads.js';
import { rulesOf } from './pdf-rules.js';
import { extractText, type PdfText } from './pdf-text.js';

export const MAX_PDF_PAGES = 300;
export const MAX_PDF_SECONDS = 8;
export const MAX_PDF_MEGABYTES = 300;
const WATCH_MS = 20;

export type PdfOutcome = PdfText | { exceeded: 'time' | 'memory' };

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

function startWorker(): Worker {
  const unpdf = pathToFileURL(createRequire(import.meta.url).resolve('unpdf')).href;
  const source = `import { parentPort } from 'node:worker_threads';
    import unpdf from ${JSON.stringify(unpdf)};
    console.log = console.warn = () => {};
    const extractText = ${extractText};
    const rulesOf = ${rulesOf};
    parentPort.on('message', async (data) => parentPort.postMessage(await extractText(unpdf, rulesOf, data, ${MAX_PDF_PAGES})));`;
  const started = new Worker(new URL(`data:text/javascript,${encodeURIComponent(source)}`), { execArgv: [] });
  // PDF.js may fail in a task of its own after it has answered.
  started.on('error', () => {
    if (worker === started) worker = undefined;
  });
  return started;
}

async function extractOnce(bytes: Uint8Array): Promise<PdfOutcome> {
  worker ??= startWorker();
  const thread = worker;
  let watch: NodeJS.Timeout | undefined;
  let onError = (_error: Error): void => {};
  try {
    const outcome = await new Promise<PdfOutcome>((resolve, reject) => {
      // Inflated streams lie outside the heap, where a worker's own limits do not reach. So the whole process is
      // watched, and each thread that grows in it meanwhile has its allowance.
      const before = process.memoryUsage.rss();
      let [spent, last] = [0, performance.now()];
      watch = setInterval(() => {
        // A main thread that was busy for long must not use up the worker's time.
        spent += Math.min(performance.now() - last, 10 * WATCH_MS);
        last = performance.now();
        const megabytes = (process.memoryUsage.rss() - before) / 2 ** 20;
        if (megabytes > MAX_PDF_MEGABYTES * threadsAtWork()) resolve({ exceeded: 'memory' });
        else if (spent > MAX_PDF_SECONDS * 1000) resolve({ exceeded: 'time' });
      }, WATCH_MS);
      onError = (error) => {
        if (codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY') resolve({ exceeded: 'memory' });
        else reject(error);
      };
      thread.once('message', resolve).once('error', onError);
      const copy = new Uint8Array(bytes);
      thread.postMessage(copy, [copy.buffer]);
    });
    if ('exceeded' in outcome) {
      worker = undefined;
      await thread.terminate();
    }
    return outcome;
  } finally {
    clearInterval(watch);
    thread.off('error', onError).unref();
  }
}

/**
 * Reads a PDF's text in a thread that can be stopped. A small file can inflate to gigabytes or draw for hours,
 * and PDF.js has no limit of its own. Files take turns in one thread, which stays for the next.
 */
export function extractInWorker(bytes: Uint8Array): Promise<PdfOutcome> {
  const outcome = queue.then(() => extractOnce(bytes));
  queue = outcome.catch(() => {});
  return outcome;
}
