import { availableParallelism } from 'node:os';
import type { DictionaryFile } from '../../extraction/dictionary/file.js';
import { createExtractor, type ExtractorOptions } from '../../extraction/extract/extractor.js';
import type { Sampled } from '../../extraction/quality/findings.js';
import { JUDGED_RECORDS, type Judgement, judge } from '../../extraction/quality/judge.js';
import type { Part } from '../../extraction/structured/split/split.js';
import { InputError } from '../../model/errors.js';
import type { NoticeRecord } from '../../model/record.js';
import { isUrl } from '../../model/text.js';
import { type BatchOptions, createLoader, listInputs } from './inputs.js';
import { type NoticeOptions, noticesAt } from './notices.js';
import type { AddFiles, Outcome } from './outcome.js';
import { outcomesIn } from './outcomes.js';
import type { WorkerData } from './threads.js';

export interface ExtractOptions extends ExtractorOptions, BatchOptions, NoticeOptions {
  /** Without one, a dictionary is learned from the inputs first. */
  dictionary?: DictionaryFile | undefined;
  /** For notices at URLs whose source has attachments. */
  addFiles?: AddFiles | undefined;
  /** How many threads to use. By default, large jobs use all cores. */
  jobs?: number | undefined;
  /** Takes each input that gave a record with letters lost, since CSV and OCDS have no place to say so. */
  onWarning?: ((warning: InputError) => void) | undefined;
  /** Takes, at the end, how well the first records seem to have been read. */
  onVerdict?: ((judgement: Judgement) => void) | undefined;
}

/** A thread costs about as much to start and warm up as this many pages do. */
const PAGES_PER_THREAD = 1000;
/** The standards, whose dictionary has no keys, take longer to warm up and are then quick. */
const STANDARDS_PER_THREAD = 5000;
/** Learning is only a first step here, so its sample is smaller than that of `learn`. */
const SAMPLE_SIZE = 100;

// Requests to a portal take turns, so threads would gain nothing.
const threadsFor = (uris: string[], jobs: number | undefined, perThread: number): number =>
  uris.some(isUrl) ? 1 : (jobs ?? Math.min(availableParallelism(), Math.floor(uris.length / perThread)));

async function* recordsOf(inputs: string[], options: ExtractOptions): AsyncGenerator<NoticeRecord | string> {
  const { onError, onWarning, onProgress } = options;
  const uris = listInputs(inputs);
  const loader = createLoader();
  let { dictionary } = options;
  if (!dictionary) {
    const { learnFromUris } = await import('./learn-inputs.js');
    // A page that cannot be read is reported once, in its turn below.
    dictionary = await learnFromUris(uris, loader.keep, {
      ...options,
      size: SAMPLE_SIZE,
      onError() {},
      onProgress: undefined,
    });
  }
  const threads = threadsFor(
    uris,
    options.jobs,
    Object.keys(dictionary.dictionary.keys).length > 0 ? PAGES_PER_THREAD : STANDARDS_PER_THREAD,
  );
  const { country, language, split, follow, addFiles, encoding = dictionary.dictionary.encoding } = options;
  const extractor = createExtractor(dictionary, options);
  /** A gap follows the notices of each input. */
  async function* noticesOf(some: string[]): AsyncGenerator<Part | undefined> {
    for (const uri of some) {
      yield* noticesAt(uri, loader.take, { encoding, split, follow });
      yield undefined;
    }
  }
  const outcomesHere = (some: string[]) => outcomesIn(extractor, noticesOf(some), addFiles);
  async function* outcomesInThreads(workerData: WorkerData): AsyncGenerator<(Outcome | undefined)[]> {
    let at = 0;
    for await (const answer of (await import('./threads.js')).extractInThreads(uris, threads, workerData)) {
      if (answer) yield [answer, undefined];
      else yield* outcomesHere(uris.slice(at, at + 1));
      at++;
    }
  }
  const batches =
    threads > 1
      ? outcomesInThreads({ dictionary, options: { country, language, encoding, split } })
      : outcomesHere(uris);
  const judged: Sampled & { records: NoticeRecord[] } = { records: [], refused: 0, dictionary: dictionary.dictionary };
  let done = 0;
  for await (const batch of batches) {
    for (const outcome of batch) {
      if (!outcome) {
        done++;
        onProgress?.(done, uris.length);
        continue;
      }
      const { uri, record, reason } = outcome;
      if (reason !== undefined) {
        const error = new InputError(uri, reason);
        if (!record && !onError) throw error;
        (record ? onWarning : onError)?.(error);
      }
      if (options.onVerdict && judged.records.length < JUDGED_RECORDS) {
        if (record) judged.records.push(typeof record === 'string' ? JSON.parse(record) : record);
        else judged.refused++;
      }
      if (record) yield record;
    }
  }
  if (judged.records.length > 0) options.onVerdict?.(judge(judged));
}

/** One record for each notice among files, folders and URLs, in a stable order. */
export async function* extract(inputs: string[], options: ExtractOptions = {}): AsyncGenerator<NoticeRecord> {
  for await (const record of recordsOf(inputs, options)) yield typeof record === 'string' ? JSON.parse(record) : record;
}

/** The same as JSON Lines, without parsing what the threads have written. */
export async function* extractLines(inputs: string[], options: ExtractOptions = {}): AsyncGenerator<string> {
  for await (const record of recordsOf(inputs, options))
    yield `${typeof record === 'string' ? record : JSON.stringify(record)}\n`;
}
