import { byCodeUnit } from '../../model/text.js';
import type { ExtractionState } from './extraction-state.js';
import { layout, readOrForget, writeJson } from './layout.js';
import type { Store } from './ports.js';
import type { Quality, Run } from './run.js';

/** A verdict on this many notices stands until the dictionary changes. */
const ENOUGH_NOTICES = 30;
const DICTIONARIES_KEPT = 5;

/** A source's verdicts, one for each of its last dictionaries, the latest first. */
const readVerdicts = async (store: Store, source: string): Promise<Quality[]> =>
  (await readOrForget<{ verdicts: Quality[] }>(store, layout.quality(source)))?.verdicts ?? [];

/** Whether a verdict on a later batch takes the place of a known one. */
export const replaces = (later: Pick<Quality, 'dictionary' | 'notices'>, known?: Quality): boolean =>
  later.notices > 0 &&
  (known?.dictionary !== later.dictionary || (known.notices <= later.notices && known.notices < ENOUGH_NOTICES));

/** The verdict that would stand if one lane had read all files, the newest first. */
export function joinVerdicts(verdicts: ExtractionState['verdict'][]): ExtractionState['verdict'] {
  const inOrder = verdicts.flatMap((verdict) => verdict ?? []).sort((a, b) => byCodeUnit(b.batch, a.batch));
  return inOrder.reduce((known, later) => (replaces(later.quality, known?.quality) ? later : known), inOrder[0]);
}

/** Keeps a verdict as its source's, unless a better-founded one on that dictionary is there. */
export async function saveQuality(store: Store, source: string, quality: Quality): Promise<void> {
  const verdicts = await readVerdicts(store, source);
  const known = verdicts.find(({ dictionary }) => dictionary === quality.dictionary);
  if (!replaces(quality, known)) return;
  const others = verdicts.filter((other) => other !== known).slice(0, DICTIONARIES_KEPT - 1);
  await writeJson(store, layout.quality(source), { verdicts: [quality, ...others] });
}

/** The verdict on a run's dictionary. Until a new one has read a page, the records are still those of the last. */
export async function qualityOf(store: Store, { source, dictionary }: Run): Promise<Quality | undefined> {
  const verdicts = await readVerdicts(store, source);
  return verdicts.find((quality) => quality.dictionary === dictionary?.sha256) ?? verdicts[0];
}
