import { memoize } from '../../model/memoize.js';
import type { Pair } from '../../model/record.js';
import { isTodaysCurrency } from '../values/country.js';
import type { Concept } from '../vocabulary/concepts.js';
import { mentions, readPhrase } from '../vocabulary/labels.js';
import { LANGUAGES, languagesOf } from '../vocabulary/languages.js';

/** Hardly any other page has labels about these. */
const TELLING: Concept[] = ['procurement', 'contract', 'award', 'buyer', 'supplier', 'bid', 'cpv', 'lot', 'procedure'];
/** A maintenance page has these too, so together they count as one sign at most. */
const COMMON: Concept[] = ['deadline', 'publication', 'title', 'value', 'notice'];

/** This many signs make a notice, whatever else the page says, so counting stops there. */
export const SURE_SIGNS = 3;
/** A longer one is a sentence, which is slow to read and seldom recurs. */
const LONGEST_LABEL = 80;

const AMOUNT =
  /\p{Sc}\s?\d|\d\s?\p{Sc}|\d[.,\s]\d{3}(?:[.,]\d\d)?\s?\p{L}{1,4}\.?$|\b([A-Z]{3})\s?\d|\d\s?([A-Z]{3})\b/u;
const CPV_CODE = /(?<![\d-])\d{8}-\d(?![\d-])/;

const conceptsIn = memoize((language) => {
  const languages = language ? languagesOf({ language }) : [...LANGUAGES.keys()];
  return memoize((label) => {
    const phrase = readPhrase(label, languages);
    return phrase.known >= 0.5 ? [...TELLING, ...COMMON].filter((concept) => mentions(phrase, concept)) : [];
  });
});

function isAmount(value: string): boolean {
  const [found, before, after] = (value.length < 100 && AMOUNT.exec(value)) || [];
  const code = before ?? after;
  return code ? isTodaysCurrency(code) : Boolean(found);
}

function signsIn(pairs: Pair[], language: string): number {
  const conceptsOf = conceptsIn(language);
  const concepts = new Set<Concept>();
  let [telling, signs] = [0, 0];
  for (const { label } of pairs) {
    for (const concept of label.length > LONGEST_LABEL ? [] : conceptsOf(label)) {
      if (!concepts.has(concept) && TELLING.includes(concept)) telling++;
      concepts.add(concept);
    }
    signs = telling + Math.min((concepts.size - telling) / 2, 1);
    if (signs >= SURE_SIGNS) return signs;
  }
  const figures = [isAmount, (value: string) => CPV_CODE.test(value)].filter((is) =>
    pairs.some(({ value }) => is(value)),
  );
  return signs + figures.length;
}

/** How much a page's pairs speak of procurement. Amounts and codes count in any language. */
export function procurementSigns(pairs: Pair[], language = ''): number {
  const signs = signsIn(pairs, language);
  // A portal may publish in a second language.
  return signs >= SURE_SIGNS || !language ? signs : Math.max(signs, signsIn(pairs, ''));
}
