import type { ValueSpan } from '../values/find-values.js';
import { ID, REGISTER } from '../values/organisation-id.js';
import type { ValueReader } from '../values/reader.js';
import { simplify } from '../values/spelling.js';
import { isThreshold } from '../values/thresholds.js';
import { vatRemarks } from '../values/vat.js';
import { findCompany, findName, findPhrase } from './find-names.js';

export const FINDS = ['date', 'amount', 'code', 'name', 'company', 'phrase'] as const;

const LONGEST_TEXT = 2_000;
const LONGEST_REMARK = 25;
const START = String.raw`(?<![\p{Lu}\p{Ll}\p{Nd}/,-]|(?<!\bN[or])\.|\d:)(?!N[or]\.)`;
const CHARACTER = String.raw`[\p{Lu}a-z\p{Nd}]`;
/** As in "12(3)/2020", "R&B" and "1846 /TB". */
const JOINT = String.raw`(?:(?:\([A-Z\d]{1,6}\))?[/._-]|(?<=[A-Z])[&–]|(?<=[A-Z]–\d+)–| /(?=[A-Z]{2}))`;
/** Letters and digits in groups, such as `AB-2024/17`, perhaps after a few capitals. */
const CODE = new RegExp(
  String.raw`${START}(?:[A-Z]{1,4}\d* (?=\d+[/-]))?(?:ocds-|[a-z]{2,4}(?=\d{7})|[\p{Lu}\p{Nd}])${CHARACTER}*(?:${JOINT}${CHARACTER}+)*(?![\p{Ll}\p{Nd}%년월年]|[,:]\p{Nd})`,
  'gu',
);
/** A day, a year, an amount, a section's number or a time. */
const NO_CODE =
  /^(?:\d\d?[./-](?:\d\d?|jan|fe[bv]|m[aä][riy]|a[pbv]r|ju[nl]|aug|ago|se[pt]|o[cku]t|nov|d[ei][cz]|ene)[./-]\d{2,4}|\d{4}[./-]\d\d?[./-]\d\d?(?:T\d\d)?|\d{1,4}|\d+(?:\.\d{3})*\.\d{1,4}|[IVX\d]{1,3}(?:\.\d\d?)+|\d\d?[hH]\d\d|20\d\d[-/]20\d\d)$/i;

/** Such as 2024/25. */
const isSeason = (code: string): boolean => /^20\d\d[-/]\d\d$/.test(code) && +code.slice(5) === +code.slice(2, 4) + 1;

const isCode = (code: string): boolean => /\d.*\d/.test(code) && !NO_CODE.test(code) && !isSeason(code);

export const findCodes = (text: string): RegExpExecArray[] =>
  [...text.slice(0, LONGEST_TEXT).matchAll(CODE)].filter(([code]) => code.length >= 4 && isCode(simplify(code)));

export const findCode = (text: string): string | undefined => findCodes(text)[0]?.[0];

const NUMBER_AFTER_NAME = new RegExp(
  `^[, ][^.;]{0,60}?(?<=[ (])${REGISTER}\\.?(?: sob(?: o)?)?(?: [nN][.º°]{1,2})?[ :]{1,2}${ID}\\)?`,
);

/** A name keeps the registration number that follows it in its sentence, with any address between the two. */
function withNumber(text: string, name: string | undefined): string | undefined {
  const number = name && NUMBER_AFTER_NAME.exec(text.slice(text.indexOf(name) + name.length))?.[0];
  return number && /^,|^ \(/.test(number) ? name + number : name;
}

const IN_WORDS = {
  name: (text: string) => withNumber(text, findName(text)),
  company: (text: string) => withNumber(text, findCompany(text)),
  phrase: findPhrase,
};

/** "From 1 May 2024 to 8 May 2024" stays whole, since a deadline is its end. */
function withEndOfPeriod(text: string, span: ValueSpan, next: ValueSpan | undefined, values: ValueReader): string {
  const period = next?.kind === 'date' && text.slice(span.start, next.end);
  return period && values.periodStart(period)?.value ? period : text.slice(span.start, span.end);
}

/** The words after an amount, or those just before it, may say whether it includes VAT. */
function withRemark(text: string, { start, end }: ValueSpan, next: ValueSpan | undefined): string {
  const amount = text.slice(start, end) + (/^[^\d.;]{0,30}/.exec(text.slice(end, next?.start))?.[0] ?? '');
  const lead = text.slice(0, start);
  const isRemark = lead.length <= LONGEST_REMARK && !/\d/.test(lead) && vatRemarks(simplify(lead)).length > 0;
  return isRemark ? lead.trimStart() + amount : amount;
}

/** The first value of a kind in a text, if it starts within `reach` characters. */
export function findValue(
  kind: (typeof FINDS)[number],
  text: string,
  values: ValueReader,
  reach: number,
): string | undefined {
  const start = text.slice(0, LONGEST_TEXT);
  if (kind === 'name' || kind === 'company' || kind === 'phrase') return IN_WORDS[kind](start);
  if (kind === 'code') {
    const code = findCode(text);
    return code && text.indexOf(code) <= reach ? code : undefined;
  }
  const [span, next] = values.findValues(start);
  if (span?.kind !== kind || span.start > reach) return undefined;
  if (kind === 'date') return withEndOfPeriod(start, span, next, values);
  return isThreshold(start, span) ? undefined : withRemark(start, span, next);
}
