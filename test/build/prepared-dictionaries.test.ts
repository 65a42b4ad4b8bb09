import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { listSources, versionFile } from '../../shared/extraction/dictionary/catalogue.js';
import { loadDictionary } from '../../shared/extraction/dictionary/file.js';
import { preparedDictionary, preparedName } from '../../shared/extraction/dictionary/prepared.js';
import { scratchFolder } from '../support/cli.js';

const built = () => import(resolve('dist/library.js'));
const FILE = versionFile('dictionaries/ca-disclosure', 1);

it('prepares each shipped dictionary, for the built code alone', async () => {
  const files = listSources().flatMap(({ path, versions }) => versions.map((version) => versionFile(path, version)));
  expect(files.filter((file) => !existsSync(join('dist/chunks', preparedName(file))))).toEqual([]);
  expect(await (await built()).loadSourceDictionary('ca-disclosure@v1')).toStrictEqual(await loadDictionary(FILE));
  expect(preparedDictionary(FILE)).toBeUndefined();
});

it('reads a dictionary from its YAML once that has been edited', async () => {
  const folder = scratchFolder();
  cpSync('dictionaries/ca-disclosure', join(folder, 'ca-disclosure'), { recursive: true });
  const copy = versionFile(join(folder, 'ca-disclosure'), 1);
  writeFileSync(copy, readFileSync(FILE, 'utf8').replace('country: CA', 'country: US'));
  const { dictionary } = await (await built()).loadSourceDictionary('ca-disclosure@v1', folder);
  expect(dictionary.country).toBe('US');
});
