import { CHARACTER, kindsAt } from './characters.js';
import { absorb, type Chunk } from './chunk.js';
import { personsVerdict, readDown } from './columns.js';
import { type Decision, decode } from './decoder.js';
import { type Layout, takeTables } from './layout.js';
import type { Model } from './model.js';
import { headingText, Outline } from './outline.js';
import { pathSimilarity } from './reach.js';
import { downScore, rulingsOf } from './readings.js';
import { explainDecision, labelMargin } from './reasons.js';
import type { Region } from './regions.js';
import { HEADING, JOIN, LABEL, VALUE } from './steps.js';
import { NO_CONTENT } from './wording.js';

/** A label with the chunks of its value. */
export interface Pairing {
  label: Chunk;
  values: Chunk[];
  section: string[];
}

export interface PairingOptions {
  /** The least similarity between the paths of a label and its value. */
  pathThreshold: number;
  explain?: boolean | undefined;
  /** Gives each chunk its `score`. */
  margins?: boolean | undefined;
}

export interface ReadPage {
  chunks: Chunk[];
  pairings: Pairing[];
}

/** The value as printed, without the punctuation that parts it from the next label. */
export function valueText({ values }: Pairing): string {
  let text = (values[0] as Chunk).text;
  for (let at = 1; at < values.length; at++) text += (values[at] as Chunk).glue + (values[at] as Chunk).text;
  const last = (values.at(-1) as Chunk).text;
  const trailing = kindsAt(last, last.length - 1) & CHARACTER.linking && /(?: [-–/|]| ?[,;，；])$/.exec(text.slice(-2));
  return trailing ? text.slice(0, -trailing[0].length) : text;
}

/** Whether a region is read down. Any other reading that the model knows becomes rulings on its chunks. */
function applyReading(region: Region, model: Model): boolean {
  const reading = model.readingOf(region);
  const verdict = personsVerdict(region);
  if (verdict > 0) return true;
  if (reading && reading !== 'down') for (const [chunk, ruling] of rulingsOf(region, reading)) chunk.ruling ??= ruling;
  return verdict === 0 && (reading ? reading === 'down' : downScore(region, model.weights) > 0);
}

/** The labels and headings among chunks that are read in their order. */
function readInOrder(chunks: Chunk[], model: Model, options: PairingOptions, absorbed: Set<Chunk>): Pairing[] {
  const { weights } = model;
  const sums = weights.sum(chunks);
  const decisions = decode(chunks, sums, weights, options.pathThreshold);
  const found: Pairing[] = [];
  let open: Pairing | undefined;
  for (let at = 0; at < chunks.length; at++) {
    const chunk = chunks[at] as Chunk;
    const decision = decisions[at] as Decision;
    const { move } = decision;
    if (options.explain || options.margins) chunk.score = labelMargin(chunk, decision, sums, at, weights);
    if (options.explain) explainDecision(chunks, at, decision, weights);
    if (options.explain && open && move !== LABEL && move !== HEADING && move !== JOIN)
      chunk.pathSimilarity = pathSimilarity(open.label, chunk);
    if (open && move === VALUE) {
      // Most values are one chunk, and a first `push` would make room for 17.
      if (open.values.length === 0) open.values = [chunk];
      else open.values.push(chunk);
    } else if (open && move === JOIN) {
      absorb(open.label, chunk);
      open.label.match = model.matchOf(open.label.words);
      absorbed.add(chunk);
    } else {
      // A heading that is nobody's value heads what follows, whatever it says.
      const heads = move === HEADING || (chunk.segment.heading > 1 && chunk.start === 'line');
      open = move === LABEL || heads ? { label: chunk, values: [], section: [] } : undefined;
      if (open) found.push(open);
    }
  }
  return found;
}

const startOf = ({ label, values }: Pairing): number => (values[0] ?? label).segment.index;
/** Neither a dash nor the next label of an empty form. */
const hasContent = ({ wording, mark, text }: Chunk): boolean =>
  !(wording & NO_CONTENT) && !(mark === ':' && text.length < 20);

/** Gives each chunk of a page its role, and pairs labels with values. */
export function pairPage(layout: Layout, model: Model, options: PairingOptions): ReadPage {
  model.judge(layout.live);
  return pairJudged(layout, model, options);
}

/** The same, once the model has judged the chunks. */
export function pairJudged(layout: Layout, model: Model, options: PairingOptions): ReadPage {
  const [tables, rest] = takeTables(layout, (region) => applyReading(region, model));
  const absorbed = new Set<Chunk>();
  const all = readInOrder(rest, model, options, absorbed);
  const inColumns = new Set<Pairing>();
  for (const { heads, values } of tables.flatMap((table) => readDown(table, absorbed))) {
    const label = heads.at(-1) as Chunk;
    label.match ??= model.matchOf(label.words);
    const pairing = { label, values, section: heads.slice(0, -1).map(headingText) };
    inColumns.add(pairing);
    all.push(pairing);
  }
  if (tables.length > 0) all.sort((a, b) => startOf(a) - startOf(b));

  const outline = new Outline();
  const pairings = all.filter((pairing) => {
    const { label, values } = pairing;
    const filled = values.some(hasContent);
    if (!inColumns.has(pairing)) pairing.section = outline.enter(label, values[0]);
    else if (filled) pairing.section = [...outline.above(label), ...pairing.section];
    if (filled) label.role = 'label';
    else if (label.role !== 'label') label.role = 'heading';
    if (filled) for (const value of values) value.role = 'value';
    return filled;
  });
  return {
    chunks: absorbed.size > 0 ? layout.chunks.filter((chunk) => !absorbed.has(chunk)) : layout.chunks,
    pairings,
  };
}
