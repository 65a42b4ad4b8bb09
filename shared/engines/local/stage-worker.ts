// A thread of StageThreads. An error that nothing catches ends it, and reaches the main thread that way.
import { parentPort } from 'node:worker_threads';
import type { Context, Queue, Sources, Store } from '../../crawling/stages/ports.js';
import { rerunStage } from '../../crawling/stages/rerun.js';
import type { FromThread, Port, ToThread } from './stage-threads.js';

const say = (said: FromThread): void => parentPort?.postMessage(said);
const unanswered = new Map<number, (value: unknown) => void>();
const abort = new AbortController();
let calls = 0;

const call = (port: Port, method: string, args: unknown[]): Promise<unknown> =>
  new Promise((answer) => {
    unanswered.set(++calls, answer);
    say({ type: 'call', id: calls, port, method, args });
  });

let writing: Promise<unknown> | undefined;

/**
 * Reads the next archive file while the last one's records go to disk. Any other call waits for them, so no state is
 * saved that counts unwritten records. If the write fails, the main thread ends this one.
 */
async function callBehindWrites(port: Port, method: string, args: unknown[]): Promise<unknown> {
  const isIn = (folder: string): boolean => port === 'store' && String(args[0]).startsWith(folder);
  if (!(method === 'get' && isIn('archive/'))) await writing;
  const answer = call(port, method, args);
  if (!(method === 'put' && isIn('records/'))) return answer;
  writing = answer;
  return undefined;
}

async function* list(...args: unknown[]): AsyncGenerator<string> {
  yield* (await callBehindWrites('store', 'list', args)) as string[];
}

/** Stands in for a port of the main thread. */
const remote = <Remote extends object>(port: Port): Remote =>
  new Proxy({} as Remote, {
    get: (_, method: string) =>
      method === 'list' ? list : (...args: unknown[]) => callBehindWrites(port, method, args),
  });

const context: Context = {
  store: remote<Store>('store'),
  sources: remote<Sources>('sources'),
  queue: remote<Queue>('queue'),
  report: (event) => say({ type: 'event', event }),
};

parentPort?.on('message', async (order: ToThread) => {
  if (order.type === 'stop') abort.abort();
  else if (order.type === 'answer') {
    unanswered.get(order.id)?.(order.value);
    unanswered.delete(order.id);
  } else {
    if (order.sample)
      await (await import('../../crawling/stages/proposal.js')).learnAhead(order.message, order.sample, context);
    else await rerunStage(order.message, context, { ...order, signal: abort.signal });
    say({ type: 'done' });
  }
});
