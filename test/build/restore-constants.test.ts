import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { withConstants } from '../../scripts/restore-constants.mjs';

it('makes constants of the variables that are never assigned, and keeps what a module does', async () => {
  const code = withConstants(`
    var step = 2, count = 0, late, [first, { second }] = [1, { second: 2 }], key = '', item = 0, box = { size: 1 };
    var Kind = ((all) => all)(Kind || {});
    function next() { count += step; late = 1; [first] = [5]; box.size++; for (key in box); for (item of [7]); }
    var state = () => [late, first, second, key, item, box.size];
    export { count, next as advance, state, step };`);
  expect([...code.matchAll(/const\s+([a-z]+)/gi)].map(([, name]) => name)).toEqual(['step', 'box', 'state']);
  const module = await import(`data:text/javascript;base64,${btoa(code)}`);
  module.advance();
  expect([module.count, module.step, module.state()]).toEqual([2, 2, [1, 5, 2, 'size', 7, 2]]);
});

it('leaves extraction in one chunk of the build, with its constants', () => {
  const chunks = readdirSync('dist/chunks')
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(join('dist/chunks', file), 'utf8'));
  const [chunk = ''] = chunks.filter((code) => /function\s+createExtractor\(/.test(code));
  expect([/function\s+parseHtml\(/.test(chunk), /const\s+SAME_LINE=/.test(chunk)]).toEqual([true, true]);
});
