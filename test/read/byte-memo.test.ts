import { expect, test } from 'vitest';
import { ByteMemo, Cursor } from '../../shared/extraction/read/byte-memo.js';

function readAll(memo, text) {
  const cursor = new Cursor(Buffer.from(text));
  const answers = [];
  while (cursor.at < cursor.bytes.length) answers.push(memo.read(cursor));
  return answers;
}

test('works a stretch out twice at most', () => {
  const asked = [];
  const memo = new ByteMemo(';', (text) => asked.push(text) && text.toUpperCase());
  expect(readAll(memo, ';číslo;a;číslo;číslo;číslo')).toEqual([';ČÍSLO', ';A', ';ČÍSLO', ';ČÍSLO', ';ČÍSLO']);
  expect(asked).toEqual([';číslo', ';a', ';číslo']);
});

test('tells apart stretches with one hash', () => {
  const stretches = [';Ez', ';FY', ';Ez', ';Ez', ';FY', ';FY', ';Ez'];
  expect(readAll(new ByteMemo(';', String), stretches.join(''))).toEqual(stretches);
});

test('finds the end of a stretch at any offset, among bytes above 127', () => {
  const once = Array.from({ length: 12 }, (_, at) => `;${'»:'.repeat(at).slice(0, at)}`);
  expect(readAll(new ByteMemo(';', String), once.join('').repeat(3))).toEqual([...once, ...once, ...once]);
});

test.each([5, 3_000, 5_000])('stays right when stretches of %i bytes fill it', (length) => {
  const count = Math.min(12_000, 1_500_000 / length);
  const once = Array.from({ length: count }, (_, at) => `;${String(at).padEnd(length, '.')}`);
  const stretches = [...once.flatMap((one) => [one, one, one]), ...once];
  expect(readAll(new ByteMemo(';', String), stretches.join('')).join('') === stretches.join('')).toBe(true);
});
