import type { Span } from './reading.js';
import { lazyPattern, lowerSimple, phrases, wholePhrases } from './spelling.js';

const BEYOND = `less than|more than|greater than|below|above|under|over|exceeding|in excess of|at least|inferieur* a|superieur* a|moins de|
  plus de|au moins|inferior* a|superior* a|menor a|menor de|mayor a|mayor de|menos de|mas de|acima de|abaixo de|unter|unterhalb von|
  mehr als|weniger als|mindestens|minder dan|meer dan|ponizej|powyzej|co najmniej|mene nez|vice nez|менее|более|свыше|менше|понад|
  di bawah|di atas|kurang dari|lebih dari|dưới|أقل من|أكثر من`;
const NOT = 'not|no|non|nao|pas|nicht|niet|nie|не|tidak|không';
const before = lazyPattern(() => `(?:^[<>]|(?<!${wholePhrases(NOT)} (?:be |etre |ser )?)${wholePhrases(BEYOND)}) ?$`);
const after = lazyPattern(
  () => `^(?:\\+$| ?${phrases('or more|or less|and above|and over|et plus|以上|未満|以下|이상|미만')})`,
);
const REACH = 30;

/** Whether an amount only bounds a class of prices, as in "below £40,000". A ceiling, such as "not more than", does not. */
export function isThreshold(text: string, { start, end }: Span): boolean {
  return (
    (start > 0 && before().test(lowerSimple(text.slice(Math.max(0, start - REACH), start)))) ||
    (end < text.length && after().test(text.slice(end, end + REACH)))
  );
}
