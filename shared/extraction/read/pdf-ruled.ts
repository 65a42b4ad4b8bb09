import { type Frame, SNAP } from './pdf-frames.js';
import { type Row, textOf } from './pdf-rows.js';

export interface RuledCell {
  column: number;
  span: number;
  /** Its printed lines, and the width at which they wrap. */
  rows: Row[];
  room: number;
}

export interface RuledTable {
  page: number;
  /** Where its columns start. */
  edges: number[];
  /** A cell that spans rows stands in the first of them. */
  rows: RuledCell[][];
}

function tableOf(frames: Frame[], contents: Map<Frame, Row[]>): RuledTable {
  const edges = frames
    .map(({ left }) => left)
    .sort((a, b) => a - b)
    .filter((edge, at, all) => at === 0 || edge - (all[at - 1] as number) > SNAP);
  const columnAt = (x: number): number => edges.filter((edge) => edge < x - SNAP).length;
  const lines = frames.flatMap((frame) => (contents.get(frame) ?? []).map((row) => ({ row, frame })));
  const padding = lines.reduce(
    (least, { row, frame }) => Math.min(least, Math.abs(row.cells[0].left - frame.left)),
    12,
  );
  const rows: RuledCell[][] = [];
  const tops: number[] = [];
  for (const frame of frames) {
    if (frame.top - (tops.at(-1) ?? Number.NEGATIVE_INFINITY) > SNAP) rows[tops.push(frame.top) - 1] = [];
    const column = columnAt(frame.left);
    const room = frame.right - frame.left - 2 * padding;
    rows.at(-1)?.push({ column, span: columnAt(frame.right) - column || 1, rows: contents.get(frame) ?? [], room });
  }
  // Empty cells have no frame, since frames are found from their text.
  for (const [at, row] of rows.entries()) {
    const y = (tops[at] as number) + SNAP;
    const taken = frames.filter(({ top, bottom }) => top <= y && y < bottom);
    for (const [column, edge] of edges.entries())
      if (!taken.some(({ left, right }) => left <= edge + SNAP && edge + SNAP < right))
        row.push({ column, span: 1, rows: [], room: 0 });
    row.sort((a, b) => a.column - b.column);
  }
  return { page: lines[0]?.row.page ?? 0, edges, rows };
}

const rowText = (row: RuledCell[] = []): string =>
  row.map(({ rows }) => rows.flatMap(({ cells }) => cells.map(textOf)).join()).join();

const goesOn = (table: RuledTable, next: RuledTable): boolean =>
  table.edges.length === next.edges.length &&
  table.edges.every((edge, at) => Math.abs(edge - (next.edges[at] as number)) <= SNAP);

/** A document's ruled tables, and its other rows between them. A table is followed over the end of its page. */
export function withRuledTables(rows: Row[]): (Row | RuledTable)[] {
  const contents = new Map<Frame, Row[]>();
  const parts: (Row | Frame[])[] = [];
  const tables = new Set<Frame[]>();
  for (const row of rows) {
    for (const frame of new Set(row.cells.map((cell) => cell.frame))) {
      const own = { ...row, cells: row.cells.filter((cell) => cell.frame === frame) as Row['cells'] };
      if (frame) contents.get(frame)?.push(own) ?? contents.set(frame, [own]);
      if (!frame || !tables.has(frame.table)) parts.push(frame?.table ?? own);
      if (frame) tables.add(frame.table);
    }
  }
  const read: (Row | RuledTable)[] = [];
  let lastPage = 0;
  for (const part of parts) {
    const [open, next] = [read.at(-1), Array.isArray(part) ? tableOf(part, contents) : part];
    if (open && 'edges' in open && 'edges' in next && next.page > lastPage && goesOn(open, next))
      open.rows.push(...next.rows.slice(Number(rowText(open.rows[0]) === rowText(next.rows[0]))));
    else read.push(next);
    lastPage = next.page;
  }
  return read;
}
