import { meanOf } from '../../model/mean.js';
import { type Cell, type Row, textOf } from './pdf-rows.js';

/** Text that runs down a part of a page, in the order of its drawing. */
interface Column {
  cells: Cell[];
  left: number;
  right: number;
}

// Distances are in multiples of the type size.
const JUMP_UP = 3;
const WIDEST_GUTTER = 5;
/** Columns of one page are about as wide as each other, and a line that fills one has this share of it. */
const FULL = 0.8;
const FEWEST_WRAPS = 4;
/** No cell of a table has so many lines. */
const LONG = 20;
const PANEL = 6;

const columnOf = (cells: Cell[]): Column => ({
  cells,
  left: cells.reduce((least, { left }) => Math.min(least, left), Infinity),
  right: cells.reduce((most, { right }) => Math.max(most, right), 0),
});

/** A page's cells as they were drawn, cut wherever the pen goes back up. */
function descentsOf(rows: Row[]): Cell[][] {
  const descents: Cell[][] = [];
  for (const cell of rows.flatMap(({ cells }) => cells).sort((a, b) => a.drawnFrom - b.drawnFrom)) {
    const last = descents.at(-1)?.at(-1);
    if (last && cell.y > last.y - JUMP_UP * cell.size) descents.at(-1)?.push(cell);
    else descents.push([cell]);
  }
  return descents;
}

/** Its sentences go on from one full line to the next, which the entries of a list do not. */
function isRunningText({ cells, left, right }: Column): boolean {
  const wraps = cells.filter((cell, at) => {
    const next = cells[at + 1];
    return next && cell.right - cell.left > FULL * (right - left) && /^[\p{Ll}\p{Lo}]/u.test(textOf(next));
  });
  return wraps.length >= FEWEST_WRAPS;
}

/** The lines of two panels seldom share a baseline, as those of a column of labels and a column of values do. */
function arePanels(first: Column, second: Column): boolean {
  const baselines = new Set(second.cells.flatMap(({ y }) => [-1, 0, 1].map((step) => Math.round(y) + step)));
  const opposite = first.cells.filter(({ y }) => y <= (second.cells.at(-1)?.y ?? 0) + 1);
  return opposite.length >= PANEL && meanOf(opposite, ({ y }) => baselines.has(Math.round(y))) < 0.6;
}

/** The end of one descent and the start of the next, if the text goes on from one to the other. */
function neighbours(before: Cell[], after: Cell[]): [Column, Column] | undefined {
  const { y: bottom, size } = before.at(-1) as Cell;
  const edge = columnOf(after.filter(({ y }) => y <= bottom)).left;
  const first = columnOf(before.slice(before.findLastIndex(({ right }) => right >= edge) + 1));
  const end = after.findIndex(({ left }) => left < first.right);
  const second = columnOf(end < 0 ? after : after.slice(0, end));
  const share = (second.right - second.left) / (first.right - first.left);
  const isLong = first.cells.length >= LONG;
  const areAlike = share > (isLong ? 0 : FULL) && share < 1 / FULL;
  const flows = isRunningText(first) || (isLong && isRunningText(second));
  const isNewspaper = areAlike && flows && edge - first.right < WIDEST_GUTTER * size;
  const isRuled = after[0]?.frame && after[0].frame.table === before.at(-1)?.frame?.table;
  return (isNewspaper || arePanels(first, second)) && !isRuled ? [first, second] : undefined;
}

/** Each set of columns that stand side by side on a page. */
function spreadsOf(rows: Row[]): Column[][] {
  const spreads: Column[][] = [];
  const descents = descentsOf(rows);
  for (let at = 1; at < descents.length; at++) {
    const pair = neighbours(descents[at - 1] as Cell[], descents[at] as Cell[]);
    if (!pair) continue;
    const open = spreads.at(-1);
    if (open?.at(-1)?.cells.includes(pair[0].cells.at(-1) as Cell)) open.push(pair[1]);
    else spreads.push(pair);
  }
  return spreads;
}

/** The rows of a page with one spread set as a single column, on a page as narrow as that. */
function unfolded(rows: Row[], spread: Column[]): Row[] {
  const { left, right } = spread[0] as Column;
  const places = new Map(spread.flatMap(({ cells }, at) => cells.map((cell) => [cell, at] as const)));
  const partOf = (place?: number): Row[] =>
    rows.flatMap((row) => {
      const [first, ...others] = row.cells.filter((cell) => places.get(cell) === place);
      return first ? { ...row, cells: [first, ...others] } : [];
    });
  const moved = (row: Row, dx: number, dy: number): Row => {
    for (const cell of row.cells) Object.assign(cell, { left: cell.left + dx, right: cell.right + dx, y: cell.y + dy });
    return { ...row, y: row.y + dy };
  };
  const [rest, parts] = [partOf(undefined), spread.map((_, place) => partOf(place))];
  const bottom = Math.max(...parts.map((part) => (part.at(-1) as Row).y));
  const column: Row[] = [];
  for (const [place, part] of parts.entries()) {
    const [last, top] = [column.at(-1), part[0] as Row];
    const [dx, dy] = [left - (spread[place] as Column).left, last ? last.y + top.cells[0].size - top.y : 0];
    const margin = part.length >= PANEL ? (spread[place] as Column).right + dx : undefined;
    for (const row of part) column.push({ ...moved(row, dx, dy), pageWidth: right, margin });
  }
  const longer = (column.at(-1) as Row).y - bottom;
  const below = rest.filter(({ y }) => y > bottom).map((row) => moved(row, 0, longer));
  return [...rest.filter(({ y }) => y <= bottom), ...column, ...below];
}

/** Puts text that is set in newspaper columns or in panels in the order in which it is read. */
export function inReadingOrder(pages: Row[][]): Row[] {
  let narrowWidth = 0;
  return pages.flatMap((rows) => {
    const spreads = spreadsOf(rows);
    narrowWidth = spreads.at(-1)?.[0]?.right ?? narrowWidth;
    if (spreads.length > 0) return spreads.reduce(unfolded, rows);
    // The text may end in the first column of a later page.
    const fits = rows.every(({ cells }) => cells.every(({ right, size }) => right < narrowWidth + size));
    if (!fits) narrowWidth = 0;
    return fits ? rows.map((row) => ({ ...row, pageWidth: narrowWidth })) : rows;
  });
}
