import { columnTablesOf } from './pdf-columns.js';
import { type Cell, type PdfRun, type Row, textOf } from './pdf-rows.js';
import { type Stack, tallRowsOf } from './pdf-tables.js';
import { NEW_ITEM, NEW_LABEL } from './unwrap.js';

/** A row with the rows that continue it. */
export interface Paragraph {
  page: number;
  /** For each cell, its printed lines. */
  columns: Stack[];
  /** In a column table, the column of each cell, and the head that all its rows share. */
  places?: number[];
  head?: Stack[];
}

const LOWER_CASE = /^\p{Ll}/u;
/** A label or a numbered item in a script without capitals. */
const NEW_CASELESS =
  /^(?:\p{Lo}[^:：.,，。;]{1,24}[:：](?!\/\/)|[一二三四五六七八九十\d]{1,3}[、．]|\d\d?[.-] ?\p{Lo})/u;
const ENDS_FIRM = /(?: (?:Ltd|Limited|LLC|Inc|GmbH|AG|S\.?[AL]\.?U?|S\.?[rR]\.?[lLoO]|o\. ?o)\.?|公司|会社)$/;
const FIGURE = /^[\d.,]{5,}$/;
/** A word's width is estimated from its letter count, so it may be this much wider. */
const WIDTH_ERROR = 1.25;
/** Lines that are spaced one and a half stand this far apart at most, in multiples of the type size. */
const WIDE_LEADING = 2;
/** A line of this many letters that stops in the middle of a phrase was wrapped, wherever the margin seems to be. */
const LONG_LINE = 50;
const IN_A_PHRASE = /(?: \p{Ll}{1,3}|\p{L},)$/u;

const quantile = (numbers: number[], share: number): number | undefined =>
  numbers.sort((a, b) => a - b)[Math.min(numbers.length - 1, Math.floor(numbers.length * share))];

/** Where lines wrap. In a document of short lines only, that is as far from the edge as the left margin. */
function rightMargin(rows: Row[], pageWidth: number): number {
  const right =
    quantile(
      rows.map(({ cells }) => cells.at(-1)?.right ?? 0),
      0.98,
    ) ?? 0;
  const left =
    quantile(
      rows.map(({ cells }) => cells[0].left),
      0.02,
    ) ?? 0;
  return right > 0.7 * pageWidth ? right : Math.max(pageWidth - left, 0.7 * pageWidth);
}

/** The most that two lines of one paragraph stand apart, in multiples of the type size. */
function widestLeading(rows: Row[]): number {
  const gaps = rows.flatMap(({ y, page, cells }, at) => {
    const above = rows[at - 1];
    return above?.page === page ? (y - above.y) / cells[0].size : [];
  });
  return Math.min(2.4, Math.max(1.5, 1.15 * (quantile(gaps, 0.2) ?? 0)));
}

const isStyled = (run: PdfRun | undefined): boolean => Boolean(run?.bold || run?.italic);

function wraps(above: Cell, below: Cell, margin: number): boolean {
  if (Math.abs(above.size - below.size) > 0.1 * above.size) return false;
  const [end, start] = [textOf(above), textOf(below)];
  // An id or an address often follows a firm's name, and a figure another.
  if (ENDS_FIRM.test(end) && !LOWER_CASE.test(start) && /\d/.test(start)) return false;
  if (FIGURE.test(end) && FIGURE.test(start)) return false;
  const isCapital = /^\p{Lu}/u.test(start);
  if (NEW_CASELESS.test(start) || NEW_ITEM.test(start) || (isCapital && /[.:!?]$/.test(end))) return false;
  const [last, first] = [above.runs.at(-1), below.runs[0]];
  if (isStyled(first) ? isCapital && !isStyled(last) : NEW_LABEL.test(start)) return false;
  if (isStyled(first) && isStyled(last) && above.runs.length > 1 && NEW_LABEL.test(start)) return false;
  if (end.length >= LONG_LINE && isStyled(first) === isStyled(last) && IN_A_PHRASE.test(end.slice(-5))) return true;
  // A line that starts in lower case, or follows a hyphen, needs less proof.
  const slack = /\S-$/.test(end.slice(-2)) ? 6 : LOWER_CASE.test(start) ? 2 : 0.3;
  return above.right + WIDTH_ERROR * below.firstWord + slack * above.size > margin;
}

/** The column of an open paragraph that a lone cell below it continues. */
function continued({ columns }: Paragraph, cell: Cell, margin: number): Stack | undefined {
  const at = Math.max(
    0,
    columns.findLastIndex(([{ left }]) => left <= cell.left + cell.size),
  );
  const [column, next] = [columns[at], columns[at + 1]?.[0].left];
  const above = column?.at(-1);
  if (!column || !above || (next !== undefined && cell.right > next)) return undefined;
  // A cell may be narrower than the room beside it.
  const underValue = at > 0 && Math.abs(cell.left - column[0].left) < cell.size && LOWER_CASE.test(textOf(cell));
  return underValue || wraps(above, cell, next === undefined ? margin : next - cell.size) ? column : undefined;
}

/** A table cell's lines, grouped where they wrap. */
function wrappedGroups(stack: Stack, margin: number): Stack[] {
  const groups: Stack[] = [];
  for (const cell of stack) {
    const group = groups.at(-1);
    const above = group?.at(-1);
    if (above && (wraps(above, cell, margin) || LOWER_CASE.test(textOf(cell)))) group?.push(cell);
    else groups.push([cell]);
  }
  return groups;
}

/** A row with tall cells, read cell by cell. Undefined for two lists side by side, whose lines belong together. */
function tallParagraphs(stacks: Stack[], page: number, margin: number): Paragraph[] | undefined {
  const cells = stacks.map((stack, at) => wrappedGroups(stack, (stacks[at + 1]?.[0].left ?? margin) - stack[0].size));
  if (cells.every((groups) => groups.length > 1 && groups.length === cells[0]?.length)) return undefined;
  const paragraphs: Paragraph[] = [{ page, columns: [] }];
  for (const [at, group] of cells.flatMap((groups) => [...groups.entries()])) {
    if (at === 0) paragraphs.at(-1)?.columns.push(group);
    else paragraphs.push({ page, columns: [group] });
  }
  return paragraphs;
}

/** How a document or a table's cell sets its lines. */
export interface Setting {
  leading: number;
  /** Where a line must end. */
  marginOf(row: Row): number;
}

export function settingOf(rows: Row[]): Setting {
  const margins = new Map<number, number>();
  for (const width of new Set(rows.map(({ pageWidth }) => pageWidth)))
    margins.set(
      width,
      rightMargin(
        rows.filter(({ pageWidth }) => pageWidth === width),
        width,
      ),
    );
  return { leading: widestLeading(rows), marginOf: ({ margin, pageWidth }) => margin ?? margins.get(pageWidth) ?? 0 };
}

/** One paragraph may be set wider than the rest of its document. Its lines are long, and end with no mark. */
function isNextLine({ y, cells: [cell, other] }: Row, row: Row, leading: number): boolean {
  const gap = (row.y - y) / row.cells[0].size;
  if (gap <= leading) return true;
  const text = textOf(cell);
  return gap <= WIDE_LEADING && !other && text.length >= LONG_LINE && /[\p{L},]$/u.test(text.slice(-2));
}

/** Joins the rows that were broken only because the next word did not fit. */
export function paragraphsOf(rows: Row[], { leading, marginOf }: Setting): Paragraph[] {
  const tall = new Map<Cell, Paragraph[]>();
  const tallRows = tallRowsOf(rows, leading);
  for (const { stacks, row } of tallRows) {
    const read = tallParagraphs(stacks, row.page, marginOf(row));
    if (read) for (const cell of stacks.flat()) tall.set(cell, read);
  }
  for (const table of columnTablesOf(rows, tallRows, leading)) {
    const read = table.rows.map((row): Paragraph => {
      const places = row.flatMap((stack, at) => (stack ? at : []));
      return { page: table.page, columns: row.filter((stack) => stack !== undefined), places, head: table.head };
    });
    const cells = new Set(read.flatMap(({ columns }) => columns.flat()));
    // A tall row that reaches into the table is read line by line where it does not.
    const broken = new Set([...cells].map((cell) => tall.get(cell)));
    for (const cell of [...broken].flatMap((paragraphs = []) => paragraphs.flatMap(({ columns }) => columns.flat())))
      tall.delete(cell);
    for (const cell of cells) tall.set(cell, read);
  }

  const paragraphs: Paragraph[] = [];
  let above: Row | undefined;
  for (const row of rows) {
    const [first, ...others] = row.cells.filter((cell) => !tall.has(cell));
    const open = paragraphs.at(-1);
    const isClose = above && (above.page !== row.page || isNextLine(above, row, leading));
    const column =
      open && !open.head && first && isClose && others.length === 0 && continued(open, first, marginOf(above ?? row));
    if (column) column.push(first);
    else if (first) paragraphs.push({ page: row.page, columns: [first, ...others].map((cell) => [cell]) });
    // Emptied, so that a tall row is listed once, where its highest line stands.
    for (const cell of row.cells) for (const read of tall.get(cell)?.splice(0) ?? []) paragraphs.push(read);
    above = row;
  }
  return paragraphs;
}
