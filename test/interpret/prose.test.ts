import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createExtractor } from '../../shared/extraction/extract/extractor.js';
import { draftDictionary, learn } from '../../shared/extraction/learn/learn.js';
import { findCandidates } from '../../shared/extraction/meaning/candidates.js';
import { createContext } from '../../shared/extraction/meaning/context.js';
import { MODELS } from '../../shared/extraction/meaning/models.js';
import { findCompany, findName, findPhrase } from '../../shared/extraction/rescue/find-names.js';
import { createValueReader } from '../../shared/extraction/values/reader.js';
import { asTable, pagesOf } from '../support/pages.js';

// All pages here are invented.
async function untuned(html, options = { country: 'GB', language: 'en' }) {
  const pages = await pagesOf([html]);
  const file = learn(pages, options);
  const { record, refusal } = createExtractor(file).analyse(pages[0]);
  return { notice: record.notice, refusal, dictionary: file.dictionary };
}
const grid = (heads, ...rows) =>
  `<table><tr><th>${heads.join('</th><th>')}</th></tr>${rows.map((row) => `<tr><td>${row.join('</td><td>')}</td></tr>`).join('')}</table>`;
const CALL = [
  ['Title', 'Repair of the harbour wall'],
  ['Buyer', 'Port of Alderby'],
  ['Reference', 'PA-2024-17'],
];

describe('a name in a sentence', () => {
  test.each([
    ['Awarded to Northland Equipment Co. on 19 October', 'Northland Equipment Co.'],
    ['Se adjudica a la empresa Obras del Monte, S.A. de C.V., con un importe de', 'Obras del Monte, S.A. de C.V.'],
    ['经评审，确定浙江宏川建设有限公司为中标人', '浙江宏川建设有限公司'],
    ['ได้แก่ บริษัท รุ่งเรือง จำกัด โดยเสนอราคา', 'บริษัท รุ่งเรือง จำกัด'],
    ['Toto sa nepodarilo nájsť', undefined],
    ['No firm is named in this sentence.', undefined],
  ])('is found by its legal form in "%s"', (text, name) => expect(findCompany(text)).toBe(name));

  test.each([
    ['Gmina Lipowa informuje, że wybrano ofertę', 'Gmina Lipowa'],
    ['Alderby General Hospital: Supply of gloves', 'Alderby General Hospital'],
  ])('ends with its capitals in "%s"', (text, name) => expect(findName(text)).toBe(name));

  test('is always a part of its text, and so is a phrase', () => {
    const word = fc.constantFrom('Alfa', 'Ltd', 'of', 'to', '"Beta', 'Gama",', 'S.A.', '公司', 'บริษัท', '12', '.', 'x:');
    fc.assert(
      fc.property(fc.array(word, { maxLength: 40 }), (words) => {
        const text = words.join(' ');
        for (const find of [findName, findCompany, findPhrase]) expect(text).toContain(find(text) ?? '');
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

test('a notice in prose, with no label at all, gives a record', async () => {
  const { notice, refusal } = await untuned(
    `<h1>Resurfacing of Mill Lane</h1><p><b>Alderby Town Council</b></p>
    <p>The Council invites sealed bids from qualified contractors, who may inspect the site on any working day.</p>
    <p>Completed bids must be delivered to the town hall not later than 14 July 2023 at 12:00, when they will be opened.</p>`,
  );
  expect(refusal).toBeUndefined();
  expect(notice).toMatchObject({ title: 'Resurfacing of Mill Lane', deadline: '2023-07-14T12:00:00+01:00' });
});

test('a list of vendors is one of bidders if the page then names the winner', async () => {
  const bids = grid(
    ['Vendor', 'Price'],
    ['Alfa Trucks Ltd', '£900'],
    ['Beta Motors Ltd', '£850'],
    ['Gama Plant Ltd', '£990'],
  );
  const { notice } = await untuned(asTable(CALL) + bids + asTable([['Awarded to', 'Beta Motors Ltd']]));
  expect(notice.awards.map(({ suppliers }) => suppliers[0].name)).toEqual(['Beta Motors Ltd']);
});

test('what stands under a heading of similar tenders is no fact of the notice', async () => {
  const others = grid(['Supplier', 'Contract value'], ['Alfa Ltd', '£900'], ['Beta Ltd', '£850']);
  const { notice } = await untuned(`${asTable(CALL)}<h2>Similar contracts</h2>${others}`);
  expect(notice.title).toBe('Repair of the harbour wall');
  expect(notice.awards).toBeUndefined();
});

test("an id in the column before a supplier's name is that supplier's", async () => {
  const rows = grid(
    ['Company number', 'Supplier', 'Contract value'],
    ['07712345', 'Alfa Ltd', '£900'],
    ['08823456', 'Beta Ltd', '£850'],
  );
  const { notice } = await untuned(`${asTable(CALL)}<h2>Awards</h2>${rows}`);
  expect(notice.buyers).toEqual([{ name: 'Port of Alderby' }]);
  expect(notice.awards.map(({ suppliers }) => suppliers[0].id)).toEqual(['07712345', '08823456']);
});

describe('the currency of bare amounts', () => {
  const bare = (...more) => asTable([...CALL, ['Estimated value', '864,000'], ...more]);

  test("is the country's own if the sample names none, and the dictionary says so", async () => {
    const { notice, dictionary } = await untuned(bare(), { country: 'KE', language: 'en' });
    expect(dictionary.formats.currency).toBe('KES');
    expect(notice.estimatedValue).toEqual({ amount: 864000, currency: 'KES' });
  });

  test('is the only one that the sample names', async () => {
    const { notice } = await untuned(bare(['Bid security', 'USD 5,000']), { country: 'KE', language: 'en' });
    expect(notice.estimatedValue).toEqual({ amount: 864000, currency: 'USD' });
  });

  test.each([
    [
      'the sample names two',
      'KE',
      [
        ['Bid security', 'USD 5,000'],
        ['Document fee', 'KES 1,000'],
      ],
    ],
    ['the country took the euro lately', 'HR', []],
  ])('is not assumed if %s', async (_, country, more) => {
    const { notice } = await untuned(bare(...more), { country, language: 'en' });
    expect(notice.estimatedValue).toBeUndefined();
  });
});

test.each([
  ['CO', 'es', '$ 145.300.000,00 M/CTE', { amount: 145300000, currency: 'COP' }],
  ['RO', 'ro', '4.200,00 RON / 848,12 EUR', { amount: 4200, currency: 'RON' }],
])('in %s (%s), "%s" is one price', (country, language, text, money) => {
  expect(createValueReader({ country, language }).money(text)).toEqual({ value: money });
});

test.each([
  ['Ecomar Levante, S.L., con CIF B12345674', 'Ecomar Levante, S.L.'],
  ['Stadt Lindenau Marktplatz 1 74321 Lindenau', 'Stadt Lindenau'],
  ['株式会社北都理化（東京都港区芝1-2-3）', '株式会社北都理化'],
  ['Wessex Water Board, Headquarters, West Hill, UK-Alderby AL1 2BC', 'Wessex Water Board'],
  ['4305857 Comuna Valea Lungă', 'Comuna Valea Lungă'],
])('the name in "%s" is "%s"', (text, name) => {
  expect(createValueReader().organisations(text).value[0].name).toBe(name);
});

test('a remark after a long number is no part of the reference', async () => {
  const { notice } = await untuned(asTable([...CALL.slice(0, 2), ['Notice number', 'IB2600328196-00 First notice']]));
  expect(notice.reference).toBe('IB2600328196-00');
});

test("a contract's registration number is no supplier's id", async () => {
  const rows = grid(
    ['Supplier', 'Contract registration number', 'Contract value'],
    ['Alfa Ltd', '00207823', '£900'],
    ['Beta Ltd', '00207911', '£850'],
  );
  const { notice } = await untuned(`${asTable(CALL)}<h2>Awards</h2>${rows}`);
  expect(notice.awards.map(({ suppliers }) => suppliers)).toEqual([[{ name: 'Alfa Ltd' }], [{ name: 'Beta Ltd' }]]);
});

test.each(['mary.example@example.org', 'Mary Thompson'])('no rule goes by "%s"', async (contact) => {
  const pages = await pagesOf([`${asTable(CALL)}<h2>Award</h2><p>${contact}</p><p>Alfa Trucks Ltd</p>`]);
  const { samples, dictionary } = draftDictionary(pages, { language: 'en' });
  const candidates = findCandidates(samples, createContext(dictionary, MODELS));
  expect(candidates.length).toBeGreaterThan(0);
  expect(JSON.stringify(candidates)).not.toContain(contact);
});

test.each([
  ['Alderby Council, through Jane Fairweather, invites sealed bids for the resurfacing of the lane to the mill.'],
  ['Alderby Council, represented by Fairweather, invites sealed bids for the resurfacing of the lane to the mill.'],
])('no rule keeps the name of a person from "%s"', async (sentence) => {
  const { dictionary, samples } = draftDictionary(await pagesOf([`<p>${sentence}</p>`]), { language: 'en' });
  const rules = findCandidates(samples, createContext(dictionary, MODELS)).map(({ rule }) => rule);
  expect(rules.filter(({ before }) => before)).not.toEqual([]);
  expect(rules.filter((rule) => /Jane|Fairweather/.test(JSON.stringify(rule)))).toEqual([]);
});
