/** `flatMap` for code that runs on every page, where the built-in one takes several times as long. Undefined is left out. */
export function flatMapped<Item, Result>(
  items: readonly Item[],
  map: (item: Item, at: number) => Result | readonly Result[] | undefined,
): Result[] {
  const results: Result[] = [];
  for (let at = 0; at < items.length; at++) {
    const result = map(items[at] as Item, at);
    if (Array.isArray(result)) for (let inner = 0; inner < result.length; inner++) results.push(result[inner]);
    else if (result !== undefined) results.push(result as Result);
  }
  return results;
}

/**
 * `map` for code that runs on every page. Once it is optimised, the built-in one gives another kind of array than before,
 * and V8 then has to compile again each function that takes the result.
 */
export function mapped<Item, Result>(items: readonly Item[], map: (item: Item, at: number) => Result): Result[] {
  const results: Result[] = [];
  for (let at = 0; at < items.length; at++) results.push(map(items[at] as Item, at));
  return results;
}
