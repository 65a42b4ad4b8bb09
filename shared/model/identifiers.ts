import { memoize } from './memoize.js';
import { fold } from './text.js';

/** `dataPublicacaoPncp`, `DATE_PUB` and `CPVCode2` as words. */
export const wordsOf = memoize((name): string =>
  name
    .replace(/^[@#$]/, '')
    .replace(/(?<=\p{Ll})(?=\p{Lu}|\d)|(?<=[\p{Lu}\d])(?=\p{Lu}\p{Ll}{2})/gu, ' ')
    .replace(/[\s_.-]+/g, ' ')
    .trim()
    .toLowerCase(),
);

export const slugOf = memoize((name): string => fold(wordsOf(name)).replaceAll(' ', '-'));
