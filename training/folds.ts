// Scores each set with weights that were fitted without its family. It writes nothing. Usage: npm run fit -- folds

import { editDictionary } from '../shared/extraction/dictionary/edit.js';
import type { DictionaryFile } from '../shared/extraction/dictionary/file.js';
import { createExtractor } from '../shared/extraction/extract/extractor.js';
import { draftDictionary } from '../shared/extraction/learn/learn.js';
import { learnMeaning } from '../shared/extraction/meaning/learn-meaning.js';
import { type MeaningModels, MODELS } from '../shared/extraction/meaning/models.js';
import { judge } from '../shared/extraction/quality/judge.js';
import { meanOf } from '../shared/model/mean.js';
import type { NoticeRecord } from '../shared/model/record.js';
import { scoreRecords } from '../shared/tuning/evaluate/score.js';
import { findLesson, type TypedAnswers } from '../shared/tuning/teach/teach.js';
import { type AnsweredSet, FOLDS, foldOf, readCorpus } from './corpus.js';
import { betsOf } from './meaning/calibrate.js';
import { prepareCourse } from './meaning/course.js';
import { isFullSize, readMockups } from './mockups.js';
import { fitOnSamples, sampleExamples, usePairWeights } from './pairs/fit.js';
import { samplesOf } from './pairs/samples.js';

const TAUGHT_PAGES = 2;
const LEAST_TO_TEACH = 4;

function recordsOf({ pages }: AnsweredSet, file: DictionaryFile): Map<string, NoticeRecord> {
  const { analyse } = createExtractor(file);
  return new Map(
    pages.map((page) => analyse(page)).flatMap(({ record, refusal }) => (refusal ? [] : [[record.source.uri, record]])),
  );
}

/** Fact F1 on a set's other pages, after the answers of its first two. */
function taughtF1(set: AnsweredSet, file: DictionaryFile, models: MeaningModels): number | undefined {
  const answered = set.pages.filter(({ uri }) => set.truth[uri]?.notice);
  if (answered.length < LEAST_TO_TEACH) return undefined;
  const given: TypedAnswers = new Map(
    answered
      .slice(0, TAUGHT_PAGES)
      .map((page) => [page, { name: page.uri, notice: set.truth[page.uri]?.notice ?? {} }]),
  );
  const { lesson } = findLesson(set.pages, given, file, models);
  const others = Object.fromEntries(answered.slice(TAUGHT_PAGES).map(({ uri }) => [uri, set.truth[uri] ?? {}]));
  return scoreRecords(others, recordsOf(set, editDictionary(file, { type: 'teach', lesson }))).facts.f1;
}

function measure(set: AnsweredSet, models: MeaningModels) {
  const { dictionary, samples, complete } = draftDictionary(set.pages, set);
  const file = complete(learnMeaning(samples, dictionary, models));
  const records = recordsOf(set, file);
  const { pairs, facts, details } = scoreRecords(set.truth, records);
  const typed = Object.entries(set.truth).filter(([, truth]) => truth.details?.type);
  const { verdict, expected } = judge({
    records: [...records.values()],
    refused: set.pages.length - records.size,
    dictionary: file.dictionary,
  });
  const figures = {
    'Pair F1': pairs.expected ? pairs.f1 : undefined,
    'Fact precision': facts.right + facts.extra ? facts.precision : undefined,
    'Fact recall': facts.recall,
    'Fact F1': facts.f1,
    'Details F1': details.expected ? details.f1 : undefined,
    Type: typed.length
      ? meanOf(typed, ([uri, truth]) => records.get(uri)?.notice.type === truth.details?.type)
      : undefined,
    Taught: taughtF1(set, file, models),
    Expected: expected,
  };
  return { set, figures, verdict, bets: betsOf(set, records) };
}

const corpus = [...(await readCorpus()), ...(await readMockups())];
const course = await prepareCourse(corpus);
const fieldModels = Array.from({ length: FOLDS }, (_, fold) => ({
  ...course.fitFields(fold),
  calibration: MODELS.fields.calibration,
}));
const pairSamples = await samplesOf(corpus);
const pairExamples = pairSamples.flatMap(sampleExamples);
const all = fieldModels
  .flatMap((fields, fold) => {
    const leftOut = corpus.filter((set) => foldOf(set, corpus) === fold);
    const isKept = ({ family }: { family: string }): boolean => leftOut.every((set) => set.family !== family);
    usePairWeights(fitOnSamples(pairSamples.filter(isKept), pairExamples.filter(isKept)));
    return leftOut
      .filter((set) => !set.isMockup || isFullSize(set))
      .map((set) => measure(set, { ...course.texts, fields }));
  })
  .sort((a, b) => a.set.name.localeCompare(b.set.name));
const [results, mockups] = [all.filter(({ set }) => !set.isMockup), all.filter(({ set }) => set.isMockup)];

const row = (...cells: (string | number | undefined)[]): void =>
  console.log(`| ${cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(3) : (cell ?? ''))).join(' | ')} |`);
const columns = Object.keys(results[0]?.figures ?? {}) as (keyof (typeof results)[0]['figures'])[];
row('Set', ...columns, 'Verdict');
for (const { set, figures, verdict } of results) row(set.name, ...Object.values(figures), verdict);
row(
  'Mean',
  ...columns.map((column) =>
    meanOf(
      results.flatMap(({ figures }) => figures[column] ?? []),
      (figure) => figure,
    ),
  ),
);

for (const [name, isIn] of Object.entries({
  'below 0.7': (f1: number) => f1 < 0.7,
  'above 0.95': (f1: number) => f1 > 0.95,
})) {
  const [real, invented] = [results, mockups].map((some) => {
    const sets = some.filter(({ figures }) => isIn(figures['Fact F1']));
    return `${sets.filter(({ verdict }) => verdict === 'good').length} of ${sets.length}`;
  });
  console.log(`Fact F1 ${name}: ${real} sets are called good, and ${invented} mock-ups.`);
}
for (const format of ['html', 'text']) {
  const own = mockups.filter(({ set }) => set.pages[0]?.format === format);
  console.log(
    `${own.length} mock-ups in ${format}: fact F1 ${meanOf(own, ({ figures }) => figures['Fact F1']).toFixed(3)}.`,
  );
}
const bets = results.flatMap((result) => result.bets);
for (const [from, to] of [
  [0, 0.8],
  [0.8, 0.9],
  [0.9, 0.95],
  [0.95, 1.01],
] as const) {
  const own = bets.filter(({ confidence }) => confidence >= from && confidence < to);
  const share = (of: (bet: (typeof own)[0]) => number): string =>
    (meanOf(own, (bet) => bet.weight * of(bet)) / meanOf(own, ({ weight }) => weight)).toFixed(2);
  console.log(
    `Confidence from ${from}: mean ${share(({ confidence }) => confidence)}, right ${share(({ right }) => Number(right))}, ${own.length} facts.`,
  );
}
