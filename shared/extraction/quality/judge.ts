import { percent, toHundredths } from '../../model/wording.js';
import { estimate } from './estimate.js';
import { type Finding, findingsOf, type Sampled, type Verdict } from './findings.js';

export type { Verdict } from './findings.js';

/** How well some pages were read, judged with no answers. */
export interface Judgement {
  verdict: Verdict;
  notices: number;
  /** The fact F1 to expect. It orders sources well, and is no measurement. */
  expected: number;
  /** The worst first. */
  findings: Finding[];
  /** What to do about the first finding. */
  nextStep?: string | undefined;
}

/** This many records are enough for a verdict. */
export const JUDGED_RECORDS = 100;

/** Guesses that nobody has checked are surer of themselves on a new portal than they should be, so they need more. */
const GOOD = { checked: 0.86, guessed: 0.915 };
const BAD = 0.4;
const ORDER: Verdict[] = ['bad', 'doubtful', 'good'];

const NEXT_STEPS: Record<string, string> = {
  encoding: "Name the pages' charset with --encoding, or with `encoding:` in source.yaml, and learn again.",
  learn: 'Learn from these pages too, with `tendersift learn --dictionary OLD`, or accept the proposal of a crawl.',
  answers: 'Correct the facts of two pages in `tendersift review`, or give them to `tendersift learn --answers`.',
  inputs: 'See why with `tendersift explain PAGE`. If the pages are notices, learn a dictionary from them.',
};

export function judge(sampled: Sampled): Judgement {
  const { f1 } = estimate(sampled.records, sampled.dictionary);
  const findings = findingsOf(sampled);
  const entries = sampled.dictionary?.fields ?? [];
  const isGuessed = entries.length > 0 && entries.every(({ score }) => score !== undefined);
  if (f1 < (isGuessed ? GOOD.guessed : GOOD.checked) && sampled.records.length > 0) {
    const message = `by their confidence and their gaps, about ${percent(f1)} of the main facts are there and right`;
    findings.push({ code: 'low-confidence', verdict: f1 < BAD ? 'bad' : 'doubtful', message, remedy: 'answers' });
  }
  findings.sort((a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict));
  const [worst] = findings;
  return {
    verdict: worst?.verdict ?? 'good',
    notices: sampled.records.length,
    expected: toHundredths(f1),
    findings,
    nextStep: worst && NEXT_STEPS[worst.remedy],
  };
}
