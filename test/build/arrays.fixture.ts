/** Each way to read an array, and each pattern, that the build rewrites, beside look-alikes that it must leave alone. */
export function results(): unknown[] {
  const seen: unknown[] = [];
  const growing = [1, 2];
  for (const item of growing) if (item < 3) growing.push(item + 2);

  const later: (() => string)[] = [];
  rows: for (const row of [['a', 'b'], [], ['c', 'stop', 'd'], ['e']]) {
    for (const cell of row) {
      if (cell === 'stop') continue rows;
      later.push(() => cell + row.length);
    }
  }

  const [first, , third = 'none', [inner] = ['unset']] = ['x', 'y'] as [string, string, string?, string[]?];
  const [head, ...tail] = [1, 2, 3];
  const [member] = new Set(['in a set']);
  const [letter] = '𠮷野家';
  const either = (items: number[] | Set<number>): void => {
    for (const item of items) seen.push(item);
  };
  either(new Set([7]));
  for (const [key, value] of new Map([['key', 1]])) seen.push(key, value);

  const sparse = new Array<number>(4);
  sparse[1] = 5;
  const changed = sparse.map((item, at, all) => item + at + all.length);
  const typed = Uint8Array.of(200).map((item) => item * 2);
  const digits = (text: string): unknown[] => {
    const each = /\d/g;
    return [/\p{L}/u.test(text), text.replace(/\d/g, '#'), each.exec(text)?.index, /\w/y.test(text)];
  };
  seen.push(digits('1a2'), digits('3 4'), digits('5'));
  return [growing, later.map((read) => read()), first, third, inner, head, tail, member, letter, seen, changed, typed];
}
