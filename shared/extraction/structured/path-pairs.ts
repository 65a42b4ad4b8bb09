import { slugOf } from '../../model/identifiers.js';
import { memoize } from '../../model/memoize.js';
import type { Pair } from '../../model/record.js';
import { byCodeUnit } from '../../model/text.js';
import { shortened, toHundredths } from '../../model/wording.js';
import type { Dictionary } from '../dictionary/schema.js';
import type { Piece } from '../pair/piece.js';
import type { Segment } from '../read/page.js';
import { withReadableTime } from './outline-values.js';
import type { DataSheet } from './sheet.js';
import { locatorOf } from './tree.js';

const MAX_KEYS = 2000;
const MAX_EXAMPLE_LENGTH = 60;

const keyOfPath = memoize((path) => path.split('/').map(slugOf).filter(Boolean).join('.') || 'value');

interface Lookup {
  keys: Map<string, string>;
  ignored: Set<string>;
}
const lookups = new WeakMap<Dictionary, Lookup>();

/** A key's variants are paths, and so are the texts under `ignore`. */
function lookupOf(dictionary: Dictionary): Lookup {
  const lookup = lookups.get(dictionary) ?? {
    keys: new Map(
      Object.entries(dictionary.keys).flatMap(([key, { variants }]) => variants.map((path) => [keyOfPath(path), key])),
    ),
    ignored: new Set(dictionary.ignore.map(keyOfPath)),
  };
  lookups.set(dictionary, lookup);
  return lookup;
}

/** The pairs of the values in an area. Nothing has to be decided, since each value's path is its key. */
export function pairPaths(
  { rows }: DataSheet,
  area: Segment[],
  dictionary: Dictionary,
): { pairs: Pair[]; pieces: Piece[] } {
  const { keys, ignored } = lookupOf(dictionary);
  const inArea = new Set(area);
  const pairs: Pair[] = [];
  const pieces: Piece[] = [];
  for (const { entry, section, label: name, values } of rows) {
    const { path, label, node } = entry;
    const own = keyOfPath(path);
    const isRead = inArea.has(values[0] ?? name);
    if (!isRead || ignored.has(own)) {
      for (const segment of [name, ...values])
        pieces.push({ text: segment.text, segment, role: isRead ? 'ignored' : 'outside' });
    } else if (values.length === 0) pieces.push({ text: name.text, segment: name, role: 'heading' });
    else {
      const [key, pair] = [keys.get(own), pairs.length];
      const value = withReadableTime(entry.value, label, dictionary.country, dictionary.formats.timeZone);
      pairs.push({ key: key ?? own, label, section, value, locator: locatorOf(node) });
      pieces.push({
        text: name.text,
        segment: name,
        role: 'label',
        pair,
        ...(key && { match: { key, variant: path, similarity: 1 } }),
      });
      for (const segment of values) pieces.push({ text: segment.text, segment, role: 'value', pair });
    }
  }
  return { pairs, pieces };
}

/** Counts a sample's paths, under the older dictionary's keys where it has them. */
export function learnPaths(sample: DataSheet[], old: Dictionary): Dictionary['keys'] {
  const { keys, ignored } = lookupOf(old);
  const found = new Map<string, { path: string; example: string; pages: Set<DataSheet> }>();
  for (const sheet of sample) {
    for (const { path, value } of sheet.rows.map(({ entry }) => entry)) {
      if (!value || ignored.has(keyOfPath(path))) continue;
      const key = keys.get(keyOfPath(path)) ?? keyOfPath(path);
      found.get(key)?.pages.add(sheet) ?? found.set(key, { path, example: value, pages: new Set([sheet]) });
    }
  }
  const commonest = [...found].sort(([a, one], [b, other]) => other.pages.size - one.pages.size || byCodeUnit(a, b));
  return Object.fromEntries(
    commonest.slice(0, MAX_KEYS).map(([key, { path, example, pages }]) => [
      key,
      {
        variants: (Object.hasOwn(old.keys, key) && old.keys[key]?.variants) || [path],
        frequency: toHundredths(pages.size / sample.length),
        example: shortened(example, MAX_EXAMPLE_LENGTH),
      },
    ]),
  );
}
