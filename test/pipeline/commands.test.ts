import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines } from '../support/cli.js';
import { listPage, range, startPortal, workspace } from '../support/portal.js';

const REFERENCE = process.env.TENDERSIFT_REFERENCE;

test('a first crawl learns v1, and export gives each notice', async () => {
  const { command, dictionaries } = workspace(await startPortal({ count: 130 }));
  const first = await command(['crawl', 'portal']);
  expect(first).toMatchObject({ code: 0, stdout: '' });
  expect(first.stderr).toContain('portal: 130 discovered, 130 landed; complete');
  expect(existsSync(join(dictionaries, 'portal', 'v1.yaml'))).toBe(true);
  const records = jsonLines((await command(['export', 'portal'])).stdout);
  expect(new Set(records.map(({ id }) => id)).size).toBe(130);
  expect(records[0].dictionary).toMatchObject({ name: 'portal', version: 1 });
  expect(records.flatMap(({ pairs }) => pairs)).toContainEqual(
    expect.objectContaining({ label: 'Notice number', value: '2025/00001' }),
  );
  expect((await command(['export', 'portal', '--format', 'csv'])).stdout.trimEnd().split('\n')).toHaveLength(131);
});

test.skipIf(!REFERENCE)('44 real notices land, and a real "not found" page with status 200 fails', async () => {
  const folder = join(REFERENCE, 'corpus/sk-uvo/pages');
  const files = [
    ...readdirSync(folder).map((name) => join(folder, name)),
    join(REFERENCE, 'listings/sk-uvo-not-found-200.html'),
  ];
  const portal = await startPortal({
    answer: ({ path, notice }) =>
      notice ? readFileSync(files[notice - 1]) : path === '/list' ? listPage(range(1, 45)) : undefined,
  });
  const site = workspace(portal, {}, { country: 'SK', language: 'sk' });
  expect(await site.crawl()).toMatchObject({
    state: 'incomplete',
    counts: { landed: 44, failed: 1 },
    dictionary: { version: 1 },
  });
  expect(await site.numbers()).toEqual(range(1, 44));
  expect(await site.failures()).toMatchObject([{ url: `${portal.url}/notice/45` }]);
});

test('status shows counts and failures, as a table and as JSON', async () => {
  const { command } = workspace(
    await startPortal({ answer: ({ notice }) => (notice === 2 ? { status: 404 } : undefined) }),
  );
  expect(await command(['crawl', 'portal'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('/notice/2: HTTP 404 Not Found'),
  });
  expect((await command(['status'])).stdout).toMatch(
    /crawl +v1 +incomplete +good +10 +9 +0 +0 +1\n[\s\S]*\/notice\/2: HTTP 404/,
  );
  const runs = JSON.parse((await command(['status', 'portal', '--json'])).stdout);
  expect(runs).toMatchObject([{ counts: { landed: 9 }, failures: [{ reason: 'HTTP 404 Not Found' }] }]);
});

test('a wrong call gets one line and exit code 2', async () => {
  const portal = await startPortal();
  const { command, declare } = workspace(portal);
  declare('saved', portal, {}, { crawl: undefined, tested: 'invented-samples' });
  declare('typo', portal, { notices: 'a[' });
  for (const [args, message] of [
    [['crawl', 'nowhere'], 'there is no source "nowhere"'],
    [['crawl', 'saved'], 'saved has no `crawl` block'],
    [['crawl', 'typo'], 'is no CSS selector'],
    [['rerun', 'portal'], 'crawl it first'],
    [['export', 'portal'], 'crawl it first'],
  ]) {
    const { code, stdout, stderr } = await command(args);
    expect([code, stdout, stderr.split('\n')]).toEqual([2, '', [expect.stringContaining(message), '']]);
  }
  expect((await command(['sources'])).stdout).toMatch(/saved +GB +en +none yet +no +invented samples of a past layout/);
});
