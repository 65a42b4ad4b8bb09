import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { zipFile } from '../../demo/files.js';
import { importFiles } from '../../shared/crawling/stages/import.js';
import { localEngine } from '../../shared/engines/local/engine.js';
import { release, tarGz } from '../structured/samples.js';
import { tedNotice } from '../support/apis.js';
import { jsonLines, scratchFolder, tendersift } from '../support/cli.js';
import { noticePage, range } from '../support/portal.js';

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const run = (...args) => tendersift(args, { cwd });
  const ids = async (name) =>
    jsonLines((await run('export', name)).stdout)
      .map(({ id }) => id)
      .sort();
  return { run, ids };
}

test('a notice keeps its id however it is packed, imported again or rerun, and a bad one fails alone', async () => {
  const notices = Object.fromEntries(range(1, 60).map((number) => [`${number}.xml`, tedNotice(number)]));
  const { run, ids } = folderWith({
    'day.tar.gz': await tarGz({ 'cut.xml': tedNotice(1).slice(0, 900), ...notices }),
    'releases.json': JSON.stringify({ releases: [release(1), release(2)] }),
    'again.zip': zipFile({ 'other-name.xml': tedNotice(7) }),
    'one.xml': tedNotice(8),
  });
  const { code, stderr } = await run('import', 'eu-ted', 'day.tar.gz', 'missing.xml', 'releases.json');
  expect(code).toBe(1);
  expect(stderr).toMatch(
    /missing\.xml: .*\n.*day\.tar\.gz!\/cut\.xml: .*\nVerdict: doubtful(?:.*\n)+eu-ted: 62 landed, 2 failed\n$/,
  );
  const first = await ids('eu-ted');
  expect(first).toHaveLength(62);
  expect((await run('import', 'eu-ted', 'again.zip', 'one.xml')).code).toBe(0);
  expect((await run('rerun', 'eu-ted')).code).toBe(0);
  expect(await ids('eu-ted')).toEqual(first);
});

test('notices of a standard raise no suspicion of drift, so nothing is learned', async () => {
  const folder = scratchFolder();
  for (const number of range(1, 6)) writeFileSync(join(folder, `${number}.xml`), tedNotice(number));
  const engine = localEngine({ store: join(folder, '.store'), dictionaries: join(folder, '.dictionaries') });
  const [get, read] = [engine.store.get, []];
  engine.store.get = (key) => read.push(key) && get.call(engine.store, key);
  expect((await importFiles(engine, 'eu-ted', [folder])).landed).toBe(6);
  expect(read.filter((key) => key.startsWith('archive/'))).toHaveLength(1);
});

test('--country starts a source, which learns its dictionary from the pages', async () => {
  const pages = Object.fromEntries(range(1, 12).map((number) => [`${number}.html`, noticePage(number)]));
  const { run, ids } = folderWith({ 'pages.zip': zipFile(pages) });
  expect(await run('import', 'own', 'pages.zip', '--country', 'gb')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('learned'),
  });
  expect(await ids('own')).toHaveLength(12);
  expect(await run('import', 'own', 'pages.zip', '--country', 'IE')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('source.yaml: it does not say "country: IE"'),
  });
});

test('it learns from all of them, so a form that comes late is read too', async () => {
  const page = (number) => [`${1000 + number}.html`, noticePage(number, { redesigned: number > 120 })];
  const files = { 'pages.zip': zipFile(Object.fromEntries(range(1, 180).map(page))) };
  const { run } = folderWith(files);
  expect((await run('import', 'own', 'pages.zip', '--country', 'GB')).stderr).not.toContain('drift');
  expect(jsonLines((await run('export', 'own')).stdout).filter(({ notice }) => notice.title)).toHaveLength(180);
});

test.each(['nowhere', 'SK', 'eu-ted@v1'])('"%s" is refused as a source', async (name) => {
  const { run } = folderWith({ 'one.xml': tedNotice(1) });
  expect((await run('import', name, 'one.xml')).code).toBe(2);
});
