import { type Frame, framesOf } from './pdf-frames.js';
import { asRead, withTurnedStretches } from './pdf-scripts.js';
import type { PdfItem, PdfPage } from './pdf-text.js';

export interface PdfRun {
  /** Starts with a space when one parts it from the run before. */
  text: string;
  bold: boolean;
  italic: boolean;
}

/** Text on one baseline with no wide gap in it. */
export interface Cell {
  runs: PdfRun[];
  y: number;
  left: number;
  right: number;
  /** The size of most of its text. */
  size: number;
  /** The width of the word that it starts with. */
  firstWord: number;
  /** Where its first and last items come in the page's order of drawing. */
  drawnFrom: number;
  drawnTo: number;
  frame: Frame | undefined;
}

export interface Row {
  page: number;
  y: number;
  /** The share of the page's height above it. */
  depth: number;
  pageWidth: number;
  /** Where the lines of its panel end, if it is in one. */
  margin?: number | undefined;
  cells: [Cell, ...Cell[]];
}

// Distances are in multiples of the type size.
const SAME_BASELINE = 0.5;
const WORD_GAP = 0.12;
const CELL_GAP = 1.4;
/** Enough to part two cells when other text was drawn between them, or when a column starts there. */
const NARROW_CELL_GAP = 0.5;
/** A bullet or a number stays with its text, however far a tab sets them apart. */
const MARKER = /^(?:[-–•▪·*\uf0a7\uf0b7]|\(?(?:\d\d?|[a-z]|[IVX]{1,4})(?:\.\d\d?){0,4}[.)]{1,2}|\d\d?(?:\.\d){1,4})$/;

const TICK_BOX = /^[☐☑☒]/;

type Drawn = PdfItem & { order: number; frame: Frame | undefined };

export const textOf = (cell: Cell): string => cell.runs.map(({ text }) => text).join('');

export function addRun(runs: PdfRun[], run: PdfRun): void {
  const last = runs.at(-1);
  if (last && last.bold === run.bold && last.italic === run.italic) last.text += run.text;
  else runs.push({ ...run });
}

/** Chinese and Japanese wrap at any character. Thai wraps between words, and does not show where they end. */
const FIRST_WORD = /^(?:[\u3000-\u9fff].?|[\u0e00-\u0e7f]{1,6}|[^ \u3000-\u9fff]*)/;

function cellsOf(items: Drawn[], startsColumn: (x: number) => boolean): Cell[] {
  const cells: Cell[] = [];
  let previous: Drawn | undefined;
  let longest = 0;
  for (const item of items) {
    const { x, width, size, bold, italic, order, frame } = item;
    const text = item.text.trim();
    let cell = cells.at(-1);
    const last = cell?.runs.at(-1);
    // Text drawn twice, a little apart, is a font's missing bold.
    if (last && previous?.text === item.text && x - previous.x < Math.min(size * 0.15, width / 2)) {
      if (last.text.trim() === text) last.bold = true;
      continue;
    }
    const gap = cell ? (x - cell.right) / size : 0;
    const followsMarker = items[0] === previous && MARKER.test(previous?.text.trim() ?? '') && gap < 4;
    const widest = cell && Math.abs(cell.drawnTo - order) === 1 && !startsColumn(x) ? CELL_GAP : NARROW_CELL_GAP;
    // Tick boxes and their options are one value, however they are spaced.
    const isOption =
      cell && TICK_BOX.test(cell.runs[0]?.text ?? '') && (TICK_BOX.test(text) || /[☐☑☒]$/.test(last?.text ?? ''));
    if (!cell || cell.frame !== frame || (gap > widest && !followsMarker && !isOption)) {
      cell = { runs: [], y: item.y, left: x, right: x, size, firstWord: 0, drawnFrom: order, drawnTo: order, frame };
      cells.push(cell);
      longest = 0;
    }
    const spaced =
      cell.runs.length > 0 && (gap > WORD_GAP || item.text.startsWith(' ') || previous?.text.endsWith(' '));
    addRun(cell.runs, { text: spaced ? ` ${text}` : text, bold, italic });
    cell.right = Math.max(cell.right, x + width);
    cell.drawnTo = order;
    if (text.length > longest) [cell.size, longest] = [size, text.length];
    previous = item;
  }
  for (const cell of cells) {
    const text = textOf(cell);
    cell.firstWord = ((cell.right - cell.left) * (FIRST_WORD.exec(text)?.[0].length ?? 0)) / text.length;
  }
  return cells;
}

/** A page's printed lines from top to bottom, in whatever order their text was drawn. */
export function rowsOf(printed: PdfPage, page: number): Row[] {
  const read = asRead(printed);
  const [{ items, width, height, isMirrored }, frames] = [read, framesOf(read)];
  const groups: { main: Drawn; items: Drawn[] }[] = [];
  for (const item of items
    .map((drawn, order) => ({ ...drawn, order, frame: frames[order] }))
    .sort((a, b) => a.y - b.y)) {
    const group = groups.at(-1);
    if (group && item.y - group.main.y <= SAME_BASELINE * Math.max(item.size, group.main.size)) {
      group.items.push(item);
      // A superscript does not set the baseline.
      if (item.width > group.main.width) group.main = item;
    } else groups.push({ main: item, items: [item] });
  }
  let order = 0;
  for (const item of groups.flatMap(({ items }) => items.sort((a, b) => a.x - b.x))) {
    // A field's value counts as drawn right after the text before it.
    order = item.filledIn ? order + 1 / items.length : item.order;
    item.order = order;
  }
  const lines = groups.map((group) => withTurnedStretches(group.items, isMirrored));
  const columns = new Set(
    lines.flatMap((line) => cellsOf(line, () => false).slice(1)).map(({ left }) => Math.round(left * 2)),
  );
  return groups.map(({ main: { y } }, at) => ({
    page,
    y,
    depth: y / height,
    pageWidth: width,
    cells: cellsOf(lines[at] as Drawn[], (x) => columns.has(Math.round(x * 2))) as Row['cells'],
  }));
}
