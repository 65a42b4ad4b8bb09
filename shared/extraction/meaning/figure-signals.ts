import { meanOf } from '../../model/mean.js';
import { memoize } from '../../model/memoize.js';
import type { Context } from './context.js';
import type { Signals } from './signals.js';
import type { Occurrence, Survey } from './usages.js';

const LONGEST_FIGURE = 80;
/** A fee or a deposit is less than the largest amount by this factor. */
const SMALL = 8;
const ODD_MINUTE = /(?<![\d:])\d\d?:(?!00|15|30|45|59)\d\d/;

interface Figures {
  days: string[];
  amounts: number[];
}

/** How a date or an amount stands among the others of its page. That holds in any language. */
export function createFigureSignals({ samples }: Survey, { readers }: Context): (judged: Occurrence[]) => Signals {
  const figureIn = memoize((text): { day?: string | undefined; amount?: number | undefined } => {
    if (text.length > LONGEST_FIGURE || !/\p{Nd}/u.test(text)) return {};
    const day = readers.values.date(text)?.value;
    return day ? { day } : { amount: readers.values.money(text)?.value?.amount };
  });
  const known: Figures[] = [];
  function figuresOf(page: number): Figures {
    const found = known[page];
    if (found) return found;
    const all = samples[page]?.pairs.map(({ value }) => figureIn(value)) ?? [];
    known[page] = {
      days: [...new Set(all.flatMap(({ day }) => day ?? []))].sort(),
      amounts: [...new Set(all.flatMap(({ amount }) => amount ?? []))].sort((a, b) => a - b),
    };
    return known[page];
  }
  return (judged) => {
    const ofDay = (test: (day: string, others: string[], text: string) => boolean): number =>
      meanOf(judged, ({ pair, page }) => {
        const { day } = figureIn(pair.value);
        return (
          !!day &&
          test(
            day,
            figuresOf(page).days.filter((other) => other !== day),
            pair.value,
          )
        );
      });
    const ofAmount = (test: (amount: number, largestOther: number) => boolean): number =>
      meanOf(judged, ({ pair, page }) => {
        const { amount } = figureIn(pair.value);
        return !!amount && test(amount, figuresOf(page).amounts.findLast((other) => other !== amount) ?? 0);
      });
    return [
      ['value is the first day on its page', ofDay((day, [first]) => !!first && day < first)],
      ['value is the last day on its page', ofDay((day, others) => day > (others.at(-1) ?? day))],
      ['value is the only day on its page', ofDay((_, others) => others.length === 0)],
      ['value has a time with odd minutes', ofDay((_, __, text) => ODD_MINUTE.test(text))],
      ['value is the largest amount', ofAmount((amount, other) => other > 0 && amount > other)],
      ['value is the only amount', ofAmount((_, other) => other === 0)],
      ['value is a small amount', ofAmount((amount, other) => amount < other / SMALL)],
      ['value is a round amount', ofAmount((amount) => amount % 100 === 0)],
    ];
  };
}
