import type { Context } from './context.js';
import { namesField } from './text-model.js';

/** A rule's words go into the dictionary, which users publish. Capitalised ones that name no field may be a person's. */
export const mayBePersonal = (words: string, { senseOf }: Context): boolean =>
  words.includes('@') || (/\p{Lu}\S+ \p{Lu}/u.test(words) && namesField(senseOf(words)) < 0.5);

const WEEKDAY = /day$/;

/** Words from a sentence may name a field and have a surname too. That is a capitalised word which no label has. */
export const hasStrangeName = (words: string, { senseOf }: Context): boolean =>
  words.includes(' ') &&
  (words.match(/\p{Lu}\p{Ll}{3,}/gu) ?? []).some((word) => senseOf(word).familiar === 0 && !WEEKDAY.test(word));
