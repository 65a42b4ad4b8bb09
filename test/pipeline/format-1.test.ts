// format-1/ is what release 0.1.0 stored for an invented portal: a first crawl of six notices, of which the sixth
// failed; a recheck that revised the second; and a crawl of nine that was stopped. export.jsonl is its own export.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FolderStore } from '../../shared/engines/local/folder-store.js';
import { archivedPages } from '../../shared/tuning/diff/archived-pages.js';
import { jsonLines, scratchFolder, tendersift } from '../support/cli.js';
import { listPage, noticesAsked, range, startPortal } from '../support/portal.js';

test('a store of format 1 opens whole, and a crawl goes on from it', async () => {
  const cwd = scratchFolder();
  cpSync(join(import.meta.dirname, 'format-1'), cwd, { recursive: true });
  const command = (...args) => tendersift([...args, '--store', 'store'], { cwd });
  const exported = async () => jsonLines((await command('export', 'portal')).stdout);
  const identities = (records) => records.map(({ id, source, notice }) => [id, source.uri, notice.reference]);
  const before = readFileSync(join(cwd, 'export.jsonl'), 'utf8');
  expect(await command('export', 'portal')).toEqual({ code: 0, stdout: before, stderr: '' });
  expect(JSON.parse((await command('status', '--json')).stdout)).toMatchObject([
    { state: 'unfinished' },
    { counts: { landed: 1, known: 4 }, failures: [{ reason: 'HTTP 503 Service Unavailable', transient: true }] },
    { counts: { landed: 5, failed: 1 } },
  ]);

  // A record's id follows from its address, so the portal has to be on the port that it had.
  const archived = new Map();
  for await (const { uri, bytes } of archivedPages(new FolderStore(join(cwd, 'store')), 'portal'))
    if (!archived.has(new URL(uri).pathname)) archived.set(new URL(uri).pathname, Buffer.from(bytes));
  const answer = ({ path }) =>
    path === '/list' ? listPage(range(1, 9).map((n) => `${n}?CFID=8`)) : archived.get(path);
  const portal = await startPortal({ port: 28417, answer });
  expect(await command('crawl', 'portal')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('2 landed, 7 known; complete'),
  });
  expect(noticesAsked(portal)).toEqual([6, 9]);
  const after = identities(await exported());
  expect([after.length, after]).toEqual([9, expect.arrayContaining(identities(jsonLines(before)))]);

  expect((await command('crawl', 'portal', '--recheck')).stderr).toContain('0 landed, 9 known; complete');
  expect((await command('rerun', 'portal')).code).toBe(0);
  expect(identities(await exported())).toEqual(expect.arrayContaining(identities(jsonLines(before))));
});
