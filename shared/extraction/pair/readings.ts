import { flatMapped } from '../../model/lists.js';
import { interned } from '../../model/memoize.js';
import type { Chunk } from './chunk.js';
import { type Cell, isMarked, type Reading, type Region, type Row, widthOf } from './regions.js';
import { SETTING } from './setting.js';
import { noteFeatures, type Ruling, type Weights } from './weights.js';
import { FIGURE, WORDING } from './wording.js';

const MAX_HEAD_PARTS = 4;
const MAX_HEAD_LENGTH = 200;
/** The first rows of a body say enough. */
const ROWS_JUDGED = 4;
/** The traits of cells that count. All of a model's clues count too. */
const TELLING = new Set([
  ...['no words', 'has digits', 'has a long number or a date', 'a web or e-mail address', 'over 35 letters'],
  ...['over 70 letters', 'ends like a sentence', 'ends with a colon', 'in a th, dt or label', 'emphasised'],
  ...['a link or button', 'in a heading', 'in a form field', 'in a menu or a side bar', 'its class names a label'],
  'has a section number',
]);
const TRAITS = WORDING.names.length + SETTING.names.length;

const isShort = ({ chunks }: Cell): boolean =>
  chunks.length <= MAX_HEAD_PARTS && chunks.every(({ text }) => text.length <= MAX_HEAD_LENGTH);

/** A `th` or `dt` beside a plain cell names that cell, and a row that starts with a code or a number is no head. */
export const mayReadDown = ({ rows: [{ box, cells }] }: Region): boolean =>
  cells.length > 1 &&
  cells[0].box.start === box.start &&
  !(cells[0].chunks[0].segment.term && !cells[1]?.chunks[0].segment.term) &&
  cells.every(isShort);

/** A sign alone heads the rows' numbers, and says nothing against a head. */
const isCounter = ({ chunks: [{ text }] }: Cell): boolean => text.length < 3 && /^[#№]/.test(text);

const isTerm = ({ chunks }: Cell): boolean => chunks[0].segment.term;
const hasFigure = ({ chunks }: Cell): boolean => (chunks[0].wording & FIGURE) > 0;

const sameLook = (a: Cell | undefined, b: Cell | undefined): boolean =>
  a?.box.name === b?.box.name && a?.chunks[0].path === b?.chunks[0].path;

function shapeOf({ rows, heads }: Region): Record<string, boolean> {
  const [head, body] = [rows[0], rows[heads] as Row];
  const width = widthOf(head);
  const marked = isMarked(head) && !isMarked(body);
  return {
    'any region': true,
    'two columns': width === 2,
    'an odd number of columns': width % 2 === 1,
    'five columns or more': width > 4,
    'one row under the head': rows.length === heads + 1,
    'a head of several rows': heads > 1,
    'a table': head.box.tag === 'tr',
    'plain text': head.box.tag === 'line',
    'the head has a box of its own': head.box.parent !== body.box.parent,
    'the head stands out': marked,
    'the head stands out over three columns': marked && width > 2,
    'a row of terms over plain rows': width > 2 && head.cells.every(isTerm) && !body.cells.slice(1).some(isTerm),
    'the first column counts the rows':
      width > 2 && /^0?1\.?$/.test(body.cells[0].chunks[0].text) && !/\d/.test(head.cells[0].chunks[0].text),
    'words over figures': width > 2 && !head.cells.some(hasFigure) && body.cells.some(hasFigure),
    'three rows or more under the head': rows.length > heads + 2,
    'the head has empty cells': head.cells.length < width,
    "the head's cells are alike": sameLook(head.cells[0], head.cells[1]),
    "the body's cells are alike": sameLook(body.cells[0], body.cells[1]),
    'the head is set like the body': head.cells.every((cell, at) => sameLook(cell, body.cells[at])),
    "the head's cells have several texts": head.cells.some(({ chunks }) => chunks.length > 1),
    "the body's cells have many texts": body.cells.some(({ chunks }) => chunks.length > 6),
    'the first column repeats a text': rows[heads + 1]?.cells[0].chunks[0].text === body.cells[0].chunks[0].text,
  };
}

const PARITIES = ['odd', 'even'];
const PARTS = ['head', 'body'];

/** A text's feature in the odd or the even cells of a part, by its place and its names for any width and for two columns. */
interface CellFeature {
  feature: number;
  name: string;
  ofTwoColumns: string;
}

const tellingFeatures = new WeakMap<Weights, CellFeature[][][]>();

/** The features that count, by part and parity. */
function tellingOf(weights: Weights): CellFeature[][][] {
  const known = tellingFeatures.get(weights);
  if (known) return known;
  const { features, clues } = weights;
  const telling = [...features.entries()].filter(([feature, name]) =>
    feature < TRAITS ? TELLING.has(name) : feature >= features.length - clues.length,
  );
  const named = PARTS.map((part) =>
    PARITIES.map((cells) =>
      telling.map(([feature, name]) => ({
        feature,
        name: interned(`${cells} cells of the ${part}: ${name}`),
        ofTwoColumns: interned(`${cells} cells of the ${part}, of two columns: ${name}`),
      })),
    ),
  );
  tellingFeatures.set(weights, named);
  return named;
}

/** Notes the features that speak for or against reading a region down its columns. */
function noteRegion(region: Region, weights: Weights, note: (name: string, amount: number) => void): void {
  const shape = shapeOf(region);
  for (const name in shape) if (shape[name]) note(name, 1);
  const { rows, heads } = region;
  const telling = tellingOf(weights);
  const shares = new Float64Array(weights.features.length);
  [rows.slice(0, heads), rows.slice(heads, heads + ROWS_JUDGED)].forEach((some, part) => {
    for (let parity = 0; parity < PARITIES.length; parity++) {
      const cells = flatMapped(some, ({ cells }) =>
        cells.filter((cell) => cell.box.position % 2 === parity && !isCounter(cell)),
      );
      shares.fill(0);
      for (const { chunks } of cells) {
        noteFeatures(chunks[0], (feature, amount) => {
          (shares[feature] as number) += amount / cells.length;
        });
      }
      for (const { feature, name, ofTwoColumns } of telling[part]?.[parity] ?? []) {
        const share = shares[feature];
        if (!share) continue;
        note(name, share);
        // Two columns are the hard case: "Name" and "Value" head a table that is read across.
        if (widthOf(rows[0]) === 2) note(ofTwoColumns, share);
      }
    }
  });
}

export function regionFeatures(region: Region, weights: Weights): Map<string, number> {
  const found = new Map<string, number>();
  noteRegion(region, weights, (name, amount) => found.set(name, amount));
  return found;
}

/** The log odds that a region is read down its columns, and not in the order of its texts. */
export function downScore(region: Region, weights: Weights): number {
  if (!mayReadDown(region)) return Number.NEGATIVE_INFINITY;
  let score = 0;
  noteRegion(region, weights, (name, amount) => {
    score += amount * (weights.stored.regions[name] ?? 0);
  });
  return score;
}

/** The role that a reading gives to the first text of each cell. `down` has its own, and `nested` gives none. */
export function* rulingsOf({ rows }: Region, reading: Reading): Iterable<[Chunk, Ruling]> {
  if (reading === 'down' || reading === 'nested') return;
  for (const row of rows) {
    // A head over labels and values, such as "Name" and "Value".
    if (reading !== 'none' && row === rows[0] && isMarked(row) && !isMarked(rows[1] as Row)) continue;
    for (const [at, { box, chunks }] of row.cells.entries()) {
      const place = box.tag === 'run' ? box.column : box.position;
      if (reading === 'none') for (const chunk of chunks) yield [chunk, 'its region has no pairs'];
      else if (reading === 'across' ? place === 0 : place % 2 === 0) yield [chunks[0], 'its region has labels here'];
      // A value's cell may start with a label of its own.
      else if ((reading === 'alternating' || at === 1) && !chunks[0].mark && (chunks.length === 1 || !chunks[0].match))
        yield [chunks[0], 'its region has values here'];
    }
  }
}
