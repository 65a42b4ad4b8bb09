import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { zipFile } from '../../demo/files.js';
import { jsonItems } from '../../shared/extraction/structured/split/json-items.js';
import { xmlItems } from '../../shared/extraction/structured/split/xml-items.js';
import { eForms, ownNotice, partsOf, release, tarGz, x } from './samples.js';

const notices = [1, 2, 3].map(ownNotice);
const texts = notices.map((notice) => JSON.stringify(notice));
const contents = async (...given) => (await partsOf(...given)).map(([, text]) => text);

async function inPieces(text, size, cut) {
  const chunks = async function* () {
    for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
  };
  const found = [];
  for await (const item of cut(chunks())) found.push(item.text);
  return found;
}

describe('JSON', () => {
  it.each([
    ['an array', JSON.stringify(notices)],
    [
      'a response',
      JSON.stringify({ total: 3, links: [{ rel: 'next', href: '/2', method: 'GET' }], payload: { avisos: notices } }),
    ],
    ['a file with a title', JSON.stringify({ title: 'All notices of 2025', results: notices })],
    ['two lists', JSON.stringify({ all: { works: notices.slice(0, 2), concessions: notices.slice(2) } })],
    ['an object by ids', JSON.stringify({ count: 3, all: { 71: notices[0], 72: notices[1], 73: notices[2] } })],
    ['Lines', `\ufeff${texts.join('\r\n\r\n')}\r\n`],
    [
      'a response a line',
      `${JSON.stringify({ data: notices.slice(0, 2) })}\n${JSON.stringify({ data: notices.slice(2) })}`,
    ],
    ['UTF-16', Buffer.from(`\ufeff${JSON.stringify(notices)}`, 'utf16le')],
    ['gzip', gzipSync(texts.join('\n'))],
  ])('gives the notices of %s', async (_, content) => expect(await contents(content)).toEqual(texts));

  it('leaves one notice whole, however long its own lists are', async () => {
    const items = Array.from({ length: 50 }, (_, at) => ({ no: at, description: 'Rock salt', unit: 'tonne' }));
    expect(await partsOf({ ...ownNotice(1), items })).toEqual([['file', JSON.stringify({ ...ownNotice(1), items })]]);
    expect(await partsOf({ releases: [release()] })).toEqual([['file', JSON.stringify(release())]]);
  });

  it('delivers what stands before a cut, and names the cut', async () => {
    const parts = await partsOf(JSON.stringify({ results: notices }).slice(0, -60));
    expect(parts).toEqual([
      ['file#1', texts[0]],
      ['file#2', texts[1]],
      ['file#3', '! the JSON is cut off'],
    ]);
    expect((await contents(JSON.stringify(notices).slice(0, -1))).at(-1)).toBe('! the JSON is cut off after notice 3');
  });

  it.each(['// saved today\n', '# one\r\n# two\r\n', '```json\n'])('is not taken for text after %j', async (start) =>
    expect(await contents(start + JSON.stringify(notices, null, 1))).toEqual([
      '! this JSON starts with a comment or a code fence; remove those lines',
    ]),
  );

  it('keeps a broken line to itself, even the first', async () => {
    const parts = await partsOf(['{"title": "Sal', texts[0], 'oops', texts[1]].join('\n'));
    expect(parts.map(([uri]) => uri)).toEqual([1, 2, 3, 4].map((line) => `file#line=${line}`));
    expect([parts[1][1], parts[3][1]]).toEqual(texts.slice(0, 2));
  });

  it('cuts out the same items wherever the chunks end', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 }))),
        fc.integer({ min: 1, max: 40 }),
        async (items, size) => {
          const found = await inPieces(JSON.stringify({ note: '[{"', list: items }), size, (chunks) =>
            jsonItems(chunks, ['list']),
          );
          expect(found).toEqual(items.map((item) => JSON.stringify(item)));
        },
      ),
      { seed: 1, numRuns: 150 },
    ));
});

describe('XML', () => {
  const entry = (number) =>
    x('entry', x('title', `Salt ${number}`), x('id', number), '<!-- </entry> --><![CDATA[<entry>]]>');
  const wrapped = (number) => `<?xml version="1.0"?><feed xmlns="urn:atom">${entry(number)}</feed>`;
  const feed = x(
    'feed xmlns="urn:atom" page="3"',
    x('title', 'New notices'),
    [1, 2, 3].map(entry),
    '<at:deleted-entry ref="9"/>',
  );

  it("gives a feed's entries, each in the elements around it", async () =>
    expect(await partsOf(feed)).toEqual([1, 2, 3].map((number) => [`file#${number}`, wrapped(number)])));

  it('does so wherever the chunks end', async () => {
    for (let size = 1; size < 60; size++)
      expect(
        await inPieces(feed, size, (chunks) => xmlItems(chunks, { path: ['feed', 'entry'], nests: false })),
      ).toEqual([1, 2, 3].map(wrapped));
  });

  it('keeps a lost end tag and a cut to their own notices', async () => {
    expect((await contents(feed.replace(']]></entry>', ']]>'))).slice(1)).toEqual([wrapped(2), wrapped(3)]);
    expect(await contents(feed.slice(0, -60))).toEqual([wrapped(1), wrapped(2), '! the XML is cut off']);
  });

  it('finds calls and awards in one list', async () => {
    const all = [eForms(), eForms({ code: 'can-standard' })].map((xml) => xml.split('\n')[1]);
    expect(await contents(x('export', all))).toEqual(all.map((xml) => `<?xml version="1.0"?><export>${xml}</export>`));
  });
});

describe('CSV', () => {
  const rows = ['{"No":"007","Title":"Salt; coarse","Buyer":"Ashby"}', '{"No":"8","Title":"Two\\n\\"buses\\""}'];
  it.each([
    ['commas', 'No,Title,Buyer\n007,Salt; coarse,Ashby\n8,"Two\n""buses""",\n'],
    [
      'a title, blank rows and columns',
      '\ufeffNotices 2025;;;\r\n;;;\r\nNo;Title;Buyer;\r\n="007";"Salt; coarse"; Ashby ;\r\n\r\n8;"Two\n""buses""";;\r\nTotal;;2;\r\n;;;',
    ],
    ['a sep line', 'sep=|\nNo|Title|Buyer\n007|Salt; coarse|Ashby\nNo|Title|Buyer\n8|"Two\n""buses"""|'],
    [
      'Unicode text',
      Buffer.from('\ufeffNo\tTitle\tBuyer\r007\tSalt; coarse\tAshby\r8\t"Two\n""buses"""\t\r', 'utf16le'),
    ],
  ])('reads %s', async (_, content) => expect(await contents(content, 'a.csv')).toEqual(rows));

  it('fails a shifted or a cut row alone', async () =>
    expect(await partsOf('No,Title,Buyer\n1,Salt, coarse,Ashby\n2,Buses,Exley\n3,Ro', 'a.csv')).toEqual([
      ['a.csv#row=2', '! this row has 4 cells, and the header has 3'],
      ['a.csv#row=3', '{"No":"2","Title":"Buses","Buyer":"Exley"}'],
      ['a.csv#row=4', '! this row has 2 cells, and the header has 3'],
    ]));

  it('builds the tree that flattened columns name', async () =>
    expect(await contents('ocid,awards/0/id,awards/1/id,__proto__.x\no,1,2,3', 'a.csv')).toEqual([
      '{"ocid":"o","awards":[{"id":"1"},{"id":"2"}],"__proto__":{"x":"3"}}',
    ]));

  it('takes no text for a table because it has commas', async () => {
    const text = 'Salt, grit, sand, and more\nBuyer: Ashby, Kent\nDeadline: 3 May 2025\n';
    expect(await contents(text, 'a.txt')).toEqual([text]);
  });
});

describe('archives', () => {
  const files = {
    'day/1.xml': eForms(),
    'day/logo.png': 'x',
    '../2.xml': eForms(),
    'list.json': JSON.stringify(notices.slice(0, 2)),
  };
  it.each([
    ['ZIP', zipFile],
    ['tar.gz', tarGz],
  ])('opens a %s, but no path that leaves it', async (_, pack) =>
    expect(await partsOf(await pack(files))).toEqual([
      ['file!/day/1.xml', eForms()],
      ['file!/../2.xml', '! its path leaves the archive'],
      ['file!/list.json#1', texts[0]],
      ['file!/list.json#2', texts[1]],
    ]),
  );

  it("opens a month's package of daily ones", async () =>
    expect(
      await partsOf(await tarGz({ 'a.tar.gz': await tarGz({ 'b.zip': zipFile({ '1.xml': eForms() }) }) })),
    ).toEqual([['file!/a.tar.gz!/b.zip!/1.xml', eForms()]]));

  it('names a cut archive once, after what it could read', async () => {
    const whole = await tarGz(
      Object.fromEntries(Array.from({ length: 300 }, (_, number) => [`${number}.xml`, eForms({ number })])),
    );
    const parts = await contents(whole.subarray(0, whole.length * 0.7));
    expect(parts.length).toBeGreaterThan(100);
    expect(parts.filter((text) => text.startsWith('!'))).toEqual(['! the archive is cut off']);
    expect(await contents(zipFile(files).subarray(0, 900))).toEqual(['! the archive is cut off']);
  });

  it('refuses bombs', async () => {
    const zeros = Buffer.alloc(40_000_000);
    for (const bomb of [zipFile({ 'a.xml': zeros, 'b.xml': zeros }), await tarGz({ 'a.png': zeros })])
      expect(await contents(bomb)).toEqual([expect.stringMatching(/^! .*archive bomb/)]);
    const nested = Array.from({ length: 8 }).reduce((inner) => gzipSync(inner), eForms());
    expect(await contents(nested)).toEqual(['! past the limit of 6 archives within each other']);
  });
});
