import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { numberText, typedAmount } from '../../web/serve/format.js';
import { AWARD, CALL, CORRECTION, gbp, land, notice, storeOf, won } from '../results/support.js';
import { jsonLines } from '../support/cli.js';
import { served } from '../support/serve.js';
import { writeFiles } from '../support/tuning.js';

const money = (amount, currency) => ({ amount, currency });
const SLOVAK = notice(
  'slovak',
  'call',
  '2025-04-01',
  {
    title: 'Údržba ciest, 100% "zimná"',
    buyers: [{ name: 'Obec Žltá' }],
    deadline: '2999-01-01T10:00:00+01:00',
    estimatedValue: money(50_000, 'EUR'),
    cpv: ['45233141'],
  },
  { country: 'SK', source: { uri: 'https://portal.example/n?id=7', sha256: 'a' } },
);
const BULGARIAN = notice(
  'bulgarian',
  'award',
  undefined,
  { title: '=1+1', buyers: [{ name: 'Община' }], finalValue: money(195_583, 'BGN') },
  { country: 'BG' },
);

async function shown() {
  const store = await storeOf({ town: [CALL, AWARD, CORRECTION], east: [SLOVAK, BULGARIAN] });
  const server = await served(store.engine);
  const ids = async (query) => (await server.get(`/api/notices?${query}`)).notices.map(({ id }) => id).join(' ');
  return { ...store, ...server, ids };
}

test('notices are found by words and filters, and come in order', async () => {
  const { ids, get, call } = await shown();
  for (const [query, expected] of Object.entries({
    '': 'slovak correction award call bulgarian',
    'sort=oldest': 'call award correction slovak bulgarian',
    'sort=largest': 'bulgarian slovak call award correction',
    'sort=deadline&limit=2': 'slovak correction',
    'q=UDRZBA zlta': 'slovak',
    'q=общ': 'bulgarian',
    'q=salt road': 'award call',
    'q="salt road"': '',
    'q=alfa n-102': 'award',
    'q=https://portal.example/n?id=7': 'slovak',
    "q=' OR 1=1 --$v0": '',
    'type=call,change': 'slovak correction call',
    'status=open': 'slovak',
    'country=sk,BG': 'slovak bulgarian',
    'source=town&type=call': 'call',
    'cpv=45000000,349': 'slovak call',
    'from=2025-03-05&until=2025-03-09': 'correction award',
    'min=190000': 'call bulgarian',
    'min=60000&max=100000&currency=eur': 'bulgarian',
    'max=160000&currency=GBP': 'correction',
    'organisation=GB-name-beta': 'correction award call',
  }))
    expect(await ids(query), query).toBe(expected);
  // The amount is the printed one, though a later notice has replaced it.
  expect((await get('/api/notices?type=award&source=town')).notices).toMatchObject([
    { value: gbp(185_000), isEstimate: false, suppliers: ['Alfa Ltd'], status: 'awarded' },
  ]);
  for (const [query, cause] of Object.entries({
    'type=tender': 'type: "tender" is not one of',
    'cpv=4': 'cpv: "4" is not a CPV code',
    'from=2025-02-30': 'from: expected a day',
    'from=2025-02-02&until=2025-02-01': 'is after',
    'min=1,5': 'min: expected a number',
    'limit=1001': 'from 1 to 1000',
    'after=x': 'after: expected the `next`',
    'contry=SK': 'no such parameter',
    'q=a&q=b': 'twice',
  }))
    expect(await call(`/api/notices?${query}`)).toMatchObject({
      status: 400,
      body: { error: expect.stringContaining(cause) },
    });
  const names = fc.constantFrom('q', 'source', 'cpv', 'country', 'min', 'from', 'after', 'organisation', 'currency');
  await fc.assert(
    fc.asyncProperty(names, fc.string({ unit: 'binary' }), async (name, text) => {
      expect([200, 400]).toContain((await call(`/api/procedures?${new URLSearchParams({ [name]: text })}`)).status);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('paging skips and repeats nothing while records land, and shows a revision in place of the old one', async () => {
  const { engine, get } = await shown();
  const seen = [];
  for (let after = ''; after !== null; ) {
    const page = await get(`/api/notices?limit=2&after=${after}`);
    seen.push(...page.notices.map(({ id }) => id));
    if (!after)
      await land(engine.store, 'town', 'second', [
        notice('newer', 'call', '2025-05-01'),
        { ...CALL, revision: 2, notice: { ...CALL.notice, title: 'Grit' } },
      ]);
    after = page.next;
  }
  expect(seen).toEqual(['slovak', 'correction', 'award', 'call', 'bulgarian']);
  expect(await get('/api/notices?offset=9')).toEqual({ notices: [], total: 6, next: null });
  expect((await get('/api/notices/call')).notice.title).toBe('Grit');
  expect(await get('/api/notices/call?format=xml')).toContain('<title>Grit</title>');
});

test('a procedure has its timeline, and an organisation its awards', async () => {
  const { get, call } = await shown();
  const { procedures, total } = await get('/api/procedures?q=corrigendum');
  expect([total, procedures[0]]).toMatchObject([1, { noticeCount: 3, awarded: gbp(158_000) }]);
  const { timeline, awards } = await get(`/api/procedures/${procedures[0].id}`);
  expect(timeline.map(({ id }) => id)).toEqual(['call', 'award', 'correction']);
  expect(timeline[2].changes).toContainEqual({ field: 'awards.value', before: '185000 GBP', after: '158000 GBP' });
  const { organisation } = awards[0].suppliers[0];
  expect((await get('/api/organisations?q=alfa&role=supplier')).organisations).toMatchObject([{ id: organisation }]);
  expect(await get(`/api/organisations/${organisation}`)).toMatchObject({
    asSupplier: 1,
    won: [gbp(158_000)],
    awarded: [],
  });
  expect(await get(`/api/organisations/${organisation}/awards`)).toEqual({ awards, total: 1 });
  expect(await get(`/api/organisations/${awards[0].buyer.organisation}/awards?role=buyer`)).toEqual({
    awards,
    total: 1,
  });
  for (const path of [
    'notices/x',
    'notices/call?source=east',
    'procedures/x',
    'organisations/x',
    'organisations/x/awards',
  ])
    expect((await call(`/api/${path}`)).status).toBe(404);
});

test('a download holds what the search finds, in its order, with no formula', async () => {
  const { get, call } = await shown();
  const rows = async (path, delimiter = ',') =>
    parse(await get(`/api/downloads/${path}`), { columns: true, delimiter });
  expect(await rows('notices?source=east&delimiter=semicolon', ';')).toMatchObject([
    { id: 'slovak' },
    { title: "'=1+1" },
  ]);
  expect(jsonLines(await get('/api/downloads/notices?format=jsonl&q=salt&sort=oldest'))).toEqual([CALL, AWARD]);
  expect(await rows('procedures?q=corrigendum')).toMatchObject([
    { awarded_amount: '158000', title: CALL.notice.title },
  ]);
  expect(await rows('notices?q=nothing')).toEqual([]);
  const { body, headers } = await call('/api/downloads/notices?format=parquet');
  expect([body.slice(0, 4), headers.get('content-disposition')]).toEqual([
    'PAR1',
    'attachment; filename="notices.parquet"',
  ]);
});

test('an empty store gives empty lists, and damage is told beside what can still be read', async () => {
  const { cwd, engine } = await storeOf({});
  const { get, call, messages } = await served(engine);
  expect(await get('/api/notices')).toEqual({ notices: [], total: 0, next: null });
  expect(await get('/api/downloads/notices')).toMatch(/^id,.*\r\n$/);
  await land(engine.store, 'town', 'a', [CALL]);
  writeFileSync(join(cwd, '.tendersift', await land(engine.store, 'town', 'b', [AWARD])), '{"cut');
  expect(await get('/api/notices')).toMatchObject({ total: 1, problems: [expect.stringContaining('b.jsonl')] });
  writeFiles(cwd, { 'dictionaries/organisations.yaml': 'merge: [' });
  expect((await get('/api/procedures')).problems[0]).toContain('organisations.yaml');
  expect(messages).toHaveLength(2);
  rmSync(join(cwd, 'dictionaries'), { recursive: true });
  rmSync(join(cwd, '.tendersift/cache'), { recursive: true });
  await land(engine.store, 'town', 'b', [notice('other', 'award', '2025-01-01', { awards: [won('Gamma', 5)] })]);
  expect((await call('/api/notices')).body).toEqual({ notices: expect.any(Array), total: 2, next: null });
});

test('an amount is read as people type it, and never in another way than it is shown', () => {
  const read = ['1.500', '1,500', '1 500', "1'500", '1.500,25', '1,500.25', '1500,5', '1.234.567'].map(typedAmount);
  expect(read).toEqual(['1500', '1500', '1500', '1500', '1500.25', '1500.25', '1500.5', '1234567']);
  for (const text of ['1.500.25', '1,50,0', '0.500', '5k', '-3', '1e9']) expect(typedAmount(text)).toBeUndefined();
  const isKept = (cents) => Number(typedAmount(numberText(cents / 100))) === cents / 100;
  fc.assert(fc.property(fc.integer({ min: 0, max: 1e14 }), isKept), { seed: 1 });
});

test('winners who share a price each have their part of it', async () => {
  const awards = ['Alfa Ltd', 'Beta Ltd'].map((name, at) => ({
    suppliers: [{ name }],
    value: gbp(900),
    ...(at > 0 && { sameValueAs: 0 }),
  }));
  const { get } = await served((await storeOf({ town: [notice('both', 'award', '2025-04-01', { awards })] })).engine);
  const [{ procedure }] = (await get('/api/notices')).notices;
  expect((await get(`/api/procedures/${procedure}`)).awards).toMatchObject([
    { value: gbp(900), share: gbp(450) },
    { value: null, share: gbp(450) },
  ]);
});
