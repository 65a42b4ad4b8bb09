import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDictionary } from '../../shared/extraction/dictionary/file.js';
import { createFieldReaders } from '../../shared/extraction/interpret/field-readers.js';
import { sha256 } from '../../shared/model/text.js';
import { factTitle } from '../../shared/tuning/explain/names.js';
import { Forms } from '../../shared/tuning/review/answer-form.js';
import { decimalOf } from '../../shared/tuning/review/typed-text.js';
import { release } from '../structured/samples.js';
import { scratchFolder } from '../support/cli.js';
import { DICTIONARY, townFolder, writeFiles } from '../support/tuning.js';
import { open } from './support.js';

function formsFor(country, language) {
  const meaning = { country, language, formats: {} };
  return new Forms(createFieldReaders(meaning), decimalOf(meaning));
}
const LOCALES = [
  ['SK', 'sk'],
  ['GB', 'en'],
  ['US', 'en'],
  ['CA', 'fr'],
  ['TR', 'tr'],
  ['TH', 'th'],
];

test('what the form shows is read back as the same facts, in any locale', () => {
  const day = fc
    .date({ min: new Date('1995-01-01'), max: new Date('2035-01-01'), noInvalidDate: true })
    .map((date) => date.toJSON().slice(0, 10));
  const money = fc.record(
    {
      amount: fc.integer({ min: 200, max: 2e9 }).map((cents) => cents / 100),
      currency: fc.constantFrom('EUR', 'GBP', 'TRY', 'USD', 'SKK'),
      vat: fc.constantFrom('included', 'excluded'),
    },
    { requiredKeys: ['amount', 'currency'] },
  );
  const notice = fc.record({
    publishedOn: day,
    deadline: fc.tuple(day, fc.constantFrom('', 'T09:30:00+05:30', 'T23:59:00-03:00')).map((parts) => parts.join('')),
    duration: fc.constantFrom('P24M', 'P90D', 'P6W'),
    framework: fc.boolean(),
    finalValue: fc.option(money),
    awards: fc.array(
      fc.record({
        suppliers: fc.constant([{ name: 'Alfa', address: { country: 'DE' } }]),
        bids: fc.nat(99),
        value: money,
      }),
      { minLength: 1, maxLength: 2 },
    ),
  });
  const [writers, readers] = [0, 1].map(() => LOCALES.map((locale) => formsFor(...locale)));
  fc.assert(
    fc.property(notice, fc.nat(LOCALES.length - 1), (facts, at) => {
      expect(readers[at].read(writers[at].write(facts)).notice).toEqual(facts);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('any typing gives facts or a reason, and never throws', () => {
  const forms = formsFor('SK', 'sk');
  const text = fc.oneof(fc.string(), fc.stringMatching(/^[\d.,/: €-]{1,12}$/));
  fc.assert(
    fc.property(text, text, (one, other) => {
      const { notice, echoes } = forms.read({
        finalValue: { amount: one, currency: other },
        deadline: { day: one, time: other },
      });
      for (const path of (one + other).trim() ? ['finalValue', 'deadline'] : [])
        expect(notice[path] === undefined).toBe(echoes[path].isProblem === true);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  [{ finalValue: { amount: '100 USD', currency: 'EUR' } }, '"100 USD" is in USD, but its currency says EUR'],
  [{ finalValue: { amount: '1.234,5' } }, '1\u00a0234,50 needs a currency, such as EUR'],
  [{ finalValue: { amount: '', currency: 'EUR' } }, 'the amount is missing'],
  [{ deadline: { day: '1.4.2025 10:00', time: '12:00' } }, 'there are two times; keep one of them'],
  [{ deadline: { day: '', time: '12:00' } }, 'a time needs its day'],
  [{ publishedOn: '2025-02-30' }, '"2025-02-30" is no day of the calendar'],
  [{ otherBidders: [{ name: ' ' }] }, 'a party needs a name'],
])('%j is refused', (form, text) => {
  expect(Object.values(formsFor('SK', 'sk').read(form).echoes)).toEqual([{ text, isProblem: true }]);
});

test('the paths of facts and of scores have titles', () => {
  const paths = [
    'awards.bids',
    'awards',
    'awards.supplierId',
    'awards.3.value.vat',
    'buyers.address.locality',
    'awardValue',
  ];
  expect(paths.map((path) => factTitle(path))).toEqual([
    'Number of bids',
    'Supplier',
    'Supplier ID',
    'Award value, VAT',
    'Buyer town',
    'Award value',
  ]);
});

test('an edit changes the dictionary or says why not, its opposite restores the records, and so does undo', async () => {
  const review = await open(townFolder({ truth: false }));
  const label = fc.constantFrom('Reference', 'Description', 'Note', 'Closes');
  const key = label.map((text) => text.toLowerCase());
  const rule = { take: 'chosen-buyer', select: 'p.who' };
  const trip = fc.oneof(
    fc.tuple(label, fc.constantFrom(['ignored', 'ignore'], ['value', 'values'])).map(([text, [as, list]]) => [
      { type: 'mark', as, texts: [text] },
      { type: 'mark', as: 'unmarked', list, texts: [text] },
    ]),
    fc.tuple(label, key).map(([text, into]) => [
      { type: 'merge', texts: [text], into },
      { type: 'split', text },
    ]),
    fc.record({ key, field: fc.constantFrom('title', 'deadline', 'none') }).map((entry) => [
      { type: 'assign', ...entry },
      { type: 'unassign', ...entry },
    ]),
    fc.constant([
      { type: 'addRule', rule, field: 'buyer' },
      { type: 'removeRule', rule },
    ]),
  );
  const records = () => JSON.stringify(review.state().changes);
  async function attempt(edit) {
    const { edits } = review.state();
    const { message, edits: now = edits } = await review.edit(edit).catch((error) => error);
    if (now.length === edits.length) expect(message).toMatch(/^(?:It is so already|Not \w+: |there is no key)/);
    return now.length > edits.length;
  }
  await fc.assert(
    fc.asyncProperty(trip, trip, async ([earlier], [edit, opposite]) => {
      await attempt(earlier);
      const before = records();
      // A meaning that was there already is only moved to the front, and can be removed.
      const isRestated =
        edit.type === 'assign' &&
        review
          .state()
          .keys.some((row) => row.key === edit.key && row.meanings.some(({ field }) => field === edit.field));
      const isRelisted = edit.type !== 'assign' && earlier.type === 'mark' && earlier.texts[0] === edit.texts?.[0];
      if (!isRestated && !isRelisted && (await attempt(edit))) {
        await attempt(opposite);
        expect(records()).toBe(before);
      }
      while (review.state().edits.length > 0) await review.undo();
      expect(review.state().changes.records).toEqual([]);
    }),
    { seed: 3, numRuns: 12 },
  );
});

test('a merge that would lose a meaning is refused', async () => {
  const review = await open(townFolder());
  await review.edit({ type: 'assign', key: 'closes', field: 'deadline' });
  await expect(review.edit({ type: 'merge', texts: ['Closes'], into: 'reference' })).rejects.toThrow(
    'Not merged: “Closes” means Deadline, and “Reference” means Reference',
  );
});

test('an answer that is not on its page takes no field away, and "none" does', async () => {
  const review = await open(townFolder({ truth: false }));
  expect(await review.answer(0, { reference: 'T-999' })).toMatchObject({
    edits: [],
    warning: expect.stringContaining('not found on the page: Reference: T-999'),
  });
  expect((await review.answer(0, { reference: null })).measures.now.facts).toBe(0);
});

test('a file that was changed by hand during the review is taken up before it is saved over', async () => {
  const folder = townFolder();
  const review = await open(folder);
  await review.edit({ type: 'mark', as: 'value', texts: ['Note'] });
  writeFiles(folder, { 'dictionaries/town/v1.yaml': `${DICTIONARY}ignore: [Print]\n` });
  expect(await review.save()).toMatchObject({ version: 1, warning: expect.stringContaining('Not saved yet') });
  expect(await review.save()).toMatchObject({ version: 2, values: ['Note'], ignore: ['Print'] });
});

test('a notice that is read by its standard has nothing withheld, and says why an edit changes nothing', async () => {
  const review = await open(writeFiles(scratchFolder(), { 'set/1.json': release() }), {});
  expect((await review.page({ page: 0 })).withheld).toEqual([]);
  const { texts } = review.state().keys.find((row) => row.texts.length > 0);
  await expect(review.edit({ type: 'mark', as: 'ignored', texts })).rejects.toThrow('read by their standards');
});

test('redo outlives a sitting', async () => {
  const folder = townFolder();
  const first = await open(folder);
  await first.edit({ type: 'mark', as: 'value', texts: ['Note'] });
  await first.undo();
  expect((await (await open(folder)).redo()).values).toEqual(['Note']);
});

test('an unsaved edit that no longer fits the file is named', async () => {
  const folder = townFolder();
  await (await open(folder)).edit({ type: 'merge', texts: ['Note'], into: 'description' });
  writeFiles(folder, { 'dictionaries/town/v1.yaml': DICTIONARY.replace('description:', 'summary:') });
  expect((await open(folder)).state().message).toContain('no longer fits: Merged “Note”');
});

test("the first release's draft opens, on the version that it was made on", async () => {
  const folder = townFolder();
  const draft = {
    format: 1,
    base: parseDictionary(DICTIONARY, 'v1').identity.sha256,
    edits: [
      { type: 'mark', texts: ['Print'], as: 'ignored' },
      { type: 'unassign', key: 'reference' },
    ],
    text: `${DICTIONARY.replace(/fields:\n.*\n/, 'fields: []\n')}ignore: [Print]\n`,
  };
  writeFiles(folder, {
    [`.tendersift/review/${sha256(join(folder, 'dictionaries/town')).slice(0, 16)}.json`]: draft,
    'dictionaries/town/v2.yaml': DICTIONARY.replace('version: 1', 'version: 2'),
  });
  expect((await open(folder)).state()).toMatchObject({
    edits: [],
    message: expect.stringContaining('Version 1 has 2 unsaved edits'),
  });
  const review = await open(folder, { source: 'town@v1' });
  expect(await review.undo()).toMatchObject({ ignore: ['Print'], measures: { now: { facts: 10 } } });
  await review.save();
  expect((await open(folder)).state()).toMatchObject({ version: 3, ignore: ['Print'], message: '' });
});

test("the first release's answers open, even those that cannot be right, and what is not touched stays", async () => {
  const notice = {
    publishedOn: '0025-04-03',
    finalValue: { amount: 1.23456, currency: 'GPB' },
    awards: [{ bids: -3 }],
    cpv: [],
  };
  const old = { pairs: [['Reference', 'T-100']], notice };
  const folder = writeFiles(townFolder(), { 'set/truth.json': { '0.html': old, '1.html': old } });
  const review = await open(folder);
  expect((await review.sheet({ page: 0 })).facts).toMatchObject({
    finalValue: { amount: '1.23456', currency: 'GPB' },
    cpv: null,
  });
  expect(await review.answer(2, { deadline: { day: '12 March 2026' } })).toMatchObject({
    message: expect.stringContaining('Learned from the answers: Deadline'),
    warning: 'The answers of 0.html teach nothing, since "GPB" is not a currency, such as EUR or GBP.',
  });
  await review.answer(0, { title: 'Gravel' });
  expect(JSON.parse(readFileSync(join(folder, 'set/truth.json'), 'utf8'))).toMatchObject({
    '0.html': { ...old, notice: { ...notice, title: 'Gravel' } },
    '1.html': old,
  });
});
