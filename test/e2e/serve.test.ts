import { readFileSync } from 'node:fs';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { shapedSite } from '../parts/support.js';
import { AWARD, CALL, CORRECTION, gbp, land, notice, storeOf, won } from '../results/support.js';
import { launchChromium } from '../support/browser.js';
import { crawled, range, redesignedSite, startPortal } from '../support/portal.js';
import { served, startServe } from '../support/serve.js';
import { activePage, townFolder, writeFiles } from '../support/tuning.js';

const browser = await launchChromium();
afterAll(() => browser.close());

const soon = (read) => expect.poll(read, { timeout: 60_000 });

/** A tab that fails the test on any error of its script, and on any request to another server. */
async function tab(address, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  const faults = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
  page.on('request', (request) => !request.url().includes(new URL(address).origin) && faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(address);
  return page;
}

const opened = ({ origin, token }, path = '/', options = {}) => tab(`${origin}${path}#${token}`, options);
const link = (page, name) => page.getByRole('link', { name }).first();
const titleIs = (page, text) => soon(() => page.locator('h1').allTextContents()).toEqual([text]);
const countIs = (page, text) =>
  soon(() => page.locator('[aria-label=Results] > header h2').allTextContents()).toEqual([text]);
const sticksOut = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

/** Presses Tab until the focus is on a text. */
async function tabTo(page, text) {
  for (let presses = 0; presses < 80; presses++) {
    await page.keyboard.press('Tab');
    if ((await page.evaluate(() => document.activeElement.textContent)).startsWith(text)) return;
  }
  throw new Error(`the Tab key does not reach "${text}"`);
}

const MANY = range(1, 60).map((n) =>
  notice(
    `n${n}`,
    'call',
    `2024-0${1 + (n % 9)}-11`,
    {
      title: `Skládka ${n}`,
      buyers: [{ name: 'Obec Žltá' }],
      estimatedValue: gbp(n * 1000),
      cpv: [n % 2 ? '45000000' : '90000000'],
    },
    { country: 'SK' },
  ),
);
const town = async () => served((await storeOf({ town: [CALL, AWARD, CORRECTION], east: MANY })).engine);

test('a search and its filters are in the address, survive a reload and Back, and can be downloaded', async () => {
  const page = await opened(await town(), '/', { locale: 'de-DE' });
  await countIs(page, '63 notices');
  expect(new URL(page.url()).hash).toBe('');
  await link(page, 'Next').click();
  await soon(() => page.locator('.rows > li').count()).toBe(13);
  await page.getByLabel('Search').pressSequentially('skladka zlta');
  await countIs(page, '60 notices');
  for (const [label, typed, count] of [
    ['CPV code', 'construction work', 30],
    ['Amount from', '10.000', 25],
    ['Amount up to', '50 000,50', 20],
    ['Published until', '2024-03-31', 7],
  ]) {
    await page.getByLabel(label).fill(typed);
    await page.getByLabel('Search').focus();
    await countIs(page, `${count} notices`);
  }
  await page.getByLabel('Amount from').fill('ten');
  await page.keyboard.press('Enter');
  await page.getByText('Not applied').waitFor();
  await page.reload();
  await countIs(page, '7 notices');
  expect(await page.getByLabel('Amount from').inputValue()).toBe('10\u00a0000');

  await page.getByLabel('Country').selectOption('United Kingdom');
  await page.getByText('No notice matches').waitFor();
  await page.goBack();
  await countIs(page, '7 notices');
  await page.getByText('Download', { exact: true }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('a row for each notice').click(),
  ]);
  const lines = readFileSync(await download.path(), 'utf8')
    .trim()
    .split('\r\n');
  expect([download.suggestedFilename(), lines.length, lines[0].slice(0, 11)]).toEqual([
    'notices.csv',
    8,
    'id;country;',
  ]);
  await link(page, 'Show all').click();
  await countIs(page, '63 notices');
  expect(await page.getByLabel('Published until').inputValue()).toBe('');
});

test('the keyboard alone leads from a search to a notice, its procedure and its winner', async () => {
  const page = await opened(await town());
  await countIs(page, '63 notices');
  await page.keyboard.press('/');
  await page.keyboard.type('n-102');
  await countIs(page, '1 notice');
  for (const [text, title] of [
    ['Road salt', CALL.notice.title],
    ['Its procedure', CALL.notice.title],
  ]) {
    await tabTo(page, text);
    await page.keyboard.press('Enter');
    await titleIs(page, title);
  }
  await soon(() => page.locator('.timeline .row-title').allTextContents()).toEqual([
    'Call N-101',
    'Award N-102',
    'Change N-103',
  ]);
  expect(await page.locator('.change').allTextContents()).toContain(
    'Award value: 185\u00a0000\u00a0GBP → 158\u00a0000\u00a0GBP',
  );
  await tabTo(page, await page.locator('[aria-label=Awards] .row-title').innerText());
  await page.keyboard.press('Enter');
  await soon(() => page.locator('[aria-label="Awards that it won"] .money').allTextContents()).toEqual([
    '158\u00a0000\u00a0GBP',
  ]);
});

test('each fact leads to its text, also by its address, and no view is wider than a phone', async () => {
  const { site } = await crawled(12);
  const server = await served(site.engine);
  const [item] = (await server.get('/api/notices?type=award')).notices;
  const page = await opened(server, `/notices/portal/${item.id}`, { viewport: { width: 340, height: 700 } });
  const marked = page.locator('[data-chosen=itself]');
  await page.getByRole('button', { name: /^Title/ }).click();
  expect(await marked.textContent()).toBe(item.title);
  await page
    .getByRole('button', { name: /^Supplier/ })
    .first()
    .click();
  await page.reload();
  expect(await marked.textContent()).toBe(item.suppliers[0]);
  await soon(async () => (await marked.boundingBox()).y).toBeLessThan(700);
  const lists = ['/notices', '/procedures', '/organisations', '/sources'];
  for (const path of [
    ...lists,
    '/sources/portal',
    `/procedures/${item.procedure}`,
    `/organisations/${item.buyer.organisation}`,
    `/notices/portal/${item.id}`,
  ]) {
    await page.goto(server.origin + path);
    await page.locator('.rows li, .chart, .facts').first().waitFor();
    if (path === '/notices') await page.getByRole('button', { name: 'Filters' }).click();
    expect(await sticksOut(page), path).toBe(false);
  }
});

test('a drifted source is mended from its page, and tuning opens on the same server and leads back', async () => {
  const { site } = await redesignedSite();
  const server = await served(site.engine);
  const page = await opened(server, '/sources');
  await page.getByText('Drift', { exact: true }).waitFor();
  await link(page, 'portal').click();
  await page.getByText('Title: from 100% of the notices to 0%').waitFor();
  await link(page, '/notice/13').waitFor();
  await page.getByRole('img', { name: 'Title: 41% in all' }).waitFor();
  await page.getByRole('button', { name: 'Accept version 2' }).click();
  await page.getByRole('img', { name: 'Title: 100% in all' }).waitFor();
  expect(await page.getByText('The portal has changed').count()).toBe(0);

  await link(page, 'Tune how it is read').click();
  await page
    .getByRole('button', { name: /^Title/ })
    .first()
    .waitFor();
  const tune = async (name, body = {}) =>
    (await server.call(`/sources/portal/review/api/${name}`, { method: 'POST', body: JSON.stringify(body) })).body;
  const edit = { type: 'mark', as: 'value', texts: ['Town'] };
  const { revision } = await tune('edit', { revision: (await tune('state')).revision, edit });
  await tune('save', { revision });
  await link(page, 'Back').click();
  await page.getByText('29 notices were read with another dictionary than version 3').waitFor();
  await page.getByRole('button', { name: 'Read the archive again' }).click();
  await soon(async () => (await server.get('/ui/sources/portal')).outdated).toBe(0);
  await page.locator('.banner').waitFor({ state: 'detached' });
});

test('a notice outside the sample of its review is corrected from its own view, and then says that it is behind', async () => {
  const { site } = await crawled(60);
  const server = await startServe(site.folder);
  const { body: state } = await server.call('/sources/portal/review/api/state', { method: 'POST', body: '{}' });
  const sampled = state.pages.map(({ sha256 }) => sha256);
  const { notices } = await server.get('/api/notices?include=record');
  const { id, title } = notices.find(({ record }) => !sampled.includes(record.source.sha256));
  const page = await tab(new URL(`/notices/portal/${id}${server.url.hash}`, server.url).href);
  await page.getByRole('button', { name: 'Correct its facts' }).click();
  expect(await page.getByLabel('Title', { exact: true }).first().inputValue()).toBe(title);
  await page.getByLabel('Type of contract: none').check();
  await page.getByRole('button', { name: 'Save as the truth' }).click();
  await page.getByText('Save the new version to keep this').waitFor();
  await page.getByRole('button', { name: 'Save as version 2' }).click();
  await page.getByText('tendersift rerun portal').waitFor();
  await link(page, 'Back').click();
  await page.getByText('The source has been tuned since this notice was read').waitFor();
  await page.goto(`${server.url.origin}/sources/portal/review/`);
  await page.getByText('portal, version 2').waitFor();
});

test('an empty store says what to do, new records appear by themselves, and a stop or a new token is told', async () => {
  const { cwd, engine } = await storeOf({});
  const first = await startServe(cwd);
  const page = await tab(first.url.href);
  for (const view of ['Sources', 'Organisations', 'Procedures', 'Notices']) {
    await link(page, view).click();
    await titleIs(page, view);
    await page.getByText('tendersift crawl').waitFor();
  }
  await land(engine.store, 'town', 'first', [CALL]);
  await countIs(page, '1 notice');
  await page.goto(`${first.url.origin}/procedures/gone`);
  await titleIs(page, 'Not found');
  await link(page, 'Look among the procedures').click();

  await first.stop();
  await page.getByText('does not answer').waitFor();
  const second = await startServe(cwd, { args: ['--port', first.url.port] });
  await titleIs(page, 'Enter the token');
  for (const typed of ['wrong é', second.url.href]) {
    await page.getByLabel('Token').fill(typed);
    await page.keyboard.press('Enter');
    if (typed.startsWith('wrong')) await page.getByText('That is not the token').waitFor();
  }
  await countIs(page, '1 procedure');
});

test('scraped text runs nothing and loads nothing, in any view', async () => {
  const trap = await startPortal();
  const hostile = `<img src="${trap.url}/img" onerror="window.ran=true"></script><script>window.ran=true</script>\u202e${'W'.repeat(300)}`;
  const cwd = townFolder();
  writeFiles(cwd, { 'dictionaries/town/source.yaml': JSON.stringify({ title: hostile }) });
  const { engine } = await storeOf({});
  const facts = {
    title: hostile,
    description: hostile,
    reference: hostile,
    buyers: [{ name: hostile }],
    awards: [won(hostile, 5, { lot: hostile })],
  };
  const source = { uri: 'javascript:window.ran=true', sha256: 'a' };
  await land(engine.store, 'town', 'first', [
    notice('a', 'award', '2025-01-01', facts, {
      source,
      pairs: [{ key: 'k', label: hostile, section: [hostile], value: hostile, locator: '' }],
      evidence: { title: 0 },
    }),
  ]);
  const server = await startServe(cwd, { args: ['--port', '0', '--store', engine.store.root] });
  const { record } = await server.ended((await server.submit(activePage(trap.url))).body.id);
  const { procedure, buyer } = (await server.get('/api/notices?type=award')).notices[0];
  const page = await tab(server.url.href, { viewport: { width: 400, height: 800 } });
  const details = [
    '/notices/town/a',
    `/notices/town/${record.id}`,
    `/procedures/${procedure}`,
    `/organisations/${encodeURIComponent(buyer.organisation)}`,
  ];
  for (const path of [
    '/notices',
    '/procedures',
    '/organisations',
    '/sources',
    '/sources/town',
    ...details,
    `/notices?${new URLSearchParams({ type: hostile })}`,
  ]) {
    await page.goto(server.url.origin + path);
    await page.locator('main').getByText('<img src=').filter({ visible: true }).first().waitFor();
    expect([await page.evaluate(() => window.ran), await sticksOut(page)], path).toEqual([undefined, false]);
    expect(await page.locator('main :is(img, iframe, script, svg, a[href^=javascript])').count(), path).toBe(0);
  }
  expect(trap.visits).toEqual([]);
});

test.each(['tabs', 'files'])("facts from a notice's %s lead to their texts too", async (shape) => {
  const { site } = await shapedSite(shape, 8);
  await site.crawl();
  const server = await served(site.engine);
  const [item] = (await server.get('/api/notices?type=award')).notices;
  const page = await opened(server, `/notices/portal/${item.id}`);
  for (const [name, text] of [
    [/^Title/, item.title],
    [/^Supplier/, item.suppliers[0]],
  ]) {
    await page.getByRole('button', { name }).first().click();
    expect(await page.locator('[data-chosen=itself]').textContent()).toBe(text);
  }
  await page.getByText('The page, as archived').waitFor();
  expect(await page.getByText('As stored').count()).toBe(0);
});
