import { slugOf } from '../../../model/identifiers.js';
import type { Meaning } from '../../interpret/meaning-schema.js';
import type { Context, Sample } from '../../meaning/context.js';
import { type Survey, survey, type Usage } from '../../meaning/usages.js';
import type { Rule } from '../../rescue/rule-schema.js';

const MOST_PATHS = 1000;
const ITEM = /(?<![^/[])([^/[]+)(?:\/\d+|\[\d+\])(?=\/)/g;

/** Where a key stands in the tree. */
export interface Place {
  /** The words of each name down to it, its own last. */
  names: string[];
  /** The path of the outermost list that it is in, or nothing. */
  list: string;
  isInList: boolean;
}

export interface PathSurvey extends Survey {
  places: Map<Usage, Place>;
}

function placeOf({ key, occurrences, firsts }: Usage): Place {
  const names = key.split('.').map((name) => name.replaceAll('-', ' '));
  // A list of plain values is still one property, and a list around the whole notice is an envelope.
  const lists = occurrences.flatMap(({ pair }) =>
    [...pair.locator.matchAll(ITEM)].map(([, name]) => slugOf(name as string)),
  );
  const depth = key.split('.').findIndex((name) => lists.includes(name));
  const list = names.slice(0, depth + 1).join('/');
  return { names, list, isInList: depth >= 0 || (names.length > 1 && occurrences.length > firsts.length) };
}

/** One usage for each path, whatever stands around it. Data has no loose text, so no rule is looked for. */
export function surveyPaths(
  samples: readonly Sample[],
  meaning: Meaning & { rules: Rule[] },
  context: Context,
): PathSurvey {
  const { pages } = survey(samples, meaning, [], context);
  const byKey = new Map<string, Usage>();
  for (const occurrence of pages.flat()) {
    const { key } = occurrence.pair;
    const usage = byKey.get(key) ?? { ...occurrence.usage, key, lead: undefined, occurrences: [], firsts: [] };
    byKey.set(key, usage);
    occurrence.usage = usage;
    usage.occurrences.push(occurrence);
    if (usage.firsts.at(-1)?.page !== occurrence.page) usage.firsts.push(occurrence);
  }
  const all = [...byKey.values()];
  const commonest = new Set(all.toSorted((a, b) => b.firsts.length - a.firsts.length).slice(0, MOST_PATHS));
  const usages = all.filter((usage) => commonest.has(usage));
  return {
    samples,
    pages: pages.map((page) => page.filter(({ usage }) => commonest.has(usage))),
    usages,
    places: new Map(usages.map((usage) => [usage, placeOf(usage)])),
  };
}

/** How closely two keys belong together: by the objects that hold both, and then by the words of their names. */
export function closeness({ names: a }: Place, { names: b }: Place): number {
  let shared = 0;
  while (shared < a.length - 1 && shared < b.length - 1 && a[shared] === b[shared]) shared++;
  const words = new Set(a.slice(shared).join(' ').split(' '));
  const sharesWord = b
    .slice(shared)
    .join(' ')
    .split(' ')
    .some((word) => word.length > 4 && words.has(word));
  return (
    (shared > 0 ? 1 / (1 + Math.max(0, a.length + b.length - 2 * shared - 3) / 2) : 0) +
    (sharesWord && (shared > 0 || a.length + b.length === 2) ? 1 : 0)
  );
}
