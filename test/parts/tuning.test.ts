import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PORTALS } from '../../demo/portals.js';
import { shapedPage } from '../../demo/shapes.js';
import { parseDictionary } from '../../shared/extraction/dictionary/file.js';
import { archivedPages } from '../../shared/tuning/diff/archived-pages.js';
import { diff } from '../../shared/tuning/diff/diff.js';
import { openReview } from '../../shared/tuning/review/open.js';
import { workspace } from '../support/portal.js';
import { served } from '../support/serve.js';
import { paper, shapedSite } from './support.js';

test('review, explain, extract and diff show the facts of attachments', async () => {
  const file = paper([
    ['Procedure type', 'Open procedure'],
    ['Zork', '£1,250.00'],
  ]);
  const { portal, site } = await shapedSite('files', 5, (url) =>
    /\.(?:pdf|docx|xlsx|zip)$/.test(url) ? file : undefined,
  );
  await site.crawl();
  const { store, sources } = site.engine;

  const review = await openReview('portal', {
    store,
    dictionaries: site.dictionaries,
    truth: join(site.folder, 'truth'),
  });
  const { facts, pairs } = (await review.page({ page: 0 })).view;
  const { pair } = facts.find(({ path }) => path === 'procedure');
  expect(pairs[pair]).toMatchObject({ value: 'Open procedure', page: expect.stringMatching(/\/files\/.*\.\w+$/) });

  const [{ source, notice }] = await site.records();
  const { stdout } = await site.command(['explain', source.uri, '--source', 'portal', '--only', 'procedure']);
  expect(stdout).toMatch(new RegExp(`Procedure: open .*Page +${portal.url}/files/`, 's'));

  expect(JSON.parse((await site.command(['extract', source.uri, '--source', 'portal'])).stdout).notice).toEqual(notice);

  const before = await sources.dictionary('portal');
  const text = before.text
    .replace('\nkeys:\n', '\nkeys:\n  zork: { variants: [Zork] }\n')
    .replace('\nfields:\n', '\nfields:\n  - { field: estimatedValue, key: zork }\n');
  const { records } = await diff(before, parseDictionary(text, 'portal'), {
    pages: archivedPages(store, 'portal', { size: 1 }),
  });
  expect(records[0].facts.added).toEqual([expect.stringMatching(/^Estimated value: 1.?250/)]);
});

test('import and explain split a page with several notices', async () => {
  const site = workspace({ url: 'https://portal.example' });
  const page = shapedPage(PORTALS.gb, 6, '/table');
  writeFileSync(join(site.folder, 'table.html'), page.body ?? page);
  const [imported, explained] = await Promise.all([
    site.command(['import', 'portal', 'table.html', '--split', 'auto']),
    site.command(['explain', 'table.html#3', '--split', 'auto']),
  ]);
  expect(imported.stderr).toContain('6 landed');
  const { notice } = (await site.records()).find(({ source }) => source.uri.endsWith('#3'));
  expect(explained.stdout).toContain(`Title: ${notice.title}`);
});

test("a submitted bulletin is split as its source's pages are", async () => {
  const { engine } = workspace({ url: 'https://portal.example' }, { split: 'auto' });
  const [page, api] = [shapedPage(PORTALS.gb, 6, '/table'), await served(engine)];
  const { body } = await api.submit(page.body ?? page, 'source=portal');
  expect(await api.ended(body.id)).toMatchObject({ status: 'done', landed: 6, failed: 0 });
});
