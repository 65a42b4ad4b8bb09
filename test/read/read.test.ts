import { load } from 'cheerio';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createExtractor } from '../../shared/extraction/extract/extractor.js';
import { learn } from '../../shared/extraction/learn/learn.js';
import { readPage } from '../../shared/extraction/read/read.js';
import { InputError } from '../../shared/model/errors.js';
import { pageOf } from '../support/pages.js';

async function linesOf(content, options = {}) {
  const lines = new Map();
  for (const { line, text } of (await pageOf(content, 'page.html', options)).segments) {
    lines.set(line, [...(lines.get(line) ?? []), text]);
  }
  return [...lines.values()].map((texts) => texts.join('|'));
}

describe('text', () => {
  it('puts list items on two lines, and keeps a word that markup cuts whole', async () => {
    expect(await linesOf('<ul><li>Alfa</li><li>Beta</li></ul><p><b>Pre</b>ço</p>')).toEqual(['Alfa', 'Beta', 'Preço']);
  });

  it('leaves out scripts, styles and the copy of a heading that is only for screen readers', async () => {
    const html = `<style>p{}</style><script>x</script><h3><span>two.1) Scope</span><span aria-hidden="true">II.1) Scope</span></h3>`;
    expect(await linesOf(html)).toEqual(['II.1) Scope']);
  });

  it('reads decomposed accents, no-break spaces and soft hyphens as plain composed text', async () => {
    expect(await linesOf('<p>Prec\u0327o&nbsp;\n  con&shy;tratual</p>')).toEqual(['Preço contratual']);
  });

  it('decodes entities once, in text and in attributes', async () => {
    const html = '<p>R&amp;D &amp;amp; caf&eacute; &#8364;5 &copy 2026</p><input value="a&quot;b?x=1&copy=2">';
    expect(await linesOf(html)).toEqual(['R&D &amp; café €5 © 2026', 'a"b?x=1&copy=2']);
  });

  it('reads plain text by lines, with any line end', async () => {
    expect(await linesOf('Buyer: A\r\nPrice\t5\rNote: a < b')).toEqual(['Buyer: A', 'Price|5', 'Note: a < b']);
  });

  it("leaves a terminal's colour codes out of plain text", async () => {
    const text = '\x1b[1mRoad salt\x1b[0m\n\x1b[1;32mBuyer:\x1b[0m Alfa';
    expect(await linesOf(text)).toEqual(['Road salt', 'Buyer: Alfa']);
  });
});

describe('charsets', () => {
  const cyrillic = Buffer.from([0xd6, 0xe5, 0xed, 0xe0]);
  const page = (head) => Buffer.concat([Buffer.from(`${head}<p>`), cyrillic]);

  it('follows a meta tag, a header, a byte order mark and the setting', async () => {
    expect(await linesOf(page('<meta charset="windows-1251">'))).toEqual(['Цена']);
    expect(await linesOf(page(`<!--${'.'.repeat(5000)}--><META CHARSET=windows-1251>`))).toEqual(['Цена']);
    expect(await linesOf(page('<meta charset="utf-8">'), { encoding: 'windows-1251' })).toEqual(['Цена']);
    expect(await linesOf(Buffer.from('\ufeff<meta charset="utf-8"><p>Цена', 'utf16le'))).toEqual(['Цена']);
    const fetched = await readPage({ uri: 'u', bytes: page(''), contentType: 'text/html; charset=windows-1251' });
    expect(fetched.segments[0].text).toBe('Цена');
  });

  it('names the cause and the setting when bytes do not decode', async () => {
    expect((await pageOf(page(''))).warnings).toEqual([
      { code: 'undecodable-bytes', message: expect.stringContaining('--encoding') },
    ]);
  });
});

describe('form controls', () => {
  it.each([
    ['an input', '<input value="Acme"><input type="hidden" value="token"><input type="submit" value="Go">', ['Acme']],
    [
      'a select',
      '<select><option>Works<option selected>Supplies</select><select><option>Unchosen</select>',
      ['Supplies'],
    ],
    ['a text area', '<textarea>One\nTwo</textarea>', ['One', 'Two']],
    [
      'radio buttons',
      '<input type=radio> Open <input type=radio checked> Restricted <input type=radio> Other',
      ['Restricted'],
    ],
    [
      'wrapped boxes',
      '<label><input type=checkbox checked>Health</label><br><label><input type=checkbox>Defence</label>',
      ['Health'],
    ],
    ['boxes after their options', 'Yes <input type=radio> No <input type=radio checked>', ['No']],
    [
      'boxes in their own cells',
      '<table><tr><td><input type=radio><td>Works<tr><td><input type=radio checked><td>Goods</table>',
      ['Goods'],
    ],
    [
      'a box with no text',
      '<table><tr><td>Lots<td><input type=checkbox checked><tr><td>Next<td>1</table>',
      ['Lots', '☑', 'Next', '1'],
    ],
    ['typed boxes', 'Variants: ☐ yes ☒ no', ['Variants:|no']],
    ['typed squares', 'Type: □ Works ■ Goods □ Services', ['Type:|Goods']],
    ['a square that is a bullet', '■ Goods', ['■ Goods']],
    [
      'a literal x',
      '<div>Type:<div><span></span>Works</div><div><span>x</span>Services</div><div><span></span>Goods</div></div>',
      ['Type:', 'Services'],
    ],
    ['an x that multiplies', '<span>3</span> <span>x</span> <span>desk</span>', ['3|x|desk']],
  ])('reads only what is chosen: %s', async (_, html, lines) => {
    expect(await linesOf(`<div>${html}</div>`)).toEqual(lines);
  });
});

describe('selectors', () => {
  const html = '<body><script></script><table><tr><td><font>A<td><font>B<tr><td>C</table><div id="x"><p>D<p>E</div>';

  it('work as copied from a browser, which adds tbody and closes cells', async () => {
    const page = await pageOf(html);
    const [box] = page.select('body > table > tbody > tr:nth-child(1) > td:nth-child(2)');
    expect(page.segments.slice(box.start, box.end).map(({ text }) => text)).toEqual(['B']);
  });

  it("locate each text in a browser's tree", async () => {
    const page = await pageOf(html);
    const $ = load(html);
    expect(page.segments.map(({ box }) => $(page.locate(box)).text())).toEqual(['A', 'B', 'C', 'D', 'E']);
  });
});

describe('bad input', () => {
  it.each([
    ['', 'the file is empty'],
    ['\ufeff \r\n', 'the file is empty'],
    [`<meta charset="windows-1251"><p>${'Заказчик '.repeat(3)}`, 'its bytes are UTF-8'],
    ['GIF89a\x01\0\x01\0', 'binary file'],
    ['PK\x03\x04\0\0', 'the file is cut off'],
    ['<div>'.repeat(100_000), 'limit of 1,000 nested elements'],
    ['<br>'.repeat(500_001), 'limit of 500,000 elements'],
    ['a\n'.repeat(200_001), 'limit of 200,000 texts'],
    [`<p>${'a: '.repeat(300_000)}`, 'limit of 100,000 colons'],
    [Buffer.alloc(20_000_001, 'a'), 'limit of 20 MB'],
  ])('is refused by name and cause (%#)', async (content, cause) => {
    await expect(pageOf(content, 'bad.html')).rejects.toThrow(new RegExp(`^bad.html: .*${cause}`));
  });

  it('takes absurd spans in its stride', async () => {
    const row = '<tr><td colspan="999999999" rowspan="999999999">a<td colspan="-5" rowspan="x">b';
    expect(await linesOf(`<table>${row.repeat(2000)}</table>`)).toHaveLength(4000);
  });

  const tags = 'table tr td th thead dl dt dd p b span h2 br li ul label select option textarea pre sup'.split(' ');
  const token = fc.oneof(
    fc.constantFrom(...tags).map((tag) => `<${tag}>`),
    fc.constantFrom(...tags).map((tag) => `</${tag}>`),
    fc.constantFrom(
      'Price',
      ':',
      ': ',
      ' = ',
      'II.1)',
      '1.',
      '? ',
      'x',
      '☐',
      '☒',
      '5 EUR',
      ', Fax: ',
      '<input type=radio checked>',
      '__proto__',
      'constructor: ',
    ),
    fc.string({ unit: 'grapheme', maxLength: 8 }),
  );

  it('never breaks the reader, the learner or the extractor, and no value is invented', async () => {
    const property = fc.asyncProperty(fc.array(token, { maxLength: 80, size: 'max' }), async (tokens) => {
      const page = await pageOf(`<div>${tokens.join('')}`).catch((error) => expect(error).toBeInstanceOf(InputError));
      if (!page?.segments) return;
      for (const [at, { index, box }] of page.segments.entries()) {
        expect(index === at && box.start <= at && at < box.end).toBe(true);
      }
      const text = page.segments
        .filter(({ furniture }) => !furniture)
        .map((segment) => segment.text)
        .join('')
        .replace(/\s/g, '');
      for (const { value } of createExtractor(learn([page], { language: 'en' })).analyse(page, { explain: true }).record
        .pairs) {
        expect(text).toContain(value.replace(/\s/g, ''));
      }
    });
    await fc.assert(property, { seed: 2027, numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
  });
});
