// Notices through the command, the library, the HTTP API and the Lambda handlers, at their usual size and at ten times that.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startMessage } from '../shared/crawling/stages/open.js';
import { localEngine } from '../shared/engines/local/engine.js';
import { loadSourceDictionary } from '../shared/extraction/dictionary/catalogue.js';
import { createExtractor } from '../shared/extraction/extract/extractor.js';
import { serve } from '../shared/serving/serve.js';
import { s3Notification } from '../test/support/lambda.js';
import { startStack } from '../test/support/local-stack.js';
import { serveFolder } from './support/folder-portal.js';
import { CLI, measure } from './support/measure.js';
import { multiplyPages } from './support/pages.js';
import { header, REFERENCE, row, workFolder } from './support/setting.js';

if (!REFERENCE) throw new Error('this needs the real pages in TENDERSIFT_REFERENCE');
const [SOURCE, COUNT] = ['sk-uvo', 100];
const dictionary = await loadSourceDictionary(SOURCE);
const copies = multiplyPages(join(REFERENCE, 'corpus', SOURCE, 'pages'), workFolder(), 2 * COUNT);
const [usual, large]: [Buffer[], Buffer[]] = [[], []];
const { extract } = createExtractor(dictionary);
for (const name of readdirSync(copies)) {
  const page = readFileSync(join(copies, name));
  const bytes = Buffer.from(String(page).replace(/(?<=<body[^>]*>).*(?=<\/body>)/is, (body) => body.repeat(10)));
  // A short notice ten times over is rightly refused as a list of results.
  if (usual.length === COUNT || !(await extract({ uri: name, bytes }).catch(() => undefined))) continue;
  usual.push(page);
  large.push(bytes);
}
if (usual.length < COUNT) throw new Error('too few of the enlarged pages are notices');

function folderOf(pages: Buffer[]): string {
  const folder = join(workFolder(), 'pages');
  mkdirSync(folder);
  for (const [at, page] of pages.entries()) writeFileSync(join(folder, `${at}.html`), page);
  return folder;
}

async function ownMs(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const library = (pages: Buffer[]): Promise<number> =>
  ownMs(async () => {
    const extractor = createExtractor(dictionary);
    for (const bytes of pages) JSON.stringify(await extractor.extract({ uri: 'page', bytes }));
  });

/** With its client, which submits all pages, and then fetches each record. */
async function overHttp(pages: Buffer[]): Promise<number> {
  const { origin, token, close } = await serve(localEngine({ store: workFolder() }), { port: 0 });
  const call = async (path: string, body?: Buffer): Promise<{ id: string; status: string }> => {
    const request = { method: body ? 'POST' : 'GET', body, headers: { authorization: `Bearer ${token}` } };
    return (await fetch(`${origin}/api/documents${path}`, request as RequestInit)).json() as never;
  };
  return ownMs(async () => {
    const ids = [];
    for (const page of pages) ids.push((await call(`?source=${SOURCE}`, page)).id);
    for (const id of ids) {
      for (let { status } = await call(`/${id}`); status !== 'done'; { status } = await call(`/${id}`)) {
        if (status === 'failed') throw new Error('a document has failed');
        // Seldom, or a busy machine would be asked more often.
        await sleep(1000);
      }
    }
  }).finally(close);
}

/** What each function uses, from its start. */
async function onStack(pages: Buffer[]): Promise<Record<string, number>> {
  const stack = await startStack({ lanes: 1 });
  await stack.sources.publish(SOURCE, dictionary);
  stack.consume();
  // The local S3 takes no object above 11 MB, which the records of a full batch of large pages would be.
  const atOnce = pages === large ? 10 : COUNT;
  for (let at = 0; at < COUNT; at += atOnce) {
    const crawl = { start: await serveFolder(folderOf(pages.slice(at, at + atOnce))), notices: 'a.notice', delayMs: 0 };
    await stack.sources.declare(SOURCE, JSON.stringify({ country: 'SK', crawl }));
    await stack.queue.send(startMessage('crawl', SOURCE)).then(stack.idle);
  }
  await stack.queue.send(startMessage('rerun', SOURCE)).then(stack.idle);
  for (const [at, page] of pages.entries()) {
    await stack.store.put(`inbox/${SOURCE}/${at}.html`, page);
    await stack.queue.sendText('inbox', s3Notification(`inbox/${SOURCE}/${at}.html`, page.length));
  }
  await stack.idle().finally(stack.close);
  const error = stack.logs.find(({ level }) => level === 'ERROR');
  if (error) throw new Error(error.message);
  const msOf = (name: string): number =>
    stack.instances[name].flatMap(({ usage }) => usage).reduce((sum: number, { cpuMs }) => sum + cpuMs, 0);
  return Object.fromEntries(
    ['fetch', 'extract', 'rerun', 'inbox'].map((name) => [`The \`${name}\` function`, msOf(name)]),
  );
}

const columns: Record<string, number>[] = [];
for (const pages of [usual, large])
  columns.push({
    'The command': measure([CLI, 'extract', folderOf(pages), '--source', SOURCE]).cpuMs,
    'The library': measure(['bench/support/library-user.mjs', folderOf(pages), SOURCE]).cpuMs,
    'The library, warmed up': await library(pages),
    'The HTTP API, warmed up': await overHttp(pages),
    ...(await onStack(pages)),
  });
const kilobytes = (pages: Buffer[]): string => `${Math.round(Buffer.concat(pages).length / COUNT / 1000)} kB`;
header(`Processor ms for each of ${COUNT} notices`, kilobytes(usual), kilobytes(large));
for (const name of Object.keys(columns[0] ?? {}))
  row(name, ...columns.map((ms) => ((ms[name] ?? 0) / COUNT).toFixed(1)));
