import { availableParallelism } from 'node:os';
import type { DictionaryFile } from '../../extraction/dictionary/file.js';
import { createExtractor, type ExtractorOptions } from '../../extraction/extract/extractor.js';
import type { Sampled } from '../../extraction/quality/findings.js';
import { JUDGED_RECORDS, type Judgement, judge } from '../../extraction/quality/judge.js';
import { InputError } from '../../model/errors.js';
import type { NoticeRecord } from '../../model/record.js';
import { isUrl } from '../../model/text.js';
import { type BatchOptions, createLoader, listInputs } from './inputs.js';
import type { NoticeOptions } from './notices.js';
import type { AddFiles, Outcome } from './outcome.js';
import { outcomesAt } from './outcomes.js';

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
  const answers =
    threads > 1
      ? (await import('./threads.js')).extractInThreads(uris, threads, {
          dictionary,
          options: { country, language, encoding, split },
        })
      : undefined;
  const judged: Sampled & { records: NoticeRecord[] } = { records: [], refused: 0, dictionary: dictionary.dictionary };
  try {
    for (const [done, input] of uris.entries()) {
      const answer: Outcome | undefined = answers && (await answers.next()).value;
      for await (const { uri, record, reason } of answer
        ? [answer]
        : outcomesAt(extractor, input, loader.take, { encoding, split, follow, addFiles })) {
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
      onProgress?.(done + 1, uris.length);
    }
  } finally {
    await answers?.return(undefined);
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
