import { isUrl, sha256 } from '../../model/text.js';
import { FetchError, type Reply, type Validators, validatorsOf } from '../http/http.js';
import { lastingAddress } from '../lists/address.js';
import type { PartLink } from '../lists/part-links.js';
import { MAX_ATTACHMENTS } from '../source.js';
import { attachmentKey } from './archive.js';
import { holds, readOrForget, shortHash, writeJson } from './layout.js';
import type { Task } from './state.js';
import { addProblem } from './step.js';
import { captureOf, renewFor, requireOwnPage, requireText, type Visit } from './visit.js';
import { type Attachment, writeWarc } from './warc.js';

/** In how many crawls a file is asked for before the portal is taken not to have it. */
const CRAWLS = { transient: 30, lasting: 3 };
/** What the source's own settings or the portal's robots.txt rule out. Another try would end the same. */
const RULED_OUT = /\(maxBytes\)|`hosts`|^robots\.txt forbids/;

/** What the last request for an address gave. */
interface FileMemory {
  run: string;
  /** The last copy that came. */
  copy?: { sha256: string; bytes: number } | undefined;
  validators?: Validators | undefined;
  failure?: { reason: string; transient: boolean; crawls: number } | undefined;
}

/** A portal that has lost a file, or wants a login first, often says so with status 200. */
function requireFile(reply: Reply, url: string): Reply {
  const isPage =
    /^(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*|<!--[^>]*>\s*)*<(?:!doctype html|html|head|body|h1|div|p|script)\b/i.test(
      reply.bytes.toString('latin1', 0, 1024),
    );
  const isSaved = /attachment/i.test(reply.headers.get('content-disposition') ?? '') || /\.html?$/i.test(url);
  if (isPage && !isSaved) throw new FetchError('a web page came in place of the file');
  return requireText(reply);
}

/** Archives a file under its hash, so that it is there once however many notices and addresses have it. */
async function keep(visit: Visit, url: string, reply: Reply): Promise<FileMemory['copy']> {
  const { context, run } = visit;
  const copy = { sha256: sha256(reply.bytes), bytes: reply.bytes.length };
  const key = attachmentKey(run.source, copy.sha256);
  // A recheck mends a damaged file too.
  if (run.request.recheck || !(await holds(context.store, key)))
    await context.store.put(key, writeWarc([captureOf(visit, url, reply)]));
  return copy;
}

async function download(
  visit: Visit,
  task: Task,
  { request }: PartLink,
  url: string,
  last: FileMemory | undefined,
): Promise<FileMemory | 'postponed' | 'renewed'> {
  const { context, run } = visit;
  const copy =
    last?.copy && (await holds(context.store, attachmentKey(run.source, last.copy.sha256))) ? last.copy : undefined;
  const validators = copy && !run.request.recheck ? last?.validators : undefined;
  task.pending ??= { request: { ...request, validators, plain: true } };
  const outcome = await visit.client.request(task.pending, (reply) => {
    requireOwnPage(visit, reply, request.url);
    return requireFile(reply, request.url);
  });
  if ('postponed' in outcome) return 'postponed';
  task.pending = undefined;
  if ('value' in outcome) {
    const reply = outcome.value;
    if (reply.status === 304) return { run: run.id, copy, validators };
    return { run: run.id, copy: await keep(visit, url, reply), validators: validatorsOf(reply) };
  }
  if (renewFor(visit, task, outcome.failure)) return 'renewed';
  const { message: reason, detail } = outcome.failure;
  const failure = { reason, transient: Boolean(detail.transient), crawls: (last?.failure?.crawls ?? 0) + 1 };
  return { run: run.id, copy, validators, failure };
}

/** Fetches a notice's next file, unless this crawl has asked for it already. One that does not come is reported. */
export async function fetchAttachment(
  visit: Visit,
  task: Task,
  link: PartLink,
  place: number,
): Promise<Attachment | 'postponed' | 'renewed'> {
  const { context, run, crawl, work, client } = visit;
  const { request, title } = link;
  const { maxAttachments = MAX_ATTACHMENTS } = crawl;
  if (!isUrl(request.url)) return { url: request.url, title, skipped: true, problem: 'its link is no web address' };
  const url = lastingAddress(request.url, work.rules);
  if (place >= maxAttachments)
    return { url, title, skipped: true, problem: `past the limit of ${maxAttachments} files (maxAttachments)` };

  // What a form or `download?index=1` gives may depend on the notice that the session saw last.
  const dependsOnNotice =
    request.post || (client.hasCookies && !/\d{4}|\.(?:pdf|zip|docx?|xlsx?)\b/i.test(url.slice(url.indexOf('/', 8))));
  const name = dependsOnNotice ? `${task.key} ${place} ${url}` : url;
  const key = `state/${run.source}/files/${shortHash(sha256(name))}.json`;
  const last = await readOrForget<FileMemory>(context.store, key);
  const memory = last?.run === run.id ? last : await download(visit, task, link, url, last);
  if (typeof memory === 'string') return memory;
  if (memory !== last) await writeJson(context.store, key, memory);

  const { copy, failure } = memory;
  if (!failure) return { url, title, ...copy };
  // A portal may take a file down once its deadline has passed, and the archived copy still holds.
  if (copy && !failure.transient) return { url, title, ...copy };
  if (RULED_OUT.test(failure.reason)) return { url, title, skipped: true, problem: failure.reason };
  const isLast = failure.crawls >= CRAWLS[failure.transient ? 'transient' : 'lasting'];
  if (!isLast) task.lacksFiles = true;
  if (!isLast || !task.previous)
    addProblem(run, `${task.key}: its attachment ${url} was not fetched: ${failure.reason}`);
  return copy ? { url, title, ...copy } : { url, title, problem: failure.reason };
}
