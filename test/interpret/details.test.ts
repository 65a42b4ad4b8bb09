import { expect, test } from 'vitest';
import { parseDictionary } from '../../shared/extraction/dictionary/file.js';
import { createExtractor } from '../../shared/extraction/extract/extractor.js';
import { listedCriteria } from '../../shared/extraction/interpret/criteria.js';
import { createFieldReaders } from '../../shared/extraction/interpret/field-readers.js';
import { formatRecords } from '../../shared/results/export/format.js';
import { analyseWith, asTable, untunedRecords } from '../support/pages.js';

const gbp = (amount) => ({ amount, currency: 'GBP' });
const part = (heading, rows) => `<h2>${heading}</h2>${asTable(rows)}`;

test('a whole call is read with no tuning', async () => {
  const lot = (number, title, value) =>
    part(`Lot ${number}`, [
      ['Lot number', number],
      ['Lot title', title],
      ['Estimated value', value],
    ]);
  const page = [
    '<h1>Contract notice</h1>',
    part('Contracting authority', [
      ['Official name', 'Alderby Town Council'],
      ['Town', 'Alderby'],
      ['Postal code', 'AL1 2BC'],
      ['Country', 'United Kingdom'],
    ]),
    part('Object', [
      ['Title', 'Furniture for two schools'],
      ['Notice number', '2025/S 010-031415'],
      ['File reference number', 'ATC-25-17'],
      ['Previous notice number', '2024/S 200-027182'],
      ['Short description', 'The council wants desks and chairs for the new wings of both its schools.'],
      ['NUTS code', 'UKH23'],
      ['Framework agreement', 'Yes'],
      ['Financed by EU funds', 'No'],
      ['Duration in months', '24'],
      ['Award criteria', 'Price: 60%<br>Quality: 40%'],
      ['Start date for submission of tenders', '3 March 2025'],
      ['Deadline for tenders', '1 April 2025'],
      ['Tender documents', '<a href="https://town.example/get?id=7">Specification</a>'],
    ]),
    lot(1, 'Desks for the classrooms', '£40,000'),
    lot(2, 'Chairs for the dining hall', '£15,000'),
  ];
  const [{ notice, evidence, confidence }] = await untunedRecords([page.join('')]);
  expect(notice).toEqual({
    type: 'call',
    reference: '2025/S 010-031415',
    procedureId: 'ATC-25-17',
    refersTo: ['2024/S 200-027182'],
    title: 'Furniture for two schools',
    description: 'The council wants desks and chairs for the new wings of both its schools.',
    buyers: [{ name: 'Alderby Town Council', address: { locality: 'Alderby', postalCode: 'AL1 2BC', country: 'GB' } }],
    opensOn: '2025-03-03',
    deadline: '2025-04-01',
    nuts: ['UKH23'],
    framework: true,
    euFunded: false,
    duration: 'P24M',
    documents: [{ title: 'Specification', url: 'https://town.example/get?id=7' }],
    lots: [
      { id: '1', title: 'Desks for the classrooms', estimatedValue: gbp(40000) },
      { id: '2', title: 'Chairs for the dining hall', estimatedValue: gbp(15000) },
    ],
    criteria: [
      { name: 'Price', weight: 60 },
      { name: 'Quality', weight: 40 },
    ],
  });
  expect(Object.keys(confidence)).toEqual(Object.keys(evidence));
});

test.each([
  [
    'Best value:\n1. Price per tonne - 70\n2. Delivery within 5 days - 30',
    ['Price per tonne', 70],
    ['Delivery within 5 days', 30],
  ],
  ['- quality (method 20%, staff 30%): 50 %;\n- price: 50 %.', ['quality', 50], ['price', 50]],
  ['Quality / Weighting: 45\nPrice - Weighting: 55', ['Quality', 45], ['Price', 55]],
  ['Lowest price', ['Lowest price']],
  ['As stated in the documents'],
])('the criteria in %j', (text, ...criteria) => {
  const found = listedCriteria(text, createFieldReaders({ language: 'en', formats: {} }));
  expect(found.map(Object.values)).toEqual(criteria);
});

test('a link to a script or a mailbox is no document', async () => {
  const links =
    '<a href="javascript:open(1)">a.pdf</a> <a href="mailto:x@town.example">b.pdf</a> <a href="files/c.pdf">Plan</a>';
  const [{ notice }] = await untunedRecords([
    asTable([
      ['Title', 'Road salt for the winter'],
      ['Buyer', 'Alderby'],
      ['Documents', links],
    ]),
  ]);
  expect(notice.documents).toEqual([{ title: 'Plan', url: 'files/c.pdf' }]);
});

const OWN = `name: town
language: en
country: GB
custom:
  guarantee: {type: amount}
  visit: {type: date}
  reserved: {type: boolean}
  zone: {type: choice, values: [north, south]}
  staff: {type: number, scope: award}
terms:
  zone: {south: [Harbour side]}
fields:
  - {field: guarantee, key: bond}
  - {field: visit, key: site-visit}
  - {field: reserved, key: reserved}
  - {field: zone, key: district}
  - {field: supplier, key: firm-*}
  - {field: staff, key: staff}
`;

test("a dictionary's own fields are typed, and reach the outputs", async () => {
  const rows = [
    ['Bond', '£2,500'],
    ['Site visit', '3 March 2025'],
    ['Reserved', 'No'],
    ['District', 'Harbour side'],
  ];
  const firms = [
    ['Firm 1', 'Alfa Ltd'],
    ['Staff', '12'],
    ['Firm 2', 'Beta Ltd'],
    ['Staff', '7'],
  ];
  const record = await createExtractor(parseDictionary(OWN, 'own.yaml')).extract({
    uri: 'a.html',
    bytes: Buffer.from(asTable([...rows, ...firms])),
  });
  expect(record.notice.custom).toEqual({ guarantee: gbp(2500), visit: '2025-03-03', reserved: false, zone: 'south' });
  expect(record.notice.awards.map(({ custom }) => custom.staff)).toEqual([12, 7]);
  for (const format of ['csv', 'ocds']) {
    let text = '';
    for await (const piece of formatRecords([record], { format })) text += piece;
    expect(text).toMatch(/guarantee[\s\S]*2500/);
  }
});

test.each([
  ['fields:\n  - {field: titel, key: a}', /own.yaml:3: .*there is no field titel/],
  ['custom:\n  title: {type: text}', /own.yaml:3: .*this name is taken/],
  ['custom:\n  zone: {type: choice}', /needs `values`/],
])('a dictionary with %j is refused', (text, message) => {
  expect(() => parseDictionary(`name: town\n${text}\n`, 'own.yaml')).toThrow(message);
});

test('a list of criteria goes on in the pairs that its later lines became', async () => {
  const yaml = 'name: t\nlanguage: en\nfields:\n  - { field: criterion, key: award-criteria }\n';
  const html = asTable([
    ['Award criteria', 'Price 50 %'],
    ['Quality', '40 %'],
    ['Delivery', '10 %'],
    ['Deposit', '5 %'],
  ]);
  expect((await analyseWith(yaml, html)).record.notice.criteria).toEqual([
    { name: 'Price', weight: 50 },
    { name: 'Quality', weight: 40 },
    { name: 'Delivery', weight: 10 },
  ]);
});
