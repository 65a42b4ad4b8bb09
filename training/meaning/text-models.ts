import type { MeaningModels } from '../../shared/extraction/meaning/models.js';
import { BARE_SENSES } from '../../shared/extraction/meaning/targets.js';
import { textFeatures } from '../../shared/extraction/meaning/text-features.js';
import { languagesOf } from '../../shared/extraction/vocabulary/languages.js';
import { type Bank, readOfficialBanks } from './bank.js';
import { fitTexts, type TextExample } from './fit-texts.js';

export type TextModels = Pick<MeaningModels, 'labels' | 'values'>;

/** The forms have ten labels that mean nothing for each that does. */
const OFFICIAL_NONE = 0.35;
/** One label in this many also teaches the value model what a label looks like. */
const LABELS_AS_VALUES = 8;
const FRAGMENT_WEIGHT = 0.3;

const hashOf = (text: string): number =>
  [...text].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 1_000_003, 7);

/** Whether a text is one of those that invented pages print and their model has not seen, as a real portal's are. */
export const isHeldOut = (text: string): boolean => hashOf(text) % 4 === 0;

function examplesOf(
  banks: Iterable<[string, Bank]>,
  keeps: (text: string) => boolean,
  noneWeight: number,
): (TextExample & { text: string })[] {
  return [...banks].flatMap(([language, bank]) =>
    [...bank].flatMap(([sense, texts]) =>
      [...new Set(texts)].filter(keeps).flatMap((text) => {
        if (sense === 'none' && (hashOf(text) % 100) / 100 >= noneWeight) return [];
        // Bare labels are few in the bank, and common on pages.
        return {
          text,
          sense,
          weight: BARE_SENSES.includes(sense) ? 2 : 1,
          features: textFeatures(text, languagesOf({ language })),
        };
      }),
    ),
  );
}

/** Runs of one to three words from the bank's prose. Most words that lead up to a value in a sentence name nothing. */
function fragmentsOf(banks: [string, Bank][]): [string, Bank][] {
  return banks.map(([language, bank]) => {
    const fragments = (bank.get('=prose') ?? []).flatMap((text) => {
      const words = text.split(' ');
      return words.flatMap((word, at) =>
        word.length < 5 ? words.slice(Math.max(0, at - (at % 3)), at + 1).join(' ') : [],
      );
    });
    return [language, new Map([['none', fragments]])];
  });
}

/**
 * Fits the models of labels and of values on the bank and the EU's forms. `moreValues` teach only the latter: so many
 * titles would teach the label model that the words of a label mean nothing.
 */
export function fitTextModels(
  given: Iterable<[string, Bank]>,
  moreValues: Iterable<[string, Bank]>,
  keeps: (text: string) => boolean = () => true,
): TextModels {
  const banks = [...given];
  const all = [...examplesOf(banks, keeps, 1), ...examplesOf(readOfficialBanks(), keeps, OFFICIAL_NONE)];
  const isValue = ({ sense }: TextExample): boolean => sense.startsWith('=');
  // A title, a firm or a menu item that was taken for a label means nothing.
  const noLabels = all.filter(({ sense }) => /^=(?:title|company|person|address|prose|site)/.test(sense));
  return {
    labels: fitTexts([
      ...all.filter((example) => !isValue(example)),
      ...noLabels.map((example) => ({ ...example, sense: 'none' })),
      ...examplesOf(fragmentsOf(banks), keeps, 1).map((example) => ({ ...example, weight: FRAGMENT_WEIGHT })),
    ]),
    values: fitTexts([
      ...[...all.filter(isValue), ...examplesOf(moreValues, keeps, 1)].map((example) => ({
        ...example,
        sense: example.sense.slice(1),
      })),
      ...all
        .filter((example) => !isValue(example) && hashOf(example.text) % LABELS_AS_VALUES === 1)
        .map((example) => ({ ...example, sense: 'label' })),
    ]),
  };
}
