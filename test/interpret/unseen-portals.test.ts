import { expect, test } from 'vitest';
import { createExtractor } from '../../shared/extraction/extract/extractor.js';
import { learn } from '../../shared/extraction/learn/learn.js';
import { readPage } from '../../shared/extraction/read/read.js';

const THINGS = ['office chairs', 'road salt', 'school meals', 'laboratory glassware'];
const TOWNS = ['Ashby', 'Millbank', 'Oakden', 'Eastgate'];

const table = (rows) =>
  `<table>${Object.entries(rows)
    .map(([label, value]) => `<tr><th>${label}</th><td>${value}</td></tr>`)
    .join('')}</table>`;

/** The records of four invented pages, read with nothing but what they teach. */
async function untuned(body, options = { country: 'GB', language: 'en' }) {
  const inputs = THINGS.map((_, n) => ({ uri: `${n}.html`, bytes: Buffer.from(`<meta charset="utf-8">${body(n)}`) }));
  const pages = await Promise.all(inputs.map((input) => readPage(input)));
  const { analyse } = createExtractor(learn(pages, options));
  return pages.map((page) => analyse(page).record);
}

const call = (n) => ({ Reference: `AB-10${n}`, Buyer: `${TOWNS[n]} Council`, 'Closing date': `2${n} May 2024` });

test('a planned award date on an open call makes no award', async () => {
  const [{ notice }] = await untuned((n) => table({ ...call(n), 'Award date': `1${n} June 2024` }));
  expect(notice.deadline).toBe('2024-05-20');
  expect(notice.awards).toBeUndefined();
});

test('a short description is the title only where the page has no other', async () => {
  const rows = (n) => table({ ...call(n), Description: `Two years of ${THINGS[n]}` });
  expect((await untuned(rows))[0].notice.title).toBe('Two years of office chairs');
  const [{ notice }] = await untuned((n) => `<h1>Supply of ${THINGS[n]}</h1>${rows(n)}`);
  expect(notice.title).toBe('Supply of office chairs');
});

test('an element that the markup calls a title is the title', async () => {
  const [{ notice }] = await untuned((n) => `<div class="title">Supply of ${THINGS[n]}</div>${table(call(n))}`);
  expect(notice.title).toBe('Supply of office chairs');
});

test('a title with a word such as "security" does not hide the buyer below it', async () => {
  const rest = table({ Status: 'Active', Region: 'North', Language: 'English' });
  const records = await untuned(
    (n) => `<h1>Security gates near ${TOWNS[n]} quay</h1>${table(call(n))}<h1>More</h1>${rest}`,
  );
  expect(records[0].notice.buyers).toEqual([{ name: 'Ashby Council' }]);
});

test("a date at the head of the page is the notice's, unless it is the same on all", async () => {
  const dated = (day) => untuned((n) => `<p>${day(n)}/04/2024</p>${table(call(n))}`);
  expect((await dated((n) => 13 + n))[0].notice.publishedOn).toBe('2024-04-13');
  expect((await dated(() => 13))[0].notice.publishedOn).toBeUndefined();
});

test('an exchange rate is no reference', async () => {
  const [{ notice }] = await untuned((n) => `<p>3.065${n}</p>${table(call(n))}`);
  expect(notice.reference).toBe('AB-100');
});

test('a line of digits is an id only where the label says that the cell has one', async () => {
  const buyers = async (label) =>
    (
      await untuned((n) =>
        table({ Reference: `AB-10${n}`, [label]: `${TOWNS[n]} Council<br>1 Main Street<br>32659390${n}` }),
      )
    )[0].notice.buyers;
  expect(await buyers('Buyer name, address and tax number')).toEqual([{ name: 'Ashby Council', id: '326593900' }]);
  expect(await buyers('Buyer name and address')).toEqual([{ name: 'Ashby Council' }]);
});

test('a bare name takes its role from a heading in a script without spaces', async () => {
  const party = (heading, name) => `<h2>${heading}</h2>${table({ '名 称': name, '地 址': '人民路1号' })}`;
  const [{ notice }] = await untuned(
    (n) =>
      table({ 项目编号: `ZC-10${n}` }) +
      party('1.采购代理机构信息', `第${n}咨询公司`) +
      party('2.采购人信息', `第${n}水务局`),
    { country: 'CN', language: 'zh' },
  );
  expect(notice.buyers).toEqual([{ name: '第0水务局' }]);
});

test('records say so when their language has no vocabulary', async () => {
  const [{ warnings }] = await untuned((n) => table({ Համարը: `6701${n}`, Ամսաթիվ: `1${n}/05/2024` }), {
    language: 'hy',
  });
  expect(warnings).toEqual([{ code: 'no-vocabulary', message: expect.stringContaining('"hy"') }]);
});

test('a labelled reference goes before the code in a heading that repeats a part of it', async () => {
  const records = await untuned(
    (n) => `<h1>Supply of ${THINGS[n]} (5690${n})</h1>${table({ ...call(n), Reference: `RFP 5690${n}` })}`,
  );
  expect(records.map(({ notice }) => notice.reference)).toEqual(THINGS.map((_, n) => `RFP 5690${n}`));
});

test('a labelled reference may have no digit', async () => {
  const records = await untuned((n) => table({ ...call(n), ...(n === 0 && { Reference: 'ITB/HQ/CHAIRS' }) }));
  expect(records[0].notice.reference).toBe('ITB/HQ/CHAIRS');
});

test('a numbered heading is no reference', async () => {
  const [{ notice }] = await untuned(
    (n) => `<h2>2.0 SCOPE OF SUPPLY</h2>${table({ Title: `Supply of ${THINGS[n]}`, 'Closing date': '20 May 2024' })}`,
  );
  expect(notice).toMatchObject({ deadline: '2024-05-20' });
  expect(notice.reference).toBeUndefined();
});

test('a CPV code with no check digit is found after "cpv" in small letters', async () => {
  const [{ notice }] = await untuned((n) =>
    table({ ...call(n), Remarks: `Filed under (cpv) 3911${n}000 with other furniture` }),
  );
  expect(notice.cpv).toEqual(['39110000']);
});

test('a long list of vendors is one of bidders if another label names one of them', async () => {
  const firms = ['Alfa', 'Beta', 'Gama', 'Delta', 'Sigma'].map((name) => `${name} Trading Ltd`);
  const rows = firms.map((name, at) => `<tr><td>${name}</td><td>£${at + 4},100</td></tr>`).join('');
  const records = await untuned(
    (n) => `${table({ ...call(n), Contractor: firms[n] })}<table><tr><th>Vendor</th><th>Price</th></tr>${rows}</table>`,
  );
  expect(records.map(({ notice }) => notice.awards.map(({ suppliers }) => suppliers[0].name))).toEqual(
    firms.slice(0, 4).map((name) => [name]),
  );
});

test('the days in a log of events are no date of publication', async () => {
  const rows = ['Opened', 'Suspended', 'Resumed', 'Closed'].map(
    (event, at) => `<tr><td>${event}</td><td>1${at}/04/2024 10:1${at}:27</td></tr>`,
  );
  const [{ notice }] = await untuned(
    (n) => `${table(call(n))}<table><tr><th>Event</th><th>Date</th></tr>${rows.join('')}</table>`,
  );
  expect(notice).toMatchObject({ reference: 'AB-100' });
  expect(notice.publishedOn).toBeUndefined();
});

test('a vendor whose name reads like a title or a public body is still the supplier', async () => {
  for (const name of ['SOFTWARE SOLUTIONS', 'Orchard Canada']) {
    const [{ notice }] = await untuned(
      (n) =>
        `<h1>Contract details: ${name}</h1>${table({ 'Vendor Name': name, 'Contract Date': `2024-05-1${n}`, 'Contract Value': '£12,500.00' })}`,
    );
    expect(notice.awards[0].suppliers).toEqual([{ name }]);
    expect(notice.buyers).toBeUndefined();
  }
});

test("an address's postal code is no reference", async () => {
  const [{ notice }] = await untuned(
    (n) =>
      `<p>${TOWNS[n]} Council, Main Street 4, D-1234${n} Ahlbach</p>${table({ Title: THINGS[n], 'Closing date': '20 May 2024' })}`,
  );
  expect(notice).toMatchObject({ deadline: '2024-05-20' });
  expect(notice.reference).toBeUndefined();
});
