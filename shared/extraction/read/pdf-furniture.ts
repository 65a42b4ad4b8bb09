import { type Row, textOf } from './pdf-rows.js';

/** The share of a page's height, at the top and at the bottom, where headers and footers stand. */
const MARGIN = 0.13;
const MOST_ROWS = 4;
const PAGE_NUMBER =
  /^(?:[-–] ?)?(\d{1,3})(?: ?[-–])?$|^(?:\D{1,10} )?(\d{1,3}) ?(?:\/|[^\d\s]{1,4}) ?(\d{1,3})$|^(?:p|page|pág|página|pagina|seite|strana|strona|стр)\.? (\d{1,3})$/i;

const rowText = (row: Row): string => row.cells.map(textOf).join(' ');

function isPageNumber({ cells, page }: Row, pages: number): boolean {
  return cells.some((cell) => {
    const [, alone, first, total, named] = PAGE_NUMBER.exec(textOf(cell)) ?? [];
    if (alone && cells.length > 1) return false;
    return Number(alone ?? first ?? named) === page && (!total || Number(total) === pages);
  });
}

/** What a row has in common with its copies on other pages: its place, and its text but for a page number. */
function signatures(row: Row): string[] {
  const text = rowText(row).slice(0, 300);
  // "Lot 2" may well head the second page.
  const isHeading = row.depth < MARGIN && /^\p{L}+\.? ?\d+\W?$/u.test(text);
  const counted = (isHeading ? [] : [...text.matchAll(/\d{1,6}/g)]).map(
    ({ 0: digits, index }) =>
      `${text.slice(0, index)}\n${Number(digits) - row.page}\n${text.slice(index + digits.length)}`,
  );
  return [text, ...counted].map((signature) => `${Math.round(row.depth * 100)} ${signature}`);
}

/** The rows from a page's edge up to the last wide gap in its margin. Rows that run on into the body are part of it. */
function marginRows(fromEdge: Row[]): Row[] {
  const inMargin = fromEdge.slice(0, MOST_ROWS).filter(({ depth }) => depth < MARGIN || depth > 1 - MARGIN);
  const last = inMargin.findLastIndex(
    ({ y, cells }, at) => Math.abs((fromEdge[at + 1]?.y ?? Number.POSITIVE_INFINITY) - y) > 1.6 * cells[0].size,
  );
  return inMargin.slice(0, last + 1);
}

/** Each page's rows, without running headers, footers and page numbers. */
export function withoutFurniture(pages: Row[][]): Row[][] {
  const edges = pages.flatMap((rows) => [marginRows(rows), marginRows(rows.toReversed())]);
  const counts = new Map<string, number>();
  for (const signature of [...new Set(edges.flat())].flatMap(signatures)) {
    counts.set(signature, (counts.get(signature) ?? 0) + 1);
  }
  const needed = Math.max(2, Math.floor(pages.length / 2));
  const isFurniture = (row: Row): boolean =>
    isPageNumber(row, pages.length) || signatures(row).some((signature) => (counts.get(signature) ?? 0) >= needed);
  const furniture = new Set(
    edges.flatMap((rows) => {
      const body = rows.findIndex((row) => !isFurniture(row));
      return body < 0 ? rows : rows.filter((row, at) => at < body || isPageNumber(row, pages.length));
    }),
  );
  return pages.map((rows) => rows.filter((row) => !furniture.has(row)));
}
