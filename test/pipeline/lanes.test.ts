import { appendFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { archiveBatch } from '../../shared/crawling/stages/archive.js';
import { handle } from '../../shared/crawling/stages/handle.js';
import { importFiles } from '../../shared/crawling/stages/import.js';
import { rerun, status } from '../../shared/crawling/stages/jobs.js';
import { keysUnder } from '../../shared/crawling/stages/layout.js';
import { startMessage } from '../../shared/crawling/stages/open.js';
import { readRun } from '../../shared/crawling/stages/status.js';
import { localEngine } from '../../shared/engines/local/engine.js';
import { StageThreads } from '../../shared/engines/local/stage-threads.js';
import { scratchFolder } from '../support/cli.js';
import { Consumers, runWith } from '../support/memory.js';
import { crawled, ERROR_PAGE, noticePage, range } from '../support/portal.js';

const captureOf = (number, html = noticePage(number)) => ({
  uri: `https://portal.example/notice/${number}`,
  bytes: Buffer.from(html),
  fetchedAt: '2025-06-01T10:00:00.000Z',
});
const archive = ({ store }, occasion, captures) =>
  archiveBatch(store, { source: 'portal', day: '2025-06-01', occasion }, captures);

/** The store that release 0.1.0 left, with 8 archived notices in 3 files, and `more` files of one notice each. */
async function siteWith(more = 0) {
  const folder = scratchFolder();
  cpSync(join(import.meta.dirname, 'format-1'), folder, { recursive: true });
  const [store, dictionaries] = [join(folder, 'store'), join(folder, 'dictionaries')];
  const engine = localEngine({ store, dictionaries });
  for (const number of range(101, 100 + more)) await archive(engine, `a${number}`, [captureOf(number)]);
  const stored = async (prefix) =>
    Promise.all((await keysUnder(engine.store, prefix)).map(async (key) => [key, String(await engine.store.get(key))]));
  return { folder, store, engine, stored, dictionary: join(dictionaries, 'portal/v1.yaml') };
}

/** Stops a job as Ctrl-C does, once it has read a file. */
function stoppedEarly() {
  const abort = new AbortController();
  return { signal: abort.signal, report: ({ run }) => run.files?.done > 0 && abort.abort() };
}

const ALL = { discovered: 16, landed: 16, failed: 0 };

test('threads give the records of one thread, and reports show the whole run', async () => {
  const { store, engine, stored } = await siteWith(8);
  const [alone] = await rerun(engine, 'portal', { jobs: 1 });
  const records = await stored('records/');
  rmSync(join(store, 'records'), { recursive: true });
  const events = [];
  const [shared] = await rerun(engine, 'portal', { jobs: 2, report: (event) => events.push(structuredClone(event)) });
  expect([alone, shared]).toMatchObject(Array(2).fill({ state: 'complete', counts: ALL, files: { done: 11 } }));
  expect(await stored('records/')).toEqual(records);
  const done = events.flatMap((event) => event.done ?? []);
  expect([done, done.at(-1)]).toEqual([done.toSorted((a, b) => a - b), 16]);
  expect(events.filter(({ run }) => 'lane' in run)).toEqual([]);
  expect(events.flatMap(({ added }) => added?.landed || [])).toEqual([16]);
});

test('a drift proposal is learned beside the lanes, and is that of one thread', async () => {
  const { engine, dictionary } = await siteWith();
  const redesigned = (number) => captureOf(number, noticePage(number, { redesigned: true }));
  for (const file of range(10, 95))
    await archive(engine, `b${file}`, (file > 90 ? range(file * 21, file * 21 + 20) : [file]).map(redesigned));
  const proposal = () => readFileSync(join(dictionary, '../proposed.yaml'), 'utf8');
  const [alone] = await rerun(engine, 'portal', { jobs: 1 });
  const learned = proposal();
  const [get, found] = [engine.store.get, []];
  engine.store.get = async (key) => {
    const body = await get.call(engine.store, key);
    if (key.includes('/proposal-')) found.push(Boolean(body));
    return body;
  };
  const [shared] = await rerun(engine, 'portal', { jobs: 2 });
  expect([found, shared.drift, proposal()]).toEqual([[true], alone.drift, learned]);
  expect(await keysUnder(engine.store, `work/portal/${shared.id}`)).toEqual([]);
});

test("an error of the store in a thread is the caller's error, and the rerun can be resumed", async () => {
  const { engine } = await siteWith(8);
  const [put, full] = [engine.store.put, Object.assign(new Error('full'), { code: 'ENOSPC' })];
  engine.store.put = (key, body) => (key.includes('/a105-') ? Promise.reject(full) : put.call(engine.store, key, body));
  await expect(rerun(engine, 'portal', { jobs: 2 })).rejects.toBe(full);
  engine.store.put = put;
  expect(await rerun(engine, 'portal', { jobs: 1 })).toMatchObject([{ state: 'complete', counts: ALL }]);
});

test('a thread saves no state that counts records which are still being written', async () => {
  const { engine } = await siteWith(8);
  const [put, written, counted] = [engine.store.put, [], []];
  engine.store.put = async (key, body) => {
    if (key.startsWith('records/')) await sleep(50);
    const landed = key.includes('/lane-') ? JSON.parse(String(Buffer.from(body))).lane.landed : [];
    counted.push(...landed.map((name) => written.some((file) => file.includes(name.replace('.warc.gz', '')))));
    await put.call(engine.store, key, body);
    written.push(key);
  };
  await rerun(engine, 'portal', { jobs: 2 });
  expect([...new Set(counted)]).toEqual([true]);
});

test('a page that fills the memory of its thread fails alone', async () => {
  const { engine } = await siteWith();
  const huge = noticePage(99).replace('</body>', `${'<p><b>a</b> b</p>'.repeat(60_000)}</body>`);
  await archive(engine, 'a', [captureOf(98), captureOf(99, huge)]);
  const pool = new StageThreads({ maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 32 });
  const context = { ...engine, queue: { send: async (message) => consumers.add(message) }, report() {} };
  const consumers = new Consumers(1, ({ message }) =>
    message.lane === undefined
      ? handle(message, context, { budgetMs: 60_000, attempt: 1 })
      : pool.handle(message, context, { budgetMs: 60_000, attempt: 1 }, 1),
  );
  consumers.add(startMessage('rerun', 'portal', {}, '3'));
  await consumers.idle().finally(() => pool.close());
  expect((await status(engine))[0]).toMatchObject({
    state: 'incomplete',
    counts: { landed: 9, failed: 1 },
    failures: [{ url: 'https://portal.example/notice/99', reason: 'the process died while reading it' }],
  });
});

describe('a stopped rerun', () => {
  test('shows how far it came, and the same command reads only the rest', async () => {
    const { engine } = await siteWith(8);
    const [stopped] = await rerun(engine, 'portal', stoppedEarly());
    expect(stopped).toMatchObject({ state: 'unfinished', files: { total: 11 } });
    expect(stopped.counts.landed).toBeGreaterThan(0);
    const [get, read] = [engine.store.get, []];
    engine.store.get = (key) => read.push(key) && get.call(engine.store, key);
    expect(await rerun(engine, 'portal')).toMatchObject([{ id: stopped.id, state: 'complete', counts: ALL }]);
    expect(read.filter((key) => key.startsWith('archive/'))).toHaveLength(11 - stopped.files.done);
    expect(await keysUnder(engine.store, `work/portal/${stopped.id}`)).toEqual([]);
  });

  test.each([
    ['its dictionary, source.yaml or tendersift has changed', ({ dictionary }) => appendFileSync(dictionary, '# x\n')],
    ['the archive has changed', ({ engine }) => archive(engine, 'a', [captureOf(99, ERROR_PAGE)])],
    ['some of its records are gone', ({ store }) => rmSync(join(store, 'records'), { recursive: true })],
    ['its state is damaged', ({ store }, id) => writeFileSync(join(store, `work/portal/${id}/lane-0.json`), '{')],
    ['its state is damaged', ({ store }, id) => writeFileSync(join(store, `work/portal/${id}/state.json`), '')],
  ])('begins anew if %s', async (reason, change) => {
    const site = await siteWith(8);
    const [{ id }] = await rerun(site.engine, 'portal', stoppedEarly());
    await change(site, id);
    expect(await rerun(site.engine, 'portal')).toMatchObject([{ state: 'complete', counts: { landed: 16 } }]);
    expect((await readRun(site.engine.store, 'portal', id)).problems).toEqual([
      `${reason}, so a new rerun took its place`,
    ]);
    expect(await keysUnder(site.engine.store, `work/portal/${id}`)).toEqual([]);
  });

  describe('of release 0.1.0', () => {
    // It had read the first of the three files.
    const OLD = '20270102T163449595Z-8ea3';
    async function oldSite() {
      const site = await siteWith();
      cpSync(join(import.meta.dirname, 'format-1-rerun'), site.store, { recursive: true });
      return site;
    }

    test('gives way to the next one', async () => {
      const { engine } = await oldSite();
      expect(await readRun(engine.store, 'portal', OLD)).toMatchObject({ state: 'unfinished', counts: { landed: 5 } });
      expect(await rerun(engine, 'portal')).toMatchObject([{ state: 'complete', counts: { landed: 8 } }]);
      expect((await readRun(engine.store, 'portal', OLD)).problems[0]).toContain('an earlier release began it');
      expect(await keysUnder(engine.store, `work/portal/${OLD}`)).toEqual([]);
    });

    test('begins again if its message is still in the queue, and counts nothing twice', async () => {
      const { engine } = await oldSite();
      await runWith(4, { stage: 'rerun', group: 'portal', source: 'portal', run: OLD, step: 1, token: 't' }, engine);
      expect(await readRun(engine.store, 'portal', OLD)).toMatchObject({ state: 'complete', counts: { landed: 8 } });
    });
  });
});

test('a rerun whose dictionary is edited meanwhile is not complete', async () => {
  const { engine, dictionary } = await siteWith(22);
  const report = ({ run }) => run.files?.done === 1 && appendFileSync(dictionary, '# x\n');
  expect(await rerun(engine, 'portal', { jobs: 1, report })).toMatchObject([
    { state: 'incomplete', problems: [expect.stringContaining('edited meanwhile')] },
  ]);
});

test('two reruns at once take turns, and both are complete', async () => {
  const { engine } = await siteWith(8);
  const runs = await Promise.all([rerun(engine, 'portal'), rerun(engine, 'portal')]);
  expect(runs).toMatchObject(Array(2).fill([{ state: 'complete', counts: ALL }]));
});

describe('an import', () => {
  function pagesIn(folder, numbers) {
    mkdirSync(join(folder, 'pages'));
    for (const number of numbers) writeFileSync(join(folder, `pages/${number}.html`), noticePage(number));
    return [join(folder, 'pages')];
  }

  test('is a run that reads only its own files, and the same import resumes it', async () => {
    const { folder, engine } = await siteWith();
    const pages = pagesIn(folder, range(101, 160));
    const { run: stopped } = await importFiles(engine, 'portal', pages, { ...stoppedEarly(), jobs: 1 });
    expect(stopped).toMatchObject({ kind: 'import', state: 'unfinished', counts: { landed: 10 } });
    expect(await importFiles(engine, 'portal', pages)).toMatchObject({
      landed: 60,
      run: { id: stopped.id, state: 'complete', counts: { discovered: 60 } },
    });
  });

  test('is incomplete if an input could not be read', async () => {
    const { folder, engine } = await siteWith();
    expect(await importFiles(engine, 'portal', [...pagesIn(folder, [101]), 'missing.html'])).toMatchObject({
      landed: 1,
      failed: 1,
      run: { state: 'incomplete', problems: ['1 input could not be read'] },
    });
  });

  test('into a crawled source is missed by a rerun when its file is lost', async () => {
    const { site } = await crawled();
    await importFiles(site.engine, 'portal', pagesIn(site.folder, [101]));
    await site.engine.store.delete((await keysUnder(site.engine.store, 'archive/')).find((key) => /import/.test(key)));
    expect((await rerun(site.engine, 'portal'))[0].problems).toEqual([expect.stringMatching(/missing; import its/)]);
  });
});

test("a crawl reads its source's verdicts until its own has settled, and once at its end", async () => {
  const { portal, site } = await crawled();
  portal.count = 170;
  const [get, read] = [site.engine.store.get, []];
  site.engine.store.get = (key) => read.push(key) && get.call(site.engine.store, key);
  expect((await site.crawl()).quality.notices).toBeGreaterThanOrEqual(30);
  expect(read.filter((key) => key.endsWith('quality.json'))).toHaveLength(2);
});
