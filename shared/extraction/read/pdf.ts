import { type Line, readLines, type Table } from './lines.js';
import type { Content, Input } from './page.js';
import { type PdfLine, readPdfLines } from './pdf-lines.js';

function toLines({ page, line, runs, heading, apart }: PdfLine): Line[] {
  const styled = runs.map(({ text, bold, italic, cell }, at) => ({
    text: cell === runs[at - 1]?.cell ? text : ` ${text}`,
    emphasis: bold || italic,
    column: cell,
  }));
  const read = { locator: `page ${page}, line ${line}`, runs: styled, heading };
  return apart ? [{ ...read, runs: [] }, read] : [read];
}

const toTable = ({ rows }: Table<PdfLine>): Table => ({
  rows: rows.map((row) => row.map((cell) => ({ ...cell, lines: cell.lines.flatMap(toLines) }))),
});

export async function readPdf(input: Input): Promise<Content> {
  const parts = await readPdfLines(input);
  return readLines(
    parts.flatMap((part): (Line | Table)[] => ('rows' in part ? [toTable(part)] : toLines(part))),
    'pdf',
  );
}
