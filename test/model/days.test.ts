import { expect, test } from 'vitest';
import { parseDay, parseMoment, parseRange } from '../../shared/model/day.js';

test.each(['2025-03-04', '2025/3/4', '2025.03.04', '20250304', '4. 3. 2025', ' 2025-03-04T23:00-05:00'])(
  '"%s" is 4 March',
  (typed) => expect(parseDay(typed, '--from')).toBe('2025-03-04'),
);

test.each(['4/3/2025', '2025-02-30', '2025-13-01', '2025-03-04T25:00', 'yesterday', ''])('"%s" is refused', (typed) =>
  expect(() => parseDay(typed, '--from')).toThrow(`--from: "${typed}" is not a day`),
);

test('7d is the start of the day a week ago', () => {
  const days = (Date.now() - parseMoment('7d', '--since')) / 86_400_000;
  expect(Math.floor(days)).toBe(7);
});

test('a range must not end before it starts', () => {
  expect(() => parseRange({ from: '1d', until: '2d' })).toThrow('is later than --until');
});
