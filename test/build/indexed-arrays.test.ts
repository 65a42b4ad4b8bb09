import { resolve } from 'node:path';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { indexedArrays } from '../../scripts/indexed-arrays.mjs';
import { results } from './arrays.fixture.js';

it('reads arrays by index in the build, with the results of the source', async () => {
  const file = resolve('test/build/arrays.fixture.ts');
  const { outputFiles } = await build({
    entryPoints: [file],
    plugins: [indexedArrays([file])],
    bundle: true,
    format: 'iife',
    globalName: 'built',
    write: false,
  });
  const code = outputFiles[0].text;
  expect(code.match(/for \(const .* of /g)).toHaveLength(2);
  expect(code.match(/\.map\(/g)).toHaveLength(1);
  expect(new Function(`${code}; return built.results()`)()).toStrictEqual(results());
});
