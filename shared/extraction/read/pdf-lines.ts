import { InputError } from '../../model/errors.js';
import type { Table, TableCell } from './lines.js';
import type { Input } from './page.js';
import { inReadingOrder } from './pdf-flow.js';
import { withoutFurniture } from './pdf-furniture.js';
import { joinLines, wordsOf } from './pdf-join.js';
import { type PdfRun, type Row, rowsOf, textOf } from './pdf-rows.js';
import { type RuledCell, withRuledTables } from './pdf-ruled.js';
import type { PdfPage } from './pdf-text.js';
import { extractInWorker, MAX_PDF_MEGABYTES, MAX_PDF_PAGES, MAX_PDF_SECONDS } from './pdf-worker.js';
import { paragraphsOf, settingOf } from './pdf-wrap.js';

/** A logical line: a paragraph, a heading or a table row. */
export interface PdfLine {
  /** Where it starts. Both count from 1. */
  page: number;
  line: number;
  /** `cell` counts from 0, and grows at each wide gap. */
  runs: (PdfRun & { cell: number })[];
  /** Its type is larger than the body's. */
  heading: boolean;
  /** A column table starts with it, or has ended before it. */
  apart: boolean;
}

const HEADING_SIZE = 1.12;
/** Some writers pad a file after its end marker. */
const END_MARKER_REACH = 4096;

async function readPages({ uri, bytes }: Input): Promise<PdfPage[]> {
  const refuse = (reason: string): InputError => new InputError(uri, reason);
  // PDF.js would read what is left, and the notice would silently lack its end.
  const end = Buffer.from(bytes.subarray(-END_MARKER_REACH)).toString('latin1');
  if (!end.includes('%%EOF')) throw refuse('the PDF is cut short: download it again');

  const outcome = await extractInWorker(bytes);
  if ('pages' in outcome) return outcome.pages;
  if ('tooManyPages' in outcome) {
    throw refuse(`the PDF has ${outcome.tooManyPages} pages, and the limit is ${MAX_PDF_PAGES}`);
  }
  if ('exceeded' in outcome) {
    const limit = outcome.exceeded === 'time' ? `${MAX_PDF_SECONDS} seconds` : `${MAX_PDF_MEGABYTES} MB of memory`;
    throw refuse(`the PDF unpacks to more than can be read within the limit of ${limit}`);
  }
  const { name, message } = outcome.error;
  if (name === 'PasswordException') throw refuse('the PDF is encrypted: save a copy without its password');
  throw refuse(`the PDF is damaged (${message})`);
}

function bodySize(rows: Row[]): number {
  const letters = new Map<number, number>();
  for (const cell of rows.flatMap(({ cells }) => cells)) {
    const size = Math.round(cell.size * 2) / 2;
    letters.set(size, (letters.get(size) ?? 0) + textOf(cell).length);
  }
  return [...letters].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 0;
}

/** A PDF's text layer, without running headers and footers, and with wrapped lines joined. */
export async function readPdfLines(input: Input): Promise<(PdfLine | Table<PdfLine>)[]> {
  const pages = await readPages(input);
  const rows = inReadingOrder(withoutFurniture(pages.map((page, at) => rowsOf(page, at + 1))));
  if (rows.length === 0) {
    throw new InputError(input.uri, 'the PDF has no text layer, so it is probably a scan: run OCR on it first');
  }
  const [words, body, setting] = [wordsOf(rows), bodySize(rows), settingOf(rows)];
  const counts = new Map<number, number>();
  const linesOf = (some: Row[], set = setting): PdfLine[] =>
    paragraphsOf(some, set).map(({ page, columns, places, head }, at, all) => ({
      page,
      line: counts.set(page, (counts.get(page) ?? 0) + 1).get(page) as number,
      runs: columns.flatMap((lines, cell) =>
        joinLines(lines, words).map((run, index) => ({
          ...run,
          text: cell > 0 && index === 0 ? ` ${run.text}` : run.text,
          cell: places?.[cell] ?? cell,
        })),
      ),
      apart: head !== all[at - 1]?.head,
      heading: columns.every(([{ size }]) => size >= HEADING_SIZE * body),
    }));
  const cellOf = ({ column, span, rows, room }: RuledCell): TableCell<PdfLine> => ({
    column,
    span,
    lines: linesOf(rows, { ...setting, marginOf: ({ cells }) => cells[0].left + room }),
  });
  const read: (PdfLine | Table<PdfLine>)[][] = [];
  let open: Row[] = [];
  for (const part of withRuledTables(rows)) {
    if ('cells' in part) open.push(part);
    else {
      read.push(linesOf(open), [{ rows: part.rows.map((row) => row.map(cellOf)) }]);
      open = [];
    }
  }
  return [...read, linesOf(open)].flat();
}
