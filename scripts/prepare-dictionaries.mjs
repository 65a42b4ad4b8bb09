import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { bundle } from './bundle.mjs';

const SOURCE = `
  export * from './catalogue.js';
  export * from './file.js';
  export * from './prepared.js';`;

/** Writes each shipped dictionary as JSON, parsed and checked by the code that is being built. See dictionary/prepared.ts. */
export async function prepareDictionaries(folder) {
  const outfile = resolve('.cache/dictionaries.mjs');
  await bundle({ stdin: { contents: SOURCE, resolveDir: 'shared/extraction/dictionary' } }, outfile);
  const { listSources, loadDictionary, preparedName, versionFile } = await import(pathToFileURL(outfile));
  for (const { path, versions } of listSources()) {
    for (const file of versions.map((version) => versionFile(path, version))) {
      // A faulty one must not stop the build. It stays YAML, and its fault is reported when it is used.
      const loaded = await loadDictionary(file).catch(() => null);
      const json = JSON.stringify(loaded);
      if (loaded && isDeepStrictEqual(JSON.parse(json), loaded)) writeFileSync(join(folder, preparedName(file)), json);
    }
  }
}
