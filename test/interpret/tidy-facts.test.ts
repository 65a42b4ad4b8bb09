import { expect, test } from 'vitest';
import { readCode } from '../../shared/extraction/interpret/texts.js';
import { asTable, untunedRecords } from '../support/pages.js';

const CALL = [
  ['Reference', 'AB-1001'],
  ['Buyer', 'Ashby Council'],
  ['Closing date', '21 May 2024'],
];
const recordOf = async (html) => (await untunedRecords([html]))[0];
const row = (tag, ...texts) => `<tr>${texts.map((text) => `<${tag}>${text}</${tag}>`).join('')}</tr>`;

test('a badge after a title stays in its pair, and is no part of the fact', async () => {
  const { notice, pairs } = await recordOf(
    asTable([['Title', 'Supply of road salt <span class="badge">New</span>'], ...CALL]),
  );
  expect(notice.title).toBe('Supply of road salt');
  expect(pairs[0].value).toBe('Supply of road salt New');
});

test("a heading's number is no part of its title", async () => {
  const { notice } = await recordOf(`<h1>AB-1001 Supply of road salt</h1>${asTable(CALL)}`);
  expect(notice.title).toBe('Supply of road salt');
});

test('a title that only quotes the purchase gives what it quotes', async () => {
  const title = 'open procedure for the task that is named: “Repairs to the bridge over the Mill Brook”';
  const { notice } = await recordOf(asTable([['Title', title], ...CALL]));
  expect(notice.title).toBe('Repairs to the bridge over the Mill Brook');
});

test.each([
  ['17/2024 of 08.05.2024', '17/2024'],
  ['1. AB-1001', 'AB-1001'],
  ['AB-1001）', 'AB-1001'],
  ['AB-1001(2)', 'AB-1001(2)'],
  ['2600328196First notice', '2600328196'],
])('the code in "%s" is %s', (text, code) => {
  expect(readCode(text).value).toBe(code);
});

test('a column headed with a sign alone does not stop learning', async () => {
  const winners = `<table>${row('th', '#', 'Supplier', 'Contract value')}${row('td', 1, 'Alfa Ltd', '900 GBP')}${row('td', 2, 'Beta Ltd', '700 GBP')}</table>`;
  const { notice } = await recordOf(asTable(CALL) + winners);
  expect(notice.awards.map(({ suppliers }) => suppliers[0].name)).toEqual(['Alfa Ltd', 'Beta Ltd']);
});

test('of several bidders, the one with a contract price has won', async () => {
  const bids = `<table>${row('th', 'Bidder', 'Bid price', 'Contract price')}${row('td', 'Alfa Ltd', '950 GBP', '')}${row('td', 'Beta Ltd', '720 GBP', '700 GBP')}</table>`;
  const { notice } = await recordOf(asTable(CALL) + bids);
  expect(notice.awards).toMatchObject([{ suppliers: [{ name: 'Beta Ltd' }], value: { amount: 700 } }]);
});

test('an element whose id names a field needs no label', async () => {
  const { notice } = await recordOf(
    `<h1>Supply of road salt</h1>${asTable([CALL[0], CALL[2]])}<hr><div><span id="ctl00_Main_lblBuyerName">Ashby Borough Council</span></div>`,
  );
  expect(notice.buyers).toEqual([{ name: 'Ashby Borough Council' }]);
});

test("a heading's caption is no part of its title, and a code that only it has is", async () => {
  const titleUnder = async (heading) => (await recordOf(`<h1>${heading}</h1>${asTable(CALL)}`)).notice.title;
  expect(await titleUnder('Contract notice: Supply of road salt')).toBe('Supply of road salt');
  expect(await titleUnder('RFP/ZX/2024/4 - Supply of road salt')).toBe('RFP/ZX/2024/4 - Supply of road salt');
});

test("a call's page may gain a winner, and a firm in its conditions is none", async () => {
  const awardsOn = async (html) =>
    (await recordOf(`${html}<h1>Supply of road salt</h1>${asTable(CALL)}`)).notice.awards;
  expect(await awardsOn('<h2>Awarded to Corvale Innova</h2>')).toEqual([{ suppliers: [{ name: 'Corvale Innova' }] }]);
  expect(
    await awardsOn(
      '<p>Where the contract sum is at least £250,000, bidders must be listed with Trusty Checks Ltd.</p>',
    ),
  ).toBeUndefined();
});

test('the buyer goes before the ministry above it', async () => {
  const rows = [['Ministry', 'Ministry of Water'], ['Procuring entity', 'Ashby Drainage Board'], CALL[0], CALL[2]];
  expect((await recordOf(`<h1>Supply of pumps</h1>${asTable(rows)}`)).notice.buyers).toEqual([
    { name: 'Ashby Drainage Board' },
  ]);
});

test("a winner's id is found beside its name among the bidders", async () => {
  const bids = [row('th', 'Bidder', 'Company number', 'Bid price'), row('td', 'Alfa Ltd', '01234567', '950 GBP')];
  const table = `<table>${bids.join('')}${row('td', 'Beta Ltd', '07654321', '720 GBP')}</table>`;
  const { notice } = await recordOf(`${asTable(CALL)}${table}<h2>Award</h2>${asTable([['Awarded to', 'Beta Ltd']])}`);
  expect(notice.awards[0].suppliers).toEqual([{ name: 'Beta Ltd', id: '07654321' }]);
});

test('a title does not repeat its label, and has no tag, button or number around it', async () => {
  const titleOf = async (html) => (await recordOf(html)).notice.title;
  expect(await titleOf(asTable([['Title', 'TITLE: Supply of road salt'], ...CALL]))).toBe('Supply of road salt');
  expect(await titleOf(asTable([['Title', 'Supply of road salt... Read more'], ...CALL]))).toBe('Supply of road salt');
  const title = 'Supply and delivery of road salt for the northern depots';
  for (const heading of [`[Corrigendum] ${title}`, `${title} (Ref: AB-1001)`, `[AB-1001] ${title}`, `241188 ${title}`])
    expect(await titleOf(`<h1>${heading}</h1>${asTable(CALL)}`)).toBe(title);
});
