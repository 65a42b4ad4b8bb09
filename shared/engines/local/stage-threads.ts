import type { ResourceLimits, Worker } from 'node:worker_threads';
import type { Wanted } from '../../crawling/stages/learn-sample.js';
import type { Context, Delivery, Message, RunEvent } from '../../crawling/stages/ports.js';
import { ConfigError, codeOf } from '../../model/errors.js';
import { startThread } from '../../model/threads.js';

export type Port = 'store' | 'sources' | 'queue';

/** With `sample`, the thread learns the proposal of the message's run from those pages, and does no step. */
type Order = Delivery & { sample?: Wanted };

export type ToThread =
  | { type: 'step'; message: Message; budgetMs: number; attempt: number; sample?: Wanted }
  | { type: 'answer'; id: number; value: unknown }
  | { type: 'stop' };

export type FromThread =
  | { type: 'call'; id: number; port: Port; method: string; args: unknown[] }
  | { type: 'event'; event: RunEvent }
  | { type: 'done' };

/** A page that fills the memory ends its thread and not the process. With room for young objects, V8 collects less. */
const HEAP: ResourceLimits = { maxYoungGenerationSizeMb: 192, maxOldGenerationSizeMb: 900 };
/** It takes three attempts to find the first page that does so, and one for each further page of its file. */
const MAX_ATTEMPTS = 10;

async function call(port: object, method: string, args: unknown[]): Promise<unknown> {
  const result = Reflect.apply(Reflect.get(port, method), port, args);
  if (method !== 'list') return result;
  const keys = [];
  for await (const key of result as AsyncIterable<string>) keys.push(key);
  return keys;
}

/** Settles when the thread has done the step. An error of the store comes through as it is. */
function stepIn(worker: Worker, message: Message, context: Context, { signal, ...delivery }: Order): Promise<void> {
  const tell = (order: ToThread): void => worker.postMessage(order);
  const stop = (): void => tell({ type: 'stop' });
  signal?.addEventListener('abort', stop);
  return new Promise<void>((done, fail) => {
    const hear = async (said: FromThread): Promise<void> => {
      if (said.type === 'done') done();
      else if (said.type === 'event') context.report(said.event);
      else tell({ type: 'answer', id: said.id, value: await call(context[said.port], said.method, said.args) });
    };
    worker.on('message', (said) => hear(said).catch(fail));
    // An error loses its class on its way between threads.
    worker.on('error', (error) => fail(error.name === 'ConfigError' ? new ConfigError(error.message) : error));
    tell({ type: 'step', message, ...delivery });
  }).finally(() => {
    signal?.removeEventListener('abort', stop);
    worker.removeAllListeners('message').removeAllListeners('error');
  });
}

/** Runs steps of the rerun stage in threads, one at a time in each. They reach the store and the queue through this one. */
export class StageThreads {
  private readonly idle: Worker[] = [];
  private readonly waiting: (() => void)[] = [];
  private busy = 0;

  constructor(private readonly resourceLimits: ResourceLimits = HEAP) {}

  async handle(message: Message, context: Context, delivery: Order, threads: number): Promise<void> {
    if (this.busy < threads) this.busy++;
    else await new Promise<void>((turn) => this.waiting.push(turn));
    try {
      if (!delivery.signal?.aborted) await this.attempt(message, context, delivery);
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.busy--;
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.idle.splice(0).map((worker) => worker.terminate()));
  }

  private async attempt(message: Message, context: Context, delivery: Order): Promise<void> {
    const worker = this.idle.pop() ?? startThread('stage', { resourceLimits: this.resourceLimits });
    try {
      await stepIn(worker, message, context, delivery);
      this.idle.push(worker);
    } catch (error) {
      await worker.terminate();
      if (codeOf(error) !== 'ERR_WORKER_OUT_OF_MEMORY' || delivery.sample || delivery.attempt >= MAX_ATTEMPTS)
        throw error;
      await this.attempt(message, context, { ...delivery, attempt: delivery.attempt + 1 });
    }
  }
}
