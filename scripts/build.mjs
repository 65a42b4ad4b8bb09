import { chmodSync, readdirSync, rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { build } from 'esbuild';
import { indexedArrays } from './indexed-arrays.mjs';
import { lazyExports } from './lazy-exports.mjs';
import { lazyJson } from './lazy-json.mjs';
import { oneChunk } from './one-chunk.mjs';
import { prepareDictionaries } from './prepare-dictionaries.mjs';
import { restoreConstants } from './restore-constants.mjs';

// Bundled CommonJS packages still call require() for Node's own modules.
const REQUIRE =
  "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);";

// Each of these is started as a thread, by its name in dist/. The PDF reader's thread is no bundle.
const workers = readdirSync('shared', { recursive: true })
  .filter((file) => /(?<!pdf)-worker\.ts$/.test(file))
  .map((file) => [basename(file, '.ts'), join('shared', file)]);

// The code that runs for each page. The PDF reader's thread is started from its own text, and can import nothing.
const extraction = readdirSync('shared/extraction', { recursive: true })
  .filter((file) => /(?<!pdf-text|pdf-rules)\.ts$/.test(file))
  .map((file) => resolve('shared/extraction', file));
const seldomUsed = {
  'cheerio/slim': { name: 'load', importer: resolve('shared/extraction/read/html-select.ts') },
  re2js: { name: 'RE2JS', importer: resolve('shared/extraction/rescue/pattern.ts') },
};
const plugins = [lazyJson, lazyExports(seldomUsed), indexedArrays(extraction)];

for (const folder of ['dist/chunks', 'dist/functions']) rmSync(folder, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: {
    cli: 'cli/main.ts',
    library: 'shared/library.ts',
    ...Object.fromEntries(workers),
    cdk: 'cdk/tendersift.ts',
    synth: 'cdk/synth.ts',
  },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  assetNames: 'chunks/[name]-[hash]',
  plugins: [oneChunk('cli/commands/extract.ts', 'cli/main.ts'), ...plugins],
  bundle: true,
  splitting: true,
  metafile: true,
  // Less to compile at each start. Names stay, for stack traces.
  minifyWhitespace: true,
  lineLimit: 200,
  minifySyntax: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // What every command needs is bundled, for a quick start. These are large and loaded on demand.
  external: ['aws-cdk-lib', 'constructs', '@duckdb/node-api', 'unpdf', 'undici'],
  // The AWS SDK is bundled because its later releases need Node 22. Its warning about those does not concern users.
  define: { 'process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED': '"true"' },
  banner: { js: REQUIRE },
  logLevel: 'warning',
});
restoreConstants(metafile, ['shared/extraction/extract/extractor.ts', 'shared/model/text.ts']);
chmodSync('dist/cli.js', 0o755);
await prepareDictionaries('dist/chunks');

await build({
  entryPoints: ['web/explain.tsx', 'web/review.tsx', 'web/serve.tsx'],
  outdir: 'dist/browser',
  bundle: true,
  minify: true,
  banner: { js: '/* Includes Preact: MIT licence, copyright Jason Miller. */' },
  logLevel: 'warning',
});

// One asset for all Lambda functions, with the SDK in it. Each loads only its own chunks.
await build({
  entryPoints: ['functions/*.ts'],
  outdir: 'dist/functions',
  outExtension: { '.js': '.mjs' },
  chunkNames: 'chunks/[name]-[hash]',
  assetNames: 'chunks/[name]-[hash]',
  plugins,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node24',
  mainFields: ['module', 'main'],
  // Names and short lines stay, because Node prints the line of an uncaught error.
  minifyWhitespace: true,
  lineLimit: 200,
  banner: { js: REQUIRE },
  logLevel: 'warning',
});
