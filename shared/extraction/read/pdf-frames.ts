// Finds the cells of ruled tables, from the lines that a page draws around its text.
import type { PdfItem, PdfPage, Rectangle } from './pdf-text.js';

/** A cell of a ruled table. */
export interface Frame extends Rectangle {
  /** The frames of its table, row by row. */
  table: Frame[];
}

/** A straight line: where it crosses one axis, and its two ends on the other. */
interface Line {
  at: number;
  from: number;
  to: number;
}

/** Edges this many points apart are one, as in a double border. */
export const SNAP = 3;
/** A page with more lines than this is a drawing. */
const MOST_LINES = 1500;

/** Each cell may draw its own borders, so lines that touch are joined. */
function joined(lines: Line[]): Line[] {
  let at = Number.NEGATIVE_INFINITY;
  for (const line of lines.sort((a, b) => a.at - b.at)) {
    if (line.at - at > SNAP) at = line.at;
    line.at = at;
  }
  const whole: Line[] = [];
  for (const line of lines.sort((a, b) => a.at - b.at || a.from - b.from)) {
    const last = whole.at(-1);
    if (last?.at === line.at && line.from <= last.to + SNAP) last.to = Math.max(last.to, line.to);
    else whole.push(line);
  }
  return whole;
}

function rectangleAround(item: PdfItem, level: Line[], upright: Line[]): Rectangle | undefined {
  const [x, y] = [item.x + Math.min(item.width, item.size) / 2, item.y - item.size * 0.3];
  const sides = upright.filter(({ from, to }) => from <= y && y <= to);
  const [left, right] = [sides.findLast(({ at }) => at <= x), sides.find(({ at }) => at > x)];
  if (!left || !right) return undefined;
  // An underline stops short of the sides. A cell that goes on over the page has no line at that end.
  const across = level.filter(({ from, to }) => from <= left.at + SNAP && to >= right.at - SNAP);
  const [start, end] = [Math.max(left.from, right.from), Math.min(left.to, right.to)];
  const top = across.findLast(({ at }) => at <= y && at >= start - SNAP)?.at ?? start;
  const bottom = across.find(({ at }) => at > y && at <= end + SNAP)?.at ?? end;
  return { left: left.at, right: right.at, top, bottom };
}

/** How far two rectangles reach into each other, which is negative if they stand apart. */
const overlapOf = (a: Rectangle, b: Rectangle): number =>
  Math.min(
    Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
  );
const areaOf = ({ left, right, top, bottom }: Rectangle): number => (right - left) * (bottom - top);

/** Gives the frames that touch one table. One around others is a border, and frames in a single column are boxes. */
function gather(frames: Frame[]): void {
  const cells = frames.filter(
    (one) => !frames.some((other) => overlapOf(one, other) > SNAP && areaOf(other) < areaOf(one)),
  );
  const free = new Set(cells);
  for (const first of free) {
    free.delete(first);
    const table = [first];
    for (const cell of table)
      for (const other of free) if (overlapOf(cell, other) >= -SNAP && free.delete(other)) table.push(other);
    table.sort((a, b) => (Math.abs(a.top - b.top) > SNAP ? a.top - b.top : a.left - b.left));
    if (table.some((cell, at) => at > 0 && Math.abs(cell.top - (table[at - 1] as Frame).top) <= SNAP))
      for (const cell of table) cell.table = table;
  }
}

/** For each item of a page, the cell of a ruled table that it stands in. */
export function framesOf({ items, rules }: PdfPage): (Frame | undefined)[] {
  const isLevel = ({ left, right, top, bottom }: Rectangle): boolean => right - left > bottom - top;
  const level = joined(rules.filter(isLevel).map(({ left, right, top }) => ({ at: top, from: left, to: right })));
  const upright = joined(
    rules.filter((rule) => !isLevel(rule)).map(({ left, top, bottom }) => ({ at: left, from: top, to: bottom })),
  );
  if (upright.length < 3 || level.length + upright.length > MOST_LINES) return [];
  const frames = new Map<string, Frame>();
  const ofItems = items.map((item) => {
    const around = rectangleAround(item, level, upright);
    const key = around && Object.values(around).join();
    if (key && !frames.has(key)) frames.set(key, { ...around, table: [] });
    return frames.get(key ?? '');
  });
  if (frames.size <= MOST_LINES) gather([...frames.values()]);
  return ofItems.map((frame) => (frame?.table.length ? frame : undefined));
}
