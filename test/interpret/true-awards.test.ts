import { describe, expect, test } from 'vitest';
import { createInterpreter } from '../../shared/extraction/interpret/interpret.js';
import { FIELDS, meaningSchema } from '../../shared/extraction/interpret/meaning-schema.js';
import { LANGUAGES } from '../../shared/extraction/vocabulary/languages.js';
import { asTable, untunedRecords } from '../support/pages.js';

const BY_NAME = FIELDS.map((field) => ({ field, key: field }));
const gbp = (amount) => ({ amount, currency: 'GBP' });

/** Each row is a key, which is its field's name, a value, and any headings. */
function interpret(rows, language = 'en', fields = BY_NAME) {
  const pairs = rows.map(([key, value, ...section]) => ({ key, label: '', section, value, locator: '' }));
  return createInterpreter({ ...meaningSchema.parse({ fields }), language })(pairs);
}

const HEAD = [
  ['Title', 'Resurfacing of the harbour road'],
  ['Buyer', 'Alderby Town Council'],
];
const grid = (heads, rows) =>
  `<table><tr>${heads.map((head) => `<th>${head}</th>`).join('')}</tr>${rows.map((row) => `<tr>${row.map((cell) => `<td>${cell}</td>`).join('')}</tr>`).join('')}</table>`;
const untuned = async (body, rows = []) =>
  (await untunedRecords([`<h1>Contract award notice</h1>${asTable([...HEAD, ...rows])}${body}`]))[0];
const counted = ({ awards }) =>
  awards.filter(({ sameValueAs }) => sameValueAs === undefined).map(({ value }) => value.amount);

describe('only a winner is a supplier', () => {
  const BIDS = [
    ['Alfa Ltd', '£900', 'Rejected'],
    ['Beta Ltd', '£950', 'Winner'],
    ['Gama Ltd', '£990', 'Unsuccessful'],
  ];

  test.each([
    ['Bidder', 'Price', 'Status'],
    ['Supplier', 'Value', 'Result'],
    ['Tenderer', 'Bid amount', 'Outcome'],
    ['Company', 'Offer', 'Decision'],
  ])('in a table of bids under the heads %s, %s and %s, with no tuning', async (...heads) => {
    const { notice } = await untuned(`<h2>Bids</h2>${grid(heads, BIDS)}`);
    expect(notice.awards).toEqual([{ suppliers: [{ name: 'Beta Ltd' }], value: gbp(950) }]);
    expect(notice.otherBidders).toEqual([
      { name: 'Alfa Ltd', value: gbp(900) },
      { name: 'Gama Ltd', value: gbp(990) },
    ]);
  });

  test.each([...LANGUAGES])('by the words of %s', (language, { outcome, answers }) => {
    const first = (list) => list.split(',')[0];
    const bid = (name, result) => [
      ['supplier', name],
      ['bidOutcome', result],
    ];
    const rows = [
      ...bid('Alfa Ltd', first(outcome.lost)),
      ...bid('Beta Ltd', first(outcome.won)),
      ...bid('Gama Ltd', first(outcome.pending)),
    ];
    const { notice } = interpret(rows, language);
    expect(notice.awards).toEqual([{ suppliers: [{ name: 'Beta Ltd' }] }]);
    expect(notice.otherBidders.map(({ name }) => name)).toEqual(['Alfa Ltd', 'Gama Ltd']);
    expect(interpret([['supplier', first(answers.placeholder)]], language).notice).toEqual({});
    expect(interpret([['supplier', first(outcome.unawarded)]], language).notice.type).toBe('cancellation');
  });

  test('but an unmarked name with its own date of award is one', () => {
    const { notice } = interpret([
      ['supplier', 'Alfa Ltd'],
      ['awardDate', '2024-05-02'],
      ['supplier', 'Beta Ltd'],
      ['bidOutcome', 'Awarded'],
      ['awardDate', '2024-05-03'],
    ]);
    expect(notice.awards.map(({ suppliers }) => suppliers[0].name)).toEqual(['Alfa Ltd', 'Beta Ltd']);
  });

  test('where only the winner is marked, or the rows are ranked', () => {
    const names = (rows) => interpret(rows).notice.awards.map(({ suppliers }) => suppliers[0].name);
    const priced = (name) => [
      ['supplier', name],
      ['awardValue', `£${name.length}00`],
    ];
    expect(names([...priced('Alfa Ltd'), ...priced('Beta Two Ltd'), ['bidOutcome', 'Winner']])).toEqual([
      'Beta Two Ltd',
    ]);
    expect(names([['rank', '1'], ...priced('Alfa Ltd'), ['rank', '2'], ...priced('Beta Two Ltd')])).toEqual([
      'Alfa Ltd',
    ]);
  });

  test('and a bidder who is named as the supplier is no other bidder', () => {
    const { notice } = interpret([
      ['bidder', 'Alfa Ltd'],
      ['bidder', 'Beta Ltd'],
      ['supplier', 'BETA LTD'],
    ]);
    expect(notice.otherBidders).toEqual([{ name: 'Alfa Ltd' }]);
  });

  test('and not a lot that found none, or a pointer to a list', async () => {
    const rows = [
      ['1', 'Beta Ltd', '£950'],
      ['2', 'Not awarded', ''],
      ['3', 'Various - see attached list', '£700'],
    ];
    const { notice } = await untuned(grid(['Lot', 'Supplier', 'Contract value'], rows));
    expect(notice.awards.flatMap(({ suppliers = [] }) => suppliers)).toEqual([{ name: 'Beta Ltd' }]);
    expect(counted(notice)).toEqual([950, 700]);
    expect(notice.lots).toEqual([
      { id: '1', outcome: 'awarded' },
      { id: '2', outcome: 'unsuccessful' },
    ]);
  });

  test('but a firm may have any word in its name', () => {
    expect(interpret([['supplier', 'Various Artists Ltd']]).notice.awards).toHaveLength(1);
  });

  test('and a date alone makes no award', () => {
    expect(interpret([['awardDate', '2024-05-02']]).notice).toEqual({});
  });

  test('and a price beside a pointer is an award only in a result', () => {
    const awardsIn = (type) =>
      interpret([
        ['type', type],
        ['supplier', 'To be confirmed'],
        ['awardValue', '£900'],
      ]).notice.awards;
    expect(awardsIn('Contract award notice')).toEqual([{ value: gbp(900) }]);
    expect(awardsIn('Contract notice')).toBeUndefined();
  });

  test('and a report on a finished contract has no award, though it repeats the date and the price', () => {
    const guessed = BY_NAME.map((entry) => ({ ...entry, score: 0.9 }));
    const awardsIn = (type) =>
      interpret(
        [
          ['type', type],
          ['awardDate', '2024-05-02'],
          ['awardValue', '£900'],
        ],
        'en',
        guessed,
      ).notice.awards;
    expect(awardsIn('Report on performance')).toBeUndefined();
    expect(awardsIn('Contract award notice')).toHaveLength(1);
  });
});

describe('a page that begins again', () => {
  const telling = (buyer, title, ...awards) => [
    ['buyer', buyer],
    ['postalCode', '44300'],
    ['title', title],
    ...awards.flatMap(([name, price]) => [
      ['supplier', name],
      ['awardValue', `£${price}`],
    ]),
  ];
  const ORIGINAL = telling('Ville de Bourgfaux', 'Sel de déneigement', ['Sels Faux SA', '90 000']);
  const names = (parties) => parties.map(({ name }) => name);

  test('with its translation has each party and each award once', () => {
    const { notice } = interpret([...ORIGINAL, ...telling('City of Bourgfaux', 'Salt', ['False Salts SA', '90,000'])]);
    expect(names(notice.buyers)).toEqual(['Ville de Bourgfaux']);
    expect(notice.awards).toEqual([{ suppliers: [{ name: 'Sels Faux SA' }], value: gbp(90000) }]);
  });

  test.each([
    ['other figures', ['Beta Ltd', '70 000']],
    ['more winners', ['Sels Faux SA', '90 000'], ['Beta Ltd', '90 000']],
  ])('with %s loses none of them', (_, ...awards) => {
    const { notice } = interpret([...ORIGINAL, ...telling('Ville de Bourgfaux', 'Sel', ...awards)]);
    expect(names(notice.awards.flatMap(({ suppliers }) => suppliers))).toContain('Beta Ltd');
  });
});

describe('the same money counts once', () => {
  const award = (name, amount, ...more) => [...more, ['supplier', name], ['awardValue', `£${amount}`]];

  test("a framework's ceiling under each supplier, with no tuning", async () => {
    const parts = ['Alfa', 'Beta', 'Gama'].map((name) =>
      asTable([
        ['Supplier', `${name} Ltd`],
        ['Contract value', '£9,000,000'],
      ]),
    );
    const { notice } = await untuned(parts.join(''));
    expect(notice.awards.map(({ sameValueAs }) => sameValueAs)).toEqual([undefined, 0, 0]);
  });

  test('one contract over several lots', () => {
    const rows = ['1', '2'].flatMap((lot) => award('Alfa Ltd', 500, ['lot', lot], ['contractId', 'K-7']));
    expect(counted(interpret(rows).notice)).toEqual([500]);
  });

  test('each of two lots with one price, where the total shows that both count', () => {
    const rows = ['Alfa', 'Beta', 'Alfa', 'Beta'].flatMap((name, at) =>
      award(`${name} Ltd`, 500, ['lot', `${at + 1}`]),
    );
    expect(counted(interpret([['finalValue', '£1000'], ...rows]).notice)).toEqual([500, 500]);
    expect(counted(interpret([['finalValue', '£2000'], ...rows]).notice)).toEqual([500, 500, 500, 500]);
    expect(counted(interpret(rows).notice)).toEqual([500, 500, 500, 500]);
  });
});

describe('a notice is checked against itself, and keeps what it prints', () => {
  const winner = (price) => [
    ['supplier', 'Alfa Ltd'],
    ['awardValue', price],
  ];
  test.each([
    ['far-from-estimate', [['estimatedValue', '£8,200.00'], ...winner('£815000')]],
    ['sum-differs', [['finalValue', '£900'], ...winner('£500')]],
    [
      'distant-date',
      [
        ['publishedOn', '2025-03-01'],
        ['deadline', '2049-04-01'],
      ],
    ],
    [
      'dates-out-of-order',
      [
        ['publishedOn', '2025-03-01'],
        ['deadline', '2025-02-01'],
      ],
    ],
    [
      'amount-is-id',
      [
        ['supplier', 'Alfa Ltd'],
        ['id', '31415926'],
        ['awardValue', '£31415926'],
      ],
    ],
  ])('%s', (code, rows) => {
    const { warnings, evidence } = interpret(rows);
    expect(warnings.map((warning) => warning.code)).toEqual([code]);
    expect(new Set(Object.values(evidence)).size).toBe(rows.length);
  });

  test.each(['£0', '£0.01', '£1', '£0.06 per word'])('but %s is no price', (price) => {
    expect(interpret(winner(price)).notice.awards).toEqual([{ suppliers: [{ name: 'Alfa Ltd' }] }]);
  });
});

describe('what was withdrawn is no fact', () => {
  test.each([
    [[['Deadline', '<s>1 April 2025</s> 15 April 2025']]],
    [[['Deadline', '1 April 2025 (extended to 15 April 2025)']]],
    [
      [
        ['Original deadline', '1 April 2025'],
        ['New deadline', '15 April 2025'],
      ],
    ],
    [
      [
        ['Closing date', '1 April 2025'],
        ['Extended closing date', '15 April 2025'],
      ],
    ],
    [
      [
        ['Place of text to be modified', 'Time limit for receipt of tenders'],
        ['Instead of', '1 April 2025'],
        ['Read', '15 April 2025'],
      ],
    ],
  ])('%j', async (rows) => {
    const [{ notice }] = await untunedRecords([`<h1>Corrigendum</h1>${asTable([...HEAD, ...rows])}`]);
    expect(notice).toMatchObject({ type: 'change', deadline: '2025-04-15' });
  });
});
