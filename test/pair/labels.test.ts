import { expect, test } from 'vitest';
import { leadingNumber } from '../../shared/extraction/pair/numbering.js';
import { inventedPairs, printed, untuned, untunedRecords } from '../support/pages.js';

test('words in brackets are labels where many lines start with them', async () => {
  const lines = inventedPairs(1).map(([label, value]) => `<p>[${label}]${value}</p>`);
  expect(printed(await untuned(lines.join('')))).toEqual(inventedPairs(1));
});

test('one tag in brackets is no label', async () => {
  expect(printed(await untuned('<p>[New] Road salt</p><p>Buyer: Ashby Council</p>'))).toEqual([
    ['Buyer', 'Ashby Council'],
  ]);
});

test.each([
  ['ІІ.1) Предмет', 'ІІ.1)'],
  ['1.- Entidad', '1.-'],
  ['NENI II: Objekti', 'NENI II:'],
])('%s starts with a number', (text, number) => {
  expect(leadingNumber(text).trim()).toBe(number);
});

test('a wide table goes on after a row with merged cells', async () => {
  const row = (tag, ...texts) => `<tr>${texts.map((text) => `<${tag}>${text}</${tag}>`).join('')}</tr>`;
  const record = await untuned(
    `<table>${row('th', 'Lot', 'Title', 'Winner', 'Price')}${row('td', 1, 'Salt', 'Alfa Ltd', '900 EUR')}
    <tr><td>2</td><td colspan="3">No bid was received</td></tr>${row('td', 3, 'Grit', 'Beta Ltd', '700 EUR')}</table>`,
  );
  expect(printed(record)).toContainEqual(['Winner', 'Beta Ltd']);
});

test('a plain table goes on after a row with an empty cell', async () => {
  const rows = ['Lot|Supplier|Remarks|Contract value', '1|Alfa Ltd||900 GBP', '2|Beta Ltd|None|700 GBP'];
  const table = `<table>${rows.map((row) => `<tr><td>${row.replaceAll('|', '<td>')}`).join('')}</table>`;
  expect(printed(await untuned(table))).toContainEqual(['Supplier', 'Beta Ltd']);
});

test('a choice in the first row of two columns is a value, and no head', async () => {
  const table = '<table><tr><td>Procedure type<td>Open procedure<tr><td>Zork<td>£1,250.00</table>';
  const [record] = await untunedRecords([`<h2>Tender documents</h2>${table}`]);
  expect(printed(record)).toContainEqual(['Procedure type', 'Open procedure']);
});
