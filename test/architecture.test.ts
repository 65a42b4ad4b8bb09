import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, it } from 'vitest';

/** Each of these may import from those before it. Folders that are not listed come last. */
const LAYERS = [
  'package.json',
  'shared/model',
  'shared/server',
  ...'read values vocabulary pair rescue interpret meaning dictionary structured extract learn quality'
    .split(' ')
    .map((x) => `shared/extraction/${x}`),
  ...'connection-settings source http lists draft browser batch stages documents'
    .split(' ')
    .map((x) => `shared/crawling/${x}`),
  'shared/results',
  'shared/engines/local',
  'shared/engines/aws',
  ...'evaluate explain teach report diff check review'.split(' ').map((x) => `shared/tuning/${x}`),
  'shared/serving',
  'shared/library',
  'web',
];

const sources = ['shared', 'web', 'cli', 'demo', 'functions', 'cdk'].flatMap((top) =>
  readdirSync(top, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => join(top, file)),
);
const importsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) => name);

function rank(file) {
  const path = file.split(sep).join('/');
  const at = LAYERS.findIndex(
    (layer) => path === layer || path.startsWith(`${layer}/`) || path.startsWith(`${layer}.`),
  );
  if (path.startsWith('shared/')) expect(at, `${path} is in no layer`).not.toBe(-1);
  return at < 0 ? LAYERS.length : at;
}

it('imports run one way', () => {
  const upward = sources.flatMap((file) =>
    importsOf(file)
      .filter((name) => name.startsWith('.') && rank(join(dirname(file), name)) > rank(file))
      // The reader hands XML, JSON and the tables of a sheet over, on demand.
      .filter((name) => !(/\b(?:read|xlsx)\.ts$/.test(file) && name.startsWith('../structured/')))
      .map((name) => `${file} imports ${name}`),
  );
  expect(upward).toEqual([]);
});

it('only the AWS engine knows the AWS SDK, and only cdk knows the CDK', () => {
  const foldersUsing = (pattern) => [
    ...new Set(sources.filter((file) => importsOf(file).some((name) => pattern.test(name))).map(dirname)),
  ];
  expect(foldersUsing(/^@aws-sdk/)).toEqual([join('shared', 'engines', 'aws')]);
  expect(foldersUsing(/^aws-cdk-lib/)).toEqual(['cdk']);
});
