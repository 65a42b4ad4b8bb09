import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { InputError } from '../../model/errors.js';
import { sha256 } from '../../model/text.js';
import { splitNotices } from '../batch/notices.js';
import type { Reply } from '../http/http.js';
import { withoutSecrets } from '../http/secrets.js';
import { Downloads } from './downloads.js';
import { shortHash } from './layout.js';
import { lookedAt, settleFailure, settleUnchanged } from './outcomes.js';
import type { Task } from './state.js';
import type { Visit } from './visit.js';

async function hashOf({ bytes, file }: Reply): Promise<string> {
  if (!file) return sha256(bytes);
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file)) hash.update(chunk);
  return hash.digest('hex');
}

/**
 * Archives the notices of a package, a batch at a time. Each is known by its text, as an imported one is, so the index
 * holds only the package. It does so once the last batch has landed.
 */
export async function unpack(visit: Visit, task: Task, reply: Reply): Promise<void> {
  const { run, work, crawl, source } = visit;
  const { key, url, previous } = task;
  const bytes = shortHash(await hashOf(reply));
  const isSame = previous?.bytes === bytes && !previous.lost && !run.request.recheck;
  if (reply.status === 304 || isSame) return settleUnchanged(visit, work, task);
  const input = reply.file
    ? { uri: url, path: reply.file }
    : { uri: url, bytes: reply.bytes, contentType: reply.headers.get('content-type') ?? undefined };
  const downloads = new Downloads(visit);
  const [fetchedAt, batchesBefore] = [new Date().toISOString(), work.batches.length];
  let damage: string | undefined;
  let count = 0;
  for await (const part of splitNotices(input, source)) {
    if (part instanceof InputError && part.uri === url) {
      damage = part.reason;
      continue;
    }
    if (count++ === run.request.sample) break;
    run.counts.discovered++;
    const own: Task = { key: part.uri, url: part.uri, inline: true };
    if (part instanceof InputError) settleFailure(visit, work, own, part.reason);
    else downloads.add(own, { ...part, bytes: withoutSecrets(Buffer.from(part.bytes), crawl), within: url, fetchedAt });
    if (downloads.isFull) await downloads.archive();
  }
  await downloads.archive();
  for (const batch of work.batches.slice(batchesBefore)) batch.packed = true;
  if (damage) return settleFailure(visit, work, task, damage, { transient: true });
  // Its notices count in its place.
  run.counts.discovered--;
  const last = work.batches.length > batchesBefore && work.batches.at(-1);
  if (last && !run.request.sample) last.completes = [key, { ...lookedAt(task, true), bytes, lost: null }];
  if (last && run.request.sample) {
    run.counts.discovered -= work.tasks.length + work.untaken;
    Object.assign(work, { tasks: [], untaken: 0 });
  }
}
