import { describe, expect, test } from 'vitest';
import { createInterpreter } from '../../shared/extraction/interpret/interpret.js';
import { FIELDS, meaningSchema } from '../../shared/extraction/interpret/meaning-schema.js';

const LEARNED = FIELDS.map((field) => ({ field, key: field, score: 0.9 }));
const gbp = (amount, vat) => ({ amount, currency: 'GBP', ...(vat && { vat }) });

/** Each row is a key, which is its field's name, a label, a value, and any headings. */
function noticeOf(...rows) {
  const pairs = rows.map(([key, label, value, ...section]) => ({ key, label, section, value, locator: '' }));
  return createInterpreter({ ...meaningSchema.parse({ fields: LEARNED }), language: 'en' })(pairs).notice;
}
const bid = (name, price) => [
  ['bidder', 'Bidder', name, 'Bids'],
  ['bidValue', 'Bid', price, 'Bids'],
];

describe('an award whose facts stand apart', () => {
  const WINNER = ['supplier', 'Awarded to', 'Beta Ltd', 'Result'];

  test("takes the only winner's price from the list of bids", () => {
    const { awards } = noticeOf(...bid('Alfa Ltd', '£900'), ...bid('Beta Ltd', '£950'), WINNER);
    expect(awards).toEqual([{ suppliers: [{ name: 'Beta Ltd' }], value: gbp(950) }]);
  });

  test('takes none where the winner made two bids', () => {
    const { awards } = noticeOf(...bid('Beta Ltd', '£900'), ...bid('Beta Ltd', '£950'), WINNER);
    expect(awards).toEqual([{ suppliers: [{ name: 'Beta Ltd' }] }]);
  });

  test('is joined by the lot that heads each of its parts', () => {
    const { awards } = noticeOf(
      ['supplier', 'Name', 'Alfa Ltd', '8. Winners', '8.1) Lot 1'],
      ['supplier', 'Name', 'Beta Ltd', '8. Winners', '8.2) Lot 2'],
      ['awardValue', 'Price', '£900', '9. Prices', '9.1) Lot 1'],
      ['awardValue', 'Price', '£950', '9. Prices', '9.2) Lot 2'],
    );
    expect(awards.map(({ suppliers, value }) => [suppliers[0].name, value])).toEqual([
      ['Alfa Ltd', gbp(900)],
      ['Beta Ltd', gbp(950)],
    ]);
  });

  test('does not make a winner of the first bidder by a status in an earlier part of the page', () => {
    const status = ['bidOutcome', 'Status', 'Awarded', 'Other tenders'];
    const marked = (name, outcome) => [...bid(name, '£900'), ['bidOutcome', 'Result', outcome, 'Bids']];
    const { awards } = noticeOf(status, ...marked('Alfa Ltd', 'Rejected'), ...marked('Beta Ltd', 'Winner'));
    expect(awards.map(({ suppliers }) => suppliers[0].name)).toEqual(['Beta Ltd']);
  });
});

describe('a learned entry', () => {
  const GROSS = ['estimatedValue', 'Budget including VAT', '£1,200'];

  test('yields to the same amount before VAT beside it', () => {
    expect(noticeOf(['other', 'Budget excluding VAT', '£1,000'], GROSS).estimatedValue).toEqual(gbp(1000, 'excluded'));
  });

  test('keeps its amount beside that of something else', () => {
    expect(noticeOf(['other', 'Deposit excluding VAT', '£1,000'], GROSS).estimatedValue).toEqual(gbp(1200, 'included'));
  });
});

test('"Not applicable" is no title', () => {
  expect(noticeOf(['title', 'Project', 'Not applicable'], ['title', 'Lot', 'Road salt']).title).toBe('Road salt');
});

test('a notice that is advertised for a period was published on its first day', () => {
  expect(noticeOf(['publishedOn', 'Advertised', '10 July 2023 - 24 July 2023']).publishedOn).toBe('2023-07-10');
});

test('words that describe the contractor are not its name', () => {
  expect(noticeOf(['supplier', 'Contractor', 'the firm with the lowest bid']).awards).toBeUndefined();
});
