import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { editDictionary } from '../../shared/extraction/dictionary/edit.js';
import { crawled, redesignedSite } from '../support/portal.js';
import { served } from '../support/serve.js';

const textOf = ({ facts, pairs, pieces }, path) =>
  pairs[facts.find((fact) => fact.path === path).pair].valuePieces.map((at) => pieces[at].text).join(' ');

test('a fact leads to its text in the archived page, or in the stored pairs where that lacks it', async () => {
  const { site } = await crawled(6);
  const { get } = await served(site.engine);
  const [{ id, title }] = (await get('/api/notices')).notices;
  const drawn = await get(`/ui/notices/portal/${id}`);
  const dictionary = join(site.dictionaries, 'portal', 'v1.yaml');
  writeFileSync(
    dictionary,
    editDictionary(await site.engine.sources.dictionary('portal'), { type: 'mark', as: 'value', texts: ['Title'] })
      .text,
  );
  const edited = await get(`/ui/notices/portal/${id}`);
  expect([textOf(edited.view, 'title'), edited.view.areas.length]).toEqual([title, drawn.view.areas.length + 1]);
  rmSync(join(site.store, 'archive'), { recursive: true });
  const plain = await get(`/ui/notices/portal/${id}`);
  expect([drawn, plain].map(({ pairsOnly, view }) => [pairsOnly, textOf(view, 'title')])).toEqual([
    [false, title],
    [true, title],
  ]);
  expect(plain.view.facts).toEqual(drawn.view.facts);
});

test('a source shows its failures and its drift, and accepting the proposal mends its records', async () => {
  const { portal, site } = await redesignedSite();
  const { get, call } = await served(site.engine);
  const post = (path, body = {}) => call(path, { method: 'POST', body: JSON.stringify(body) });
  const untitled = ({ history }) =>
    history.periods.reduce((sum, { fills: [[have, should]] }) => sum + should - have, 0);
  const before = await get('/ui/sources/portal');
  expect(before).toMatchObject({
    notices: 29,
    failures: [{ url: `${portal.url}/notice/13` }],
    proposal: { version: 2 },
  });
  expect([before.drift.fields.map(({ name }) => name), untitled(before)]).toEqual([
    expect.arrayContaining(['title']),
    17,
  ]);
  expect((await get('/ui/sources')).sources.map(({ name }) => name)).toEqual(['portal']);

  expect((await post('/ui/sources/portal/accept', { sha256: 'another' })).status).toBe(409);
  expect((await post('/ui/sources/portal/accept', before.proposal)).status).toBe(202);
  await vi.waitUntil(async () => !(await get('/ui/sources/portal')).rereading.running, {
    timeout: 60_000,
    interval: 300,
  });
  const after = await get('/ui/sources/portal');
  expect([after.version, after.outdated, after.drift, after.proposal, untitled(after)]).toEqual([
    2,
    0,
    undefined,
    undefined,
    0,
  ]);
  const [{ id }] = (await get('/api/notices')).notices;
  const { page } = (await post(`/ui/notices/portal/${id}/review`)).body;
  expect((await post('/sources/portal/review/api/sheet', { name: page })).status).toBe(200);
  expect(await post('/sources/sk-uvo/review/api/state')).toMatchObject({
    status: 409,
    body: { error: expect.stringContaining('no archived pages') },
  });
});
