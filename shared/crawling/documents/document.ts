import { DamagedError } from '../stages/layout.js';
import type { Store } from '../stages/ports.js';
import { DOCUMENT_ID, documentKeys, mirrored, readPacked } from './keys.js';

export const DOCUMENT_STATUSES = ['queued', 'running', 'done', 'failed', 'cancelled'] as const;
export type DocumentStatus = (typeof DOCUMENT_STATUSES)[number];

/** What is known of a document from the start. */
export interface Submission {
  id: string;
  source: string;
  name?: string | undefined;
  contentType?: string | undefined;
  size: number;
  sha256: string;
  submittedAt: string;
}

export type Claim = { status: 'running'; attempts: number } | { status: 'cancelled'; endedAt: string };

export interface Outcome {
  status: 'done' | 'failed';
  endedAt: string;
  /** Why it gave no record. */
  error?: string | undefined;
  /** How many of its notices gave a record, and how many did not. A list or a package has many. */
  landed: number;
  failed: number;
  /** The first of those that did not. */
  failures: { uri: string; reason: string }[];
  /** The keys of its records in the store. */
  files: string[];
}

export type SubmittedDocument = Submission & Partial<Omit<Outcome, 'status'>> & { status: DocumentStatus };

export const failedWith = (error: string): Outcome => ({
  status: 'failed',
  endedAt: new Date().toISOString(),
  error,
  landed: 0,
  failed: 1,
  failures: [],
  files: [],
});

/** A document as it stands now. */
export async function readDocument(store: Store, id: string): Promise<SubmittedDocument | undefined> {
  if (!DOCUMENT_ID.test(id)) return undefined;
  const [submission, outcome] = await Promise.all([
    readPacked<Submission>(store, documentKeys.submitted(id)),
    readPacked<Outcome>(store, documentKeys.outcome(id)),
  ]);
  if (!submission) return undefined;
  if (outcome) return { ...submission, ...outcome };
  const claim = await readPacked<Claim>(store, documentKeys.claim(id));
  return { ...submission, ...(claim?.status === 'cancelled' ? claim : { status: claim?.status ?? 'queued' }) };
}

export interface DocumentSearch {
  status?: DocumentStatus | undefined;
  source?: string | undefined;
  limit: number;
  /** Only those that are older than the document of this id. */
  after?: string | undefined;
}

const AT_ONCE = 50;
/** A search for a rare status gives what it has after this many, and says where to go on. */
const MOST_LOOKED_AT = 2000;

/** The newest first. `next` is the `after` of the following page. A damaged one is left out, and `onDamage` hears of it. */
export async function listDocuments(
  store: Store,
  { status, source, limit, after }: DocumentSearch,
  onDamage?: (message: string) => void,
): Promise<{ documents: SubmittedDocument[]; next: string | null }> {
  const ids: string[] = [];
  const most = status || source ? MOST_LOOKED_AT : limit;
  for await (const key of store.list(documentKeys.submitted(), after && documentKeys.submitted(after)))
    if (ids.push(mirrored(key.slice(documentKeys.submitted().length))) > most) break;
  const read = (id: string): Promise<SubmittedDocument | undefined> =>
    readDocument(store, id).catch((error) => {
      if (!(error instanceof DamagedError)) throw error;
      return void onDamage?.(error.message);
    });
  const documents: SubmittedDocument[] = [];
  let looked = 0;
  while (looked < Math.min(ids.length, most) && documents.length < limit) {
    for (const document of await Promise.all(ids.slice(looked, Math.min(looked + AT_ONCE, most)).map(read))) {
      if (documents.length === limit) break;
      looked++;
      if (document && (!status || document.status === status) && (!source || document.source === source))
        documents.push(document);
    }
  }
  return { documents, next: looked < ids.length ? (ids[looked - 1] as string) : null };
}
