import { type Cell, type Row, textOf } from './pdf-rows.js';
import { middle, type Stack, type TallRow } from './pdf-tables.js';

/** A row of a column table. A column with nothing in it has no stack. */
type TableRow = (Stack | undefined)[];

const MIN_COLUMNS = 3;
const MAX_COLUMNS = 30;
/** A table ends at a gap of this many times the type size. */
const WIDEST_GAP = 8;

const isFigure = (cell: Cell): boolean => /^\P{L}*\d\P{L}*(?:\p{L}{1,4} ?){0,2}$/u.test(textOf(cell));
const leftOf = (stack: Stack): number => Math.min(...stack.map(({ left }) => left));
const rightOf = (stack: Stack): number => Math.max(...stack.map(({ right }) => right));

const mayBeHead = (stacks: Stack[]): boolean =>
  stacks.length >= MIN_COLUMNS &&
  stacks.length <= MAX_COLUMNS &&
  stacks.flat().every((cell) => !/\d\d|:$/.test(textOf(cell)));

/** The column whose head a cell stands under, or -1 if it reaches under two. */
function columnOf(cell: Cell, head: Stack[]): number {
  const overlaps = head.map((stack) => Math.min(cell.right, rightOf(stack)) - Math.max(cell.left, leftOf(stack)));
  return overlaps.filter((overlap) => overlap > cell.size).length > 1 ? -1 : overlaps.indexOf(Math.max(...overlaps));
}

/** The printed lines under a head, column by column, and the baselines at which figures show that a row starts. */
function linesUnder(head: Stack[], rows: Row[]): { columns: Cell[][]; starts: Set<Cell> } {
  const columns = head.map((): Cell[] => []);
  const starts = new Set<Cell>();
  let bottom = Math.max(...head.flat().map(({ y }) => y));
  for (const { cells, y } of rows.filter((row) => row.y > bottom + 1)) {
    const places = cells.map((cell) => columnOf(cell, head));
    const isLabel = cells.some((cell) => /\p{L} ?:(?: |$)/u.test(textOf(cell)));
    if (
      y - bottom > WIDEST_GAP * cells[0].size ||
      isLabel ||
      places.includes(-1) ||
      new Set(places).size < places.length
    )
      break;
    const above = (at: number): Cell | undefined => columns[places[at] as number]?.at(-1);
    if (
      cells.length === head.length &&
      cells.some((cell, at) => isFigure(cell) && above(at) && isFigure(above(at) as Cell))
    )
      for (const cell of cells) starts.add(cell);
    for (const [at, cell] of cells.entries()) columns[places[at] as number]?.push(cell);
    bottom = y;
  }
  return { columns, starts };
}

function stacksOf(lines: Cell[], starts: Set<Cell>, leading: number): Stack[] {
  const stacks: Stack[] = [];
  for (const [at, cell] of lines.entries()) {
    const above = lines[at - 1];
    const wraps =
      above && cell.y - above.y <= leading * cell.size && !starts.has(cell) && !(isFigure(above) && isFigure(cell));
    if (wraps) stacks.at(-1)?.push(cell);
    else stacks.push([cell]);
  }
  return stacks;
}

/**
 * The body of the table under a head, from the rows of its page. The column with the most cells sets the rows. A cell
 * that is alone in its column spans them, and counts in the first.
 */
function bodyUnder(head: Stack[], rows: Row[], leading: number): TableRow[] {
  const { columns, starts } = linesUnder(head, rows);
  const stacks = columns.map((lines) => stacksOf(lines, starts, leading));
  if (stacks.filter((column) => column.length > 0).length < MIN_COLUMNS) return [];
  // Figures do not wrap, so their columns count the rows best.
  const figures = stacks.filter((column) => column.length > 1 && column.every(([cell]) => isFigure(cell)));
  const ruler = (figures.length > 0 ? figures : stacks).reduce((most, column) =>
    column.length >= most.length ? column : most,
  );
  const body = ruler.map((): TableRow => head.map(() => undefined));
  stacks.forEach((column, place) => {
    for (const stack of column) {
      const offsets = ruler.map((other) =>
        Math.min(Math.abs(middle(other) - middle(stack)), Math.abs(other[0].y - stack[0].y)),
      );
      const spans =
        (column.length === 1 && offsets.every((offset) => offset > 0)) || (column.length === 1 && ruler.length > 2);
      const row = body[spans ? 0 : offsets.indexOf(Math.min(...offsets))] as TableRow;
      row[place] = [...(row[place] ?? []), ...stack] as Stack;
    }
  });
  // What stands under a table, such as a signature, fills few of its columns.
  const end = body.findIndex((row) => row.filter(Boolean).length < Math.min(MIN_COLUMNS, head.length - 1));
  return end < 0 ? body : body.slice(0, end);
}

export interface ColumnTable {
  page: number;
  head: Stack[];
  /** The head, and then the body. On the pages that follow, only the body. */
  rows: TableRow[];
}

/** The tables with a head of three columns or more. Their cells may wrap, span rows, or be drawn in any order. */
export function columnTablesOf(rows: Row[], tallRows: TallRow[], leading: number): ColumnTable[] {
  const tallHeads = new Map(tallRows.flatMap(({ stacks }) => stacks.flat().map((cell) => [cell, stacks] as const)));
  const taken = new Set<Cell>();
  const tables: ColumnTable[] = [];
  for (const [at, { page, y, cells }] of rows.entries()) {
    const own = tallHeads.get(cells[0]) ?? cells.map((cell): Stack => [cell]);
    const above = rows[at - 1];
    // A table that fills its page may go on with no head on the next.
    const open = above && above.page !== page && taken.has(above.cells[0]) ? tables.at(-1) : undefined;
    const head = mayBeHead(own) ? own : open?.page === above?.page && open?.head;
    if (taken.has(cells[0]) || !head) continue;
    const pageEnd = rows.findIndex((row, later) => later > at && row.page !== page);
    const guide =
      head === own ? head : head.map((stack) => stack.map((cell) => ({ ...cell, y: y - cell.size })) as Stack);
    const body = bodyUnder(guide, rows.slice(at, pageEnd < 0 ? undefined : pageEnd), leading);
    for (const cell of [head, ...body].flat(2)) if (cell) taken.add(cell);
    if (body.length > 0) tables.push({ page, head, rows: head === own ? [head, ...body] : body });
  }
  return tables;
}
