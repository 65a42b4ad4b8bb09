import { memoizeRecurring } from '../../model/memoize.js';
import type { Box } from './page.js';

/** Deeper than this, a locator names the ancestor at this depth, so that records stay in proportion to pages. */
const LOCATOR_DEPTH = 60;
const MOST_PLACES = 10_000;

/** A tag, class or id that a selector can hold as it is. */
export const isPlainName = (name: string): boolean => /^[A-Za-z][\w-]{0,60}$/.test(name);

/** A place in a page. A source's pages have their values in the same few, so each locator is written only once. */
interface Place {
  tag: string;
  locator: string;
  /** By their positions. */
  children: Place[];
  /** Another tag that some page had at the same position. */
  other: Place | undefined;
}

const newPlace = (tag: string, locator: string, other?: Place): Place => ({ tag, locator, children: [], other });
const newStarts = () => ({
  root: newPlace('', ':root'),
  html: newPlace('html', 'html'),
  body: newPlace('body', 'body'),
  withId: memoizeRecurring((id) => (isPlainName(id) ? newPlace('', `#${id}`) : undefined)),
});

let starts = newStarts();
let count = 0;

function newOrKnownPlace({ parent, id, tag, position, depth }: Box): Place {
  if (!parent) return starts.root;
  if (tag === 'body' || tag === 'html') return starts[tag];
  const named = id && starts.withId(id);
  if (named) return named;
  const outer = placeOf(parent);
  if (depth > LOCATOR_DEPTH) return outer;
  let place = outer.children[position];
  while (place && place.tag !== tag) place = place.other;
  if (!place) {
    const step = `${isPlainName(tag) ? tag : '*'}:nth-child(${position + 1})`;
    place = newPlace(tag, parent.parent ? `${outer.locator} > ${step}` : step, outer.children[position]);
    outer.children[position] = place;
    count++;
  }
  return place;
}

/** A page's values share most of their ancestors, so each box keeps its place. */
function placeOf(box: Box): Place {
  box.place ??= newOrKnownPlace(box);
  return box.place as Place;
}

/** A selector that matches a box alone. */
export function locate(box: Box): string {
  if (count > MOST_PLACES) [starts, count] = [newStarts(), 0];
  return placeOf(box).locator;
}
