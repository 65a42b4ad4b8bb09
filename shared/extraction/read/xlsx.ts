import { escapeUTF8 as escaped } from 'entities/escape';
import { child, descendants, type Node, type Parts, type Relation, targetOf } from './office-xml.js';
import { printNumber } from './xlsx-number.js';

interface Look {
  /** The number format: its code, or the number of one that is built in. */
  format: string;
  bold: boolean;
  struck: boolean;
}

interface Book {
  strings: string[];
  looks: Look[];
  from1904: boolean;
}

const isSet = (value: string | undefined): boolean => value === '1' || value === 'true';
const has = (font: Node | undefined, name: string): boolean => {
  const flag = child(font, name);
  return flag !== undefined && isSet(flag.attributes.val ?? '1');
};

/** A text that may be set in runs, without those that are struck out and without its reading aids. */
const textOf = (node: Node | undefined): string =>
  (node?.children ?? [])
    .map((one) =>
      one.name === 't' ? one.text : one.name === 'r' && !has(child(one, 'rPr'), 'strike') ? textOf(one) : '',
    )
    .join('')
    .replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

function looksOf(styles: Node): Look[] {
  const codes = new Map(
    descendants(styles, 'numFmt').map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  const fonts = descendants(styles, 'fonts')[0]?.children ?? [];
  return (descendants(styles, 'cellXfs')[0]?.children ?? []).map(({ attributes: { numFmtId = '0', fontId } }) => ({
    format: codes.get(numFmtId) ?? `id ${numFmtId}`,
    bold: has(fonts[Number(fontId)], 'b'),
    struck: has(fonts[Number(fontId)], 'strike'),
  }));
}

/** From 1990 to 2099, in days. */
const SERIAL_DATE = /^(?:3[3-9]|[4-6]\d|7[0-2])\d{3}(?:\.\d+)?$/;

function printCell(cell: Node, { strings, looks, from1904 }: Book): Omit<Cell, 'column' | 'id'> {
  const { t: type = 'n', s: style = '0' } = cell.attributes;
  const [value = '', look] = [child(cell, 'v')?.text, looks[Number(style)]];
  const readers: Record<string, () => string | undefined> = {
    s: () => (value ? strings[Number(value)] : ''),
    inlineStr: () => textOf(child(cell, 'is')),
    b: () => (isSet(value) ? 'yes' : 'no'),
    e: () => '',
    d: () => value.replace(/T00:00:00.*/, '').replace('T', ' '),
    n: () => value && printNumber(Number(value), look?.format ?? '', from1904),
  };
  const text = look?.struck ? '' : ((Object.hasOwn(readers, type) ? readers[type]?.() : value) ?? '').trim();
  const html = escaped(text).replace(/\r?\n/g, '<br>');
  const asDate = SERIAL_DATE.test(text)
    ? printNumber(Number(type === 'n' ? value : text), 'id 22', from1904)
    : undefined;
  return { text, html: html && look?.bold ? `<b>${html}</b>` : html, asDate };
}

const columnOf = (reference: string): number =>
  [...reference.replace(/[^A-Z]/g, '').slice(0, 3)].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);

export interface Cell {
  column: number;
  id: string;
  text: string;
  html: string;
  /** What a bare number would be as a date. */
  asDate: string | undefined;
}

/** Rows that belong together. Only the columns that they use are printed. */
function printTable(rows: Cell[][]): string {
  const columns = [...new Set(rows.flat().map(({ column }) => column))].sort((a, b) => a - b);
  const places = new Map(columns.map((column, place) => [column, place]));
  const printRow = (cells: Cell[]): string =>
    cells
      .map(({ column, id, html }, at) => {
        const gap = (places.get(column) ?? 0) - (places.get(cells[at - 1]?.column ?? -1) ?? -1) - 1;
        return `${gap > 0 ? `<td colspan="${gap}"></td>` : ''}<td id="${id}">${html}</td>`;
      })
      .join('');
  return `<table>${rows.map((cells) => `<tr>${printRow(cells)}</tr>`).join('')}</table>`;
}

function tablesOf(sheet: Node, number: number, book: Book): Cell[][][] {
  const tables: Cell[][][] = [];
  // In a list, a filter only narrows the view. In a form, a hidden row does not apply.
  const isList = ['autoFilter', 'tablePart'].some((name) => descendants(sheet, name).length > 0);
  let [last, line] = [-1, 0];
  for (const row of descendants(sheet, 'row')) {
    line = Number(row.attributes.r) || line + 1;
    let column = 0;
    const cells = descendants(row, 'c').flatMap((cell): Cell[] => {
      const reference = /^[A-Z]{1,3}\d+$/.exec(cell.attributes.r ?? '')?.[0];
      column = reference ? columnOf(reference) : column + 1;
      const printed = printCell(cell, book);
      return printed.html ? [{ column, id: `sheet${number}-${reference ?? `R${line}C${column}`}`, ...printed }] : [];
    });
    if (cells.length === 0 || (isSet(row.attributes.hidden) && !isList)) continue;
    // After an empty row, a row of another width begins another table. So does the row under a title.
    const table = tables.at(-1);
    const isOtherWidth = table?.[0]?.length !== cells.length;
    if (!table || (isOtherWidth && (line > last + 1 || table.every(({ length }) => length === 1))))
      tables.push([cells]);
    else table.push(cells);
    last = line;
  }
  return tables;
}

/** A workbook's visible sheets as tables. A cell shows the value that was saved with it, so no formula is run. */
export async function xlsxToHtml(
  workbook: Node,
  relations: Map<string | undefined, Relation>,
  parts: Parts,
): Promise<string> {
  const book = {
    strings: descendants(await parts(targetOf(relations, 'sharedStrings')), 'si').map(textOf),
    looks: looksOf(await parts(targetOf(relations, 'styles'))),
    from1904: isSet(child(workbook, 'workbookPr')?.attributes.date1904),
  };
  const { tidyTable } = await import('../structured/sheet-tables.js');
  let html = '';
  for (const [at, { attributes }] of descendants(workbook, 'sheet').entries()) {
    if (/hidden/i.test(attributes.state ?? '')) continue;
    const tables = tablesOf(await parts(relations.get(attributes.id)?.target ?? ''), at + 1, book);
    html += `<section>${tables.flatMap(tidyTable).map(printTable).join('')}</section>`;
  }
  return html;
}
