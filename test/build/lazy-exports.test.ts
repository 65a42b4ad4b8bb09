import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { lazyExports } from '../../scripts/lazy-exports.mjs';
import { scratchFolder } from '../support/cli.js';

it('keeps a package out of the bundle, and finds it when it is used', async () => {
  const importer = resolve('shared/extraction/rescue/pattern.ts');
  const outfile = join(scratchFolder(), 'pattern.mjs');
  const plugins = [lazyExports({ re2js: { name: 'RE2JS', importer } })];
  await build({ entryPoints: [importer], outfile, plugins, bundle: true, format: 'esm', platform: 'node' });
  expect(readFileSync(outfile).length).toBeLessThan(10_000);
  const { Pattern } = await import(outfile);
  expect(new Pattern('(?:a+)+(b)').matches('xaab', false).map((match) => [...match])).toEqual([['aab', 'b']]);
});
