import { memoize } from '../../model/memoize.js';
import type { Pair } from '../../model/record.js';
import { createFieldReaders, type FieldReaders } from '../interpret/field-readers.js';
import type { Meaning } from '../interpret/meaning-schema.js';
import type { Piece } from '../pair/piece.js';
import type { Page } from '../read/page.js';
import { readPhrase } from '../vocabulary/labels.js';
import { languagesOf } from '../vocabulary/languages.js';
import type { MeaningModels } from './models.js';
import { type TextReading, textModel } from './text-model.js';

/** A page with its pairs, before any rescue. */
export interface Sample {
  page: Page;
  pairs: Pair[];
  pieces: Piece[];
}

/** The means of judging one source's texts. */
export interface Context {
  readers: FieldReaders;
  languages: string[];
  senseOf(label: string): TextReading;
  kindOf(value: string): TextReading;
  /** Whether the vocabulary knows each word of a label. */
  isPlain(label: string): boolean;
}

export function createContext(meaning: Meaning, models: Pick<MeaningModels, 'labels' | 'values'>): Context {
  const languages = languagesOf(meaning);
  const senseOf = textModel(models.labels, languages);
  return {
    readers: createFieldReaders(meaning),
    languages,
    // "Lot 2" means what "Lot" does.
    senseOf: (label) => senseOf(label.replace(/ \d{1,3}$/, '')),
    kindOf: textModel(models.values, languages),
    isPlain: memoize((label) => readPhrase(label, languages).known === 1),
  };
}

/** The probability that a text has any of these classes. */
export const shareOf = (reading: TextReading | undefined, classes: readonly string[]): number =>
  classes.reduce((sum, name) => sum + (reading?.of.get(name) ?? 0), 0);

const CLEARLY = 0.6;

export const readsAs = (text: string | undefined, senses: readonly string[], { senseOf }: Context): boolean =>
  !!text && shareOf(senseOf(text), senses) > CLEARLY;
