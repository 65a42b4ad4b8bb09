import { execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { extract } from '../../shared/library.js';
import { CLI, jsonLines, scratchFolder, tendersift } from '../support/cli.js';
import { asTable, inventedPairs, inventedSample, printed } from '../support/pages.js';

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  return cwd;
}

const notices = (count) =>
  Object.fromEntries(inventedSample(count).map((html, at) => [`pages/${String(at).padStart(5, '0')}.html`, html]));

describe('extract', () => {
  it('learns from its inputs, and prints one typed record for each', async () => {
    const { code, stdout, stderr } = await tendersift(['extract', 'pages', '--country', 'ie'], {
      cwd: folderWith(notices(8)),
    });
    const records = jsonLines(stdout);
    expect([code, stderr]).toEqual([0, expect.stringMatching(/^Verdict: \w+, on 8 notices\.\n/)]);
    expect(records.map(printed)).toEqual(records.map((_, at) => inventedPairs(at)));
    expect(records[1]).toMatchObject({
      source: { uri: 'pages/00001.html' },
      country: 'IE',
      notice: { reference: 'T-1037', contractType: 'supplies', estimatedValue: { amount: 2500, currency: 'EUR' } },
    });
  });

  it('gives each bad input one line, and still delivers the rest', async () => {
    const bad = {
      'pages/empty.html': '',
      'pages/photo.html': Buffer.alloc(99),
      'pages/404.html': '<h1>Not found</h1><p>Try again.</p>',
      'none/.keep': '',
    };
    const { code, stdout, stderr } = await tendersift(['extract', 'missing.html', 'pages', 'none'], {
      cwd: folderWith({ ...notices(6), ...bad }),
    });
    expect(code).toBe(1);
    expect(jsonLines(stdout)).toHaveLength(6);
    expect(stderr.split('\nVerdict')[0].split('\n')).toEqual([
      'tendersift: missing.html: no such file or folder',
      expect.stringMatching(/404.html: this is no notice/),
      'tendersift: pages/empty.html: the file is empty',
      expect.stringMatching(/photo.html: this is a binary file/),
      expect.stringMatching(/none: this folder holds no pages/),
    ]);
  });

  it.each([
    '<h1>About us</h1><p>We began in 1990.</p><h2>History</h2><p>In 2001 we moved.</p><h2>Team</h2><p>Twelve people.</p>',
    '<h1>Not found</h1><p>Error: no such page</p><p>Request ID: 8812</p>',
  ])('gives no record for a lone page that is no notice (%#)', async (html) => {
    const result = await tendersift(['extract', 'a.html'], { cwd: folderWith({ 'a.html': html }) });
    expect(result).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/a.html: this is no notice/) });
  });

  it('says on standard error that a page is in another charset', async () => {
    const cwd = folderWith({ 'a.html': Buffer.from(asTable([...inventedPairs(0), ['Place', 'Orléans']]), 'latin1') });
    expect((await tendersift(['extract', 'a.html'], { cwd })).stderr).toMatch(/^tendersift: a.html: .*--encoding/);
    expect(await tendersift(['extract', 'a.html', '--encoding', 'latin1'], { cwd })).toMatchObject({
      stderr: expect.stringMatching(/^Verdict/),
      stdout: expect.stringContaining('Orléans'),
    });
  });

  it.each([
    [['--dictionary', 'broken.yaml']],
    [['--source', 'xx-none']],
    [['--country', 'Slovakia']],
    [['--format', 'xls']],
  ])('exits with 2 and one line for %j', async (options) => {
    const result = await tendersift(['extract', 'pages', ...options], {
      cwd: folderWith({ ...notices(1), 'broken.yaml': 'name: [' }),
    });
    expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(/^[^\n]+\n$/) });
  });

  it('reads pages however they were saved', async () => {
    const html = asTable([...inventedPairs(0), ['Délai', 'Août']]);
    const cwd = folderWith({
      'p/clean.html': html,
      'p/Avis d’été.HTM': `\ufeff${html.replaceAll('><', '>\r\n    <')}`,
      'p/Avis d’été_files/frame.html': '<p>Advert: 1</p>',
      'p/utf16.html': Buffer.from(`\ufeff${html}`, 'utf16le'),
      'p/utf16-Dateien/frame.html': '<p>Advert: 1</p>',
      'p/decomposed.html': html.normalize('NFD'),
      'p/.DS_Store': Buffer.alloc(9),
    });
    const { code, stdout } = await tendersift(['extract', 'p'], { cwd });
    const results = jsonLines(stdout).map(({ id, pairs, notice }) => ({ id, pairs, notice }));
    expect(code).toBe(0);
    expect(results).toEqual(Array(4).fill(results[0]));
  });

  it('fetches a URL once, though it learns from it first', async () => {
    let requests = 0;
    const server = createServer((_, response) => response.end(inventedSample(++requests)[0]));
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    onTestFinished(() => server.close());
    const url = `http://127.0.0.1:${server.address().port}/notice/1`;
    const [record] = jsonLines((await tendersift(['extract', url])).stdout);
    expect([record.source.uri, printed(record), requests]).toEqual([url, inventedPairs(0), 1]);
  });

  it('gives the same records in the same order on several cores as on one', async () => {
    const cwd = folderWith({ ...notices(300), 'pages/00100.html': '' });
    const [one, two] = await Promise.all(
      ['1', '2'].map((jobs) => tendersift(['extract', 'pages', '--jobs', jobs], { cwd })),
    );
    expect(jsonLines(one.stdout)).toHaveLength(299);
    expect(two).toEqual(one);
  });

  it('ends quietly when its reader closes the pipe', () => {
    const cwd = folderWith(notices(400));
    expect(
      execSync(`"${process.execPath}" "${CLI}" extract pages 2>errors | head -n 1 | wc -l; cat errors`, { cwd })
        .toString()
        .trim(),
    ).toBe('1');
  });

  it.skipIf(!existsSync('/dev/full'))('says so when the disk is full', () => {
    const { status, stderr } = spawnSync(`"${process.execPath}" "${CLI}" extract pages > /dev/full`, {
      cwd: folderWith(notices(3)),
      shell: true,
    });
    expect([status, String(stderr)]).toEqual([1, 'tendersift: standard output: the disk is full\n']);
  });

  it('keeps records, failures and progress in order over several batches', async () => {
    const files = { ...notices(70), 'pages/00031.html': '', 'pages/00032.html': '<h1>Not found</h1>' };
    const cwd = folderWith(files);
    const events = [];
    const options = {
      onError: ({ uri }) => events.push(`failed ${uri}`),
      onProgress: (done) => events.push(done),
    };
    for await (const { source } of extract([join(cwd, 'pages')], options)) events.push(source.uri);
    expect(events).toEqual(
      Object.keys(files).flatMap((name, at) => [(at === 31 || at === 32 ? 'failed ' : '') + join(cwd, name), at + 1]),
    );
  });

  it('is a library call too', async () => {
    const failures = [];
    const titles = [];
    const inputs = [join(folderWith(notices(2)), 'pages'), 'missing.html'];
    for await (const { notice } of extract(inputs, { onError: ({ uri }) => failures.push(uri) }))
      titles.push(notice.title);
    expect([titles, failures]).toEqual([['Gravel for depot 0', 'Road salt for depot 1'], ['missing.html']]);
  });
});

describe('learn', () => {
  it('writes a dictionary that extract takes by file or as a source', async () => {
    const cwd = folderWith(notices(8));
    expect((await tendersift(['learn', 'pages', '--out', 'dictionaries/xx-town/v1.yaml'], { cwd })).code).toBe(0);
    const bySource = await tendersift(['extract', 'pages', '--source', 'xx-town'], { cwd });
    expect(jsonLines(bySource.stdout)[0].dictionary).toMatchObject({ name: 'xx-town', version: 1 });
    expect(await tendersift(['extract', 'pages', '--dictionary', 'dictionaries/xx-town/v1.yaml'], { cwd })).toEqual(
      bySource,
    );
  });

  it('does not write over a dictionary that a person has edited', async () => {
    const cwd = folderWith(notices(8));
    const learn = (...more) => tendersift(['learn', 'pages', '--out', 'd.yaml', ...more], { cwd });
    await learn();
    expect((await learn()).code).toBe(0);
    writeFileSync(join(cwd, 'd.yaml'), `# Mine.\n${readFileSync(join(cwd, 'd.yaml'))}`);
    expect(await learn()).toMatchObject({ code: 2, stderr: expect.stringContaining('--dictionary d.yaml') });
    expect((await learn('--dictionary', 'd.yaml')).code).toBe(0);
    expect(readFileSync(join(cwd, 'd.yaml'), 'utf8')).toContain('# Mine.');
  });

  it('writes nothing when no page can be read', async () => {
    const cwd = folderWith({ 'a.html': '' });
    expect((await tendersift(['learn', 'a.html', '--out', 'd.yaml'], { cwd })).code).toBe(1);
    expect(existsSync(join(cwd, 'd.yaml'))).toBe(false);
  });
});
