import { memoizeRecurring } from '../../model/memoize.js';
import type { Chunk } from '../pair/chunk.js';
import { pairWeights } from '../pair/fitted.js';
import type { Model, Wordlist } from '../pair/model.js';
import { amongNeighbours } from '../pair/neighbours.js';
import type { Piece } from '../pair/piece.js';
import { nameOf, type Reading, type Region } from '../pair/regions.js';
import { styleOf } from '../pair/slot.js';
import { Weights } from '../pair/weights.js';
import { LONG, NO_LABEL } from '../pair/wording.js';
import { formOfLabel, labelForm, withoutDigits } from './label-form.js';
import type { Dictionary } from './schema.js';
import { SynonymIndex } from './synonyms.js';

type Match = NonNullable<Piece['match']>;

/** The longest that a text can be and still match one of these, with room for other punctuation. */
const reachOf = (texts: string[]): number => texts.reduce((most, { length }) => Math.max(most, length * 1.2 + 10), 0);

/** How much a sample of this size says by not holding a text, from 0 to 1. */
export const sampleTrust = (pages: number): number => Math.min(Math.max(pages - 1, 0) / 8, 1);

const CLUES = [
  'a known label',
  'a known label of many pages',
  'a known heading',
  'not in the dictionary',
  'not in a large sample',
  'its slot holds labels',
  'its slot holds values',
  'other text in such elements',
  'known labels stand near it',
  'links stand near it',
];
/** Slot weights reach about this far. */
const SLOT_UNIT = 3;
/** In a slot this sure to hold values, texts are spared the slower lookups. */
const VALUE_SLOT = -1.5;
const LONGEST_NEW_LABEL = 35;
/** A label on this share of the sample's pages is the portal's own. */
const COMMON = 0.2;

/** What a dictionary says of a text. */
export class Entry {
  /** Empty for a text that is too long to be listed. */
  form = '';
  exact: Match | undefined = undefined;
  /** The label that it may be a misspelling of. Null until that has been sought. */
  near: Match | undefined | null = null;
  /** Its key as a label that matches none. Kept here by the pairer. */
  ownKey: string | undefined = undefined;
  isValue = false;
  isAccepted = false;
  isIgnored = false;

  /** `lexicon` is the serial number of the one that says so. */
  constructor(readonly lexicon: number) {}
}

const UNLISTED = new Entry(0);
let lexicons = 0;

/** A dictionary, indexed for lookups. */
export class Lexicon implements Model, Wordlist {
  readonly weights = new Weights(pairWeights().dictionary, CLUES);
  private readonly exact = new Map<string, Match>();
  private readonly synonyms: SynonymIndex<Match>;
  private readonly numbered = new Set<string>();
  private readonly common = new Set<string>();
  /** Keys with no frequency, which `learn` did not write. */
  private readonly listed = new Set<string>();
  private readonly filling: Set<string>;
  private readonly accepted = new Set<string>();
  private readonly values: Set<string>;
  private readonly ignored: Set<string>;
  private readonly longest: number;
  private readonly longestIgnored: number;
  private readonly slots: Map<string, number>;
  private readonly readings: Map<string, Reading>;
  private readonly trust: number;
  private readonly serial = ++lexicons;
  private readonly remembered = memoizeRecurring((text: string) => this.find(text));

  constructor(dictionary: Dictionary) {
    this.synonyms = new SynonymIndex(dictionary.thresholds.label);
    for (const [key, { variants, heading, accepted, frequency }] of Object.entries(dictionary.keys)) {
      if (frequency === undefined) this.listed.add(key);
      else if (frequency >= COMMON) this.common.add(key);
      for (const variant of variants) {
        const form = labelForm(variant);
        if (this.exact.has(form)) continue;
        const match = { key, variant, similarity: 1, heading };
        this.exact.set(form, match);
        if (accepted) this.accepted.add(form);
        this.numbered.add(withoutDigits(form));
        this.synonyms.add(form, match);
      }
    }
    this.filling = new Set(dictionary.fields.flatMap(({ field, key }) => (field === 'none' ? [] : key)));
    this.values = new Set(dictionary.values.map(labelForm));
    this.ignored = new Set(dictionary.ignore.map(labelForm));
    this.longest = reachOf([
      ...Object.values(dictionary.keys).flatMap(({ variants }) => variants),
      ...dictionary.values,
    ]);
    this.longestIgnored = reachOf(dictionary.ignore);
    this.slots = new Map(Object.entries(dictionary.slots));
    this.readings = new Map(Object.entries(dictionary.readings));
    this.trust = sampleTrust(dictionary.baseline?.pages ?? 0);
  }

  private find(text: string): Entry {
    const entry = new Entry(this.serial);
    const form = formOfLabel(text);
    entry.isIgnored = text.length <= this.longestIgnored && this.ignored.has(form);
    if (text.length > this.longest) return entry;
    entry.form = form;
    entry.exact = this.exact.get(form);
    entry.isValue = this.values.has(form);
    entry.isAccepted = this.accepted.has(form);
    return entry;
  }

  /** Spares long texts the work of being folded. */
  private entryOf(text: string): Entry {
    return text.length > this.longest ? UNLISTED : this.remembered(text);
  }

  /** The same for a chunk, whose parts keep the answer. */
  private entryAt({ words, parts }: Chunk, longest = this.longest): Entry {
    if (words.length > longest) return UNLISTED;
    if (parts?.words !== words) return this.remembered(words);
    if ((parts.entry as Entry | undefined)?.lexicon !== this.serial) parts.entry = this.find(words);
    return parts.entry as Entry;
  }

  isLabel(text: string): boolean {
    return this.entryOf(text).exact !== undefined;
  }

  isIgnored(chunk: Chunk): boolean {
    return this.entryAt(chunk, this.longestIgnored).isIgnored;
  }

  readingOf(region: Region): Reading | undefined {
    return this.readings.size > 0 ? this.readings.get(nameOf(region)) : undefined;
  }

  matchOf(text: string): Match | undefined {
    const entry = this.entryOf(text);
    return entry.form ? (entry.exact ?? this.nearest(entry)) : undefined;
  }

  /** Finds a chunk's key and what a person has said of it, and tells whether it is a known label. */
  lookUp(chunk: Chunk, slot = 0): boolean {
    const isPlainValue =
      chunk.wording & NO_LABEL ||
      (!chunk.mark && (chunk.start === 'rest' || (slot <= VALUE_SLOT && chunk.wording & LONG)));
    const entry = isPlainValue && this.accepted.size === 0 ? UNLISTED : this.entryAt(chunk);
    const { form, exact, isValue, isAccepted } = entry;
    if (!form) return false;
    if (isValue) chunk.ruling = 'a known value';
    else if (isAccepted && chunk.start !== 'rest') chunk.ruling = 'accepted as a label';
    else if (isPlainValue) return false;
    if (chunk.ruling === 'a known value') return false;
    // Only a text that is set like a label is worth the search for a misspelt one.
    const leads = chunk.mark !== '' || (chunk.lean >= 0 && slot > VALUE_SLOT);
    chunk.match = exact ?? (leads ? this.nearest(entry) : undefined);
    return chunk.match !== undefined || (chunk.mark === ':' && this.numbered.has(withoutDigits(form)));
  }

  judge(chunks: Chunk[]): void {
    const [slots, known]: [number[], number[]] = [[], []];
    let labels = 0;
    for (const chunk of chunks) {
      const slot = this.slots.get(chunk.slot) ?? 0;
      const isKnown = Number(this.lookUp(chunk, slot));
      slots.push(slot);
      known.push(isKnown);
      labels += isKnown;
    }
    const labelsNear = amongNeighbours(known, (amount) => amount);
    const linksNear = amongNeighbours(chunks, ({ segment }) => Number(segment.link));
    // On a page of another template, the dictionary's silence says nothing.
    const covered = Math.min(labels / 5, 1);
    for (let at = 0; at < chunks.length; at++) {
      const chunk = chunks[at] as Chunk;
      const isKnown = known[at] as number;
      const heading = Number(chunk.match?.heading === true);
      if (chunk.match && this.listed.has(chunk.match.key)) chunk.ruling ??= 'a label that a person listed';
      const slot = (slots[at] as number) / SLOT_UNIT;
      if (at > 0 && !isKnown && this.isAwaited(chunk, slot, chunks[at - 1] as Chunk))
        chunk.ruling ??= 'follows a label that a person listed, or that fills a field';
      chunk.clues = [
        isKnown - heading,
        chunk.match && this.common.has(chunk.match.key) ? (1 - heading) * this.trust : 0,
        heading,
        (1 - isKnown) * covered,
        (1 - isKnown) * covered * this.trust,
        Math.max(slot, 0),
        Math.max(-slot, 0),
        (this.slots.get(styleOf(chunk)) ?? 0) / SLOT_UNIT,
        labelsNear[at] as number,
        linksNear[at] as number,
      ];
    }
  }

  /** Such a label is meant to have a value, whichever way the fitted weights lean between a label and a heading. */
  private isAwaited({ mark, number, segment, words }: Chunk, slot: number, { match }: Chunk): boolean {
    if (!match || match.heading || number || segment.heading || slot > 0) return false;
    // Before a colon, a few words may be a new label. More are the start of a sentence.
    if (mark && (slot === 0 || words.length < LONGEST_NEW_LABEL)) return false;
    return this.listed.has(match.key) || (slot < 0 && this.filling.has(match.key));
  }

  private nearest(entry: Entry): Match | undefined {
    if (entry.near !== null) return entry.near;
    const found = this.synonyms.nearest(entry.form);
    // Only the very label is a full match; one with another article is not.
    entry.near = found && { ...found.entry, similarity: Math.min(found.similarity, 0.99) };
    return entry.near;
  }
}
