import type { Chunk } from '../pair/chunk.js';
import { downScore } from '../pair/readings.js';
import { isMarked, type Region, type Row, widthOf } from '../pair/regions.js';
import type { Weights } from '../pair/weights.js';

/** What a sample knows of a text. */
export interface TextFacts {
  isTerm(chunk: Chunk): boolean;
  isChoice(chunk: Chunk): boolean;
  pagesOf(chunk: Chunk): number;
}

/** No one instance of a region counts for more than this, in log odds. */
const MAX_VOTE = 6;
const MANY_PAGES = 3;
/** A longer text in a first column may be a question, whose answer stands beside it. */
const LONGEST_NAME = 60;

const textsOf = ({ cells }: Row): Chunk[] => cells.map(({ chunks }) => chunks[0]);
const isTh = ({ segment }: Chunk): boolean => segment.term;

/** Two columns are the hard case, and two things settle it: a head is no value, and labels recur. */
function settled({ rows: [head, ...body] }: Region, { isChoice, pagesOf }: TextFacts): number | undefined {
  if (!isMarked(head)) return textsOf(head).some(isChoice) ? -MAX_VOTE : undefined;
  const isOneOff = ({ cells: [{ chunks }] }: Row): boolean =>
    pagesOf(chunks[0]) === 1 && !chunks[0].mark && !isTh(chunks[0]) && chunks[0].words.length < LONGEST_NAME;
  return pagesOf(head.cells[0].chunks[0]) >= MANY_PAGES && body.every(isOneOff) ? MAX_VOTE : undefined;
}

/** Wider rows under a row of `th` are read across only if one of their first cells is a label. */
const isPlainTable = ({ rows: [head, ...body] }: Region, { isTerm }: TextFacts): boolean =>
  head.cells.length > 2 &&
  body.length > 1 &&
  textsOf(head).every(isTh) &&
  body.map(textsOf).every((texts) => !texts.some(isTh) && !texts.slice(0, 2).some(isTerm));

/** How much one instance of a region speaks for reading it down its columns. */
export function downVote(region: Region, weights: Weights, facts: TextFacts): number {
  const score = downScore(region, weights);
  const sure = widthOf(region.rows[0]) === 2 && Number.isFinite(score) ? settled(region, facts) : undefined;
  return sure ?? Math.max(-MAX_VOTE, Math.min(score + (isPlainTable(region, facts) ? MAX_VOTE / 2 : 0), MAX_VOTE));
}
