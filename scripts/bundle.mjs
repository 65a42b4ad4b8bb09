import { build } from 'esbuild';

/** Bundles some of our TypeScript into one file that Node can run here, beside the installed packages. */
export const bundle = (input, outfile) =>
  build({
    ...input,
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    logLevel: 'warning',
  });
