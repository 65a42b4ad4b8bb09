import { dictionarySchema } from '../../shared/extraction/dictionary/schema.js';
import { type Draft, draftDictionary, pairSample } from '../../shared/extraction/learn/learn.js';
import { study } from '../../shared/extraction/meaning/learn-meaning.js';
import type { MeaningModels } from '../../shared/extraction/meaning/models.js';
import type { Page } from '../../shared/extraction/read/page.js';
import { spread } from '../../shared/model/spread.js';
import { type AnsweredSet, foldOf } from '../corpus.js';
import { asPlainText } from '../plain-text.js';
import { type Bank, readBanks } from './bank.js';
import { createFieldFitter } from './fit-fields.js';
import { type InventedSet, inventSets, outlineSets } from './invented-sets.js';
import { type Lesson, lessonOf } from './lessons.js';
import { readOutlines } from './outlines.js';
import { fitTextModels, isHeldOut, type TextModels } from './text-models.js';

const INVENTED_SETS = 700;

const isOfValues = (name: string): boolean => name.endsWith('-values');

/** All that the meaning model is fitted on. The models of texts have seen no page of the corpus. */
export interface Course {
  texts: TextModels;
  /** Each real set and each mock-up as a whole. */
  wholes: (Lesson & { draft: Draft })[];
  /** Fits the model of fields on everything, or without the families of one fold. */
  fitFields(leftOut?: number): MeaningModels['fields'];
}

/** Users bring one page as often as sixty, so each set also teaches as a few small samples. */
function samplesOf({ pages, truth }: AnsweredSet): Page[][] {
  const answered = pages.filter(({ uri }) => truth[uri]);
  const singles = pages.length > 1 ? spread(answered, 3).map((page) => [page]) : [];
  return [pages, ...singles, ...(pages.length > 6 ? [spread(answered.slice(1), 3)] : [])];
}

function inventedLesson(set: InventedSet, texts: TextModels): Lesson {
  const dictionary = dictionarySchema.parse({ name: set.name, language: set.language, country: set.country });
  return lessonOf(set, study(pairSample(set.pages, dictionary), dictionary, texts));
}

export async function prepareCourse(corpus: AnsweredSet[]): Promise<Course> {
  const [banks, values, outlines] = [readBanks((name) => !isOfValues(name)), readBanks(isOfValues), readOutlines()];
  const outlined = outlines.map(({ language, bank }): [string, Bank] => [language, bank]);
  const texts = fitTextModels([...banks, ...outlined], values);
  // Each invented page is read by models that have not seen all its labels, as a real one is.
  const withoutOutlines = fitTextModels(banks, values);
  const withoutHeldOut = fitTextModels(banks, values, (text) => !isHeldOut(text));
  const real = corpus.map((set) =>
    samplesOf(set).flatMap((pages) => {
      const draft = draftDictionary(pages, set);
      // The bank and the mock-ups have one author, so their labels are better known than a real portal's.
      return (set.isMockup ? [texts, withoutHeldOut] : [texts]).map((models) => ({
        ...lessonOf(set, study(draft.samples, draft.dictionary, models)),
        draft,
      }));
    }),
  );
  const copies = (await asPlainText(corpus)).map((set) => {
    const { samples, dictionary } = draftDictionary(set.pages, set);
    return lessonOf(set, study(samples, dictionary, texts));
  });
  // Invented pages are tables, whose labels are no clauses.
  const labelBanks = readBanks((name) => !name.endsWith('-prose'));
  const fitOn = createFieldFitter([
    ...real.flat(),
    ...copies,
    ...(await inventSets(labelBanks, INVENTED_SETS)).map((set) => inventedLesson(set, withoutHeldOut)),
    ...(await outlineSets(outlines)).map((set) => inventedLesson(set, withoutOutlines)),
  ]);
  const folds = new Map(corpus.map((set) => [set.family, foldOf(set, corpus)]));
  return {
    texts,
    wholes: real.flatMap((lessons) => lessons.slice(0, 1)),
    fitFields: (leftOut) => fitOn(({ set }) => leftOut === undefined || folds.get(set.family) !== leftOut),
  };
}
