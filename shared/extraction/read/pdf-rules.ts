import type * as Unpdf from 'unpdf';
import type { Rectangle } from './pdf-text.js';

type PdfJs = Awaited<ReturnType<typeof Unpdf.getResolvedPDFJS>>;

/**
 * The level and upright lines among a page's drawing operators: strokes, and filled shapes as thin as a line. This is
 * sent to the worker thread as `extractText` is, and has the same limits.
 */
export function rulesOf(
  { OPS, Util }: PdfJs,
  { fnArray, argsArray }: { fnArray: number[]; argsArray: unknown[] },
  view: number[],
): Rectangle[] {
  const [thickest, mostRules] = [3, 20_000];
  // A path lists its steps (move, line, two kinds of curve, close), each before this many numbers.
  const lengths = [2, 2, 6, 4, 0];
  const rules: Rectangle[] = [];
  const saved: number[][] = [];
  let matrix = view;
  for (const [at, operator] of fnArray.entries()) {
    const args = argsArray[at];
    const isForm = operator === OPS.paintFormXObjectBegin;
    if (operator === OPS.save || isForm) saved.push(matrix);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) matrix = saved.pop() ?? view;
    const step = isForm ? (args as unknown[])[0] : operator === OPS.transform && args;
    if (step) matrix = Util.transform(matrix, step);
    if (operator !== OPS.constructPath || rules.length > mostRules) continue;
    const [paint, [path]] = args as [number, [Float32Array | undefined]];
    if (paint === OPS.endPath || !path) continue;
    const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = matrix;
    const shapes: [number, number][][] = [];
    for (let next = 0; next < path.length; ) {
      const kind = path[next] as number;
      next += 1 + (lengths[kind] ?? path.length);
      const [x = 0, y = 0] = [path[next - 2], path[next - 1]];
      if (kind === 0) shapes.push([]);
      const shape = shapes.at(-1);
      shape?.push((kind === 4 && shape[0]) || [a * x + c * y + e, b * x + d * y + f]);
    }
    const isFilled = paint === OPS.fill || paint === OPS.eoFill;
    const parts = isFilled ? shapes : shapes.flatMap((shape) => shape.slice(1).map((_, to) => shape.slice(to, to + 2)));
    for (const points of parts.filter(({ length }) => length < 10)) {
      const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
      const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
      if (right - left <= thickest !== bottom - top <= thickest) rules.push({ left, top, right, bottom });
    }
  }
  return rules;
}
