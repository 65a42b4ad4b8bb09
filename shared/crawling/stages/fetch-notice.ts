import { sha256 } from '../../model/text.js';
import { pageAddress } from '../connection-settings.js';
import { type Reply, validatorsOf } from '../http/http.js';
import { withSpool } from '../http/spool.js';
import { lastingAddress } from '../lists/address.js';
import type { Listed } from '../lists/list-page.js';
import { hasParts, type Limits } from '../source.js';
import { partOfReply } from './bulletin.js';
import { mayLackParts } from './currency.js';
import type { Downloads } from './downloads.js';
import { shortHash } from './layout.js';
import { needsReading, settleFailure, settleUnchanged } from './outcomes.js';
import { unpack } from './packages.js';
import type { Task } from './state.js';
import { captureOf, postpone, renewFor, renewSession, requireOwnPage, requireText, type Visit } from './visit.js';

export const ONLY_IN_LIST = 'it comes only within its list or package; crawl its dates again with --recheck';
const NO_SUCH_PART = 'the page has no part of that name; if a script loads the notice, say where from with `link`';

function takeReply(visit: Visit, task: Task, reply: Reply, downloads: Downloads): void {
  const { work, crawl, run } = visit;
  const { previous, carried, caption } = task;
  const uri = previous ? (previous.uri ?? task.key) : lastingAddress(task.url, work.rules);
  task.validators = reply.status === 304 ? previous?.validators : validatorsOf(reply);
  const bytes = partOfReply(reply.bytes, uri, task, crawl);
  // A page that is as it was says nothing of its tabs. A row is fetched in each crawl, so its files are not.
  const mayBeSame =
    !needsReading(task) &&
    (!hasParts(crawl) || (task.inline && !mayLackParts(crawl, previous) && !run.request.recheck));
  const isSame = (): boolean =>
    previous?.bytes === shortHash(sha256(bytes ?? '')) || Boolean(task.inline && previous?.row === task.row);
  if (reply.status === 304) settleUnchanged(visit, work, task);
  else if (!bytes) settleFailure(visit, work, task, NO_SUCH_PART);
  else if (mayBeSame && isSame()) settleUnchanged(visit, work, { ...task, parts: previous?.parts });
  else {
    const capture = { ...captureOf(visit, uri, reply), carried, caption, revision: (previous?.fetches ?? 0) + 1 };
    if (hasParts(crawl)) {
      task.gathering = { url: reply.url, pages: [downloads.hold(task, capture)], attachments: [] };
      task.lacksFiles = undefined;
      work.tasks[task.inline ? 'push' : 'unshift'](task);
    } else downloads.add(task, capture);
  }
}

/** Takes a row of the list as if it had been fetched at its address. */
export function takeRow(visit: Visit, task: Task, body: NonNullable<Listed['body']>, downloads: Downloads): void {
  // Only a byte order mark ranks above the source's `encoding`.
  const bytes = Buffer.from(visit.source.encoding ? `\ufeff${body.text}` : body.text);
  const headers = new Headers({ 'content-type': body.type });
  takeReply(visit, task, { url: task.url, status: 200, headers, bytes }, downloads);
}

/** Fetches the first task's notice. Returns false if that had to be postponed. */
export async function fetchNotice(visit: Visit, task: Task, downloads: Downloads): Promise<boolean> {
  const { work, client, crawl } = visit;
  if (task.gathering) return (await import('./gather.js')).gather(visit, task, task.gathering, downloads);
  const url = pageAddress(task.url, crawl);
  if (task.inline || crawl.inline) task.problem ??= ONLY_IN_LIST;
  if (task.problem || (downloads.last?.url === url && !task.secondChance && !task.reopened)) {
    work.tasks.shift();
    if (task.problem) settleFailure(visit, work, task, task.problem);
    else takeReply(visit, task, downloads.last?.reply as Reply, downloads);
    return true;
  }
  if (task.secondChance && !task.renewed && client.hasCookies) {
    // What came in place of the notice may have been a login page. One renewal serves all that wait.
    for (const waiting of work.tasks) waiting.renewed ||= waiting.secondChance;
    renewSession(visit);
    return true;
  }
  // A spreadsheet to be split is a ZIP too, and is read from memory.
  return crawl.packages && !crawl.split
    ? withSpool((spool) => download(visit, task, url, downloads, { ...crawl, spool }))
    : download(visit, task, url, downloads, crawl);
}

async function download(visit: Visit, task: Task, url: string, downloads: Downloads, limits: Limits): Promise<boolean> {
  const { work, client, crawl } = visit;
  const isForced = hasParts(crawl) || ((crawl.packages || crawl.split) && visit.run.request.recheck);
  task.pending ??= {
    request: { url, validators: needsReading(task) || isForced ? undefined : task.previous?.validators },
  };
  const accept = (reply: Reply): Reply => {
    requireOwnPage(visit, reply, url);
    return requireText(reply);
  };
  const outcome = await client.request(task.pending, accept, limits);
  if ('postponed' in outcome) return postpone(visit);
  task.pending = undefined;
  if ('failure' in outcome && renewFor(visit, task, outcome.failure)) return true;
  work.tasks.shift();
  if ('failure' in outcome) {
    const { message, detail } = outcome.failure;
    settleFailure(visit, work, task, message, detail);
    // Old failures lie side by side, and say nothing about the portal.
    if (detail.transient && !task.crawls) work.failuresInRow++;
    return true;
  }
  // A portal whose tabs all fail is down too.
  if (!crawl.follow) work.failuresInRow = 0;
  if (crawl.packages || crawl.split) {
    task.validators = outcome.value.status === 304 ? task.previous?.validators : validatorsOf(outcome.value);
    const source = { ...visit.source, split: crawl.split };
    await unpack({ ...visit, source }, task, outcome.value);
    return true;
  }
  if (outcome.value.status !== 304) downloads.last = { url, reply: outcome.value };
  takeReply(visit, task, outcome.value, downloads);
  return true;
}
