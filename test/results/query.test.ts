import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { NO_RULES } from '../../shared/crawling/lists/address.js';
import { exportRecords } from '../../shared/crawling/stages/jobs.js';
import { NoticeIndex } from '../../shared/crawling/stages/known.js';
import { layout, writeJson } from '../../shared/crawling/stages/layout.js';
import { query } from '../../shared/engines/local/results.js';
import { ConfigError } from '../../shared/model/errors.js';
import { sha256 } from '../../shared/model/text.js';
import { VIEWS } from '../../shared/results/query/views.js';
import { FULL_RECORD } from '../export/sample.js';
import { markdownTable } from '../export/tables.js';
import { jsonLines, scratchFolder, tendersift } from '../support/cli.js';
import { writeFiles } from '../support/tuning.js';
import { AWARD, CALL, CORRECTION, gbp, land, notice, storeOf, won } from './support.js';

const FRAMEWORK = notice('framework', 'award', '2025-04-05', {
  title: 'Resurfacing',
  buyers: [{ name: 'Brindle District' }],
  cpv: ['45233000'],
  awards: ['Alfa Ltd.', 'Beta Ltd', 'Gama plc'].map((name, at) =>
    won(name, 9_000_000, { bids: 3, sameValueAs: at ? 0 : undefined }),
  ),
});
const SINGLE = notice('single', 'award', '2025-04-07', {
  title: 'Desks',
  awards: [won('Beta Ltd', 1000, { bids: 1 })],
});
const OPEN = notice('open', 'call', '2025-05-01', {
  title: 'School meals',
  procedureId: 'ATC-2025-30',
  deadline: '2025-05-20',
});
const EXTENDED = notice('extended', 'change', '2025-05-15', {
  title: 'School meals',
  procedureId: 'ATC-2025-30',
  deadline: '2025-06-04',
});
const CANCELLED = ['call', 'cancellation'].map((type, at) =>
  notice(`desks-${type}`, type, `2025-05-0${at + 1}`, { procedureId: 'ATC-2025-31', deadline: '2025-06-03' }),
);
const ALL = [CALL, AWARD, CORRECTION, FRAMEWORK, SINGLE, OPEN, EXTENDED, ...CANCELLED];
const asOf = '2025-06-01';

test('no view counts the same money twice', async () => {
  const { engine } = await storeOf({ town: ALL, copy: [{ ...AWARD, id: 'copy' }] });
  const [sums] = await query(
    engine,
    `SELECT (SELECT sum(award_amount) FROM awards) AS awards, (SELECT sum(share_amount) FROM award_suppliers) AS shares,
      (SELECT sum(awarded_amount) FROM procedures) AS procedures, (SELECT sum(final_amount) FROM notices) AS final, (SELECT count(*) FROM notices) AS notices`,
  );
  expect(sums).toEqual({ awards: 9_159_000, shares: 9_159_000, procedures: 9_159_000, final: 158_000, notices: 10 });
});

test('answers the named questions', async () => {
  const { engine } = await storeOf({ town: ALL });
  const ask = (name, options = {}) => query(engine, name, { asOf, ...options });
  expect(await ask('top-suppliers')).toMatchObject([
    { organisation: 'GB-name-alfa', awards: 2, amount: 3_158_000, currency: 'GBP' },
    { supplier: 'Beta Ltd', amount: 3_001_000 },
    { supplier: 'Gama plc', amount: 3_000_000 },
  ]);
  expect(await ask('top-suppliers', { cpv: '34000000', country: 'gb', until: '2025-03-31', limit: 1 })).toMatchObject([
    { amount: 158_000 },
  ]);
  expect(await ask('single-bids')).toMatchObject([
    { buyer: 'Alderby Town Council', contests: 2, single_bids: 1, rate: 0.5 },
    { buyer: 'Brindle District', contests: 1, rate: 0 },
  ]);
  expect(await ask('closing-soon')).toMatchObject([{ title: 'School meals', deadline: '2025-06-04' }]);
  expect(await ask('closing-soon', { source: 'elsewhere' })).toEqual([]);
  expect(await ask('closing-soon', { days: 2 })).toEqual([]);
  expect(await ask('history', { argument: 'N-102' })).toMatchObject([
    { type: 'call', changed: null },
    { type: 'award', joined_by: 'file-number' },
    { type: 'change', changed: 'awards.value: 185000 GBP → 158000 GBP; finalValue: 185000 GBP → 158000 GBP' },
  ]);
  expect(await ask('history', { argument: "x' OR '1'='1" })).toEqual([]);
  expect(await ask('changes', { argument: '2025-05-02' })).toMatchObject([
    { type: 'cancellation' },
    { changed: 'deadline: 2025-05-20 → 2025-06-04' },
  ]);
});

test("amounts are in euros at their day's rate, and at the fixed one for a former currency", async () => {
  const priced = (id, date, amount, currency) =>
    notice(id, 'award', '2025-06-01', { awards: [{ date, value: { amount, currency } }] });
  const { engine, cwd } = await storeOf({
    town: [
      priced('a', '2025-03-01', 800, 'GBP'),
      priced('b', '2025-03-03', 900, 'GBP'),
      priced('c', '2008-01-01', 3012.6, 'SKK'),
      priced('d', '2025-05-01', 1, 'GBP'),
    ],
  });
  const euros = async (options = {}) =>
    (await query(engine, 'SELECT award_eur FROM awards ORDER BY notice_id', options)).map((row) => row.award_eur);
  expect(await euros()).toEqual([null, null, 100, null]);
  writeFiles(cwd, {
    'dictionaries/eurofxref-hist.csv': 'Date,USD,GBP,SKK,\n2025-03-03,1.1,0.9,N/A,\n2025-02-28,1.2,0.8,N/A,\n',
    'rates.xml': `<Cube><Cube time='2025-04-30'><Cube currency='GBP' rate='0.5'/></Cube></Cube>`,
    'bad.csv': 'Date,GBP\n03/03/2025,0.9\n',
  });
  expect(await euros()).toEqual([1000, 1000, 100, null]);
  expect(await euros({ rates: join(cwd, 'rates.xml') })).toEqual([null, null, 100, 2]);
  await expect(euros({ rates: join(cwd, 'bad.csv') })).rejects.toThrow(/bad.csv:2: "03\/03\/2025" is not a day/);
});

const everything = async (engine, options = {}) =>
  query(
    engine,
    Object.keys(VIEWS)
      .map((view) => `SELECT '${view}' AS view, row::VARCHAR AS row FROM ${view} AS row`)
      .join(' UNION ALL ')
      .concat(' ORDER BY ALL'),
    { asOf, ...options },
  );

test('the cache follows records that come, change and go, and equals one that is built anew', async () => {
  const { engine } = await storeOf({
    town: [CORRECTION, SINGLE, FULL_RECORD].map((record) => ({ fetchedAt: CALL.fetchedAt, ...record })),
  });
  const isCurrent = async () =>
    expect(await everything(engine)).toEqual(await everything(engine, { cache: scratchFolder() }));
  await isCurrent();
  await land(engine.store, 'town', 'second', [CALL, OPEN]);
  await isCurrent();
  const bridge = await land(engine.store, 'other', 'third', [AWARD, EXTENDED]);
  await isCurrent();
  expect(await query(engine, 'SELECT max(notices) AS most FROM procedures')).toEqual([{ most: 3 }]);
  await land(engine.store, 'town', 'second', [CALL, FRAMEWORK]);
  await land(engine.store, 'town', 'fourth', [
    { ...SINGLE, fetchedAt: '2025-06-02T08:00:00.000Z', notice: { ...SINGLE.notice, title: 'Chairs' } },
  ]);
  await engine.store.delete(bridge);
  await isCurrent();
  expect(await query(engine, "SELECT title, revised FROM notices WHERE id = 'single'")).toEqual([
    { title: 'Chairs', revised: true },
  ]);
});

test('where two dictionaries have read a notice, it is the record that export gives', async () => {
  const { engine, cwd } = await storeOf({ town: [CALL] });
  const titles = async () => {
    const exported = [];
    for await (const record of await exportRecords(engine, 'town')) exported.push({ title: record.notice.title });
    expect(await query(engine, 'SELECT title FROM notices')).toEqual(exported);
    return exported;
  };
  writeFiles(cwd, { 'dictionaries/town/v1.yaml': 'name: town\nversion: 1\n' });
  const { identity } = await engine.sources.dictionary('town');
  await titles();
  await land(engine.store, 'town', 'first', [
    { ...CALL, dictionary: identity, notice: { title: 'By the current one' } },
  ]);
  expect(await titles()).toEqual([{ title: 'By the current one' }]);
  writeFiles(cwd, { 'dictionaries/town/v3.yaml': 'name: town\nversion: 3\n' });
  expect(await titles()).toEqual([{ title: CALL.notice.title }]);
});

test('a cache that is deleted or damaged is built again, and queries at once wait their turn', async () => {
  const { cwd } = await storeOf({ town: ALL });
  const count = async () =>
    (await tendersift(['query', 'SELECT count(*) AS n FROM notices', '--format', 'jsonl'], { cwd })).stdout;
  expect(await Promise.all([count(), count(), count()])).toEqual(Array(3).fill('{"n":9}\n'));
  const cache = join(cwd, '.tendersift/cache');
  writeFileSync(
    join(
      cache,
      readdirSync(cache).find((name) => name.endsWith('.duckdb')),
    ),
    'not a database',
  );
  expect(await count()).toBe('{"n":9}\n');
  rmSync(cache, { recursive: true });
  expect(await count()).toBe('{"n":9}\n');
});

test('a damaged file of records is named each time, and the rest is answered', async () => {
  const { cwd, engine } = await storeOf({ town: ALL });
  await engine.store.put(await land(engine.store, 'town', 'cut', [SINGLE]), Buffer.from('{"id":'));
  for (const _ of [1, 2]) {
    const { code, stdout, stderr } = await tendersift(['query', 'SELECT count(*) AS n FROM notices'], { cwd });
    expect([code, stdout]).toEqual([1, 'n\n9\n']);
    expect(stderr).toMatch(/cut.jsonl: this file of the store is damaged/);
  }
});

test("a person's file merges organisations at the next query", async () => {
  const { cwd, engine } = await storeOf({ town: ALL });
  await query(engine, 'top-suppliers');
  writeFiles(cwd, { 'dictionaries/organisations.yaml': 'format: 1\rmerge:\r  - [GB-name-beta, GB-name-gama]\n' });
  expect(await query(engine, 'top-suppliers')).toMatchObject([{ organisation: 'GB-name-beta', amount: 6_001_000 }, {}]);
  writeFiles(cwd, { 'dictionaries/organisations.yaml': 'format: 2\n' });
  await expect(query(engine, 'top-suppliers')).rejects.toThrow(
    'organisations.yaml:1: format: this release reads format 1',
  );
});

test("a portal's text stays text, in a store whose path is odd too", async () => {
  const title = `=1+1'); DROP TABLE notices; --\u001b[2J\0 \\ud800 \ud800`;
  const { cwd, engine } = await storeOf({
    "it's": [notice('odd', 'call', '2025-02-30', { title, estimatedValue: gbp(1.5) })],
  });
  const cache = join(cwd, "a'b[1]*");
  mkdirSync(cache);
  expect(await query(engine, 'SELECT title, published_on FROM notices', { cache })).toEqual([
    { title: title.toWellFormed(), published_on: null },
  ]);
  const printed = async (...args) =>
    (await tendersift(['query', 'SELECT title, estimated_amount, cpv, 1.25 AS d FROM notices', ...args], { cwd }))
      .stdout;
  expect(await printed()).not.toContain('\u001b');
  expect(parse(await printed('--format', 'csv'), { bom: true })[1]).toEqual([
    expect.stringMatching(/^'=1\+1/),
    '1.5',
    '',
    '1.25',
  ]);
  expect(jsonLines(await printed('--format', 'jsonl'))).toMatchObject([{ estimated_amount: 1.5, cpv: null, d: 1.25 }]);
});

test('a bad query gets its cause in one line', async () => {
  const { engine, cwd } = await storeOf({ town: [CALL] });
  for (const [sql, cause] of Object.entries({
    'SELEC 1': /syntax error at or near/,
    'SELECT * FROM tenders': /tenders does not exist; the views are notices, procedures/,
    'SELECT title::INTEGER FROM notices': /Could not convert string/,
    'DELETE FROM cache.notices': /can only be read/,
    'top-supliers': /neither SQL nor a question/,
  })) {
    const error = await query(engine, sql).catch((thrown) => thrown);
    expect([error, error.message?.split('\n')]).toEqual([expect.any(ConfigError), [expect.stringMatching(cause)]]);
  }
  for (const [args, cause] of [
    [['SELECT titel FROM notices'], /column "titel" not found.*"title"/],
    [['changes', '1/2/2025'], /not a day written as YYYY-MM-DD/],
    [['history'], /expected: query history ID/],
    [['SELECT 1', '--limit', '3'], /--limit does not apply to SQL/],
    [['SELECT 1', '--store', 'elsewhere'], /the store has no records/],
  ]) {
    const { code, stdout, stderr } = await tendersift(['query', ...args], { cwd });
    expect([code, stdout, stderr.trimEnd().split('\n')]).toEqual([2, '', [expect.stringMatching(cause)]]);
  }
});

test("follows a crawl's index: a delisted call is closed, and lost records are reported until they are back", async () => {
  const uri = 'https://portal.example/1';
  const call = { ...OPEN, id: sha256(uri).slice(0, 24), revision: 1 };
  const { engine } = await storeOf({ town: [SINGLE] });
  const index = (known) =>
    NoticeIndex.create(engine.store, 'town', NO_RULES, [[uri, { bytes: '', revision: 1, ...known }]]);
  const calls = () => query(engine, 'SELECT status FROM procedures WHERE deadline IS NOT NULL', { asOf: '2025-05-10' });
  await index({});
  const key = await land(engine.store, 'town', 'second', [call]);
  expect(await calls()).toEqual([{ status: 'open' }]);
  await index({ delistedAt: '2025-05-08T00:00:00.000Z' });
  await writeJson(engine.store, layout.run('town', 'r1'), { id: 'r1', kind: 'crawl', state: 'complete', delisted: 1 });
  expect(await calls()).toEqual([{ status: 'closed' }]);
  await engine.store.delete(key);
  for (const _ of [1, 2]) await expect(calls()).rejects.toThrow(/the latest record is missing for 1 notice/);
  await land(engine.store, 'town', 'second', [call]);
  expect(await calls()).toEqual([{ status: 'closed' }]);
});

test('a deadline that is extended on the same page is a change', async () => {
  const revised = {
    ...CALL,
    revision: 2,
    fetchedAt: '2025-06-05T08:00:00.000Z',
    notice: { ...CALL.notice, deadline: '2025-07-01' },
  };
  const { engine } = await storeOf({ town: [CALL, revised, SINGLE] });
  expect(await query(engine, 'changes', { argument: '2025-06-05' })).toMatchObject([
    { changed_on: '2025-06-05', revised: true, changed: 'deadline: 2025-02-10T12:00:00+00:00 → 2025-07-01' },
  ]);
});

test('a later revision wins, whatever the clock said', async () => {
  const revisions = [
    { ...CALL, revision: 1, fetchedAt: '2031-01-01T00:00:00.000Z' },
    { ...CALL, revision: 2, notice: { title: 'Revised' } },
  ];
  const { engine } = await storeOf({ town: revisions });
  expect(await query(engine, 'SELECT title, revised FROM notices')).toEqual([{ title: 'Revised', revised: true }]);
});

test("the docs' Athena table is of Hive's SerDe, and their query takes each notice's latest revision", async () => {
  const [table, latest] = readFileSync('docs/queries.md', 'utf8').match(/(?<=```sql\n)[^`]+(?=;\n```)/g);
  // AWS warns that the OpenX SerDe may give other rows from one query to the next.
  expect(table).toContain("SERDE 'org.apache.hive.hcatalog.data.JsonSerDe'");
  const revised = (revision, value) => ({ ...CALL, revision, pairs: [{ key: 'title', label: 'Title', value }] });
  const { engine } = await storeOf({ town: [revised(undefined, 'Salt'), revised(3, 'Grit'), revised(2, 'Sand')] });
  const files = `read_json('${engine.store.root}/records/**/*.jsonl', hive_partitioning = true)`;
  const records = `SELECT source_name, ${table.match(/(?<=^ {2})\w+/gm)} FROM ${files}`;
  expect(await query(engine, `WITH records AS (${records}) ${latest}`)).toMatchObject([
    { source_name: 'town', id: CALL.id, pairs: [{ value: 'Grit' }] },
  ]);
});

test('the table of views in the docs is current (vitest -u writes it)', async () => {
  const { engine } = await storeOf({ town: [CALL] });
  const rows = [['View', 'A row is', 'Columns']];
  for (const [view, about] of Object.entries(VIEWS)) {
    const names = (await query(engine, `DESCRIBE ${view}`)).map(({ column_name }) => column_name).join(' ');
    const short = names.replace(/(\w+)_amount \1_currency \1_eur \1_vat|(\w+)_names \2_ids(?: \2_\w+)*/g, '$1$2_*');
    rows.push([`\`${view}\``, about, short.replace(/\S+/g, '`$&`').replaceAll(' ', ', ')]);
  }
  const docs = readFileSync('docs/queries.md', 'utf8');
  await expect(docs.replace(/^\| View .*\n(?:\|.*\n)+/m, () => markdownTable(rows))).toMatchFileSnapshot(
    '../../docs/queries.md',
  );
  expect(docs).toMatch(/^\| View /m);
});
