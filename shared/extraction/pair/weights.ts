import type { Chunk } from './chunk.js';
import { REACH_NAMES } from './reach.js';
import { CELL, JOINT, SETTING } from './setting.js';
import { lowestBit } from './traits.js';
import { WORDING } from './wording.js';

/** What a weight speaks for. A step of the decoder adds up some of these: see `STEPS`. */
export const COLUMNS = ['label', 'heading', 'join', 'value', 'more', 'afterValue', 'afterHeading'] as const;
export const WIDTH = COLUMNS.length;
/** A feature of one text counts for the text before it, for itself, and for the text after it. */
export const PLACES = ['the next text: ', '', 'the text before: '];
export const SPREAD = PLACES.length * WIDTH;

/** A feature weighs differently in these four kinds of text. Each has a table of its own: the common one plus its own. */
export const KINDS = ['starts a line', 'starts a line, with a colon', 'in a line', 'in a line, with a colon'] as const;
export const kindOf = ({ start, mark }: Chunk): number => (start === 'line' ? 0 : 2) + (mark ? 1 : 0);

/** What a dictionary or a table's shape lays down. These are not fitted: each is meant to outweigh what is. */
export const RULINGS = {
  'accepted as a label': [30, -3, 0, 0, 0, 0, 0],
  'a known value': [-30, 0, -30, 8, -4, 0, 0],
  'goes on in a row with no label': [0, 0, 0, 0, 9, 0, 0],
  'a label that a person listed': [4, -1, 0, 0, 0, 0, 0],
  'follows a label that a person listed, or that fills a field': [0, 0, 0, 4, -4, 0, 0],
  'a form field under a line that stands out': [0, 0, 0, 6, -6, 0, 0],
  'a label of the older dictionary': [3, 0, 0, 0, 0, 0, 0],
  'its region has labels here': [12, -3, 0, 0, 0, 0, 0],
  'its region has values here': [-12, 0, -12, 6, -6, 0, 0],
  'its region has no pairs': [-25, 0, 0, -25, 0, 0, 0],
};
export type Ruling = keyof typeof RULINGS;
const RULED = new Map(Object.entries(RULINGS).map(([ruling, row]) => [ruling, Float64Array.from(row)]));

/** Fitted weights by their names, as they are stored. */
export interface StoredWeights {
  /** Under `any` and each of the `KINDS`, features with a number for each of the `COLUMNS`. */
  texts: Record<string, Record<string, number[]>>;
  /** For reading a region down its columns. */
  regions: Record<string, number>;
}

/** One model is used twice: with the counts of a sample while learning, and with a dictionary while extracting. */
export interface PairWeights {
  sample: StoredWeights;
  dictionary: StoredWeights;
}

const SETTING_FROM = WORDING.names.length;
const CELL_FROM = SETTING_FROM + SETTING.names.length;
const JOINT_FROM = CELL_FROM + CELL.names.length;
const CLUES_FROM = JOINT_FROM + JOINT.names.length;

export type Note = (feature: number, amount: number) => void;

/** Notes each feature that a chunk has, by its place in `Weights.features`. */
export function noteFeatures({ wording, setting, cell, joint, clues }: Chunk, note: Note): void {
  for (let mask = wording; mask; mask &= mask - 1) note(lowestBit(mask), 1);
  for (let mask = setting; mask; mask &= mask - 1) note(SETTING_FROM + lowestBit(mask), 1);
  for (let mask = cell; mask; mask &= mask - 1) note(CELL_FROM + lowestBit(mask), 1);
  for (let mask = joint; mask; mask &= mask - 1) note(JOINT_FROM + lowestBit(mask), 1);
  for (let at = 0; at < clues.length; at++) if (clues[at]) note(CLUES_FROM + at, clues[at] as number);
}

/** Adds one row of weights. A loop over the columns would take three times as long. */
function addColumns(sums: Float64Array, to: number, table: Float64Array, from: number): void {
  (sums[to] as number) += table[from] as number;
  (sums[to + 1] as number) += table[from + 1] as number;
  (sums[to + 2] as number) += table[from + 2] as number;
  (sums[to + 3] as number) += table[from + 3] as number;
  (sums[to + 4] as number) += table[from + 4] as number;
  (sums[to + 5] as number) += table[from + 5] as number;
  (sums[to + 6] as number) += table[from + 6] as number;
}

/** Adds the weights of some traits of reach, which start at `from`, to a text's columns. */
export function addReach(columns: Float64Array, mask: number, weights: Float64Array, from: number): void {
  for (let left = mask; left; left &= left - 1) addColumns(columns, 0, weights, from + lowestBit(left) * WIDTH);
}

/** The sum of the rows of a text's traits. */
function addTraits(chunk: Chunk, table: Float64Array): number[] {
  // With a minus zero, V8 keeps every such array as one of fractions.
  const sum = new Array<number>(SPREAD).fill(-0);
  noteFeatures(chunk, (feature) => {
    if (feature < CLUES_FROM)
      for (let at = 0; at < SPREAD; at++) (sum[at] as number) += table[feature * SPREAD + at] as number;
  });
  return sum;
}

/** Adds a text's traits and clues to the sums of one place. The columns stay in variables meanwhile, which is quicker. */
function addText(
  sums: Float64Array,
  at: number,
  place: number,
  traits: number[],
  table: Float64Array,
  clues: readonly number[],
): void {
  const to = at * WIDTH + place;
  let label = (sums[to] as number) + (traits[place] as number);
  let heading = (sums[to + 1] as number) + (traits[place + 1] as number);
  let join = (sums[to + 2] as number) + (traits[place + 2] as number);
  let value = (sums[to + 3] as number) + (traits[place + 3] as number);
  let more = (sums[to + 4] as number) + (traits[place + 4] as number);
  let afterValue = (sums[to + 5] as number) + (traits[place + 5] as number);
  let afterHeading = (sums[to + 6] as number) + (traits[place + 6] as number);
  for (let clue = 0, row = CLUES_FROM * SPREAD + place; clue < clues.length; clue++, row += SPREAD) {
    const amount = clues[clue] as number;
    if (!amount) continue;
    label += amount * (table[row] as number);
    heading += amount * (table[row + 1] as number);
    join += amount * (table[row + 2] as number);
    value += amount * (table[row + 3] as number);
    more += amount * (table[row + 4] as number);
    afterValue += amount * (table[row + 5] as number);
    afterHeading += amount * (table[row + 6] as number);
  }
  sums[to] = label;
  sums[to + 1] = heading;
  sums[to + 2] = join;
  sums[to + 3] = value;
  sums[to + 4] = more;
  sums[to + 5] = afterValue;
  sums[to + 6] = afterHeading;
}

const MAX_REMEMBERED = 20_000;
type Remembered = Pick<Chunk, 'wording' | 'setting' | 'cell' | 'joint'> & { table: Float64Array; sum: number[] };

/** Stored weights, laid out for quick sums. */
export class Weights {
  readonly features: string[];
  /** The name of each row of a table: each feature in each place, and then the traits of reach. */
  readonly rows: string[];
  /** One for each of the `KINDS`. */
  readonly tables: Float64Array[];
  readonly reachFrom: number;
  private readonly remembered = new Map<number, Remembered>();

  constructor(
    readonly stored: StoredWeights,
    readonly clues: readonly string[],
  ) {
    this.features = [...WORDING.names, ...SETTING.names, ...CELL.names, ...JOINT.names, ...clues];
    this.rows = [...this.features.flatMap((name) => PLACES.map((place) => place + name)), ...REACH_NAMES];
    this.reachFrom = this.features.length * SPREAD;
    this.tables = KINDS.map((kind) => {
      const table = new Float64Array(this.rows.length * WIDTH);
      for (const texts of [stored.texts.any, stored.texts[kind]]) {
        this.rows.forEach((name, row) => {
          texts?.[name]?.forEach((weight, column) => {
            (table[row * WIDTH + column] as number) += weight;
          });
        });
      }
      return table;
    });
  }

  tableOf(chunk: Chunk): Float64Array {
    return this.tables[kindOf(chunk)] as Float64Array;
  }

  /** The columns of each chunk. Those of the first start at `WIDTH`. */
  sum(chunks: Chunk[]): Float64Array {
    const sums = new Float64Array((chunks.length + 2) * WIDTH);
    for (let at = 0; at < chunks.length; at++) {
      const chunk = chunks[at] as Chunk;
      const table = this.tableOf(chunk);
      const { clues, ruling } = chunk;
      const traits = this.sumOfTraits(chunk, table);
      for (let place = 0; place < SPREAD; place += WIDTH) addText(sums, at, place, traits, table, clues);
      if (ruling) addColumns(sums, (at + 1) * WIDTH, RULED.get(ruling) as Float64Array, 0);
    }
    return sums;
  }

  /** To be called when the tables have changed. */
  forget(): void {
    this.remembered.clear();
  }

  /** A source's texts have few different sets of traits, so their sums are kept, under a hash of the masks. */
  private sumOfTraits(chunk: Chunk, table: Float64Array): number[] {
    const { wording, setting, cell, joint } = chunk;
    const hash =
      (Math.imul(wording, 0x9e3779b1) ^ Math.imul(setting, 0x85ebca6b) ^ Math.imul(joint, 0xc2b2ae35) ^ cell) >> 2;
    const known = this.remembered.get(hash);
    if (
      known?.table === table &&
      known.wording === wording &&
      known.setting === setting &&
      known.cell === cell &&
      known.joint === joint
    )
      return known.sum;
    const sum = addTraits(chunk, table);
    if (this.remembered.size >= MAX_REMEMBERED) this.forget();
    this.remembered.set(hash, { table, wording, setting, cell, joint, sum });
    return sum;
  }
}
