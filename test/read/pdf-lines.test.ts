import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync, deflateSync, constants as zlib } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readPdfLines } from '../../shared/extraction/read/pdf-lines.js';
import { buildPdf, draw, drawLines, stream } from '../support/pdf.js';

const read = (bytes) => readPdfLines({ uri: 'notice.pdf', bytes });
const show = ({ runs }) =>
  runs.map((run, at) => (at > 0 && run.cell !== runs[at - 1].cell ? ' |' : '') + run.text).join('');
const linesOf = async (...pages) => (await read(buildPdf(pages))).map(show);
const FULL =
  'The town of Exampleton wishes to buy benches, bins and lamps for the park that lies between the river and the old';

describe('lines', () => {
  test('gives styled runs, headings and positions', async () => {
    const page =
      draw('Contract notice', 50, 150, { size: 16 }) +
      draw('Buyer:', 50, 180, { font: 'bold' }) +
      draw('Exampleton Town Council', 85, 180) +
      draw('Procedure:', 50, 200, { font: 'italic' });
    expect(await read(buildPdf([page]))).toMatchObject([
      { page: 1, line: 1, heading: true },
      {
        line: 2,
        heading: false,
        runs: [
          { text: 'Buyer:', bold: true },
          { text: ' Exampleton Town Council', bold: false },
        ],
      },
      { line: 3, runs: [{ italic: true }] },
    ]);
  });

  test('joins a wrapped line, and no line that ended early', async () => {
    expect(await linesOf(drawLines([FULL, 'Market Hall.', 'benches: 12', 'bins: 4'], 50, 200))).toEqual([
      `${FULL} Market Hall.`,
      'benches: 12',
      'bins: 4',
    ]);
  });

  test('joins the lines of one paragraph that is spaced wider than the others', async () => {
    const others = drawLines(['Benches: 12', 'Bins: 4', 'Lamps: 8', 'Gates: 2'], 50, 300);
    const [line] = await linesOf(draw(FULL, 50, 200) + draw('Market Hall.', 50, 218) + others);
    expect(line).toBe(`${FULL} Market Hall.`);
  });

  test('joins a long line that stops in a phrase, in a column that is narrower than the page', async () => {
    const title = ['Supply of benches, bins and lamps for the river park of', 'Exampleton'];
    const [line] = await linesOf(drawLines(title, 50, 200) + draw(`${FULL}.`, 50, 300));
    expect(line).toBe(title.join(' '));
  });

  test.each(['Estimated value: 500 EUR', '- twelve benches', 'II.1) Title'])(
    'starts a new line at "%s"',
    async (next) => {
      expect(await linesOf(drawLines([FULL, next], 50, 200))).toEqual([FULL, next]);
    },
  );

  test.each([
    ['pave-', 'ment', '', 'pavement'],
    ['Saint-', 'Denis', '', 'Saint-Denis'],
    ['2024-', '17', '', '2024-17'],
    ['sub-', 'way', 'See the sub-way.', 'sub-way'],
  ])('mends %s %s', async (end, start, elsewhere, word) => {
    const [line] = await linesOf(drawLines([`${FULL.slice(0, -8)} ${end}`, start], 50, 200) + draw(elsewhere, 50, 400));
    expect(line.split(' ').at(-1)).toBe(word);
  });

  test('drops running headers and footers, and joins a line across pages', async () => {
    const furniture = (page) =>
      draw('Invented Gazette 12/2025', 50, 40) + draw(`Printed today, sheet ${page}`, 50, 810);
    expect(await linesOf(furniture(1) + draw(FULL, 50, 760), furniture(2) + draw('market hall.', 50, 90))).toEqual([
      `${FULL} market hall.`,
    ]);
  });

  test.each(['1', '- 1 -', 'Page 1 of 1', '1/1'])('drops the page number "%s"', async (number) => {
    expect(await linesOf(draw('Title: Benches', 50, 200) + draw(number, 290, 810))).toEqual(['Title: Benches']);
  });

  test('keeps body lines that start or end every page', async () => {
    const page = (lot) => drawLines([`Lot ${lot}`, 'Title: Benches'], 50, 60) + draw(`Value: ${lot}00 EUR`, 50, 790);
    expect(await linesOf(page(1), page(2))).toHaveLength(6);
  });

  test('keeps rows apart when a column is drawn at a time', async () => {
    const page = drawLines(['Buyer', 'Deadline'], 50, 200) + drawLines(['Exampleton', '1 May 2025'], 250, 200);
    expect(await linesOf(page)).toEqual(['Buyer | Exampleton', 'Deadline | 1 May 2025']);
  });

  test('joins the lines of each table cell', async () => {
    const page =
      drawLines(['Name and address of the contracting', 'authority'], 50, 200) +
      drawLines(['Exampleton Town Council, Department of Parks, Gardens and Open', 'Spaces'], 230, 200) +
      draw('Deadline', 50, 226) +
      draw('1 May 2025', 230, 226);
    expect(await linesOf(page)).toEqual([
      'Name and address of the contracting authority | Exampleton Town Council, Department of Parks, Gardens and Open Spaces',
      'Deadline | 1 May 2025',
    ]);
  });

  test('reads a short cell that is centred beside a tall one', async () => {
    const page =
      draw('Description', 50, 206) +
      drawLines(['Benches and bins for the', 'park by the river'], 230, 200) +
      drawLines(['Estimated value', 'without VAT'], 50, 230) +
      draw('500 EUR', 230, 236);
    expect(await linesOf(page)).toEqual([
      'Description | Benches and bins for the park by the river',
      'Estimated value without VAT | 500 EUR',
    ]);
  });

  test('follows a table onto a page that does not repeat its head', async () => {
    const row = (lot, y) =>
      draw(`${lot}`, 50, y + 12) +
      drawLines(['Thornwick Civil', 'Engineering Ltd'], 150, y) +
      draw(`${lot},500 GBP`, 350, y + 12);
    const head = draw('Lot', 50, 670) + draw('Supplier', 150, 670) + draw('Price', 350, 670);
    expect(
      await linesOf(head + row(1, 690) + row(2, 720), row(3, 120) + row(4, 150) + draw('Bids: 4', 50, 190)),
    ).toEqual([
      'Lot | Supplier | Price',
      ...[1, 2, 3, 4].map((lot) => `${lot} | Thornwick Civil Engineering Ltd | ${lot},500 GBP`),
      'Bids: 4',
    ]);
  });

  const PROSE = 'benches and lamps for the old park';
  const prose = (count) => Array(count).fill(PROSE);

  test('reads newspaper columns one after another, between a title and a closing line', async () => {
    const columns = [
      ['Buyer: Exampleton', 'Title: Benches and bins for the park', ...prose(6)],
      [...prose(6), 'Deadline: 1 May 2025', 'Place: The river bank that lies by the'],
      [...prose(2), 'Lots: 2'],
    ];
    const page = columns.map((lines, at) => drawLines(lines, 50 + 175 * at, 200)).join('');
    expect(await linesOf(draw(`${FULL}.`, 50, 170) + page + draw(FULL, 50, 330))).toEqual([
      `${FULL}.`,
      'Buyer: Exampleton',
      ['Title: Benches and bins for the park', ...prose(12)].join(' '),
      'Deadline: 1 May 2025',
      ['Place: The river bank that lies by the', ...prose(2)].join(' '),
      'Lots: 2',
      FULL,
    ]);
  });

  test('reads a last column of one short line, and one that is alone on its page', async () => {
    const first = drawLines(prose(24), 50, 200);
    expect(await linesOf(first + draw('Lots: 2', 225, 200))).toEqual([prose(24).join(' '), 'Lots: 2']);
    expect(await linesOf(first + drawLines(prose(24), 225, 200), drawLines(prose(3), 50, 200))).toEqual([
      prose(51).join(' '),
    ]);
  });

  test('keeps a short value beside a long label', async () => {
    expect(await linesOf(drawLines(prose(6), 50, 200) + draw('Yes', 225, 200))).toEqual([
      `${prose(6).join(' ')} | Yes`,
    ]);
  });

  test("reads what a form's fields hold, beside their labels", async () => {
    const states = '/AP << /N << /Yes 3 0 R /Off 3 0 R >> >>';
    const fields = [
      ['Buyer', '/FT /Tx /V (Exampleton)'],
      ['Remarks', '/FT /Tx'],
      ['Title', '/FT /Tx /Ff 4096 /V (Benches\\rand bins)'],
      ['Procedure', '/FT /Ch /Ff 131072 /Opt [[(1) (Open)] [(2) (Restricted)]] /V (2)'],
      ['Framework', `/FT /Btn /V /Yes /AS /Yes ${states}`],
      ['EU funds', `/FT /Btn /V /Off /AS /Off ${states}`],
      ['Hidden', '/FT /Tx /F 2 /V (draft)'],
      ['Password', '/FT /Tx /Ff 8192 /V (secret)'],
    ];
    const widgets = fields.map(
      ([name, entries], at) =>
        `<< /Subtype /Widget /T (${name}) /Rect [200 ${637 - 20 * at} 400 ${653 - 20 * at}] ${entries} >>`,
    );
    const labels = fields.map(([name], at) => draw(name, 50, 200 + 20 * at)).join('');
    const form = buildPdf([labels + draw('with one supplier', 220, 280)], {
      objects: [stream(Buffer.alloc(0)), ...widgets],
      page: `/Annots [${fields.map((_, at) => `${4 + at} 0 R`).join(' ')}]`,
    });
    expect((await read(form)).map(show)).toEqual([
      'Buyer | Exampleton',
      'Remarks',
      'Title | Benches and bins',
      'Procedure | Restricted',
      'Framework | ☑ with one supplier',
      'EU funds | ☐',
      'Hidden',
      'Password',
    ]);
  });

  test('leaves out a slanted watermark, and reads a page that lies on its side', async () => {
    const watermark = 'BT /bold 60 Tf 0.7 0.7 -0.7 0.7 100 300 Tm (DRAFT) Tj ET\n';
    const sideways = 'BT /plain 10 Tf 0 1 -1 0 200 50 Tm (Buyer: Exampleton) Tj 0 -12 Td (Lots: 2) Tj ET\n';
    expect(await linesOf(sideways + watermark)).toEqual(['Buyer: Exampleton', 'Lots: 2']);
  });

  test("reads several files at once, and leaves the caller's bytes alone", async () => {
    const files = ['One', 'Two', 'Three'].map((word) => buildPdf([draw(word, 50, 200)]));
    expect((await Promise.all(files.map(read))).flat().map(show)).toEqual(['One', 'Two', 'Three']);
    expect(files[0].toString('latin1', 0, 4)).toBe('%PDF');
  });
});

describe('refusals', () => {
  const good = buildPdf([draw('Buyer: Exampleton', 50, 200)]);
  const key = `<${'ab'.repeat(32)}>`;
  const encryption = `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >> /ID [<00> <00>]`;

  test.each([
    ['a scan', buildPdf(['0 0 100 100 re f']), /no text layer/],
    ['an encrypted file', buildPdf([draw('Secret', 50, 200)], { trailer: encryption }), /encrypted/],
    ['a cut file', good.subarray(0, -60), /cut short/],
    ['a damaged file', Buffer.from('%PDF-1.4\nnothing\n%%EOF'), /damaged/],
    ['too many pages', buildPdf(Array(301).fill(draw('Text', 50, 200))), /301 pages, and the limit is 300/],
  ])('names the cause for %s', async (_, bytes, cause) => {
    await expect(read(bytes)).rejects.toMatchObject({
      name: 'InputError',
      uri: 'notice.pdf',
      reason: expect.stringMatching(cause),
    });
  });

  test('stops a compression bomb, and reads the next file', async () => {
    const megabyte = deflateRawSync(Buffer.alloc(2 ** 20, ' '), { finishFlush: zlib.Z_FULL_FLUSH });
    const inner = Buffer.concat([Buffer.from([0x78, 0x9c]), ...Array(2000).fill(megabyte)]);
    const bomb = buildPdf([stream(deflateSync(inner), '/Filter [/FlateDecode /FlateDecode]')]);
    await expect(read(bomb)).rejects.toThrow(/within the limit of/);
    expect(await read(good)).toHaveLength(1);
  });
});

const reference = process.env.TENDERSIFT_REFERENCE;

test.skipIf(!reference)('real PDFs keep their reference, and their deadline beside its label', async () => {
  const set = join(reference, 'corpus/fr-boamp-pdf');
  const truth = JSON.parse(readFileSync(join(set, 'truth.json'), 'utf8'));
  for (const name of readdirSync(join(set, 'pages'))) {
    const lines = (await read(readFileSync(join(set, 'pages', name)))).map(show);
    expect(lines.join('\n')).toContain(truth[name].notice.reference);
    expect(lines).toContainEqual(expect.stringMatching(/Date limite de réception.* : .*2020/));
  }
});
