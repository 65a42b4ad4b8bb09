import { holds } from './boxes.js';
import type { Box, Segment } from './page.js';
import { MARKS, type RawText } from './raw-text.js';
import type { SegmentList, Style } from './segment-list.js';

export const TICKED = '☑';
export const UNTICKED = '☐';

const LITERAL_X = /^x (?=\p{Lu}\p{Ll})/u;
/** A box and its option are never further apart than cells of one row. */
const REACH = 3;

/** Adds text in which tick boxes may be typed, each box as a segment of its own. */
export function addWithMarks(list: SegmentList, { raw, printed }: RawText, box: Box, style: Style): void {
  if (!printed.hasMarks) {
    list.addPrinted(printed, box, style);
    return;
  }
  raw.split(MARKS).forEach((part, at) => {
    if (at % 2 === 0) list.add(part, box, style);
    else list.add(/[☑☒◉■xX]/.test(part) ? TICKED : UNTICKED, box, style);
  });
}

const isMark = (segment: Segment): boolean => segment.text === TICKED || segment.text === UNTICKED;

/** The run of segments on one line from `start`, in one direction, up to the next box. */
function runFrom(segments: Segment[], start: number, step: 1 | -1): Segment[] {
  const run: Segment[] = [];
  for (let at = start, next = segments[at]; next && !isMark(next); at += step, next = segments[at]) {
    if (run[0] && (next.line !== run[0].line || next.text.endsWith(':'))) break;
    run.push(next);
  }
  return run;
}

/** The text that a box stands for: after it on its line, or in the next cell. */
function optionAfter(mark: Segment, segments: Segment[]): Segment[] {
  const next = segments[mark.index + 1];
  if (!next || next.line === mark.line) return runFrom(segments, mark.index + 1, 1);
  let row = mark.box;
  while (row.parent && row.end - row.start === 1) row = row.parent;
  const opensRow = row.start === mark.index || isMark(segments[row.start] as Segment);
  const near = holds(row, next.index) && mark.box.depth - row.depth <= REACH;
  return near && opensRow && segments[mark.index - 1]?.line !== mark.line ? runFrom(segments, next.index, 1) : [];
}

/** Whether a line reads `Yes ☑ No ☐`, with each box after its option. */
function marksTrail(marks: Segment[], segments: Segment[]): boolean {
  const last = marks.at(-1) as Segment;
  const follows = (mark: Segment): boolean => {
    const before = segments[mark.index - 1];
    return before?.line === mark.line && !isMark(before) && !before.text.endsWith(':');
  };
  return (
    segments[last.index + 1]?.line !== last.line &&
    marks.every(follows) &&
    (marks.length > 1 || last.box.name === 'radio')
  );
}

function resolveMarks(segments: Segment[], unwanted: Set<Segment>): void {
  const lines = new Map<number, Segment[]>();
  for (const mark of segments.filter(isMark)) lines.get(mark.line)?.push(mark) ?? lines.set(mark.line, [mark]);
  for (const marks of lines.values()) {
    const trailing = marksTrail(marks, segments);
    for (const mark of marks) {
      const option = trailing ? [segments[mark.index - 1] as Segment] : optionAfter(mark, segments);
      mark.control = true;
      // A ticked box with no text of its own is the value of the label before it.
      if (option.length > 0 || mark.text === UNTICKED) unwanted.add(mark);
      const before = segments[(trailing ? mark.index - 1 : mark.index) - 1];
      if (before && !before.control && mark.text === UNTICKED) before.beforeBlank = true;
      for (const segment of option) {
        segment.control = true;
        if (mark.text === UNTICKED) unwanted.add(segment);
      }
    }
  }
}

/** The option that a literal "x" chooses, if the segment is or starts with one. */
function crossedOption(segment: Segment, segments: Segment[]): Segment | undefined {
  const before = segments[segment.index - 1];
  if (before?.line === segment.line && /\d$/.test(before.text)) return undefined;
  if (LITERAL_X.test(segment.text)) return segment;
  const next = segments[segment.index + 1];
  return segment.text.length === 1 && next?.line === segment.line && /^\p{L}/u.test(next.text) ? next : undefined;
}

/** Beside a crossed option stand the others, set the same way and with nothing to mark them. */
function resolveCrosses(segments: Segment[], unwanted: Set<Segment>): void {
  const chosen: Segment[] = [];
  for (const segment of segments) {
    const option = (segment.text[0] === 'x' || segment.text === 'X') && crossedOption(segment, segments);
    if (!option) continue;
    if (option === segment) option.text = option.text.slice(2);
    else unwanted.add(segment);
    option.control = true;
    chosen.push(option);
  }
  for (const option of chosen) {
    let group = option.box;
    const alone = (box: Box): boolean => segments[box.start]?.line === segments[box.end - 1]?.line;
    while (group.parent && alone(group) && group.end - group.start <= 2) group = group.parent;
    for (const step of [-1, 1]) {
      for (let at = option.index + step; holds(group, at); at += step) {
        const other = segments[at] as Segment;
        if (unwanted.has(other) && !other.control) continue;
        const alike = other.box.name === option.box.name && other.box.depth === option.box.depth;
        const names = /:|^[IVX\d]+[.)]/.test(other.text) || (at === group.start && other.box === group);
        if (!alike || names || other.control || other.emphasis !== option.emphasis) break;
        other.control = true;
        unwanted.add(other);
      }
    }
  }
}

/** Marks each chosen option as a control's value, and returns the boxes and the unchosen options. */
export function unchosenOptions(segments: Segment[]): Set<Segment> {
  const unwanted = new Set<Segment>();
  resolveMarks(segments, unwanted);
  resolveCrosses(segments, unwanted);
  return unwanted;
}
