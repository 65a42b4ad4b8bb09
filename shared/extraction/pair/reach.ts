import { distance } from 'fastest-levenshtein';
import { blockOf, childTowards, holds, sharedBox } from '../read/boxes.js';
import type { Box } from '../read/page.js';
import type { Chunk } from './chunk.js';
import { UNDER } from './setting.js';
import { Traits } from './traits.js';
import { AMOUNT, FIGURE, LONG } from './wording.js';

/** How many shared steps count, so that a deep page does not make all of its paths alike. */
const SHARED_STEPS = 3;
const MAX_STEPS = 12;

/** A path below `top` with one character for each step, so that an edit distance counts steps. */
function steps(box: Box, top: Box): string {
  let path = '';
  for (let step: Box | undefined = box; step && step !== top && path.length < MAX_STEPS; step = step.parent) {
    const { tag } = step;
    if (tag !== 'tbody')
      path =
        String.fromCharCode(tag.charCodeAt(0) * 128 + (tag.length > 1 ? tag.charCodeAt(1) : 0) + tag.length) + path;
  }
  return path;
}

/**
 * The inverted Levenshtein distance between the html paths of a label and a value, from 0 to 1. A value may lie
 * deeper than its label at no cost, but a value that lies far up and out of the label's boxes is unlike it.
 */
export function pathSimilarity(label: Chunk, value: Chunk): number {
  if (label.last.line === value.segment.line) return 1;
  const top = sharedBox(label.last.box, value.segment.index);
  const labelPath = steps(blockOf(label.last.box), top);
  const valuePath = steps(blockOf(value.segment.box), top).slice(0, labelPath.length);
  return labelPath === valuePath ? 1 : 1 - distance(labelPath, valuePath) / (labelPath.length + SHARED_STEPS);
}

/** A text that could start a label's value, or go on with it. */
interface Reach {
  label: Chunk;
  first: Chunk;
  next: Chunk;
  /** Whether `next` does. */
  opensLine: boolean;
  /** How many chunks the value has so far. */
  length: number;
  /** The value starts on its label's line. */
  inline: boolean;
  /** The smallest box around the label and the value's start, and whether `next` is in it. */
  shared: Box;
  inShared: boolean;
  /** `next` is in the element that the value starts in, and the label is not. */
  inOwn: boolean;
}

const standsOut = ({ segment }: Chunk): boolean => segment.emphasis || segment.term || segment.heading > 0;

const LATER = new Traits<Reach>({
  "on its label's line": ({ label, next }) => label.last.line === next.segment.line,
  "a new line after a value on its label's line": (reach) => reach.inline && reach.opensLine,
  "a new line in the value's own element": (reach) => reach.inOwn && reach.opensLine,
  "in the value's own element, beside its label": ({ inOwn, label }) => inOwn && label.side > 0,
  "in the value's own element, under a th, dt or label": ({ inOwn, label }) => inOwn && label.segment.term,
  'a new line in the box of an inline label': (reach) => reach.inline && reach.inShared && reach.opensLine,
  'a new line in the box of its label': (reach) => !reach.inline && reach.inShared && reach.opensLine,
  'in a box that the label opens': (reach) =>
    reach.inShared && reach.opensLine && reach.shared.start >= reach.label.segment.index - 1,
  'beyond the box of its label': ({ inline, inShared }) => !inline && !inShared,
  'beyond the row of its label': ({ label, inShared }) => label.side > 0 && !inShared,
  'beyond the block around its label': ({ inline, shared, next }) =>
    inline && !holds(blockOf(shared).parent ?? shared, next.segment.index),
  "on its label's path": (reach) => reach.opensLine && reach.next.path === reach.label.path,
  "in its label's slot": ({ next, label }) => next.slot === label.slot,
  'set like its label, and unlike the value': ({ next, label, first }) =>
    next.start !== 'inner' &&
    next.segment.box.name === label.segment.box.name &&
    next.segment.box.name !== first.segment.box.name,
  'set like the value, and unlike its label': ({ next, label, first }) =>
    next.start !== 'inner' &&
    next.segment.box.name !== label.segment.box.name &&
    next.segment.box.name === first.segment.box.name,
  'plain, where its label stands out': (reach) => reach.opensLine && standsOut(reach.label) && !standsOut(reach.next),
  'stands out, as its label does': ({ label, next }) => standsOut(label) && standsOut(next),
  'has no number, where its label has one': (reach) => reach.opensLine && reach.label.number && !reach.next.number,
  'has no colon, where its label has one': (reach) => reach.opensLine && reach.label.mark && !reach.next.mark,
  'has a colon, where its label has none': ({ label, next }) => !label.mark && next.mark,
  'under a heading': (reach) => reach.opensLine && reach.label.segment.heading,
  'a new line after a long value': (reach) => reach.opensLine && reach.first.wording & LONG,
  'a new line after an amount': (reach) => reach.opensLine && reach.length < 3 && reach.first.wording & AMOUNT,
  'a new line after a short figure': (reach) =>
    reach.opensLine && reach.length === 1 && reach.first.wording & FIGURE && reach.first.text.length < 25,
  'a new line after a value in an element of its own': (reach) =>
    reach.opensLine && reach.inline && !reach.inOwn && reach.first.start === 'element',
  'after a value of three texts or more': ({ length }) => length >= 3,
  'after a value of eight texts or more': ({ length }) => length >= 8,
  'after the value of a form field': ({ first, next }) => first.segment.control && !next.segment.control,
  'after a label from inside a text': ({ label }) => label.start === 'inner',
});

const FIRST = new Traits<number>({
  "its path differs from its label's": (similarity) => similarity < 1,
  "its path is under 75% like its label's": (similarity) => similarity < 0.75,
});

export const REACH_NAMES = [...LATER.names, ...FIRST.names];

/** The traits of a value's first text, from how like its label's its path is. */
export const firstReach = (similarity: number): number => FIRST.of(similarity) << LATER.names.length;

/** How the chunk at `at` stands to the label at `labelAt`, whose value is open. */
export function laterReach(chunks: Chunk[], labelAt: number, at: number): number {
  const label = chunks[labelAt] as Chunk;
  const first = chunks[labelAt + 1] as Chunk;
  const next = chunks[at] as Chunk;
  const shared = sharedBox(label.last.box, first.segment.index);
  const own = childTowards(shared, first.segment.box);
  // A later row with nothing in the label's column is the same row to a reader.
  const under =
    (next.joint & UNDER) > 0 && blockOf(label.last.box).column < blockOf(next.segment.box).column && own.tag === 'td';
  return LATER.of({
    label,
    first,
    next,
    opensLine: next.start === 'line',
    length: at - labelAt - 1,
    inline: label.last.line === first.segment.line,
    shared,
    inShared: under || holds(shared, next.segment.index),
    inOwn: under || (own !== shared && holds(own, next.segment.index)),
  });
}
