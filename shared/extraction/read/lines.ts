import { stripVTControlCharacters } from 'node:util';
import { LIMITS, LimitError } from './limits.js';
import { addWithMarks, unchosenOptions } from './options.js';
import type { Box, Content } from './page.js';
import { rawText } from './raw-text.js';
import { PLAIN, SegmentList } from './segment-list.js';
import { type TextTable, textTablesOf } from './text-tables.js';
import { unwrap } from './unwrap.js';

export interface Line {
  locator: string;
  /** A line with no runs ends a paragraph. */
  runs: { text: string; emphasis: boolean; column: number }[];
  heading: boolean;
}

export interface TableCell<Text = Line> {
  column: number;
  span: number;
  lines: Text[];
}

export interface Table<Text = Line> {
  rows: TableCell<Text>[][];
}

/** A page with no markup: paragraphs of lines, each line of runs, and the tables that it rules. */
export function readLines(parts: Iterable<Line | Table>, format: Content['format']): Content {
  const list = new SegmentList();
  const locators = new Map<Box, string>();
  const openBlock = (parent: Box, tag: string, position = parent.children): Box =>
    Object.assign(list.open(parent, tag, position), { block: true });

  function addRuns({ locator, runs, heading }: Line, block: Box): void {
    runs.forEach(({ text, emphasis, column }, at) => {
      const box = runs.length > 1 ? list.open(block, 'run', at) : block;
      if (box !== block) box.column = column;
      if (!locators.has(box)) locators.set(box, locator);
      addWithMarks(list, rawText(text), box, { ...PLAIN, emphasis, heading: heading ? 2 : 0 });
      list.close(box);
    });
    list.breakLine();
    list.close(block);
  }

  /** It is built as a web page's table is, so that it is read as one. */
  function addTable({ rows }: Table): void {
    const table = openBlock(list.root, 'table');
    for (const cells of rows) {
      const row = openBlock(table, 'tr');
      for (const { column, span, lines } of cells) {
        const cell = Object.assign(openBlock(row, 'td'), { column, span });
        for (const line of lines) addRuns(line, line.runs.at(-1)?.column ? openBlock(cell, 'line') : cell);
        row.span = column + span;
      }
      list.close(row);
    }
    list.close(table);
  }

  let paragraph: Box | undefined;
  let position = 0;
  for (const part of parts) {
    if ('rows' in part) addTable(part);
    if ('rows' in part || part.runs.length === 0) paragraph = undefined;
    else {
      paragraph ??= list.open(list.root, 'p', position);
      addRuns(part, openBlock(paragraph, 'line', position++));
      list.close(paragraph);
    }
  }
  list.close(list.root);
  list.remove(unchosenOptions(list.segments));
  return { format, segments: list.segments, select: () => [], locate: (box) => locators.get(box) ?? '' };
}

const plainLine = (number: number, runs: string[]): Line => ({
  locator: `line ${number}`,
  runs: runs.filter((run) => run.trim()).map((run, column) => ({ text: ` ${run}`, emphasis: false, column })),
  heading: false,
});

const toTable = ({ rows }: TextTable): Table => ({
  rows: rows.map(({ number, cells }) =>
    cells.map((cell, column) => ({ column, span: 1, lines: cell ? [plainLine(number, [cell])] : [] })),
  ),
});

/** What may be a terminal's colour code or link. Node takes quadratic time to strip them from a longer stretch. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: each such code starts with this one
const ESCAPED = /\x1b(?:[^\x1b]|\x1b\\){1,300}/g;

/** Tabs and wide gaps set columns in plain text. */
export function* textLines(text: string): Iterable<Line | Table> {
  const lines = text.replace(ESCAPED, stripVTControlCharacters).split(/\r\n?|[\n\f]/, LIMITS.elements + 1);
  if (lines.length > LIMITS.elements) throw new LimitError(LIMITS.elements, 'lines in one file');
  const tables = new Map(textTablesOf(lines).map((table) => [table.from + 1, table]));
  for (const { from, to } of tables.values()) lines.fill('', from, to);
  for (const { text: line, number } of unwrap(lines)) {
    const table = tables.get(number);
    yield table ? toTable(table) : plainLine(number, line.split(/\t| {3,}/));
  }
}
