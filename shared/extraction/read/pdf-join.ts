import { addRun, type Cell, type PdfRun, type Row, textOf } from './pdf-rows.js';
import { mended } from './pdf-scripts.js';

/** The lower-case words of a document, by which "accord-cadre" keeps its hyphen and "procure-ment" loses it. */
export const wordsOf = (rows: Row[]): Set<string> =>
  new Set(
    rows.flatMap(({ cells }) =>
      cells.flatMap(
        (cell) =>
          textOf(cell)
            .toLowerCase()
            .match(/[\p{L}-]+/gu) ?? [],
      ),
    ),
  );

/** Chinese, Japanese and Thai have no space where a line wraps. */
const UNSPACED = /[\u0e00-\u0e7f\u3000-\u9fff\uff00-\uffef]/;

/** A cell's lines as one. */
export function joinLines(lines: Cell[], words: Set<string>): PdfRun[] {
  const runs: PdfRun[] = [];
  let held: PdfRun | undefined;
  for (const { runs: line } of lines) {
    for (const [at, run] of line.entries()) {
      if (held) addRun(runs, at === 0 ? { ...held, text: withoutBreak(held.text, run.text, words) } : held);
      const end = at === 0 ? held?.text.slice(-2) : undefined;
      const spaced = end && !/\S[-\u00ad]$/.test(end) && !UNSPACED.test(end.slice(-1) + run.text.charAt(0));
      held = spaced ? { ...run, text: ` ${run.text}` } : run;
    }
  }
  if (held) addRun(runs, held);
  return mended(runs);
}

function withoutBreak(end: string, start: string, words: Set<string>): string {
  if (end.endsWith('\u00ad')) return end.slice(0, -1);
  const head = /(?:^|[ ('’])(\p{L}+\p{Ll}-)$/u.exec(end.slice(-40))?.[1];
  const tail = /^\p{Ll}+(?![\p{L}-])/u.exec(start)?.[0];
  return head && tail && !words.has(`${head}${tail}`.toLowerCase()) ? end.slice(0, -1) : end;
}
