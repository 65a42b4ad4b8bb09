// Fits the meaning model and writes its weights. Usage: npm run fit -- meaning
import { writeFileSync } from 'node:fs';
import { createExtractor } from '../shared/extraction/extract/extractor.js';
import { conclude } from '../shared/extraction/meaning/learn-meaning.js';
import { FOLDS, foldOf, readCorpus } from './corpus.js';
import { betsOf, calibrate } from './meaning/calibrate.js';
import { prepareCourse } from './meaning/course.js';
import { readMockups } from './mockups.js';

const corpus = [...(await readCorpus()), ...(await readMockups())];
const { texts, wholes, fitFields } = await prepareCourse(corpus);

// Confidence is calibrated on what each family gives when the model has not seen it.
const bets = Array.from({ length: FOLDS }, (_, fold) => fold).flatMap((fold) => {
  const model = fitFields(fold);
  return wholes
    .filter(({ set }) => foldOf(set, corpus) === fold)
    .flatMap(({ set, study, draft }) => {
      const { analyse } = createExtractor(draft.complete(conclude(study, model)));
      return betsOf(set, new Map(set.pages.map((page) => [page.uri, analyse(page).record])));
    });
});

const fields = { ...fitFields(), calibration: calibrate(bets) };
for (const [name, weights] of Object.entries({ ...texts, fields }))
  writeFileSync(`shared/extraction/meaning/weights/${name}.json`, `${JSON.stringify(weights, null, 1)}\n`);
console.log(`Wrote the weights of meaning. Calibration: ${fields.calibration.join(', ')}`);
