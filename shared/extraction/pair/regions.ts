import { blockOf, childTowards, holds } from '../read/boxes.js';
import type { Box } from '../read/page.js';
import type { Chunk } from './chunk.js';

export const READINGS = ['across', 'down', 'alternating', 'nested', 'none'] as const;
export type Reading = (typeof READINGS)[number];

export interface Cell {
  box: Box;
  chunks: [Chunk, ...Chunk[]];
}

/** Its empty cells are left out. */
export interface Row {
  box: Box;
  cells: [Cell, ...Cell[]];
  /** Where its chunks end. */
  end: number;
}

/** Rows that repeat one shape: a table or a part of one, in whatever tags. */
export interface Region {
  rows: [Row, ...Row[]];
  /** How many rows its head would have. */
  heads: number;
}

/** Cells lie no deeper in a row than this, unless it is a `tr`. Rows in rows are read to this depth too. */
const MAX_DEPTH = 6;
const MAX_NAME_LENGTH = 40;

const NO_ROWS: Box[] = [];

/** The rows that the chunk at `at` opens, outermost first. */
function rowBoxesAt(chunks: Chunk[], at: number): Box[] {
  const before = chunks[at - 1]?.last.index ?? -1;
  const block = blockOf((chunks[at] as Chunk).segment.box);
  if (block.tag === 'line') return [block];
  let rows: Box[] = NO_ROWS;
  let grid: Box | undefined;
  for (let box = block; box.parent && !holds(box.parent, before); box = box.parent) {
    if (box.parent.tag === 'tr') rows = rows === NO_ROWS ? [box.parent] : [box.parent, ...rows];
    else if (box.parent.end > box.end && block.depth - box.depth < MAX_DEPTH) grid ??= box.parent;
  }
  return rows.length > 0 || !grid ? rows : [grid];
}

function rowOf(box: Box, chunks: Chunk[], from: number): Row | undefined {
  if (box.children < 2) return undefined;
  const cells: Cell[] = [];
  let open: Cell | undefined;
  let end = from;
  for (let chunk = chunks[end]; chunk && holds(box, chunk.segment.index); chunk = chunks[++end]) {
    const cell: Box = open && holds(open.box, chunk.segment.index) ? open.box : childTowards(box, chunk.segment.box);
    if (cell === box || (chunk.start !== 'line' && cell !== open?.box && box.tag !== 'line')) return undefined;
    if (open?.box.column === cell.column) open.chunks.push(chunk);
    else {
      open = { box: cell, chunks: [chunk] };
      cells.push(open);
    }
  }
  const isRow = cells.length > 1 || (box.tag === 'tr' && cells[0]?.box.span === 1);
  return isRow ? { box, cells: cells as Row['cells'], end } : undefined;
}

const standsOut = ({ chunks: [{ segment }] }: Cell): boolean => segment.term || segment.emphasis;
export const isMarked = ({ cells }: Row): boolean => cells.length > 1 && cells.every(standsOut);
const hasWideCell = ({ cells }: Row): boolean => cells.some(({ box }) => box.span > 1);
const areAlike = (a: Cell, b: Cell | undefined): boolean => a.box.name === b?.box.name && standsOut(a) === standsOut(b);

/** Each kind of cell counts once, since an empty one is left out. */
const lookOf = ({ cells }: Row): string => [...new Set(cells.map((cell) => cell.box.name + standsOut(cell)))].join();
/** Most rows are alike cell by cell, which is quicker to see. */
const lookAlike = (a: Row, b: Row): boolean =>
  (a.cells.length === b.cells.length && a.cells.every((cell, at) => areAlike(cell, b.cells[at]))) ||
  lookOf(a) === lookOf(b);
export const widthOf = ({ box, cells }: Row): number =>
  box.tag === 'line' ? (cells.at(-1) as Cell).box.column + 1 : box.children;

/** Whether a row is the next line of a head whose cells span columns. */
const extendsHead = ({ rows, heads }: Region, row: Row): boolean =>
  rows.length === heads &&
  hasWideCell(rows.at(-1) as Row) &&
  row.box.span <= rows[0].box.span &&
  (isMarked(row) ? isMarked(rows[0]) : row.box.children < row.box.span && !hasWideCell(row));

function continues({ rows, heads }: Region, row: Row, from: number): boolean {
  const [head, last] = [rows[0], rows.at(-1) as Row];
  const { tag, parent } = row.box;
  const related = parent === last.box.parent || parent?.parent === last.box.parent?.parent;
  // A wide table's rows may have notes between them.
  const isWide = tag !== 'line' && rows.length > heads && widthOf(head) > 3 && row.box.name === last.box.name;
  if (tag !== head.box.tag || !related || (tag !== 'tr' && !isWide && from !== last.end)) return false;
  if (tag === 'tr' && parent !== last.box.parent && parent?.tag === 'table') return false;
  if (rows.length > heads && (isMarked(row) ? !isMarked(last) : false)) return false;
  if (rows.length === heads + 1 && !lookAlike(last, head) && lookAlike(row, head)) return false;
  if (tag === 'line') return parent === head.box.parent && widthOf(row) <= widthOf(head);
  if (widthOf(row) === widthOf(head) || (rows.length > heads && widthOf(row) === widthOf(last))) return true;
  // A column of buttons may have no head.
  const standsApart = isMarked(head) || parent !== head.box.parent;
  if (rows.length === heads && standsApart && widthOf(head) > 2 && widthOf(row) === widthOf(head) + 1) return true;
  // Cells from a row above reach into this one.
  return tag === 'tr' && row.box.span === head.box.span && !hasWideCell(row) && (heads > 1 || !hasWideCell(head));
}

/** Whether a row goes on with a wide table after one row with merged cells, such as a subtotal or a failed lot. */
const isInterruption = (open: Region, row: Row, table: Region | undefined, from: number): boolean =>
  !!table &&
  open.rows.length === 1 &&
  table.rows.length > table.heads &&
  widthOf(table.rows[0]) > 3 &&
  row.box.parent === table.rows.at(-1)?.box.parent &&
  !hasWideCell(row) &&
  continues(table, row, from);

/** The regions of a page, in the order in which they start. */
export function findRegions(chunks: Chunk[]): Region[] {
  const regions: Region[] = [];
  const openAtDepth = new Map<number, Region>();
  const interrupted = new Map<Region, Region>();
  const around: number[] = [];
  for (let at = 0; at < chunks.length; at++) {
    if (chunks[at]?.start !== 'line') continue;
    while (around.length > 0 && (around.at(-1) as number) <= at) around.pop();
    for (const box of rowBoxesAt(chunks, at)) {
      const row = around.length < 2 * MAX_DEPTH && rowOf(box, chunks, at);
      if (!row) continue;
      around.push(row.end);
      const open = openAtDepth.get(box.depth);
      if (open && open.rows[0].box.parent?.parent === box.parent?.parent && extendsHead(open, row)) {
        open.heads = open.rows.push(row);
      } else if (open && isInterruption(open, row, interrupted.get(open), at)) {
        const table = interrupted.get(open) as Region;
        table.rows.push(row);
        openAtDepth.set(box.depth, table);
      } else if (open && continues(open, row, at)) open.rows.push(row);
      else {
        const region: Region = { rows: [row], heads: 1 };
        regions.push(region);
        if (open && hasWideCell(row)) interrupted.set(region, open);
        openAtDepth.set(box.depth, region);
      }
    }
  }
  return regions.filter(({ rows, heads }) => rows.length > heads);
}

export const firstWords = ({ rows }: Region): string => rows[0].cells[0].chunks[0].words.slice(0, MAX_NAME_LENGTH);

/** What a dictionary calls a region, such as `Name (2 columns in table.summary)`. */
export function nameOf(region: Region): string {
  const [head] = region.rows;
  const { parent } = head.box;
  const holder = /^t(?:head|body)/.test(parent?.tag ?? '') ? parent?.parent : parent;
  return `${firstWords(region)} (${widthOf(head)} columns in ${holder?.name || 'body'})`;
}
