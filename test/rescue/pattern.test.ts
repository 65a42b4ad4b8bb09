import fc from 'fast-check';
import { RE2JS } from 're2js';
import { expect, test } from 'vitest';
import { Pattern } from '../../shared/extraction/rescue/pattern.js';

const atom = fc.constantFrom(...'a b Č - . \\. \\d \\w \\W \\s \\S [a-c] [^a] [\\d,] [\\s] \\b \\pL 😀'.split(' '));
const repeat = fc.constantFrom('', '', '', '?', '*', '+', '+?', '{2}', '{1,2}', '{1,}');
const piece = fc.oneof(
  { weight: 5, arbitrary: fc.tuple(atom, repeat).map((parts) => parts.join('')) },
  fc.constantFrom('^', '$', '|'),
);
const run = fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join(''));
const group = fc
  .tuple(fc.constantFrom('(', '(?:'), run, fc.constantFrom(')', ')', ')?', ')*'))
  .map((parts) => parts.join(''));
const source = fc.tuple(fc.constantFrom('', '(?i)'), run, fc.oneof(group, run), run).map((parts) => parts.join(''));
const text = fc.string({ unit: fc.constantFrom(...'aAbčČ12,.- \n\r\u00a0ſ😀'), maxLength: 8 });

test('a pattern finds what RE2 finds, whichever engine runs it', () => {
  const groups = (match) => match && Array.from(match, (one) => one ?? '');
  fc.assert(
    fc.property(source, fc.array(text, { minLength: 5 }), (written, texts) => {
      const [pattern, linear] = [new Pattern(written), RE2JS.compile(written)];
      for (const one of texts)
        expect(groups(pattern.matches(one, false)[0])).toEqual(groups(linear.exec(one) ?? undefined));
    }),
    { seed: 18, numRuns: 1500 },
  );
});

test.each(['(a+)+$', 'a*a*a*a*a*a*$', `${'a?'.repeat(40)}${'a'.repeat(40)}$`, '(?:a|a)*$x'])(
  '%s does not hang',
  (written) => {
    expect(new Pattern(`^${written}`).matches(`${'a'.repeat(20_000)}!`, false)).toEqual([]);
  },
);

test.each(['^a+b*c*d*', '(?i)^A+b*c*d*', '^x?a+b*c*d*', '^x|a+b*c*d*', '^x*a+b*c*', '^\\S+b*c*d*', '^x+b*c*d*'])(
  '%s finds in a long text what RE2 finds',
  (written) => {
    const long = 'a'.repeat(2_000);
    expect(new Pattern(written).matches(long, false)[0]?.[0]).toBe(RE2JS.compile(written).exec(long)?.[0]);
  },
);
