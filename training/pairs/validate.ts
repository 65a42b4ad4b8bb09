import { createPairer } from '../../shared/extraction/extract/pairer.js';
import { createRescuer } from '../../shared/extraction/rescue/rescuer.js';
import { scoreRecords } from '../../shared/tuning/evaluate/score.js';
import type { Score } from '../../shared/tuning/evaluate/tally.js';
import { type AnsweredSet, FOLDS, foldOf } from '../corpus.js';
import { dictionaryOf, fitOnSamples, sampleExamples, usePairWeights } from './fit.js';
import { samplesOf } from './samples.js';

export const hasPairs = ({ truth }: AnsweredSet): boolean => Object.values(truth).some(({ pairs }) => pairs?.length);

/** A set's pairs, with a dictionary that is learned from its own pages by the weights in use. */
export function scorePairs({ pages, language, truth }: AnsweredSet): Score {
  const pair = createPairer(dictionaryOf(pages, language), createRescuer([]));
  return scoreRecords(truth, new Map(pages.map((page) => [page.uri, { ...pair(page, false), notice: {} }]))).pairs;
}

/** Each set's pair F1 with weights that were fitted without its family's pages and words. */
export async function leftOutScores(corpus: AnsweredSet[]): Promise<Map<string, number>> {
  const samples = await samplesOf(corpus);
  const examples = samples.flatMap(sampleExamples);
  const scores = new Map<string, number>();
  for (let fold = 0; fold < FOLDS; fold++) {
    const leftOut = corpus.filter((set) => foldOf(set, corpus) === fold);
    const isKept = ({ family }: { family: string }): boolean => leftOut.every((set) => set.family !== family);
    usePairWeights(fitOnSamples(samples.filter(isKept), examples.filter(isKept)));
    for (const set of leftOut.filter((set) => !set.isMockup && hasPairs(set))) scores.set(set.name, scorePairs(set).f1);
  }
  usePairWeights();
  return scores;
}
