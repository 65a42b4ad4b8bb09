// Finds the tables that plain text sets in columns, with spaces or bars, and joins the lines of their cells.

/** A table's cells, row by row, and the printed lines that it takes up. */
export interface TextTable {
  from: number;
  to: number;
  rows: { number: number; cells: string[] }[];
}

const MIN_COLUMNS = 3;
const MOST_HEAD_LINES = 4;
const WIDEST = 400;
const RULE = /^[\s|+:=_─-╿-]*[-=_─━═]{3}[\s|+:=_─-╿-]*$/;
const CELL = /\S(?:\S| (?=\S))*/g;
const BARS = /[|│║]/g;
/** A line of labels and their values is no row. */
const LABELLED = /\p{L} ?[:：](?: |$)/u;
const FIGURE = /^\D{0,5}\d[^\p{L}]*\p{L}{0,4}\.?$/u;

type Span = [start: number, end: number];

const spansOf = (line: string): Span[] =>
  line.length > WIDEST || line.includes('\t')
    ? []
    : [...line.replace(BARS, ' ').matchAll(CELL)].map(({ 0: text, index }) => [index, index + text.length]);

/** The columns that there are once a line's cells are laid over those above. Cells that overlap share a column. */
function widened(columns: Span[], cells: Span[]): Span[] {
  const merged: Span[] = [];
  for (const [start, end] of [...columns, ...cells].sort(([a], [b]) => a - b)) {
    const last = merged.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

const isRule = (line: string): boolean => line.length <= WIDEST && RULE.test(line);

/** The columns under a head, and the lines that keep to them. */
function extentOf(lines: string[], from: number): { columns: Span[]; to: number } {
  let [columns, to] = [spansOf(lines[from] as string), from + 1];
  for (let at = to; at < lines.length && at < to + 3; at++) {
    const line = lines[at] as string;
    if (!line.trim() || isRule(line)) continue;
    const cells = spansOf(line);
    const next = widened(columns, cells);
    const isRow = cells.length >= MIN_COLUMNS - 1;
    if (
      cells.length === 0 ||
      next.length < columns.length ||
      (!isRow && at > to) ||
      LABELLED.test(line.slice(...(cells[0] as Span)))
    )
      break;
    [columns, to] = [next, at + 1];
  }
  return { columns, to };
}

function tableAt(lines: string[], from: number): TextTable | undefined {
  const first = lines[from] as string;
  if (spansOf(first).length < MIN_COLUMNS || isRule(first) || LABELLED.test(first) || /\d\d/.test(first))
    return undefined;
  const { columns, to } = extentOf(lines, from);
  const rows: TextTable['rows'] = [];
  let isParted = true;
  for (let at = from; at < to; at++) {
    const line = lines[at] as string;
    const cells = isRule(line)
      ? []
      : columns.map((span) =>
          line
            .slice(...span)
            .replace(BARS, '')
            .trim(),
        );
    const open = rows.at(-1)?.cells;
    const filled = cells.filter(Boolean).length;
    // Figures do not wrap, so a figure under a figure starts a row, and the first one ends the head.
    const hasNewFigure = cells.some(
      (cell, place) => FIGURE.test(cell) && (rows.length === 1 || FIGURE.test(open?.[place] ?? '')),
    );
    const startsRow =
      isParted || hasNewFigure || (filled === columns.length && (rows.length > 1 || at - from >= MOST_HEAD_LINES));
    isParted = filled === 0;
    if (filled > 0 && startsRow) rows.push({ number: at + 1, cells });
    else for (const [place, cell] of cells.entries()) if (cell && open) open[place] = `${open[place]} ${cell}`.trim();
  }
  const isFull = ({ cells }: TextTable['rows'][0]): boolean => cells.filter(Boolean).length >= MIN_COLUMNS - 1;
  return rows.length > 1 && rows.slice(0, 2).every(isFull) ? { from, to, rows } : undefined;
}

/** The tables with a head of three columns or more. */
export function textTablesOf(lines: string[]): TextTable[] {
  const tables: TextTable[] = [];
  for (let at = 0; at < lines.length; at++) {
    const table = /\S(?: {2}| ?[|│║])/.test(lines[at] as string) ? tableAt(lines, at) : undefined;
    if (table) at = (tables[tables.push(table) - 1] as TextTable).to - 1;
  }
  return tables;
}
