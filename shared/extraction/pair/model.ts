import type { Chunk } from './chunk.js';
import type { Piece } from './piece.js';
import type { Reading, Region } from './regions.js';
import type { Weights } from './weights.js';

/** What decides where a text may be cut. */
export interface Wordlist {
  isLabel(text: string): boolean;
  isIgnored(chunk: Chunk): boolean;
}

/** What is known of a source. A dictionary is one; while learning, the sample's counts are another. */
export interface Model {
  readonly weights: Weights;
  /** Gives each chunk of a page its clues, and its ruling if it has one. */
  judge(chunks: Chunk[]): void;
  /** The key of a label that was joined from several chunks. */
  matchOf(text: string): Piece['match'];
  readingOf(region: Region): Reading | undefined;
}
