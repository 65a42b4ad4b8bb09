import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { textTablesOf } from '../../shared/extraction/read/text-tables.js';
import { untunedRecords } from '../support/pages.js';

const cellsOf = (text) => textTablesOf(text.split('\n')).map(({ rows }) => rows.map(({ cells }) => cells));

const WRAPPED = `Lot  Successful            Price
     tenderer              (excl. VAT)
---  --------------------  -----------
1    Alder Road Surfacing  £148,000.00
     Contractors Ltd
2    Birch Signs Ltd         £9,500.00

The decision may be challenged within ten days of this notice.`;

describe('a table in plain text', () => {
  test('has the lines of its heads and its cells joined', () => {
    expect(cellsOf(WRAPPED)).toEqual([
      [
        ['Lot', 'Successful tenderer', 'Price (excl. VAT)'],
        ['1', 'Alder Road Surfacing Contractors Ltd', '£148,000.00'],
        ['2', 'Birch Signs Ltd', '£9,500.00'],
      ],
    ]);
  });

  test('may be drawn with bars, and have empty cells', () => {
    const text =
      '| Bidder | Price | Remark |\n|--------|-------|--------|\n| Alfa   |       | Late   |\n| Beta   | 950   | Winner |';
    expect(cellsOf(text)[0].slice(1)).toEqual([
      ['Alfa', '', 'Late'],
      ['Beta', '950', 'Winner'],
    ]);
  });

  test.each([
    [
      'labels with their values',
      'Number: AB    Buyer: Alderby    Type: Works\nPlace: Quay   Form: Open        Lots: None',
    ],
    ['two columns', 'Title      Road salt\nBuyer      Alderby Council'],
    ['justified prose', 'The  council  invites  tenders for the\nsupply of road  salt to its three depots'],
  ])('is not found in %s', (_, text) => expect(cellsOf(text)).toEqual([]));

  test('gives each winner its whole name and its price, with no tuning', async () => {
    const [{ notice }] = await untunedRecords([
      `CONTRACT AWARD NOTICE\n\nTitle: Harbour road\nBuyer: Alderby Council\n\n${WRAPPED}`,
    ]);
    expect(notice.awards.map(({ suppliers, value }) => [suppliers[0].name, value.amount])).toEqual([
      ['Alder Road Surfacing Contractors Ltd', 148_000],
      ['Birch Signs Ltd', 9_500],
    ]);
  });

  test('loses no word and gains none', () => {
    const line = fc.array(fc.constantFrom('ab', 'Cde', '12', '3,400', ' ', '  ', '    ', '|'), { maxLength: 14 });
    const letters = (texts) => [...texts.join('').replace(/[ |]/g, '')].sort().join('');
    const keepsAll = (parts) => {
      const lines = parts.map((some) => some.join(''));
      for (const { from, to, rows } of textTablesOf(lines))
        expect(letters(rows.flatMap(({ cells }) => cells))).toBe(letters(lines.slice(from, to)));
    };
    fc.assert(fc.property(fc.array(line, { maxLength: 8 }), keepsAll), { seed: 7, numRuns: 2_000 });
  });
});
