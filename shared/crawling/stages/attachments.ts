import type { DictionaryFile } from '../../extraction/dictionary/file.js';
import { fillIn, type Supplement } from '../../extraction/interpret/fill-in.js';
import { InputError } from '../../model/errors.js';
import type { AttachmentNote, NoticeRecord, Warning } from '../../model/record.js';
import { isUrl } from '../../model/text.js';
import { lastingAddress, NO_RULES } from '../lists/address.js';
import { type AttachedFile, readAttached } from './attached-files.js';
import type { Attachment, Capture } from './warc.js';

/** Notices that follow each other often share a file, such as the buyer's terms. */
const RECENT_FILES = 8;
const MOST_WARNINGS = 20;
const VOUCHING_FACTS = 2;

/** Files are remembered for as long as this very object lives. */
type Reader = { file: DictionaryFile };

const recent = new WeakMap<Reader, Map<string, AttachedFile[]>>();

type Attaching = Pick<Capture, 'uri' | 'attachments' | 'openAttachment'>;

export interface Attached {
  record: NoticeRecord;
  /** The files show that the page is a notice, however little it says itself. */
  vouched: boolean;
  /** What a reader sees in them. A file that is made anew for each request differs in its bytes. */
  content: string;
}

async function filesOf(
  { uri, openAttachment }: Attaching,
  { url, sha256 }: Attachment,
  reader: Reader,
  { country, language }: NoticeRecord,
): Promise<AttachedFile[]> {
  if (!sha256) return [];
  const archived = await openAttachment?.(sha256);
  if (!archived)
    throw new InputError(
      uri,
      `its attachment ${url} is missing from the archive, or damaged; a crawl with --recheck fetches it again`,
    );
  const memory = recent.get(reader) ?? new Map<string, AttachedFile[]>();
  const key = `${url} ${sha256}`;
  const files =
    memory.get(key) ?? (await readAttached({ ...archived, uri: url }, { file: reader.file, country, language }));
  memory.delete(key);
  if (memory.size >= RECENT_FILES) memory.delete(memory.keys().next().value as string);
  recent.set(reader, memory.set(key, files));
  return files;
}

function noteOf({ url, title, sha256, bytes, problem, skipped }: Attachment, files: AttachedFile[]): AttachmentNote {
  const [only] = files;
  const isRead = files.some((file) => 'readings' in file);
  const status = skipped ? 'skipped' : problem ? 'missing' : isRead ? 'read' : 'unreadable';
  const reason = problem ?? (!isRead && only && 'reason' in only ? only.reason : undefined);
  return { url, ...(title && { title }), status, ...(reason && { reason }), ...(sha256 && { sha256, bytes }) };
}

function warningsOf({ url, problem, skipped }: Attachment, files: AttachedFile[]): Warning[] {
  if (problem)
    return [{ code: `attachment-${skipped ? 'skipped' : 'missing'}`, message: `${url} was not fetched: ${problem}` }];
  return files.flatMap((file) =>
    'reason' in file
      ? { code: 'attachment-unreadable', message: `${file.uri} is kept, but unreadable: ${file.reason}` }
      : [],
  );
}

/** Every attachment is a document, wherever on the page its link stands. */
function addDocuments({ notice, confidence }: NoticeRecord, attachments: Attachment[]): void {
  const documents = notice.documents ?? [];
  const known = new Set(documents.map(({ url }) => lastingAddress(url, NO_RULES)));
  for (const { url, title } of attachments) {
    if (!isUrl(url) || known.has(url)) continue;
    known.add(url);
    if (confidence) confidence[`documents.${documents.length}`] = 0.99;
    documents.push({ ...(title && title !== url && { title }), url });
  }
  if (documents.length > 0) notice.documents = documents;
}

/** A page's record with what its attachments add. The given record stays as it is. */
export async function withAttachments(own: NoticeRecord, capture: Attaching, reader: Reader): Promise<Attached> {
  const record = structuredClone(own);
  const attachments = capture.attachments ?? [];
  const [notes, warnings, supplements, content]: [AttachmentNote[], Warning[], Supplement[], unknown[]] = [
    [],
    [],
    [],
    [],
  ];
  for (const attachment of attachments) {
    const files = await filesOf(capture, attachment, reader, own);
    notes.push(noteOf(attachment, files));
    warnings.push(...warningsOf(attachment, files));
    for (const file of files) if ('readings' in file) supplements.push(file);
    content.push(files.map((file) => ('text' in file ? file.text : attachment.sha256)));
  }
  for (const pair of record.pairs) if (pair.locator && pair.locator !== 'result list') pair.page ??= capture.uri;
  const filled = fillIn(record, supplements);
  addDocuments(record, attachments);
  record.warnings.push(...warnings.slice(0, MOST_WARNINGS));
  return {
    record: { ...record, attachments: notes },
    vouched: filled >= VOUCHING_FACTS,
    content: JSON.stringify(content),
  };
}
