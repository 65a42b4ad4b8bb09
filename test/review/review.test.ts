import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadDictionary } from '../../shared/extraction/dictionary/file.js';
import { evaluate } from '../../shared/tuning/evaluate/evaluate.js';
import { scratchFolder } from '../support/cli.js';
import { asTable, inventedPairs } from '../support/pages.js';
import { crawled } from '../support/portal.js';
import { DICTIONARY, townFolder, townNotice, writeFiles } from '../support/tuning.js';
import { open } from './support.js';

const NOTE_IS_VALUE = { type: 'mark', as: 'value', texts: ['Note'] } as const;
const CLOSES = { type: 'assign', key: 'closes', field: 'deadline' } as const;

const read = (...path) => readFileSync(join(...path), 'utf8');

test('an edit shows its effect on the sample, and undo and redo walk through it', async () => {
  const review = await open(townFolder());
  const { message, measures, changes } = await review.edit(NOTE_IS_VALUE);
  expect(message).toBe('Marked “Note” as a value. 10 of 10 pages changed: 10 pairs added, 20 pairs removed.');
  expect([measures.saved.pairF1, measures.now.pairF1, changes.records.length]).toEqual([4 / 7, 1, 10]);
  expect((await review.undo()).measures.now).toEqual(measures.saved);
  expect((await review.redo()).measures.now).toEqual(measures.now);
});

test('doubtful keys come first, with examples, likely meanings and near synonyms', async () => {
  const pages = Array.from({ length: 10 }, (_, number) => [
    `set/${number}.html`,
    asTable([...inventedPairs(number), [number < 7 ? 'Contact e-mail' : 'Contact by email', `${number}@example.org`]]),
  ]);
  const keys = ['Reference number', 'Title', 'Contact e-mail'].map(
    (label) => `  ${label.replace(' ', '-').toLowerCase()}: {variants: [${label}]}`,
  );
  const yaml = `name: town\ncountry: GB\nfields: [{field: title, key: title}]\nkeys:\n${keys.join('\n')}`;
  const rows = (
    await open(writeFiles(scratchFolder(), { ...Object.fromEntries(pages), 'dictionaries/town/v1.yaml': yaml }))
  ).state().keys;
  const row = (key) => rows.find((each) => each.key === key);
  expect(row('estimated-value')).toMatchObject({
    examples: ['1250 EUR', '2500 EUR', '3750 EUR'],
    suggestions: [{ field: 'estimatedValue' }],
  });
  expect(row('contact-by-email')).toMatchObject({ pages: [7, 8, 9], similar: ['contact-e-mail'] });
  expect(rows[0].doubts).toContainEqual(expect.stringContaining('May mean'));
  expect(rows.slice(-2).map(({ key, doubts }) => [key, doubts])).toEqual([
    ['title', []],
    ['contact-e-mail', []],
  ]);
});

test('a label that is missed is listed, and gets its likely meaning once it is accepted', async () => {
  const page = (number) =>
    `<p>Reference: T-${number}</p><div><p>Estimated value</p><p>${number + 1}500 EUR</p></div><p>Closes: soon</p>`;
  const pages = Object.fromEntries([0, 1, 2, 3].map((number) => [`set/${number}.html`, page(number)]));
  const yaml = `${DICTIONARY}slots: {div>p: -9}\n`;
  const review = await open(writeFiles(scratchFolder(), { ...pages, 'dictionaries/town/v1.yaml': yaml }));
  const [{ texts, doubts, examples }] = review.state().keys;
  expect([texts, doubts, examples[0]]).toEqual([
    ['Estimated value'],
    ['May be a label, but is not read as one'],
    '1500 EUR',
  ]);
  expect((await review.edit({ type: 'mark', as: 'label', texts })).unguessed).toBe(true);
  expect(review.guess().keys.find(({ key }) => key === 'estimated-value').suggestions).toMatchObject([
    { field: 'estimatedValue' },
  ]);
});

test.each([
  ['HTML', (number) => townNotice(number).html, { select: 'p.who' }],
  [
    'plain text',
    (number) => `${'Draft\n'.repeat(number)}${number}th Council\nReference: T-${number}\nCloses: soon`,
    { before: 'Reference' },
  ],
])('a chosen text in %s becomes a rule that holds on the other pages', async (_, pageOf, rule) => {
  const pages = Object.fromEntries([0, 1, 2, 3].map((number) => [`set/${number}.txt`, pageOf(number)]));
  const review = await open(writeFiles(scratchFolder(), { ...pages, 'dictionaries/town/v1.yaml': DICTIONARY }));
  const piece = (await review.page({ page: 1 })).view.pieces.findIndex(({ text }) => text.endsWith('Council'));
  const [best] = review.propose({ page: 1, piece }).proposals;
  expect([best.rule, best.findings.filter(({ text, doubt }) => text && !doubt).length]).toEqual([rule, 4]);
});

test('saving adds the next version with its comments, and changes no file that is there', async () => {
  const folder = townFolder();
  const review = await open(folder);
  await review.edit(NOTE_IS_VALUE);
  writeFiles(folder, { 'dictionaries/town/v2.yaml': 'saved by someone else meanwhile' });
  expect(await review.save()).toMatchObject({
    warning: expect.stringContaining('lacks what changed in version 2'),
    version: 3,
    edits: [],
    nextVersion: undefined,
  });
  const text = (name) => read(folder, 'dictionaries/town', name);
  expect([text('v1.yaml'), text('v2.yaml')]).toEqual([DICTIONARY, 'saved by someone else meanwhile']);
  for (const comment of DICTIONARY.match(/#.*/g)) expect(text('v3.yaml')).toContain(comment);
});

test('the next version of a file goes beside it', async () => {
  const folder = writeFiles(townFolder(), { 'mine.yaml': DICTIONARY });
  const review = await open(folder, { dictionary: join(folder, 'mine.yaml') });
  for (const edit of [NOTE_IS_VALUE, CLOSES]) await review.edit(edit).then(() => review.save());
  expect(readdirSync(folder).filter((name) => name.startsWith('mine'))).toEqual([
    'mine.v2.yaml',
    'mine.v3.yaml',
    'mine.yaml',
  ]);
});

test.each([{ source: 'gb-marketplace@v1' }, { dictionary: 'dictionaries/gb-marketplace/v1.yaml' }])(
  "a shipped dictionary is saved to the user's folder: %j",
  async (choice) => {
    const [folder, shipped] = [townFolder(), readdirSync('dictionaries/gb-marketplace')];
    const review = await open(folder, choice);
    await review.edit(NOTE_IS_VALUE);
    const { version } = await review.save();
    expect(readdirSync('dictionaries/gb-marketplace')).toEqual(shipped);
    expect(readdirSync(join(folder, 'dictionaries/gb-marketplace'))).toEqual([...shipped, `v${version}.yaml`].sort());
  },
);

test('a learned dictionary is saved as v1 and its edits as v2, under a name that is free', async () => {
  const folder = townFolder();
  const review = await open(folder, { name: 'town' });
  expect(review.state().message).toContain('--source town');
  await review.edit({ type: 'mark', as: 'ignored', texts: ['Closes'] });
  await review.save();
  expect(readdirSync(join(folder, 'dictionaries/town-2'))).toEqual(['v1.yaml', 'v2.yaml']);
  const { dictionary } = await loadDictionary(join(folder, 'dictionaries/town-2/v2.yaml'));
  expect(dictionary).toMatchObject({ name: 'town-2', version: 2, ignore: ['Closes'] });
  await review.edit(NOTE_IS_VALUE);
  expect((await open(folder, { source: 'town-2' })).state().edits).toEqual(['Marked “Note” as a value']);
});

test('unsaved edits are taken up by the next review, and can still be undone', async () => {
  const folder = townFolder();
  const first = await open(folder);
  await first.edit(NOTE_IS_VALUE);
  const { measures } = await first.edit(CLOSES);
  const second = await open(folder);
  expect(second.state()).toMatchObject({ measures, message: 'Took up 2 unsaved edits from last time.' });
  expect((await second.undo()).values).toEqual(['Note']);
  await second.save();
  expect((await open(folder)).state()).toMatchObject({ version: 2, edits: [] });
});

test('unsaved edits are made again on a dictionary that was changed by hand meanwhile', async () => {
  const folder = townFolder();
  await (await open(folder)).edit(NOTE_IS_VALUE);
  writeFiles(folder, { 'dictionaries/town/v1.yaml': `${DICTIONARY}ignore: [Print]\n` });
  expect((await open(folder)).state()).toMatchObject({ values: ['Note'], ignore: ['Print'] });
});

test("saving one page's answers keeps those of the others, and what it does not know of", async () => {
  const other = { pairs: [['A', 'b']], checkedBy: 'Ana' };
  const folder = writeFiles(townFolder(), { 'set/truth.json': { '0.html': { either: ['Note'] } } });
  const review = await open(folder);
  writeFiles(folder, { 'set/truth.json': { '0.html': { either: ['Note'] }, '1.html': other } });
  await review.answer(0, { deadline: { day: '10/3/26' } });
  expect(JSON.parse(read(folder, 'set/truth.json'))).toEqual({
    '0.html': { either: ['Note'], notice: { reference: 'T-100', deadline: '2026-03-10' }, sparse: true },
    '1.html': other,
  });
});

test('a source is reviewed on its archive, and confirmed pages become a set that evaluate reads', async () => {
  const { portal, site, file } = await crawled(12);
  const [folder, truth] = [join(site.dictionaries, '..'), join(scratchFolder(), 'truth')];
  const review = await open(folder, { truth, sample: 5 }, 'portal');
  expect(review.state().pages).toHaveLength(5);
  expect(existsSync(truth)).toBe(false);
  await review.answer(2, {}, (await review.sheet({ page: 2 })).pairs);
  expect(await evaluate(truth, { dictionary: await loadDictionary(file('v1.yaml')) })).toMatchObject({
    pages: 1,
    pairs: { f1: 1 },
    facts: { f1: 1 },
  });
  const { pages } = (await open(folder, { truth }, 'portal')).state();
  expect([pages.length, pages[0].answered, portal.visits]).toEqual([12, true, []]);
});

test('a source with no archive says what to do', async () => {
  await expect(open(townFolder(), {}, 'town')).rejects.toThrow('review FOLDER --source town');
});
