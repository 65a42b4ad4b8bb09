import { flatMapped, mapped } from '../../model/lists.js';
import { memoizeRecurring } from '../../model/memoize.js';
import type { Pair } from '../../model/record.js';
import { atOnce, type Steps } from '../../model/steps.js';
import { formOfLabel, keyFor } from '../dictionary/label-form.js';
import { type Entry, Lexicon } from '../dictionary/lexicon.js';
import type { Dictionary } from '../dictionary/schema.js';
import type { Chunk } from '../pair/chunk.js';
import { chunksOf, layOutChunks } from '../pair/layout.js';
import { type Pairing, pairJudged, valueText } from '../pair/pairing.js';
import type { Piece, Role } from '../pair/piece.js';
import type { Page } from '../read/page.js';
import type { Rescuer } from '../rescue/rescuer.js';
import type { MaybeData } from '../structured/data-page.js';
import { type Area, focusArea } from './focus.js';

export interface PairedPage {
  pairs: Pair[];
  pieces: Piece[];
}

/** A key is shorter than this, however long its label is. */
const KEY_SOURCE_LENGTH = 130;

/** A longer label that no dictionary lists is a one-off, such as a supplier's question. */
const LONGEST_RECURRING = 80;

const keyOfWords = memoizeRecurring((words) => keyFor(formOfLabel(words)), LONGEST_RECURRING);

function keyOf({ words, parts }: Chunk): string {
  const entry =
    parts?.words === words && words.length <= KEY_SOURCE_LENGTH ? (parts.entry as Entry | undefined) : undefined;
  if (!entry?.form) return keyOfWords(words.slice(0, KEY_SOURCE_LENGTH));
  entry.ownKey ??= keyFor(entry.form);
  return entry.ownKey;
}

interface Reading {
  area: Area;
  chunks: Chunk[];
  pairings: Pairing[];
}

const hasKnownLabel = ({ pairings }: Reading): boolean => pairings.some(({ label }) => label.match);

/** Labels that stand on one page are never synonyms, so a near match yields to an exact one. */
function dropRivalMatches(pairings: Pairing[]): void {
  let exact: Set<string> | undefined;
  for (const { label } of pairings) {
    if (!label.match || label.match.similarity === 1) continue;
    exact ??= new Set(
      flatMapped(pairings, ({ label: { match } }) => (match?.similarity === 1 ? match.key : undefined)),
    );
    if (exact.has(label.match.key)) label.match = undefined;
  }
}

/** Adds what rules dropped and, when explaining, all else that was not read. */
function withUnread(page: Page, chunks: Chunk[], { segments, dropped }: Area, explain: boolean): Piece[] {
  if (!explain && dropped.length === 0) return chunks;
  const roles = new Array<Role | undefined>(page.segments.length).fill(explain ? 'outside' : undefined);
  for (const { start, end } of dropped) roles.fill('ignored', start, end);
  for (const { index } of segments) roles[index] = undefined;
  const unread = page.segments.flatMap((segment) => {
    const role = roles[segment.index];
    return role ? { text: segment.text, segment, role } : [];
  });
  return [...unread, ...chunks].sort((a, b) => a.segment.index - b.segment.index);
}

type Pairer<Result> = (page: Page, explain: boolean) => Result;

/** Reads a page's printed pairs with a dictionary. */
export function createStepwisePairer(dictionary: Dictionary, rescuer: Rescuer): Pairer<Steps<PairedPage>> {
  const lexicon = new Lexicon(dictionary);
  function* pairArea(page: Page, focus: string[], explain: boolean): Steps<Reading> {
    const area = focusArea(page, focus, rescuer);
    const chunks = chunksOf(area.segments, lexicon);
    yield;
    const layout = layOutChunks(chunks, lexicon, page.title);
    yield;
    lexicon.judge(layout.live);
    yield;
    return { area, ...pairJudged(layout, lexicon, { pathThreshold: dictionary.thresholds.path, explain }) };
  }
  const hasKeys = Object.keys(dictionary.keys).length > 0;
  return function* (page: MaybeData, explain) {
    if (page.data) return page.data.pair(() => focusArea(page, [], rescuer).segments, dictionary);
    let reading = yield* pairArea(page, dictionary.focus, explain);
    // After a redesign, the old selector may match something that is not the notice.
    if (hasKeys && dictionary.focus.length > 0 && !hasKnownLabel(reading)) {
      const whole = yield* pairArea(page, [], explain);
      if (hasKnownLabel(whole)) reading = whole;
    }
    yield;
    const { area, chunks, pairings } = reading;
    dropRivalMatches(pairings);
    const pairs = mapped(pairings, (pairing, index): Pair => {
      const { label, values, section } = pairing;
      label.pair ??= index;
      for (const value of values) value.pair = index;
      return {
        key: label.match?.key ?? keyOf(label),
        label: label.words,
        section,
        value: valueText(pairing),
        locator: page.locate((values[0] as Chunk).segment.box),
      };
    });
    return { pairs, pieces: withUnread(page, chunks, area, explain) };
  };
}

/** The same, with no pauses. */
export const createPairer = (dictionary: Dictionary, rescuer: Rescuer): Pairer<PairedPage> =>
  atOnce(createStepwisePairer(dictionary, rescuer));
