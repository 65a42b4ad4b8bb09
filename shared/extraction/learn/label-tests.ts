import { memoize } from '../../model/memoize.js';
import { shareOf } from '../meaning/context.js';
import { MODELS } from '../meaning/models.js';
import { namesField, textModel } from '../meaning/text-model.js';
import { createCategories } from '../vocabulary/categories.js';
import { isProcurementLabel, mentions, readPhrase } from '../vocabulary/labels.js';
import { languagesOf } from '../vocabulary/languages.js';

const categoriesOf = memoize((language) => createCategories(languagesOf({ language: language || undefined })));

/** What a text's words alone say of it, by the vocabulary and by the model of labels. */
export interface LabelTests {
  isTerm(text: string): boolean;
  /** Whether it is sure enough a label to be cut from the figure after it. */
  isLabel(text: string): boolean;
  /** Whether it leaves it to a heading to say what it is about, as "Value" does. */
  isBare(text: string): boolean;
  /** Whether it is a field's value in a label's words, as "Open procedure" is. */
  isChoice(text: string): boolean;
}

export function createLabelTests(language: string | undefined): LabelTests {
  const languages = languagesOf({ language });
  const senseOf = textModel(MODELS.labels, languages);
  const { choice } = categoriesOf(language ?? '');
  const isTerm = (text: string): boolean => isProcurementLabel(text, language);
  return {
    isTerm,
    isLabel: (text) => isTerm(text) || (text.split(' ').length < 5 && namesField(senseOf(text)) > 0.9),
    isChoice: (text) =>
      choice({ name: 'contractType' }, text)?.share === 1 ||
      ((choice({ name: 'procedure' }, text)?.share ?? 0) >= 0.5 && mentions(readPhrase(text, languages), 'procedure')),
    isBare: (text) => text.length < 30 && shareOf(senseOf(text), ['value', 'name']) > 0.8,
  };
}
