import type { DictionaryFile } from '../../extraction/dictionary/file.js';
import { LimitError } from '../../extraction/read/limits.js';
import { InputError, messageOf } from '../../model/errors.js';
import { splitNotices } from '../batch/notices.js';
import type { Source } from '../source.js';
import { ingest } from '../stages/ingest.js';
import { DamagedError } from '../stages/layout.js';
import type { Context, Sources, Store } from '../stages/ports.js';
import { type Claim, failedWith, type Outcome, type Submission } from './document.js';
import { createOnce, documentKeys, packed, readPacked, unpacked } from './keys.js';

/** Fewer than a queue on AWS allows, so that a document fails before its message is a dead letter. */
const ATTEMPTS = 3;
export const FAILURES_KEPT = 100;

type Places = Pick<Context, 'store' | 'sources'>;

/** What one document teaches is too little to be a source's first dictionary, so it serves that document alone. */
const keepingNothing = (sources: Sources, declaration: Source, file: DictionaryFile | undefined): Sources => ({
  names: () => sources.names(),
  declaration: async () => declaration,
  dictionary: async () => file,
  propose: (source, proposed) => sources.propose(source, proposed),
  publish: async () => {},
});

/** The same document gives the same keys in the store, however often this is done. */
async function land({ store, sources }: Places, submission: Submission, bytes: Uint8Array): Promise<Outcome> {
  const { id, source, name, contentType, submittedAt } = submission;
  const uri = `document:${id}${name ? `/${name}` : ''}`;
  const [declaration, file] = [await sources.declaration(source), await sources.dictionary(source)];
  const encoding = declaration.encoding ?? file?.dictionary.encoding;
  const notices = splitNotices({ uri, bytes, contentType }, { encoding, split: declaration.crawl?.split });
  const files: string[] = [];
  const failures: Outcome['failures'] = [];
  let [landed, failed] = [0, 0];
  const handedIn = { source, notices, receivedAt: submittedAt, learns: true };
  const onWritten = (key: string): void => void files.push(key);
  for await (const result of ingest(
    { ...handedIn, onWritten },
    { store, sources: keepingNothing(sources, declaration, file) },
  )) {
    if (!(result instanceof InputError)) landed++;
    else if (++failed <= FAILURES_KEPT) failures.push({ uri: result.uri, reason: result.reason });
  }
  const error = landed > 0 ? undefined : (failures[0]?.reason ?? 'it holds no notices');
  const endedAt = new Date().toISOString();
  return { status: error ? 'failed' : 'done', endedAt, error, landed, failed, failures, files };
}

/** The number of this attempt, or nothing if the document is cancelled or has ended. */
async function claim(store: Store, id: string): Promise<number | undefined> {
  const key = documentKeys.claim(id);
  if (await createOnce(store, key, { status: 'running', attempts: 1 } satisfies Claim)) return 1;
  const earlier = await readPacked<Claim>(store, key);
  if (earlier?.status !== 'running' || (await store.get(documentKeys.outcome(id)))) return undefined;
  await store.put(key, packed({ ...earlier, attempts: earlier.attempts + 1 }));
  return earlier.attempts + 1;
}

async function attempt(places: Places, id: string, file: Uint8Array): Promise<Outcome | undefined> {
  const { store } = places;
  const [submission, bytes] = unpacked<Submission>(file, documentKeys.waiting(id));
  if (!(await store.get(documentKeys.submitted(id)))) await store.put(documentKeys.submitted(id), packed(submission));
  const number = await claim(store, id);
  if (!number) return undefined;
  if (number > ATTEMPTS) return failedWith(`the process stopped ${ATTEMPTS} times while it read this document`);
  if (bytes.length !== submission.size) throw new DamagedError(documentKeys.waiting(id), 'this file is cut off');
  return land(places, submission, bytes).catch((error) => {
    if (error instanceof InputError) return failedWith(error.reason);
    if (error instanceof LimitError || number === ATTEMPTS) return failedWith(messageOf(error));
    throw error;
  });
}

/**
 * Archives and extracts a waiting document, and gives it if this call has ended it. It may be called any
 * number of times, also at once. After an error, call it again.
 */
export async function processDocument(places: Places, id: string): Promise<(Submission & Outcome) | undefined> {
  const { store } = places;
  const file = await store.get(documentKeys.waiting(id));
  if (!file) return undefined;
  const outcome = await attempt(places, id, file).catch((error) => {
    if (error instanceof DamagedError) return failedWith(error.message);
    throw error;
  });
  const ends = outcome && (await createOnce(store, documentKeys.outcome(id), outcome));
  await store.delete(documentKeys.waiting(id));
  const submission = ends && (await readPacked<Submission>(store, documentKeys.submitted(id)));
  return submission ? { ...submission, ...outcome } : undefined;
}
