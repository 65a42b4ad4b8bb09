import { type Guess, withJointSignals } from '../../shared/extraction/meaning/guesses.js';
import type { MeaningModels, SignalWeights } from '../../shared/extraction/meaning/models.js';
import { type SignalExample, SignalIndex } from './fit-signals.js';
import type { Lesson } from './lessons.js';

/** How much a real family counts, however many pages it has, and how much one set of each other kind does. */
const FAMILY_WEIGHT = 16;
const WEIGHT: Partial<Record<string, number>> = { mockup: 2, copy: 1, outlined: 1.5, invented: 0.3 };

/** Fits both passes on any part of these lessons. The first pass's examples are made once. */
export function createFieldFitter(lessons: Lesson[]): (keeps: (lesson: Lesson) => boolean) => MeaningModels['fields'] {
  const sizes = new Map<string, number>();
  for (const { set } of lessons) if (!set.isMockup) sizes.set(set.family, (sizes.get(set.family) ?? 0) + 1);
  const index = new SignalIndex();
  const examplesOf = (lesson: Lesson, guesses: Guess[]): SignalExample[] => {
    const family = lesson.set.isCopy ? 'copy' : lesson.set.isMockup ? 'mockup' : lesson.set.family;
    const weight = WEIGHT[family] ?? FAMILY_WEIGHT / (sizes.get(family) as number);
    // What holds over many pages is surer than what one page shows.
    const evidence = Math.max(1, Math.log2(lesson.study.survey.samples.length) / 2);
    return guesses.flatMap((guess) => {
      const right = lesson.rightness(guess);
      // What only a few of a sample's pages have matters that much less.
      const coverage = Math.sqrt(guess.usage.firsts.length / lesson.study.survey.samples.length);
      return right === undefined ? [] : index.example(guess, right, weight * coverage * evidence);
    });
  };
  const firsts = new Map(lessons.map((lesson) => [lesson, examplesOf(lesson, lesson.guesses)]));
  const seconds = (lesson: Lesson, alone: SignalWeights): SignalExample[] =>
    examplesOf(lesson, withJointSignals(lesson.guesses, lesson.study.survey, lesson.study.context, alone));
  return (keeps) => {
    const kept = lessons.filter(keeps);
    const alone = index.fit(kept.flatMap((lesson) => firsts.get(lesson) ?? []));
    return { alone, together: index.fit(kept.flatMap((lesson) => seconds(lesson, alone))), calibration: [1, 0] };
  };
}
