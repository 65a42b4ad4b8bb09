import type { Segment } from '../read/page.js';
import type { Parts } from './parts.js';
import { type Path, pathOf } from './path.js';
import type { Piece } from './piece.js';
import type { Ruling } from './weights.js';

/** Where a chunk starts: a line, a later element on a line, after a label in one text, or further on in that text. */
export type Start = 'line' | 'element' | 'rest' | 'inner';

/** A stretch of text with no possible start or end of a label inside it. It becomes a piece once it has its role. */
export interface Chunk extends Piece {
  /** `text` without its number and its colon. */
  words: string;
  /** Such as `II.1.4)`. */
  number: string;
  /** See `numberDepth` and `isItemNumber`. */
  numberDepth: number;
  isItem: boolean;
  /** What ends it. An equals sign counts as a colon. */
  mark: '' | ':' | '?';
  /** What these were taken from. */
  parts: Parts | undefined;
  start: Start;
  /** The segment where it ends. */
  last: Segment;
  /** What is printed between the previous chunk and this one. */
  glue: '' | ' ' | '\n';
  /** The depth of the box that it shares with the previous chunk; one line binds more than any box. */
  bond: number;
  /** Whether it binds more to what follows (1), or to what precedes (-1). */
  lean: number;
  /** Whether more text follows on its line. */
  leads: boolean;
  /** In a repeated row of two parts: 1 in the first, -1 in the second. */
  side: number;
  path: Path;
  slot: string;
  /** No value or label reaches into it from before: a column table or an ignored label stands there. */
  fresh: boolean;
  /** It was cut from its value where words end and a figure starts. */
  bare: boolean;
  /** Its traits, a bit for each: see `WORDING`, `SETTING`, `CELL` and `JOINT`. */
  wording: number;
  setting: number;
  cell: number;
  joint: number;
  /** What the sample or the dictionary says of it, in the order of the model's `clues`. */
  clues: readonly number[];
  /** What the dictionary or a table's shape lays down, whatever the weights say. */
  ruling: Ruling | undefined;
  /** How much more speaks for a label than for another text, given the role of the text before it. */
  score: number;
}

export const SAME_LINE = 10_000;
const NO_CLUES: number[] = [];

export function newChunk(text: string, segment: Segment, start: Start, glue: Chunk['glue']): Chunk {
  return {
    text,
    segment,
    role: 'unpaired',
    pair: undefined,
    match: undefined,
    words: text,
    number: '',
    numberDepth: 0,
    isItem: false,
    mark: '',
    parts: undefined,
    start,
    last: segment,
    glue,
    bond: SAME_LINE,
    lean: 0,
    leads: false,
    side: 0,
    path: pathOf(segment.box),
    slot: '',
    fresh: false,
    bare: false,
    wording: 0,
    setting: 0,
    cell: 0,
    joint: 0,
    clues: NO_CLUES,
    ruling: undefined,
    score: 0,
  };
}

/** Takes the next part of a label into its first. */
export function absorb(label: Chunk, part: Chunk): void {
  const lead = label.text.slice(label.number.length) + (part.glue && ' ');
  label.words = lead + part.number + part.words;
  label.text = label.number + lead + part.text;
  label.mark = part.mark;
  label.last = part.last;
  label.match = undefined;
}
