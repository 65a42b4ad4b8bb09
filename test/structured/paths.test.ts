import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import { describe, expect, it } from 'vitest';
import { parseDictionary } from '../../shared/extraction/dictionary/file.js';
import { createExtractor } from '../../shared/extraction/extract/extractor.js';
import { learn } from '../../shared/extraction/learn/learn.js';
import { readPage } from '../../shared/extraction/read/read.js';
import { textOf } from '../../shared/extraction/structured/tree.js';
import { parseXml } from '../../shared/extraction/structured/xml.js';
import { InputError } from '../../shared/model/errors.js';
import { explain } from '../../shared/tuning/explain/explain.js';
import { open } from '../review/support.js';
import { jsonLines, scratchFolder, tendersift } from '../support/cli.js';
import { eForms, inputOf, ownNotice, partsOf, release, tarGz, x } from './samples.js';

const GB = { country: 'GB', language: 'en' };

async function analysed(content, yaml = undefined) {
  const page = await readPage(inputOf(content));
  return createExtractor(yaml ? parseDictionary(`name: test\n${yaml}`, 'test') : learn([page], GB), GB).analyse(page);
}
const pairsOf = async (content) =>
  (await analysed(content, 'version: 1')).record.pairs.map(({ key, value }) => `${key} = ${value}`);

const FIRST = {
  reference: '2025-0017',
  title: 'Repair of the school roof',
  buyers: [{ name: 'Borough of Exley', id: '00123451' }],
  publishedOn: '2025-02-11',
  deadline: '2025-03-11T12:00:00+00:00',
  estimatedValue: { amount: 52001.5, currency: 'GBP' },
};

describe('pairs by path', () => {
  it('names a value by its words, under the names above it', async () => {
    const { record } = await analysed(
      { data: { orgao: { dataPublicacaoPncp: '2025-02-11', vazio: null } } },
      'version: 1',
    );
    expect(record.pairs).toEqual([
      {
        key: 'orgao.data-publicacao-pncp',
        label: 'data publicacao pncp',
        section: ['orgao'],
        value: '2025-02-11',
        locator: '/data/orgao/dataPublicacaoPncp',
      },
    ]);
  });

  it.each([
    [
      'an amount',
      { price: { valueAddedTaxIncluded: false, currency: 'EUR', amount: 1.234 } },
      ['price = 1.2340 EUR excluding VAT'],
    ],
    ['an exponent', { price: { amount: '1.25E7', currency: 'EUR' } }, ['price = 12500000 EUR']],
    ["a spreadsheet's exponents", { price: '8.400E+03', id: '2.156E+13' }, ['price = 8400', 'id = 2.156E+13']],
    ['a padded amount', { price: { amount: '  900.50', currency: 'EUR ' } }, ['price = 900.50 EUR']],
    [
      'a translated text',
      { language: 'fr', title: { de: 'Salz', fr: 'Sel', it: null } },
      ['language = fr', 'title = Sel'],
    ],
    [
      'a time in milliseconds',
      { closingDate: 1751364000000, ean: 1751364000000 },
      ['closing-date = 2025-07-01T11:00:00+01:00', 'ean = 1751364000000'],
    ],
    [
      "a spreadsheet's day",
      { 'Closing date': '45839', Value: '45839' },
      ['closing-date = 2025-07-01', 'value = 45839'],
    ],
    ['a long id', '{"id": 12345678901234567891}', ['id = 12345678901234567891']],
    [
      'JSON in a string',
      { body: '{"buyer":{"name":"Ashby"},"cpv":["1","2"]}' },
      ['body.buyer.name = Ashby', 'body.cpv = 1', 'body.cpv = 2'],
    ],
    ['HTML in a string', { text: '<p>Salt &amp; grit</p><p>a < b</p>' }, ['text = Salt & grit\na < b']],
    [
      'named values',
      {
        title: 'Road salt',
        extra: [
          { name: 'Closing date', value: '3 May' },
          { name: 'Region', value: 'Kent' },
        ],
      },
      ['title = Road salt', 'closing-date = 3 May', 'region = Kent'],
    ],
    [
      'XML',
      x(
        'n xmlns="urn:n"',
        x('Sum currencyID="EUR"', '9.5'),
        x('EndDate', '2025-05-03'),
        x('EndTime', '10:00:00'),
        '<Place code="SK010"/>',
      ),
      ['sum = 9.5 EUR', 'end-date = 2025-05-03T10:00:00', 'place.code = SK010'],
    ],
  ])('reads %s', async (_, content, pairs) =>
    expect((await analysed(content, 'version: 1')).record.pairs.map(({ key, value }) => `${key} = ${value}`)).toEqual(
      pairs,
    ),
  );

  it('finds the labels of a form in a string', async () => {
    const html = '<b>Buyer:</b> Ashby<br>Closing date: 3 May 2025<table><tr><td>Value</td><td>£900</td></tr></table>';
    expect(await pairsOf({ html })).toEqual(
      expect.arrayContaining(['html.buyer = Ashby', 'html.closing-date = 3 May 2025', 'html.value = £900']),
    );
  });
});

describe('meaning', () => {
  it('is learned from names and values', async () =>
    expect((await analysed(ownNotice(1))).record.notice).toMatchObject(FIRST));

  it('keeps each award to its own winner, and takes no withdrawn one', async () => {
    const award = (status, name, amount) => ({ value: { amount, currency: 'GBP' }, suppliers: [{ name }], status });
    const awards = [
      award('unsuccessful', 'Alfa Roofing Ltd', 48000),
      award('active', 'Beta Slates Ltd', 31000),
      award('active', 'Gama Gutters Ltd', 19000),
    ];
    const { notice } = (await analysed({ ...ownNotice(1), awards })).record;
    expect(notice.awards.map(({ suppliers, value }) => [suppliers[0].name, value.amount])).toEqual([
      ['Beta Slates Ltd', 31000],
      ['Gama Gutters Ltd', 19000],
    ]);
  });

  it("follows a dictionary's keys and rules", async () => {
    const yaml = `
keys: {subject: {variants: [a/b]}}
rules: [{take: when, select: 'event:has(kind:contains(call)) day'}, {drop: old}]
fields: [{field: title, key: subject}, {field: publishedOn, key: when}, {field: buyer, key: old.who}]`;
    const event = [
      { kind: 'plan', day: '2025-01-01' },
      { kind: 'call', day: '2025-02-02' },
    ];
    const { record, refusal } = await analysed({ a: { b: 'Road salt' }, event, old: { who: 'Ashby Council' } }, yaml);
    expect([record.notice, refusal]).toEqual([{ title: 'Road salt', publishedOn: '2025-02-02' }, undefined]);
  });

  it('comes from the standard, where a string holds one', async () => {
    const { record } = await analysed({ portalNumber: 7, xml: eForms() });
    expect(record.notice).toMatchObject({ title: 'Posypová soľ', reference: '1-2025' });
    expect(record.pairs[record.evidence.title].locator).toBe('/xml/ContractNotice/ProcurementProject/Name[2]');
  });

  it.each([
    {
      name: 'some-package',
      version: '1.2.0',
      description: 'Turns one thing into another',
      license: 'MIT',
      main: 'index.js',
    },
    {
      id: 9,
      title: 'Garden chair, green',
      price: { amount: 49.9, currency: 'EUR' },
      created: '2025-01-02',
      stock: 14,
      rating: 4.5,
    },
    {
      city: 'Exley',
      date: '2025-01-02',
      temperature: 4.5,
      wind: 12,
      humidity: 81,
      summary: 'Light rain in the afternoon',
    },
  ])('finds no notice in other data (%#)', async (data) => expect((await analysed(data)).refusal).toMatch(/no notice/));
});

describe('a page with data in a script', () => {
  const menu = '<nav><a href="/">Home</a></nav><footer>© 2025</footer>';
  it.each([
    `<script id="__NEXT_DATA__" type="application/json">${JSON.stringify({ props: { pageProps: { notice: ownNotice(1) } }, buildId: 'b1' })}</script>`,
    `<script type="application/ld+json">{"@type":"WebSite","name":"Portal"}</script><script type="application/ld+json">${JSON.stringify(ownNotice(1))}</script>`,
    `<script>window.__STATE__ = ${JSON.stringify(ownNotice(1))}; start();</script>`,
  ])('is read from it (%#)', async (script) =>
    expect(
      (await analysed(`<!doctype html><html><body>${menu}<div id="app"></div>${script}`)).record.notice,
    ).toMatchObject(FIRST),
  );

  it('is read as printed where it prints its notice', async () => {
    const printed =
      '<dl><dt>Published</dt><dd>11 February 2025</dd><dt>Deadline</dt><dd>11 March 2025 12:00</dd><dt>Value</dt><dd>£52,001.50</dd></dl>';
    expect(
      await pairsOf(
        `<html><body>${printed}<script type="application/ld+json">${JSON.stringify(ownNotice(1))}</script>`,
      ),
    ).toContain('published = 11 February 2025');
  });
});

it.each([ownNotice(1), eForms()])('explains data (%#)', async (content) =>
  expect(JSON.stringify(await explain(inputOf(content), GB))).toMatch(/Borough of Exley|Mesto Vymyslenô/),
);

it('is reviewed and edited like a page', async () => {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, 'list.json'),
    JSON.stringify([1, 2, 3].map((number) => ({ ...ownNotice(number), clerk: { name: 'Jane Doe', room: 'B' } }))),
  );
  const review = await open(join(folder, '.work'), GB, folder);
  const { texts } = review.state().keys.find(({ key }) => key === 'clerk.name');
  expect((await review.edit({ type: 'mark', as: 'ignored', texts })).message).toMatch(
    /3 of 3 pages changed: 3 pairs removed/,
  );
  const { changes } = await review.edit({ type: 'assign', key: 'publication-date', field: 'bidOpening' });
  expect(JSON.stringify(changes)).toContain('Opening of tenders: 2025-02-11');
});

describe('commands', () => {
  const notices = [1, 2, 3, 4].map(ownNotice);

  it('extract a folder of all kinds, and go on after a bad notice', async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'a.json'), JSON.stringify(notices[0], null, 2));
    writeFileSync(
      join(cwd, 'b.jsonl'),
      [JSON.stringify(notices[0]), '{"title": ', JSON.stringify(notices[1])].join('\n'),
    );
    writeFileSync(join(cwd, 'c.tgz'), await tarGz({ '1.xml': eForms(), '2.json': JSON.stringify(release()) }));
    for (const name of ['truth.json', 'meta.json']) writeFileSync(join(cwd, name), '{}');
    const { code, stdout, stderr } = await tendersift(['extract', '.', '--country', 'GB'], { cwd });
    const records = jsonLines(stdout);
    expect([code, stderr.match(/^tendersift.*/gm)]).toEqual([1, ['tendersift: b.jsonl#line=2: the JSON is cut off']]);
    expect(records.map(({ source }) => source.uri)).toEqual([
      'a.json',
      'b.jsonl#line=1',
      'b.jsonl#line=3',
      'c.tgz!/1.xml',
      'c.tgz!/2.json',
    ]);
    expect(records[1].id).toBe(records[0].id);
    // Its own output is no input.
    writeFileSync(join(cwd, 'out.jsonl'), stdout);
    expect((await tendersift(['extract', '.', '--country', 'GB', '--jobs', '2'], { cwd })).stdout).toBe(stdout);
  });

  it('learn from the rows of a CSV and one answer, and evaluate them', async () => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, 'set'));
    const rows = notices.map(({ noticeNumber, title, buyer }, at) => [
      noticeNumber,
      title,
      buyer.name,
      `1${at}/03/2025`,
      `2${at}/03/2025`,
    ]);
    writeFileSync(join(cwd, 'set/list.csv'), [['Notice number', 'Title', 'Buyer', 'F1', 'F2'], ...rows].join('\n'));
    const truth = (row, deadline) => JSON.stringify({ [`list.csv#row=${row}`]: { notice: { deadline } } });
    writeFileSync(join(cwd, 'answers.json'), truth(3, '2025-03-11'));
    writeFileSync(join(cwd, 'set/truth.json'), truth(5, '2025-03-13'));
    expect(
      (await tendersift(['learn', 'set', '--country', 'GB', '--answers', 'answers.json', '--out', 'd.yaml'], { cwd }))
        .code,
    ).toBe(0);
    expect(readFileSync(join(cwd, 'd.yaml'), 'utf8')).toContain('field: deadline');
    const [{ pages, facts }] = jsonLines(
      (await tendersift(['evaluate', 'set', '--dictionary', 'd.yaml', '--json'], { cwd })).stdout,
    );
    expect([pages, facts.f1]).toEqual([4, 1]);
  });
});

describe('any input', () => {
  const options = { seed: 7, numRuns: 150 };

  it('gives the text that another XML parser gives', () => {
    const text = fc.string({
      unit: fc.constantFrom('a', 'é', '>', '"', '&amp;', '&#x20AC;', '<![CDATA[<&]]>', '<!-- <b> -->', '<?pi?>'),
    });
    const { element } = fc.letrec((tie) => ({
      element: fc
        .tuple(
          fc.constantFrom('a', 'n:b k=">"'),
          fc.array(fc.oneof({ maxDepth: 3 }, text, tie('element')), { maxLength: 3 }),
        )
        .map(([tag, content]) => x(tag, content)),
    }));
    const same = (xml) =>
      expect(textOf(parseXml(xml)).replaceAll('\n', '')).toBe(
        DomUtils.textContent(parseDocument(xml, { xmlMode: true })),
      );
    fc.assert(
      fc.property(element, (xml) => void same(xml)),
      options,
    );
  });

  it('gives a record or a refusal, however it is damaged', async () => {
    const { extract } = createExtractor(learn([await readPage(inputOf(ownNotice(1)))], GB));
    const wholes = [
      eForms(),
      x('feed', x('entry', x('a', 1)), x('entry', x('a', 2))),
      JSON.stringify({ releases: [release(1), release(2)] }),
      JSON.stringify(ownNotice(1)),
    ];
    const damaged = fc
      .tuple(
        fc.constantFrom(...wholes),
        fc.nat(),
        fc.nat(40),
        fc.constantFrom('', '<', '"', '}', ']', '\n', '</a>', '&'),
      )
      .map(
        ([whole, at, lost, added]) =>
          whole.slice(0, at % whole.length) + added + whole.slice((at % whole.length) + lost),
      );
    const anyRelease = fc
      .dictionary(
        fc.constantFrom('tender', 'awards', 'parties', 'buyer', 'tag', 'language', 'releases', 'date'),
        fc.jsonValue(),
      )
      .map((more) => JSON.stringify(release(1, more)));
    await fc.assert(
      fc.asyncProperty(fc.oneof(damaged, anyRelease, fc.json()), async (content) => {
        for (const [, text] of await partsOf(content))
          await extract(inputOf(text)).catch((error) => expect(error).toBeInstanceOf(InputError));
      }),
      { ...options, numRuns: 500 },
    );
  });
});
