import { randomBytes } from 'node:crypto';
import { readdirSync, rmSync, utimesSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { zipFile } from '../../demo/files.js';
import { rerun } from '../../shared/crawling/stages/jobs.js';
import { all, deploy, timeless } from '../aws/support.js';
import { ownNotice, release, tarGz, x } from '../structured/samples.js';
import { json, tedNotice } from '../support/apis.js';
import { scratchFolder } from '../support/cli.js';
import { range, startPortal, travel, workspace } from '../support/portal.js';

const rowsAt = (url) => ({ rows: 'items', notices: 'id', link: `${url}/release/{id}`, inline: true, next: undefined });
const DATES = { from: '2025-02-01', until: '2025-02-03' };

async function api(answer, settings = (_url) => ({})) {
  const portal = await startPortal({
    answer: (visit) => (visit.path === '/robots.txt' ? undefined : answer(visit)) ?? { status: 404 },
  });
  return { portal, site: workspace(portal, { ...rowsAt(portal.url), ...settings(portal.url) }) };
}

const pageAfter = (token, count = 7) => {
  const items = range(Number(token ?? 0) + 1, Math.min(Number(token ?? 0) + 3, count)).map((n) => release(n));
  return json({ items, more: { after: Number(token ?? 0) + items.length } });
};

describe('a cursor', () => {
  test.each([
    ['in the query', undefined, 'after', ({ query }) => query.get('after')],
    ['in a form', { kind: 'all' }, 'after', ({ body }) => new URLSearchParams(body).get('after')],
    ['deep in JSON', '{"page": {"size": 3}}', 'page.after', ({ body }) => JSON.parse(body).page.after],
  ])('goes %s, until it stands still', async (_, post, cursor, tokenOf) => {
    const { portal, site } = await api(
      (visit) => pageAfter(tokenOf(visit)),
      () => ({ post, cursor, next: 'more.after' }),
    );
    expect(await site.crawl()).toMatchObject({ state: 'complete', counts: { landed: 7 } });
    expect(portal.asked('/list')).toHaveLength(4);
  });

  test.each([
    ['ignores it', () => pageAfter(0)],
    [
      'ignores it and makes a new one',
      ({ query }) => json({ items: [release(1), release(2)], more: { after: `${query.get('after')}x` } }),
    ],
    ['has let it expire', ({ query }) => (query.has('after') ? { status: 400 } : pageAfter(0))],
    ['answers it with a wall', ({ query }) => (query.has('after') ? '<h1>Blocked</h1>' : pageAfter(0))],
  ])('gives an incomplete run if the portal %s', async (_, answer) => {
    const { site } = await api(answer, () => ({ cursor: 'after', next: 'more.after' }));
    expect((await site.crawl()).state).toBe('incomplete');
  });
});

describe('rows that are the notices', () => {
  test('only a changed one lands again, under its id, and no address of theirs is requested', async () => {
    const items = range(1, 4).map((n) => release(n, { date: new Date().toISOString() }));
    const { portal, site } = await api(() => json({ items }));
    await site.crawl();
    const ids = (await site.records()).map(({ id }) => id).sort();
    items[1].tender.title = 'Grit';
    items.pop();
    travel(2);
    expect(await site.crawl()).toMatchObject({ state: 'complete', delisted: 1, counts: { landed: 1, known: 2 } });
    const records = await site.records();
    expect(records.map(({ id }) => id).sort()).toEqual(ids);
    expect(records.find(({ revision }) => revision === 2).notice.title).toBe('Grit');
    expect(portal.visits.filter(({ path }) => path.startsWith('/release'))).toEqual([]);
  });

  test('a bad row fails alone, and a sample stops early', async () => {
    const items = [release(1), { id: 'x', note: 'nothing' }, release(2, { id: undefined }), release(3)];
    const { site } = await api(() => json({ items }));
    expect((await site.crawl({ sample: 1 })).counts).toMatchObject({ discovered: 1, landed: 1 });
    expect((await site.crawl()).counts).toMatchObject({ discovered: 4, landed: 1, known: 1, failed: 2 });
    items.splice(1, 2);
    expect((await site.crawl()).state).toBe('complete');
  });

  test('ids past the precision of a number stay apart', async () => {
    const rows = [2, 3].map((n) => `{"id": 900719925474099${n}, ${JSON.stringify(ownNotice(n)).slice(1)}`);
    const { site } = await api(() => `{"items": [${rows}]}`);
    expect(await site.crawl()).toMatchObject({ state: 'complete', counts: { landed: 2 } });
  });

  test('a feed is read back to the first day', async () => {
    const entry = (n) =>
      x(
        'entry',
        x('id', `urn:notice:${n}`),
        x('updated', `2025-02-0${n}T10:00:00Z`),
        x('title', ownNotice(n).title),
        x('p:buyerName', 'Ashby Town Council'),
        x('p:publicationDate', `2025-02-0${n}`),
        x('p:noticeNumber', `2025-00${n}`),
      );
    const { portal, site } = await api(
      ({ page }) =>
        x(
          'feed xmlns:p="urn:p"',
          `<link rel="next" href="?page=${page + 1}"/>`,
          [10 - page * 2, 9 - page * 2].map(entry),
        ),
      () => ({ rows: undefined, notices: undefined, cursor: true, sorted: { by: 'updated', order: 'descending' } }),
    );
    expect(await site.crawl({ from: '2025-02-04' })).toMatchObject({ state: 'complete', counts: { landed: 5 } });
    expect(portal.asked('/list')).toHaveLength(3);
    expect((await site.records()).map(({ notice }) => notice.title)).toContain(ownNotice(4).title);
  });
});

const byDay = (url) => ({ start: `${url}/{from}.zip`, packages: true, inline: undefined, link: undefined });
const files = (first, last) =>
  Object.fromEntries(range(first, last).map((number) => [`${number}.xml`, tedNotice(number)]));

describe('packages', () => {
  test('come by day, a bad notice fails alone, and one that has grown is read again', async () => {
    const packages = {
      '/2025-02-01.zip': zipFile({ ...files(1, 60), 'bad.xml': tedNotice(1).slice(0, 900) }),
      '/2025-02-03.zip': zipFile(files(61, 62)),
    };
    const { site } = await api(({ path }) => packages[path], byDay);
    expect((await site.crawl({ ...DATES, sample: 5 })).counts).toMatchObject({ discovered: 5, landed: 5 });
    expect((await site.crawl(DATES)).counts).toEqual({ discovered: 64, landed: 62, known: 0, skipped: 1, failed: 1 });
    expect(await site.failures()).toMatchObject([{ url: expect.stringMatching(/01\.zip!\/bad\.xml$/) }]);
    packages['/2025-02-03.zip'] = zipFile(files(61, 63));
    expect(await site.crawl(DATES)).toMatchObject({ state: 'complete', counts: { known: 1, landed: 3 } });
    rmSync(join(site.store, 'state/portal/known'), { recursive: true });
    expect((await site.crawl({ from: DATES.until, until: DATES.until })).state).toBe('complete');
    expect((await rerun(site.engine, 'portal'))[0].state).toBe('complete');
    expect(await site.records()).toHaveLength(63);
  });

  test.each([
    ['ZIP', zipFile],
    ['tar.gz', tarGz],
  ])('a large %s waits on disk, is known when it comes again, and leaves no file', async (_, pack) => {
    const padded = (xml) => `${xml}<!-- ${randomBytes(150_000).toString('hex')} -->`;
    const whole = await pack(Object.fromEntries(range(1, 12).map((n) => [`${n}.xml`, padded(tedNotice(n))])));
    let served = whole.subarray(0, whole.length - 300);
    const { site } = await api(({ path }) => (path === '/2025-02-01.zip' ? served : undefined), byDay);
    const folder = scratchFolder();
    const forsaken = join(folder, 'tendersift-package-old');
    writeFileSync(forsaken, '');
    utimesSync(forsaken, 0, 0);
    vi.stubEnv('TMPDIR', folder);
    onTestFinished(() => void vi.unstubAllEnvs());
    const written = [];
    const watcher = watch(folder, (_, name) => written.push(name));
    onTestFinished(() => watcher.close());
    expect((await site.crawl(DATES)).state).toBe('incomplete');
    served = whole;
    expect((await site.crawl(DATES)).state).toBe('complete');
    expect(await site.records()).toHaveLength(12);
    expect((await site.crawl(DATES)).counts).toMatchObject({ known: 1, landed: 0 });
    expect(written).toContainEqual(expect.stringMatching(/^tendersift-package-[\da-f-]{36}$/));
    expect(readdirSync(folder)).toEqual([]);
  });

  test('one that is cut off fails, and the next crawl gets the rest', async () => {
    const whole = await tarGz(files(1, 40));
    let served = whole.subarray(0, whole.length - 300);
    const { site } = await api(({ path }) => (path === '/2025-02-01.zip' ? served : undefined), byDay);
    expect((await site.crawl(DATES)).state).toBe('incomplete');
    served = whole;
    expect((await site.crawl({ from: '2025-03-01', until: '2025-03-01' })).state).toBe('complete');
    expect(await site.records()).toHaveLength(40);
  });
});

test.each([
  ['rows and a cursor', (url) => ({ ...rowsAt(url), cursor: 'after', next: 'more.after' }), 7],
  ['packages', (url) => ({ ...byDay(url), start: `${url}/{id}.zip`, ids: { from: 1, to: 2 } }), 205],
])('%s give the same records on both engines', async (_, settings, landed) => {
  const answers = { '/list': ({ query }) => pageAfter(query.get('after')), '/1.zip': () => zipFile(files(1, 205)) };
  const portal = await startPortal({ answer: (visit) => answers[visit.path]?.(visit) });
  const { stack, site, crawl, records, errors } = await deploy(portal, settings(portal.url));
  stack.consume();
  const [there, here] = [await crawl(), await site.crawl()];
  expect(there).toMatchObject({ state: 'complete', counts: { ...here.counts, landed } });
  expect(timeless(await records())).toEqual(timeless(await site.records()));
  await stack.idle();
  expect([errors(), await all(stack.store.list('work/'))]).toEqual([[], []]);
});
