import { meanOf } from '../../model/mean.js';
import { firstLine } from '../interpret/texts.js';
import { findCode } from '../rescue/finds.js';
import { hasLegalForm } from '../values/organisations.js';
import type { Context } from './context.js';
import { classSignals, type Signals } from './signals.js';
import type { Target } from './targets.js';
import { namesField } from './text-model.js';
import type { Occurrence } from './usages.js';

const NO_FIGURE = /^(?!.* (?:day |amount$|minutes|seconds|number sign|groups))/;

const OF_A_DAY = /time|over 40| day |as title/;

/** The look of a value has a say only for the types of which it tells something. */
export const VALUE_SIGNALS: Partial<Record<Target['type'], RegExp>> = {
  text: NO_FIGURE,
  prose: NO_FIGURE,
  party: /reads as|legal form|colon|placeholder|link|200|lower case|no digit|short|trail|worded|with a label/,
  code: /one word|over 40|colon|link|year|short|no letter|groups|small letters|number sign/,
  choice: /reads as|over 40|link/,
  boolean: /over 40|link/,
  date: OF_A_DAY,
  dateTime: OF_A_DAY,
  amount: / amount$|over 40|as title|no letter/,
  number: /percent/,
  link: /link/,
  cpv: /over 200|check digit/,
};

/** "Lot no. 2211001234" names nothing. */
function isMostlyCode(value: string): boolean {
  const code = value.length < 60 && findCode(value);
  return !!code && value.replace(code, '').replace(/\P{L}/gu, '').length < 2 * code.length;
}

const labelLikeness = (value: string, senseOf: Context['senseOf']): number =>
  value.length < 70 ? namesField(senseOf(value)) : 0;

const startsWithLabel = (value: string, senseOf: Context['senseOf']): boolean =>
  [1, 2, 3].some((count) => {
    const words = value.split(' ', count + 1);
    const lead = words.slice(0, count).join(' ');
    return /^\p{Lu}/u.test(words[count] ?? '') && namesField(senseOf(lead)) > (lead.endsWith(':') ? 0.2 : 0.9);
  });

export function valueSignals(judged: Occurrence[], { kindOf, senseOf, readers }: Context): Signals {
  const share = (test: (value: string) => unknown): number => meanOf(judged, ({ pair }) => Boolean(test(pair.value)));
  const kinds = new Map<string, number>();
  for (const { pair } of judged.filter(({ pair }) => /\p{L}{2}/u.test(pair.value)))
    for (const [kind, p] of kindOf(firstLine(pair.value)).of)
      kinds.set(kind, (kinds.get(kind) ?? 0) + p / judged.length);
  return [
    ...classSignals('value reads as', [{ of: kinds, familiar: 1 }]),
    ['value is short', share((value) => value.length < 12)],
    ['value is one word', share((value) => !value.includes(' '))],
    ['value is over 40 letters', share((value) => value.length > 40)],
    ['value is over 200 letters', share((value) => value.length > 200)],
    ['value has several lines', share((value) => value.includes('\n'))],
    ['value has a colon', share((value) => /\p{L} ?[:：]/u.test(value))],
    ['value has no digit', share((value) => !/\p{Nd}/u.test(value))],
    ['value has no letter', share((value) => !/\p{L}/u.test(value))],
    ['value starts in lower case', share((value) => /^\p{Ll}/u.test(value))],
    ['value has many groups of signs', share((value) => value.split(/[^\p{L}\p{N}]+/u, 7).length > 5)],
    ['value has small letters', share((value) => /\p{Ll}{3}/u.test(value))],
    ['value has a year', share((value) => /(?<!\d)20[0-3]\d/.test(value))],
    ['value has a time', share((value) => /\d ?[:h] ?\d\d/.test(value))],
    ['value has a time with seconds', share((value) => /:\d\d:(?!00|59)\d\d/.test(value))],
    ['value starts with a number sign', share((value) => /^(?:№|#|N[°ºor]\.?) ?\S*\d/.test(value))],
    ['value has a percent sign', share((value) => value.includes('%'))],
    ['value has a legal form', share((value) => hasLegalForm(firstLine(value).slice(0, 200)))],
    ['value has a check digit', share((value) => /\d{8}-\d\b/.test(value))],
    ['value is a trail of pages', share((value) => / [>»›] /.test(value))],
    ['value is mostly a code', share(isMostlyCode)],
    ['value is worded like a label', meanOf(judged, ({ pair }) => labelLikeness(pair.value, senseOf))],
    ['value starts with a label', share((value) => startsWithLabel(value, senseOf))],
    ['value is a placeholder', share((value) => readers.categories.remark(value)?.category === 'placeholder')],
  ];
}
