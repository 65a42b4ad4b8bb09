import type { Dictionary } from '../../extraction/dictionary/schema.js';
import { filledFields } from '../../extraction/extract/baseline.js';
import { procurementSigns } from '../../extraction/extract/procurement-signs.js';
import type { MaybeData } from '../../extraction/structured/data-page.js';
import { byCodeUnit } from '../../model/text.js';
import { layout, readOrForget, writeJson } from './layout.js';
import type { Store } from './ports.js';
import type { Reading } from './reading.js';
import { SAMPLE_BATCHES, SAMPLE_PAGES } from './route.js';
import type { Run } from './run.js';
import { addUp } from './run-state.js';

/** Fewer pages say nothing about drift. */
export const MIN_PAGES = 5;
/** So many pages of a new form are enough to learn its labels from. */
export const MIN_UNCOVERED = 3;
export const UNCOVERED_KEPT = SAMPLE_PAGES / 2;

/** Sums over a run's pages, of a size that does not grow with them. */
export interface Tally {
  pages: number;
  /** Those that were no notices: error pages, or a layout that is wholly new. */
  refused: number;
  unpaired: number;
  fields: Record<string, number>;
  keys: Record<string, number>;
  /** The latest batches with their sizes, to learn a proposal from. */
  recent: [key: string, pages: number][];
  /** The pages with many labels that the dictionary lacks, and the first that were read, with their batches. */
  uncovered?: { count: number; pages: [batch: string, uri: string][] } | undefined;
}

export const emptyTally = (): Tally => ({ pages: 0, refused: 0, unpaired: 0, fields: {}, keys: {}, recent: [] });

export const timesOf = (counts: Record<string, number>, name: string): number =>
  Object.hasOwn(counts, name) ? (counts[name] ?? 0) : 0;

function isUncovered({ record: { pairs, language } }: Reading, { keys }: Dictionary): boolean {
  const printed = pairs.filter(({ label }) => label);
  const unknown = printed.filter(({ key }) => !Object.hasOwn(keys, key));
  if (unknown.length < 2) return false;
  const [some, all] = [unknown, printed].map((those) => new Set(those.map(({ key }) => key)).size) as [number, number];
  return (some >= 3 && some >= all / 5) || (some >= all / 10 && procurementSigns(unknown, language) >= 2);
}

export function tallyPage(tally: Tally, reading: Reading, dictionary: Dictionary, batch: string): void {
  const { page, analysis, refusal } = reading;
  const { record, unpaired } = analysis;
  // A standard such as eForms needs no keys in the dictionary, so none can be missing or lost.
  const needsKeys = !(page as MaybeData).data?.isStandard;
  if (needsKeys && isUncovered(reading, dictionary)) {
    tally.uncovered ??= { count: 0, pages: [] };
    tally.uncovered.count++;
    if (tally.uncovered.pages.length < UNCOVERED_KEPT) tally.uncovered.pages.push([batch, record.source.uri]);
  }
  tally.pages++;
  if (refusal) tally.refused++;
  tally.unpaired += unpaired;
  for (const field of filledFields(record.notice)) tally.fields[field] = timesOf(tally.fields, field) + 1;
  // Headings and labels without a value are keys too, and are in no pair.
  const keys = new Set(needsKeys ? analysis.pieces.flatMap(({ match }) => match?.key ?? []) : []);
  for (const key of keys) tally.keys[key] = timesOf(tally.keys, key) + 1;
}

const newestFirst = <Row extends [string, unknown]>(rows: Row[]): Row[] => rows.sort(([a], [b]) => byCodeUnit(b, a));

export function tallyBatch(tally: Tally, key: string, pages: number): void {
  tally.recent = newestFirst([[key, pages], ...tally.recent]);
  let sum = 0;
  const enough = tally.recent.findIndex(([, size]) => {
    sum += size;
    return sum >= SAMPLE_PAGES;
  });
  tally.recent = tally.recent.slice(0, enough < 0 ? SAMPLE_BATCHES : enough + 1);
}

/** The tally that one lane would have, if it had read all files, the newest first. */
export function joinTallies(parts: Tally[]): Tally {
  const tally = emptyTally();
  for (const { pages, refused, unpaired, fields, keys, uncovered } of parts) {
    addUp<'pages' | 'refused' | 'unpaired'>(tally, { pages, refused, unpaired });
    addUp(tally.fields, fields);
    addUp(tally.keys, keys);
    if (!uncovered) continue;
    const first = newestFirst([...(tally.uncovered?.pages ?? []), ...uncovered.pages]).slice(0, UNCOVERED_KEPT);
    tally.uncovered = { count: (tally.uncovered?.count ?? 0) + uncovered.count, pages: first };
  }
  for (const [key, pages] of parts.flatMap(({ recent }) => recent)) tallyBatch(tally, key, pages);
  return tally;
}

/** Leaves a crawl's pages to the next one if they were too few to judge, so that a quiet portal is watched too. */
export async function carryTally(store: Store, { source, dictionary }: Run, tally: Tally): Promise<void> {
  const uncovered = (tally.uncovered?.count ?? 0) < MIN_UNCOVERED ? tally.uncovered : undefined;
  const left = { ...(tally.pages < MIN_PAGES ? tally : emptyTally()), uncovered };
  if (left.pages === 0 && !uncovered) await store.delete(layout.tally(source));
  else await writeJson(store, layout.tally(source), { sha256: dictionary?.sha256, tally: left });
}

export async function carriedTally(store: Store, { source, dictionary }: Run): Promise<Tally | undefined> {
  const carried = await readOrForget<{ sha256?: string; tally: Tally }>(store, layout.tally(source));
  return dictionary && carried?.sha256 === dictionary.sha256 ? carried.tally : undefined;
}
