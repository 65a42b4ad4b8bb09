import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memoize, memoizeRecurring } from '../../shared/model/memoize.js';
import { fold } from '../../shared/model/text.js';

test('a short text, which is folded by a table, folds as a long one does', () => {
  const character = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 1 }),
    fc.constantFrom(...'aΣİßﬁ½č\u0301 .가का'),
    fc.nat(0xffff).map((code) => String.fromCharCode(code)),
  );
  fc.assert(
    fc.property(fc.string({ unit: character }), (text) => fold(text) === fold(text + ' '.repeat(3000))),
    { seed: 18, numRuns: 3000 },
  );
});

test('any text is remembered as itself, and so is no answer', () => {
  const asked = [];
  const remembered = memoize((text) => (asked.push(text) && text ? `${text}!` : undefined));
  const texts = ['__proto__', 'constructor', '1', '01', ''];
  for (const text of [...texts, ...texts]) expect(remembered(text)).toBe(text ? `${text}!` : undefined);
  expect(asked).toEqual(texts);
});

test('a text that keeps coming is kept, among thousands that come once', () => {
  const asked = [];
  const remembered = memoizeRecurring((text) => asked.push(text) && `${text}!`);
  for (let page = 0; page < 3000; page++) {
    remembered(`Value ${page}`);
    if (page >= 1000) expect(remembered('Buyer')).toBe('Buyer!');
  }
  expect(asked.filter((text) => text === 'Buyer').length).toBeLessThan(200);
  asked.length = 0;
  for (let page = 0; page < 3000; page++) remembered(`Value ${page}`);
  expect(asked.length).toBeGreaterThan(1000);
});
