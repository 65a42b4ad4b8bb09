import { getEnvironmentData, setEnvironmentData, Worker, type WorkerOptions } from 'node:worker_threads';
import { packagePath } from './package-root.js';

const KEY = 'tendersift threads';
/** One number for all threads of the process. */
const started = (getEnvironmentData(KEY) as Int32Array | undefined) ?? new Int32Array(new SharedArrayBuffer(4));
setEnvironmentData(KEY, started);

/** Node pipes each thread's output into the process's, and would take more than ten such pipes for a leak. */
function allowListeners(more: number): void {
  for (const stream of [process.stdout, process.stderr]) {
    // 0 means that the program has lifted the limit.
    if (stream.getMaxListeners() > 0) stream.setMaxListeners(stream.getMaxListeners() + more);
  }
}

/** Starts one of the package's `-worker` files. */
export function startThread(name: string, options: WorkerOptions): Worker {
  allowListeners(1);
  // Some options of the process, such as --input-type, would stop a thread from starting.
  const worker = new Worker(packagePath(`dist/${name}-worker.js`), { ...options, execArgv: [] });
  Atomics.add(started, 0, 1);
  return worker.once('exit', () => {
    Atomics.sub(started, 0, 1);
    allowListeners(-1);
  });
}

/** How many threads may be reading notices just now. */
export const threadsAtWork = (): number => Math.max(1, Atomics.load(started, 0));
