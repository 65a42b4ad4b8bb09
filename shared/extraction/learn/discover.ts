import { Lexicon } from '../dictionary/lexicon.js';
import type { Dictionary } from '../dictionary/schema.js';
import { focusArea, selectFocus } from '../extract/focus.js';
import { chunksOf, type Layout, layOut } from '../pair/layout.js';
import { pairPage, type ReadPage } from '../pair/pairing.js';
import { holds } from '../read/boxes.js';
import type { Page, Segment } from '../read/page.js';
import { createRescuer } from '../rescue/rescuer.js';
import { findFocus } from './focus-area.js';
import { findFurniture } from './furniture.js';
import { learnKeys } from './keys.js';
import { createLabelTests } from './label-tests.js';
import { Privacy } from './privacy.js';
import { chooseReadings } from './readings.js';
import { SampleModel } from './sample-model.js';
import { SampleWords } from './sample-words.js';
import { fitSlots } from './slots.js';

export type Discovery = Pick<Dictionary, 'focus' | 'keys' | 'ignore' | 'readings' | 'slots'>;

const MAX_SEGMENTS = 10_000;
const MAX_CHARACTERS = 400_000;

/** The start of a very long page has all that it can teach. */
function opening(segments: Segment[]): Segment[] {
  let characters = 0;
  return segments.slice(0, MAX_SEGMENTS).filter(({ text }) => {
    characters += text.length;
    return characters < MAX_CHARACTERS;
  });
}

/** Cuts the sample's pages into chunks, and counts all that can be counted before any role is known. */
export function survey(sample: Page[], old: Dictionary): { layouts: Layout[]; model: SampleModel } {
  const rescuer = createRescuer(old.rules);
  const texts = createLabelTests(old.language);
  const known = new Lexicon(old);
  const areas = sample.map((page) => opening(focusArea(page, old.focus, rescuer).segments));
  const words = new SampleWords(
    areas.map((area) => chunksOf(area, known)),
    known,
    texts.isLabel,
  );
  const layouts = areas.map((area, at) => layOut(area, words, sample[at]?.title));
  return { layouts, model: new SampleModel(layouts, known, texts) };
}

function withinFocus(page: Page, focus: string[], { chunks, pairings }: ReadPage): ReadPage {
  const boxes = selectFocus(page, focus);
  const further = page.parts?.[1]?.start ?? Infinity;
  const isIn = ({ index }: Segment): boolean =>
    boxes.length === 0 || index >= further || boxes.some((box) => holds(box, index));
  return {
    chunks: chunks.filter(({ segment }) => isIn(segment)),
    pairings: pairings.filter(({ label }) => isIn(label.segment)),
  };
}

/** Reads the sample with its own counts, and names what it found. */
export function discover(sample: Page[], old: Dictionary): Discovery {
  const texts = createLabelTests(old.language);
  const { layouts, model } = survey(sample, old);
  const options = { pathThreshold: old.thresholds.path, margins: true };
  const whole = sample.map((page, at) => ({ page, ...pairPage(layouts[at] as Layout, model, options) }));
  const focus = findFocus(whole.filter(({ page }) => selectFocus(page, old.focus).length === 0));
  const privacy = new Privacy(whole, texts.isTerm);
  const ignore = findFurniture(whole).filter((text) => privacy.allows(text));
  const focused = whole.map((read) => withinFocus(read.page, [...old.focus, ...focus], read));
  return {
    focus,
    keys: learnKeys(focused, old, texts, privacy),
    ignore,
    readings: chooseReadings(layouts, focused, model, privacy),
    slots: fitSlots(focused),
  };
}
