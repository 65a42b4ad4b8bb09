import type { Analysis } from '../../extraction/extract/extractor.js';
import type { Suggestion } from '../../extraction/interpret/meaning-schema.js';
import { ConfigError, InputError } from '../../model/errors.js';
import type { Mistake } from '../evaluate/tally.js';
import { explainAnalysis } from '../explain/explanation.js';
import { factTitle } from '../explain/names.js';
import { showRecord } from '../explain/record-view.js';
import { withFiles } from '../explain/with-files.js';
import { withheldFacts } from './offers.js';
import type { SampleReading } from './reading.js';
import type { SamplePage } from './sample.js';
import type { ReviewedPage } from './state.js';
import { tablesOf } from './tables.js';

function samplePage({ sample }: SampleReading, at: number): SamplePage {
  const page = sample[at];
  if (!page) throw new ConfigError(`the sample has no page ${at + 1}`);
  return page;
}

/** One page's analysis, with the reasons and with what lies outside the focus area. */
export function explained(reading: SampleReading, at: number): Analysis {
  const { page, carried } = samplePage(reading, at);
  return reading.extractor.analyse(page, { carried, explain: true });
}

/** A mistake in a fact, under the field's title in place of its path. */
export const titled = (mistake: Mistake, { dictionary }: SampleReading): Mistake => ({
  ...mistake,
  text: factTitle(mistake.group, dictionary.custom) + mistake.text.slice(mistake.group.length),
});

/** Where a page's record differs from its saved answers. */
export function mistakesOn(reading: SampleReading, at: number): Mistake[] {
  const { name } = samplePage(reading, at);
  const [facts = [], pairs = []] = [reading.scores.facts, reading.scores.pairs].map(({ mistakes }) =>
    mistakes.filter(({ page }) => page === name),
  );
  // A set that lists no pair at all has answers for its facts alone.
  return [...facts.map((mistake) => titled(mistake, reading)), ...(reading.scores.pairs.expected > 0 ? pairs : [])];
}

export async function viewPage(
  reading: SampleReading,
  at: number,
  guesses: Suggestion[],
): Promise<Omit<ReviewedPage, 'stamp'>> {
  const { page, files } = samplePage(reading, at);
  const analysis = explained(reading, at);
  const view = explainAnalysis(page, analysis, reading.dictionary);
  const whole = await withFiles(analysis, files, reading).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    view.warnings.push({ code: 'attachment-missing', message: error.reason });
    return analysis;
  });
  return {
    view: whole === analysis ? view : { ...showRecord(view, whole.record), refusal: whole.refusal },
    tables: tablesOf(page, analysis, reading.dictionary),
    withheld: withheldFacts(samplePage(reading, at), analysis.record, guesses, reading),
    differences: mistakesOn(reading, at).length,
  };
}
