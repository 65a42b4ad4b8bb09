import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readPdf } from '../../shared/extraction/read/pdf.js';
import { joinLines } from '../../shared/extraction/read/pdf-join.js';
import { rowsOf } from '../../shared/extraction/read/pdf-rows.js';
import { pageOf, printed, untuned, untunedRecords } from '../support/pages.js';
import { buildPdf, draw, drawLines } from '../support/pdf.js';

const stroked = (x, y, width, height) => `${x} ${842 - y - height} ${width} ${height} re S\n`;
const filled = (x, y, width, height) =>
  [
    [x, y, width, 0.5],
    [x, y + height, width, 0.5],
    [x, y, 0.5, height],
    [x + width, y, 0.5, height],
  ]
    .map((side) => stroked(...side).replace('S', 'f'))
    .join('');

/** A table whose cells are lists of lines. They are drawn line by line across it, so only its rules tell them apart. */
function ruled(rows, edges, top = 150, border = stroked) {
  let [content, y] = ['', top];
  for (const row of rows) {
    const lines = Math.max(...row.map(({ length }) => length));
    for (let line = 0; line < lines; line++)
      for (const [at, cell] of row.entries())
        if (cell[line]) content += draw(cell[line], edges[at] + 4, y + 12 + 12 * line);
    for (const at of row.keys()) content += border(edges[at], y, edges[at + 1] - edges[at], 12 * lines + 5);
    y += 12 * lines + 5;
  }
  return content;
}

const textsOf = async (...pages) => (await pageOf(buildPdf(pages))).segments.map(({ text }) => text);

describe('a ruled table', () => {
  const FORM = [
    [['Reference'], ['T-1001']],
    [['Name of the contracting', 'authority'], ['Ashby Council']],
    [['Title'], ['Repairs to the bridge over the Mill', 'Brook and its paths']],
    [['Closing date'], ['21 May 2024']],
  ];

  test.each([stroked, filled])('keeps its cells apart, and their wrapped lines together (%#)', async (border) => {
    expect(printed(await untuned(buildPdf([ruled(FORM, [50, 164, 325], 150, border)])))).toEqual(
      FORM.map((row) => row.map((lines) => lines.join(' '))),
    );
  });

  test('is followed over a page, with its empty cells and its repeated head', async () => {
    const [head, edges] = [
      [['Lot'], ['Supplier'], ['Remarks'], ['Contract value']],
      [50, 80, 175, 250, 350],
    ];
    const first = ruled([head, [['1'], ['Thornwick Civil', 'Engineering Ltd'], [], ['900 GBP']]], edges, 650);
    const second = ruled([head, [['2'], ['Beta Paving Ltd', '4 Mill Lane'], ['None'], ['700 GBP']]], edges);
    const [{ notice }] = await untunedRecords([buildPdf([draw('Buyer: Ashby Council', 50, 600) + first, second])]);
    expect(notice.awards).toMatchObject([
      { suppliers: [{ name: 'Thornwick Civil Engineering Ltd' }], value: { amount: 900 } },
      { suppliers: [{ name: 'Beta Paving Ltd' }], value: { amount: 700 } },
    ]);
  });

  test('may stand in a border around the page, and have underlined words', async () => {
    const decorated = `${stroked(30, 100, 530, 700)}${stroked(170, 208, 30, 0)}${ruled(FORM, [50, 164, 325])}`;
    expect(await textsOf(draw('Contract notice', 50, 130) + decorated)).toEqual([
      'Contract notice',
      ...FORM.flat().map((lines) => lines.join(' ')),
    ]);
  });
});

test('a narrow gap parts two cells where a column starts', async () => {
  const rows = [
    ['Title', 'Road salt'],
    ['Closing date', '21 May 2024'],
  ];
  const page = rows.map(([label, value], at) => draw(label, 50, 200 + 20 * at) + draw(value, 114, 200 + 20 * at));
  expect(await textsOf(page.join(''))).toEqual(rows.flat());
});

test('panels side by side are read one after the other', async () => {
  const lines = (side) =>
    ['Opened', 'Closed', 'Place', 'Lots', 'Bids', 'Term', 'Fee'].map((label) => `${label}: ${side}`);
  const right = lines('B').map((line, at) => draw(line, 300, 203 + 17 * at));
  expect(await textsOf(drawLines(lines('A'), 50, 200) + right.join(''))).toEqual([...lines('A'), ...lines('B')]);
});

describe('scripts', () => {
  /** Each cell's glyphs are given as they look from the left, and drawn one by one. */
  const read = (...rows) => {
    const items = rows.flatMap((cells, row) =>
      cells.flatMap((glyphs, cell) =>
        [...glyphs].flatMap((text, at) => {
          const place = { x: 50 + 250 * cell + 4 * at, y: 100 + 12 * row, width: 4, size: 10 };
          return text === ' ' ? [] : { text, ...place, bold: false, italic: false };
        }),
      ),
    );
    return rowsOf({ width: 595, height: 842, items, rules: [] }, 1).map(({ cells }) => cells);
  };
  const textOf = (lines) =>
    joinLines(lines, new Set())
      .map(({ text }) => text)
      .join('');
  const cellsOf = (...cells) => read(cells)[0].map((cell) => textOf([cell]));
  const backwards = (text) => [...text].reverse().join('');

  test('Hebrew is read from the right, with its figures and brackets as they were typed', () => {
    expect(cellsOf(`(${backwards('חדש')}) 17/2024 ${backwards('מכרז')}`, backwards('מספר המכרז'))).toEqual([
      'מספר המכרז',
      'מכרז 17/2024 (חדש)',
    ]);
  });

  test('joined Arabic letters become plain ones, also on a page in Latin script', () => {
    expect(cellsOf('Tender number', '\ufee2\ufed7\ufead')).toEqual(['Tender number', 'رقم']);
  });

  test('Chinese gets its characters for radicals, and no space where it wraps', () => {
    expect(textOf(read(['江\u2ec4\u2f08\u2ea0医'], ['院']).flat())).toBe('江西人民医院');
  });

  test('a glyph with no letter is marked as lost in a word, and dropped as a bullet', () => {
    expect(cellsOf('\0 Of\0ce chairs')[0].trim()).toBe('Of\ufffdce chairs');
  });
});

test('no rules, however they cross, lose a word or repeat it', async () => {
  const place = (most) => fc.integer({ min: 0, max: most });
  const boxes = fc.array(fc.tuple(place(5), place(8), place(3), place(4)), { maxLength: 25 });
  const spots = fc.uniqueArray(fc.tuple(place(7), place(23)), { minLength: 1, maxLength: 30, selector: String });
  const word = (at) => `Item${'abcdef'[at % 6]}${'aeiou'[Math.floor(at / 6)]}`;
  await fc.assert(
    fc.asyncProperty(boxes, spots, async (frames, places) => {
      const rules = frames.map(([x, y, wide, tall]) => stroked(50 + 60 * x, 150 + 40 * y, 60 * wide, 40 * tall));
      const words = places.map(([x, y], at) => draw(word(at), 54 + 60 * x, 163 + 20 * y));
      const { segments } = await readPdf({ uri: 'a.pdf', bytes: buildPdf([[...rules, ...words].join('')]) });
      expect(segments.flatMap(({ text }) => text.split(' ')).sort()).toEqual(places.map((_, at) => word(at)).sort());
    }),
    { seed: 7, numRuns: 60 },
  );
});
