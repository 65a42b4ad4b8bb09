import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseDictionary } from '../../shared/extraction/dictionary/file.js';
import { reportHtml } from '../../shared/tuning/report/html.js';
import { report } from '../../shared/tuning/report/report.js';
import { scratchFolder, tendersift } from '../support/cli.js';
import { asTable, inventedPairs, inventedSample, pagesOf } from '../support/pages.js';
import { writeFiles } from '../support/tuning.js';

const call = (pairs, number) => asTable([...pairs, ['Closing date', `2025-04-1${number}`]]);
const CALLS = inventedSample(6, call);
const codes = ({ findings }) => findings.map(({ code }) => code);
const judged = async (pages, yaml) =>
  report(await pagesOf(pages), {
    country: 'IE',
    language: 'en',
    dictionary: yaml && parseDictionary(`name: town\n${yaml}`, 'town.yaml'),
  });

test('a source that is read well is good', async () => {
  const result = await judged(CALLS);
  expect(result).toMatchObject({ verdict: 'good', findings: [], notices: 6, types: { call: 6 } });
  expect(result.fields.find(({ field }) => field === 'buyer')).toMatchObject({ fill: 1, examples: { length: 3 } });
});

test('the page has values as a person writes them, labels in place of keys, and commands as code', async () => {
  const yaml = `keys: {deadline-key: {variants: [Closing date]}, more: {variants: [Term of the deal]}}
fields: [{field: duration, key: more}]
suggestions: [{field: bidOpening, key: deadline-key, score: 0.5}]`;
  const pages = inventedSample(2, (pairs, number) => call([...pairs, ['Term of the deal', '6 months']], number));
  const html = reportHtml(await judged(pages, yaml), 'town');
  for (const part of ['>6 months<', 'Closing date</bdi></td><td>Opening of tenders<', '<code>tendersift learn'])
    expect(html).toContain(part);
});

test('one title on every page is bad', async () => {
  const yaml =
    'fields:\n  - {field: title, key: site}\n  - {field: buyer, key: contracting-authority}\nrules:\n  - {take: site, heading: 1}';
  const result = await judged(
    CALLS.map((html) => `<h1>Published</h1>${html}`),
    yaml,
  );
  expect(result).toMatchObject({ verdict: 'bad', nextStep: expect.stringContaining('review') });
  expect(codes(result)[0]).toBe('constant-title');
});

test('a page that `extract` refuses is no notice here either', async () => {
  const rows = CALLS.concat(CALLS).map(
    (_, n) => `<li><h3><a href="/notice/${n}">Road salt for district ${n}</a></h3>${call(inventedPairs(n), 1)}</li>`,
  );
  expect(await judged([...CALLS, `<ul>${rows.join('')}</ul>`])).toMatchObject({ pages: 7, notices: 6 });
});

test('awards without winners are not good', async () => {
  const result = await judged(inventedSample(6).map((html) => `<h1>Contract award notice</h1>${html}`));
  expect(result.verdict).not.toBe('good');
  expect(codes(result)).toContain('no-winner');
});

test('pages with pairs and no facts are bad', async () => {
  const result = await judged(CALLS, 'language: en');
  expect(result.verdict).toBe('bad');
  expect(codes(result)).toEqual(expect.arrayContaining(['few-facts', 'no-buyer']));
});

test('the command prints a verdict, an object or a page in which scraped text stays text', async () => {
  const hostile = (n) =>
    call(inventedPairs(n).with(1, ['Title', `&lt;script&gt;alert(${n})&lt;/script&gt; road salt`]), n);
  const cwd = writeFiles(scratchFolder(), Object.fromEntries([0, 1, 2].map((n) => [`pages/${n}.html`, hostile(n)])));
  const run = (...more) => tendersift(['report', 'pages', '--country', 'IE', '--language', 'en', ...more], { cwd });
  expect((await run()).stdout).toMatch(/^pages: good\n3 notices on 3 pages \(call 3\)[\s\S]*Buyer +100%/);
  expect(JSON.parse((await run('--json')).stdout).verdict).toBe('good');
  expect((await run('--out', 'report.html')).code).toBe(0);
  const html = readFileSync(join(cwd, 'report.html'), 'utf8');
  expect(html).toContain('&lt;script&gt;');
  expect(html).not.toContain('<script');
});
