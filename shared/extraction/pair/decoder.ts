import type { Chunk } from './chunk.js';
import { firstReach, laterReach, pathSimilarity } from './reach.js';
import {
  isRest,
  LABEL,
  type Move,
  OUTSIDE,
  possibleMoves,
  type State,
  type Step,
  scoreOf,
  stepsAt,
  VALUE,
} from './steps.js';
import { addReach, type Weights, WIDTH } from './weights.js';

/** A reading that is this far behind the best is given up. */
const BEAM = 8;
/** Of the readings that are in the middle of a value, each under another label. */
export const MAX_OPEN_VALUES = 4;

/** The best reading of a page up to one chunk, among those that end in one state. */
export interface Decision {
  state: State;
  move: Move;
  /** In a value, where its label ends. */
  label: number;
  /** How this chunk stood to the open label. */
  reach: number;
  total: number;
  before: Decision | undefined;
}

const start = (): Decision => ({ state: OUTSIDE, move: OUTSIDE, label: -1, reach: 0, total: 0, before: undefined });

/** The weights of the chunk at hand, given the reading before it. */
const columns = new Float64Array(WIDTH);

/** Drops the readings that are hopeless or too many. */
function prune(readings: Decision[], best: number): void {
  if (readings.length < 2) return;
  let kept = 0;
  for (let at = 0; at < readings.length; at++)
    if ((readings[at] as Decision).total >= best - BEAM) readings[kept++] = readings[at] as Decision;
  while (readings.length > kept) readings.pop();
  if (kept > VALUE + MAX_OPEN_VALUES) readings.sort((a, b) => b.total - a.total).pop();
}

/** Fills `next` with the best readings up to the chunk at `at`, from those up to the one before it. */
function advance(
  open: Decision[],
  next: Decision[],
  chunks: Chunk[],
  at: number,
  sums: Float64Array,
  weights: Weights,
  pathThreshold: number,
): void {
  const chunk = chunks[at] as Chunk;
  const possible = possibleMoves(chunks, at);
  const table = weights.tableOf(chunk);
  while (next.length > 0) next.pop();
  let best = Number.NEGATIVE_INFINITY;
  // Values come last and are mostly the likeliest, so starting with them makes fewer hopeless readings.
  for (let turn = open.length - 1; turn >= 0; turn--) {
    const before = open[turn] as Decision;
    let reach = 0;
    let moves = possible;
    if (before.state === VALUE && !isRest(chunk)) reach = laterReach(chunks, before.label, at);
    else if (before.state === LABEL) {
      const similarity = pathSimilarity(chunks[at - 1] as Chunk, chunk);
      reach = firstReach(similarity);
      if (similarity < pathThreshold) moves &= ~(1 << VALUE);
    }
    for (let column = 0; column < WIDTH; column++) columns[column] = sums[(at + 1) * WIDTH + column] as number;
    addReach(columns, reach, table, weights.reachFrom);
    const steps = stepsAt(chunk, before.state);
    for (let choice = 0; choice < steps.length; choice++) {
      const step = steps[choice] as Step;
      const { to: state, move } = step;
      if (!(moves & (1 << move))) continue;
      const total = before.total + scoreOf(step, columns);
      if (total < best - BEAM) continue;
      // A label may turn out to have no value, so it never pushes other readings out.
      if (state !== LABEL && total > best) best = total;
      const label = state !== VALUE ? -1 : before.state === LABEL ? at - 1 : before.label;
      let rival = state === VALUE ? next.length : 0;
      while (rival < next.length && (next[rival] as Decision).state !== state) rival++;
      if (rival === next.length || total > (next[rival] as Decision).total)
        next[rival] = { state, move, label, reach, total, before };
    }
  }
  prune(next, best);
}

/** Decides labels, their bounds and the ends of their values together (Viterbi), and gives a decision for each chunk. */
export function decode(chunks: Chunk[], sums: Float64Array, weights: Weights, pathThreshold: number): Decision[] {
  let open = [start()];
  let spare = [start()];
  for (let at = 0; at < chunks.length; at++) {
    const next = spare;
    advance(open, next, chunks, at, sums, weights, pathThreshold);
    spare = open;
    open = next;
  }
  const decisions = new Array<Decision>(chunks.length);
  let decision = open.filter(({ state }) => state !== LABEL).sort((a, b) => b.total - a.total)[0];
  for (let at = chunks.length - 1; at >= 0; at--, decision = decision?.before) decisions[at] = decision as Decision;
  return decisions;
}
