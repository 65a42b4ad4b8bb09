/**
 * `items.map(change)`. Once it is optimised, the built-in one gives another kind of array than before, and V8 then has to
 * compile again each function that takes the result.
 */
export function arrayMap(items, change) {
  const { length } = items;
  const results = [];
  for (let at = 0; at < length; at++) if (at in items) results[at] = change(items[at], at, items);
  if (results.length < length) results.length = length;
  return results;
}
