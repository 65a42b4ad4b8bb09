import type { S3Event, S3EventRecord } from 'aws-lambda';
import { splitNotices } from '../../crawling/batch/notices.js';
import { DOCUMENT_ID } from '../../crawling/documents/keys.js';
import { processDocument } from '../../crawling/documents/process.js';
import { ingest } from '../../crawling/stages/ingest.js';
import { checkFileSize, LimitError } from '../../extraction/read/limits.js';
import { InputError } from '../../model/errors.js';
import type { StackContext } from './handler.js';
import { FOLDERS } from './names.js';
import { log, metrics } from './telemetry.js';

/** A document that was submitted over HTTP. Its sender hears of a failure, so that raises no alarm. */
async function receiveDocument(id: string, context: StackContext): Promise<void> {
  const ended = DOCUMENT_ID.test(id) ? await processDocument(context, id) : undefined;
  if (!ended) return;
  const { source, status, error, landed } = ended;
  log('INFO', `a document is ${status}`, { source, id, error, ...metrics(context.stack, source, { Landed: landed }) });
}

async function receiveFile({ s3, eventTime }: S3EventRecord, context: StackContext): Promise<void> {
  // S3 encodes the key as a form does.
  const key = decodeURIComponent(s3.object.key.replaceAll('+', ' '));
  if (key.startsWith(FOLDERS.waiting)) return receiveDocument(key.slice(FOLDERS.waiting.length), context);
  const [source = '', ...path] = key.slice(FOLDERS.inbox.length).split('/');
  // Folders, and the hidden files that come along when one is copied.
  if (key.endsWith('/') || /\/\.[^/]*$/.test(key)) return;
  const uri = context.store.urlOf(key);
  if (path.length === 0) throw new InputError(uri, `put it in its source's folder, ${FOLDERS.inbox}SOURCE/`);
  const { encoding, crawl } = await context.sources.declaration(source);
  // Another try would end the same way.
  const refuse = (url: string, reason: string): void =>
    log('WARN', reason, { source, url, ...metrics(context.stack, source, { Refused: 1 }) });
  try {
    checkFileSize(s3.object.size);
    const bytes = await context.store.get(key);
    if (!bytes) throw new InputError(uri, 'it was deleted before it could be read');
    const notices = splitNotices({ uri, bytes }, { encoding, split: crawl?.split });
    for await (const outcome of ingest({ source, notices, receivedAt: eventTime }, context)) {
      if (outcome instanceof InputError) refuse(outcome.uri, outcome.reason);
      else {
        const landed = metrics(context.stack, source, { Landed: 1 });
        log('INFO', 'a file has landed', { source, url: outcome.source.uri, id: outcome.id, ...landed });
      }
    }
  } catch (error) {
    if (!(error instanceof InputError || error instanceof LimitError)) throw error;
    refuse(uri, error instanceof InputError ? error.reason : error.message);
  }
}

/** Extracts the files that a notification names. The test notification of a new bucket names none. */
export async function receiveFiles({ Records = [] }: Partial<S3Event>, context: StackContext): Promise<void> {
  for (const record of Records) await receiveFile(record, context);
}
