import type { DictionaryFile } from '../../extraction/dictionary/file.js';
import type { Input, Page } from '../../extraction/read/page.js';
import { readPage } from '../../extraction/read/read.js';
import { InputError, messageOf } from '../../model/errors.js';
import type { Source } from '../source.js';
import { archiveBatch, fillsBatch } from './archive.js';
import { layout } from './layout.js';
import type { Context, Sources } from './ports.js';
import { isGarbled, type Reader, readCapture, readerFor } from './reading.js';
import { type StoredRecord, writeRecords } from './records.js';
import { newRunId } from './run.js';
import type { Capture } from './warc.js';

export interface HandedIn {
  source: string;
  /** Single notices, with an error in place of each that could not be read. */
  notices: AsyncIterable<Input | InputError> | Iterable<Input>;
  /** The ISO time of arrival, the same in every delivery. */
  receivedAt: string;
  /** A source without a dictionary learns one from the first batch. */
  learns?: boolean;
  /** Takes the key of each file of records, once it is stored. */
  onWritten?: (key: string) => void;
}

export const UNLEARNABLE = 'this is no notice: it shows no sign of procurement, and no labels could be learned from it';

/** Groups notices into the batches of the archive. Errors pass through. */
export async function* inBatches(
  notices: HandedIn['notices'],
  fetchedAt: string,
): AsyncGenerator<Capture[] | InputError> {
  const waiting: Capture[] = [];
  for await (const notice of notices) {
    if (notice instanceof InputError) yield notice;
    else waiting.push({ ...notice, fetchedAt });
    if (fillsBatch(waiting)) yield waiting.splice(0);
  }
  if (waiting.length > 0) yield waiting;
}

/** Learns a source's first dictionary, and publishes it. Nothing if the pages teach nothing. */
export async function learnFirst(
  sources: Sources,
  name: string,
  source: Source,
  captures: Capture[],
): Promise<DictionaryFile | undefined> {
  const { learnFromNotices } = await import('./teachers.js');
  const { country, language, encoding } = source;
  const sample: { page: Page }[] = [];
  for (const capture of captures) {
    // A page that fails is reported when it is extracted.
    const page = await readPage(capture, { encoding }).catch(() => undefined);
    if (page && !isGarbled(page, capture)) sample.push({ page });
  }
  try {
    const file = learnFromNotices(sample, { name, country, language, encoding });
    if (file) await sources.publish(name, file);
    return file;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return undefined;
  }
}

async function recordOf(capture: Capture, reader: Reader): Promise<StoredRecord | InputError> {
  try {
    const { refusal, record } = await readCapture(capture, reader);
    return refusal ? new InputError(capture.uri, refusal) : record;
  } catch (cause) {
    return cause instanceof InputError ? cause : new InputError(capture.uri, messageOf(cause), { cause });
  }
}

/**
 * Archives and extracts notices that were handed in, like fetched pages, and holds one batch at a time. Gives each one's
 * record once it is stored, or why there is none; such a notice stays in the archive for a rerun.
 */
export async function* ingest(
  { source, notices, receivedAt, learns, onWritten }: HandedIn,
  { store, sources }: Pick<Context, 'store' | 'sources'>,
): AsyncGenerator<StoredRecord | InputError> {
  const declaration = await sources.declaration(source);
  const occasion = { source, day: receivedAt.slice(0, 10), occasion: newRunId(new Date(receivedAt), 'inbox') };
  const unread = learns ? UNLEARNABLE : `${source} has no dictionary yet; publish one, and rerun`;
  let file = await sources.dictionary(source);

  async function land(captures: Capture[]): Promise<(StoredRecord | InputError)[]> {
    const key = await archiveBatch(store, occasion, captures);
    if (learns) file ??= await learnFirst(sources, source, declaration, captures);
    if (!file) return captures.map(({ uri }) => new InputError(uri, unread));
    const outcomes: (StoredRecord | InputError)[] = [];
    for (const capture of captures) outcomes.push(await recordOf(capture, readerFor(file, declaration)));
    const records = outcomes.filter((outcome): outcome is StoredRecord => !(outcome instanceof InputError));
    if (records.length === 0) return outcomes;
    const target = layout.recordsOf(source, file.identity, key);
    await writeRecords(store, target, records);
    onWritten?.(target);
    return outcomes;
  }

  for await (const batch of inBatches(notices, receivedAt))
    yield* batch instanceof InputError ? [batch] : await land(batch);
}
