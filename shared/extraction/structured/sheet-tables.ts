import { memoize } from '../../model/memoize.js';
import type { Cell } from '../read/xlsx.js';
import { isProcurementLabel, mentions, readPhrase } from '../vocabulary/labels.js';
import { LANGUAGES } from '../vocabulary/languages.js';

/** The first rows show what a table is. */
const JUDGED_ROWS = 40;
const NUMBER = /^\D{0,3}\d[\d., ]*\D{0,4}$/;
const ORDINAL = /^(?:[IVX]{1,4}|\d{1,3}|[a-zA-Z])(?:\.\d{1,2}){0,3}[.)]?$/;

const namesDate = memoize((label) => {
  const phrase = readPhrase(label, [...LANGUAGES.keys()]);
  const isSum = (['value', 'count', 'number', 'id'] as const).some((concept) => mentions(phrase, concept));
  return !isSum && (['date', 'deadline', 'publication'] as const).some((concept) => mentions(phrase, concept));
});

const hasFigure = (cell?: Cell): boolean => /\d/.test(cell?.text ?? '');

/** A date that has lost its format is a bare count of days. Only the label beside it or its column's head tells. */
function restoreDates(rows: Cell[][]): void {
  const heads = new Map<number, string>();
  for (const [line, cells] of rows.entries()) {
    for (const [at, cell] of cells.entries()) {
      const left = cells.slice(0, at).findLast(({ text }) => text !== ':')?.text ?? '';
      // In a list, the cell to the left is another value, which may speak of a date.
      if (cell.asDate && (namesDate(heads.get(cell.column) ?? '') || (isProcurementLabel(left) && namesDate(left))))
        cell.html = cell.text = cell.asDate;
      if (line < JUDGED_ROWS && cells.length > 1 && !hasFigure(cell) && !heads.has(cell.column))
        heads.set(cell.column, cell.text);
    }
  }
}

/** The one column that holds the labels, if the table is a form. */
function labelColumn(rows: Cell[][]): number | undefined {
  const judged = rows.filter((cells) => cells.length > 1).slice(0, JUDGED_ROWS);
  const labels = new Map<number, Set<string>>();
  for (const { column, text } of judged.flat())
    if (isProcurementLabel(text)) labels.set(column, (labels.get(column) ?? new Set()).add(text));
  const [first, second] = [...labels].sort(([, a], [, b]) => b.size - a.size);
  const isOnly =
    first && first[1].size >= Math.max(3, judged.length / 3) && (second?.[1].size ?? 0) < first[1].size / 2;
  return isOnly ? first[0] : undefined;
}

/**
 * Leaves a form its labels and values. The numbers of its rows go, and remarks follow in a table of their own, unless they
 * qualify a number, as "GBP" or "without VAT" do.
 */
function tidyForm(rows: Cell[][], labelsAt: number): Cell[][][] {
  const after = (cells: Cell[]): Cell[] => cells.filter(({ column, text }) => column > labelsAt && text !== ':');
  const before = rows.flat().filter(({ column }) => column < labelsAt);
  const isNumbered = before.filter(({ text }) => ORDINAL.test(text)).length > before.length / 2;
  const valuesAt = Math.min(...new Set(rows.flatMap(after).map(({ column }) => column)));
  const figures = rows.map(after).filter(([value]) => value?.column === valuesAt && hasFigure(value));
  // Figures beside figures are further values, as in a column for each lot.
  const hasRemarks = figures.length > 0 && figures.filter(([, next]) => hasFigure(next)).length < figures.length / 2;
  const isNumber = ({ column, text }: Cell): boolean => column === valuesAt && NUMBER.test(text);
  const beside = (cells: Cell[]): Cell[] => (hasRemarks ? cells.filter(({ column }) => column > valuesAt) : []);
  const plain = new Set(rows.flatMap((cells) => (cells.some(isNumber) ? [] : beside(cells).map(({ text }) => text))));
  const remarks: Cell[][] = [];
  const form = rows.map((cells) => {
    if (!cells.some(({ column }) => column === labelsAt)) return cells;
    const extras = beside(cells);
    remarks.push(...extras.filter(({ text }) => plain.has(text)).map((cell) => [cell]));
    const units = extras.flatMap(({ text, html }) => (plain.has(text) ? [] : ` ${html}`)).join('');
    return cells
      .filter((cell) => !extras.includes(cell) && cell.text !== ':' && !(isNumbered && cell.column < labelsAt))
      .map((cell) => (cell.column === valuesAt ? { ...cell, html: cell.html + units } : cell));
  });
  return remarks.length > 0 ? [form, remarks] : [form];
}

/** Mends what a sheet's table says by its labels alone, and returns it as one table or two. */
export function tidyTable(rows: Cell[][]): Cell[][][] {
  if (rows.some((cells) => cells.some(({ asDate }) => asDate))) restoreDates(rows);
  const labelsAt = rows.some((cells) => cells.length > 2) ? labelColumn(rows) : undefined;
  return labelsAt === undefined ? [rows] : tidyForm(rows, labelsAt);
}
