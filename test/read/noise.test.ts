import { expect, test } from 'vitest';
import { asTable, inventedPairs, pageOf, printed, untuned } from '../support/pages.js';

const textsOf = async (html) => (await pageOf(html)).segments.map(({ text }) => text);

test("a word processor's runs are one text", async () => {
  const run = (text, lang) => `<span lang="${lang}" style="font-family:Arial">${text}</span>`;
  expect(await textsOf(`<p>${run('Tender AB-', 'en')}${run('17', 'de')}${run('/2024', 'en')}</p>`)).toEqual([
    'Tender AB-17/2024',
  ]);
});

test('a Chinese sentence goes on through its typefaces', async () => {
  expect(await textsOf('<p>项目名称：<span>道路</span><u>维修工程</u></p>')).toEqual(['项目名称：', '道路维修工程']);
});

test("an icon's name is no text", async () => {
  expect(await textsOf('<p><i class="material-icons">event</i><mat-icon>place</mat-icon>Ashby</p>')).toEqual(['Ashby']);
});

test('a colon and a dash end a label, and a minus stays', async () => {
  expect(await textsOf('<p>Name of work:- Road repairs</p><p>Change:-5</p>')).toEqual([
    'Name of work: Road repairs',
    'Change:-5',
  ]);
});

test.each([
  ['in a dialog', (notice) => `<p>Results</p><div role="dialog">${notice}</div>`],
  ['after a menu with no end tag', (notice) => `<nav><a href="/">Home</a>${notice}`],
])('a notice %s is read', async (_, around) => {
  expect(printed(await untuned(around(asTable(inventedPairs(1)))))).toEqual(inventedPairs(1));
});
