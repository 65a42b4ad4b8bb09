import { expect, test } from 'vitest';
import { workbookFile } from '../../demo/files.js';
import { splitPage } from '../../shared/crawling/batch/split-page.js';
import { createExtractor } from '../../shared/extraction/extract/extractor.js';
import { learn } from '../../shared/extraction/learn/learn.js';
import { readPage } from '../../shared/extraction/read/read.js';

const cell = (value) =>
  typeof value === 'number' ? `<c><v>${value}</v></c>` : `<c t="inlineStr"><is><t>${value}</t></is></c>`;
const sheet = (rows) => ({
  uri: 'sheet.xlsx',
  bytes: workbookFile(rows.map((cells) => `<row>${cells.map(cell).join('')}</row>`).join('')),
});

async function noticesOf(inputs) {
  const pages = await Promise.all(inputs.map((input) => readPage(input)));
  const { analyse } = createExtractor(learn(pages, { country: 'GB' }));
  return pages.map((page) => analyse(page).record.notice);
}

// Both dates have lost their format, and the estimate could be a date too.
const FORM = [
  ['Title', 'Resurfacing of Mill Lane', 'As in the call'],
  ['Reference number', '2025/00017', 'Quote it in letters'],
  ['Contracting authority', 'Fablewick Borough Council', 'Ask for the clerk'],
  ['Publication date', 45719, ''],
  ['Deadline for tenders', 45761.5, 'Local time'],
  ['Estimated value', 45800, 'GBP'],
];
const FACTS = {
  reference: '2025/00017',
  title: 'Resurfacing of Mill Lane',
  buyers: [{ name: 'Fablewick Borough Council' }],
  publishedOn: '2025-03-03',
  deadline: '2025-04-14T12:00:00+01:00',
  estimatedValue: { amount: 45800, currency: 'GBP' },
};

test.each([
  ['two columns', FORM.map((row) => row.slice(0, 2))],
  ['numbered rows', [['No.', 'Item', 'Details'], ...FORM.map((row, at) => [`1.${at + 1}`, ...row.slice(0, 2)])]],
  ['colons', FORM.map(([label, value]) => [label, ':', value])],
  ['remarks', FORM],
])('a form with %s gives its facts', async (_, rows) => {
  expect(await noticesOf([sheet(rows)])).toMatchObject([FACTS]);
});

test("in a list, a bare number is a date by its column's head", async () => {
  const rows = ['Mill Lane', 'Church Road', 'the High Street'].map((street, at) => [
    `Resurfacing of ${street}`,
    `2025/0001${7 + at}`,
    ...FORM.slice(2).map(([, value]) => value),
  ]);
  const notices = await noticesOf(await splitPage(sheet([FORM.map(([label]) => label), ...rows]), 'auto'));
  expect([notices.length, notices[0]]).toMatchObject([3, FACTS]);
});

test.each([
  ['<autoFilter ref="A1:A3"/>', ['Title', 'Salt', 'Grit']],
  ['<tableParts><tablePart/></tableParts>', ['Title', 'Salt', 'Grit']],
  ['', ['Title', 'Grit']],
])('a hidden row is read only where a filter may have hidden it (%#)', async (filter, texts) => {
  const rows = `<row>${cell('Title')}</row><row hidden="1">${cell('Salt')}</row><row>${cell('Grit')}</row>`;
  const { segments } = await readPage({ uri: 'sheet.xlsx', bytes: workbookFile(rows, '', filter) });
  expect(segments.map(({ text }) => text)).toEqual(texts);
});

test('a column for each lot stays beside its labels', async () => {
  const rows = FORM.map(([label, value]) => [label, value, value]);
  const texts = (await readPage(sheet(rows))).segments.map(({ text }) => text);
  expect(texts.slice(0, 3)).toEqual(rows[0]);
});
