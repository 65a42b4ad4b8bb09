import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import * as z from 'zod';
import { sourceSchema } from '../../shared/crawling/source.js';
import { listSources, loadSourceDictionary } from '../../shared/extraction/dictionary/catalogue.js';
import { loadDictionary, parseDictionary } from '../../shared/extraction/dictionary/file.js';
import { dictionarySchema } from '../../shared/extraction/dictionary/schema.js';
import { learn } from '../../shared/extraction/learn/learn.js';
import { scratchFolder } from '../support/cli.js';
import { inventedSample, pagesOf } from '../support/pages.js';

const GOOD = 'name: t\nkeys:\n  preco:\n    variants: [Preço]\n';

function saved(content) {
  const file = join(scratchFolder(), 'd.yaml');
  writeFileSync(file, content);
  return file;
}

describe('a broken dictionary', () => {
  const bomb = [
    'a: &a0 [x, x, x, x, x, x]',
    ...Array.from({ length: 20 }, (_, at) => `b${at}: &a${at + 1} [${`*a${at}, `.repeat(9)}]`),
  ];

  it.each([
    ['name: t\nkeys:\n  a: [\n', /d.yaml:\d: /],
    ['name: t\nkeys:\n  a:\n    variants: []\n', /d.yaml:4: keys.a.variants: /],
    ['name: t\nthresholds:\n  label: 85\n', /d.yaml:3: thresholds.label: /],
    ['name: t\n\nignor: [x]\n', /d.yaml:3: .*ignor/],
    ['name: t\nfocus:\n  - "div["\n', /d.yaml:3: focus.0: .*selector/],
    ['name: t\nencoding: klingon\n', /d.yaml:2: encoding: /],
    ['name: t\nformat: 2\n', /d.yaml:2: .*reads format 1/],
    ['version: 1\n', /d.yaml:1: name: it is missing, or has no value/],
    ['version: 1\nname:\n', /d.yaml:2: name: it is missing, or has no value/],
    ['', /d.yaml:1: the file is empty/],
    [bomb.join('\n'), /d.yaml:1: .*alias/],
    ['['.repeat(100_000), /d.yaml:1: nested deeper than the limit of 100/],
    [`name: t\nignore:\n${'- '.repeat(100_000)}x`, /d.yaml:3: nested deeper/],
    ['name: t\n---\nname: u\n', /d.yaml:2: a second YAML document/],
  ])('is refused with its file, line and cause (%#)', (yaml, message) => {
    expect(() => parseDictionary(yaml, 'd.yaml')).toThrow(message);
  });

  it('is refused when it was saved in a legacy charset', async () => {
    await expect(loadDictionary(saved(Buffer.from(GOOD, 'latin1')))).rejects.toThrow(
      /d.yaml:4: .*save the file as UTF-8/,
    );
  });
});

it.each([
  ['CRLF and a byte order mark', `\ufeff${GOOD.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${GOOD}`, 'utf16le')],
  ['decomposed accents', GOOD.normalize('NFD')],
])('a dictionary saved with %s is the same dictionary', async (_, content) => {
  expect(await loadDictionary(saved(content))).toEqual(parseDictionary(GOOD, 'd.yaml'));
});

it('a source gives its latest version, or the one that is named', async () => {
  const root = scratchFolder();
  mkdirSync(join(root, 'xx-town'));
  for (const version of [2, 10])
    writeFileSync(join(root, `xx-town/v${version}.yaml`), `name: xx-town\nversion: ${version}`);
  expect((await loadSourceDictionary('xx-town', root)).identity.version).toBe(10);
  expect((await loadSourceDictionary('XX-town@v2', root)).identity.version).toBe(2);
  await expect(loadSourceDictionary('xx-city', root)).rejects.toThrow(/no source "xx-city"; known: .*xx-town/);
});

// After a change to the schema, `npx vitest run -u test/dictionary` writes the file anew.
it.each(Object.entries({ dictionary: dictionarySchema, source: sourceSchema }))(
  'the JSON Schema of a %s is up to date',
  async (name, shape) => {
    const schema = z.toJSONSchema(shape, { io: 'input' });
    await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(`../../schemas/${name}.schema.json`);
  },
);

it('the JSON Schema accepts learned and shipped dictionaries, and catches a typing error', async () => {
  const validate = new Ajv({ strict: false }).compile(z.toJSONSchema(dictionarySchema, { io: 'input' }));
  const shipped = await Promise.all(listSources().map(({ name }) => loadSourceDictionary(name)));
  for (const { text } of [learn(await pagesOf(inventedSample(6))), ...shipped]) {
    expect(validate(parse(text)), JSON.stringify(validate.errors)).toBe(true);
  }
  expect(validate({ name: 't', ignor: [] })).toBe(false);
});
