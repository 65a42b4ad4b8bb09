import { expect, test } from 'vitest';
import { fillIn } from '../../shared/extraction/interpret/fill-in.js';

const customFields = { deposit: { type: 'amount' } };
const recordOf = (notice) => ({
  dictionary: { name: 'invented' },
  notice,
  customFields,
  pairs: [],
  evidence: {},
  confidence: {},
  warnings: [],
});

/** A record of an empty page, filled from one file for each notice. */
function filledFrom(...notices) {
  const record = recordOf({});
  fillIn(
    record,
    notices.map((notice, at) => ({ uri: `${at}.pdf`, readings: [recordOf(notice)] })),
  );
  return record;
}

const NET = { amount: 1500, currency: 'EUR', vat: 'excluded' };

test.each([
  [{ amount: 1500, currency: 'CZK' }, '1500 CZK'],
  [{ amount: 15, currency: 'EUR' }, '15 EUR'],
  [{ ...NET, vat: 'included' }, '1500 EUR (VAT included)'],
])('files that give different money give no amount (%#)', (other, printed) => {
  const { notice, warnings } = filledFrom({ estimatedValue: NET }, { estimatedValue: other });
  expect(notice).toEqual({});
  expect(warnings).toEqual([
    {
      code: 'attachments-differ',
      message: `estimatedValue: it is left out, because 0.pdf says 1500 EUR (VAT excluded) and 1.pdf says ${printed}`,
    },
  ]);
});

test('files that agree give the fact with the most detail', () => {
  const { notice, warnings } = filledFrom(
    { estimatedValue: { amount: 1500, currency: 'EUR' }, bidOpening: '2026-03-02' },
    { estimatedValue: NET, bidOpening: '2026-03-02T10:00' },
  );
  expect([notice, warnings]).toEqual([{ estimatedValue: NET, bidOpening: '2026-03-02T10:00' }, []]);
});

test("an amount of the dictionary's own is compared too", () => {
  const { notice, warnings } = filledFrom({ custom: { deposit: NET } }, { custom: { deposit: { ...NET, amount: 9 } } });
  expect([notice, warnings]).toMatchObject([{}, [{ code: 'attachments-differ' }]]);
  expect(notice.custom).toBeUndefined();
});
