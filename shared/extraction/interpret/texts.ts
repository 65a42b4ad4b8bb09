import { firstLine, printable } from '../../model/text.js';
import type { Reading } from '../values/reading.js';

const LONGEST_LINE = 2_000;
const LONGEST_CODE = 200;
/** A dash, "n/a", or a template's unfilled `{Name}`. */
const BLANK = /^(?:[\s.\-–—_?/]*|n\/?a\.?|\{[^{}]*\})$/i;
const NUMBER_SIGN =
  /^(?:\D{0,20}(?:№|\bn\.? ?[°º]|\bn[or]\.(?= ))|#|n[or](?:\.| (?![a-z]+ ))|(?:n\.|id:?) )[\s.:]{0,3}/i;

export const isBlank = (text: string): boolean => BLANK.test(text);

export { firstLine };

/** A sentence's full stop goes, and an abbreviation's stays. */
const withoutFullStop = (text: string): string =>
  /(?:[^\s.]{4}|[\d)])\.$/.test(text.slice(-5)) ? text.slice(0, -1) : text;

const read = (text: string, longest: number): Reading<string> =>
  text.length > longest || isBlank(text) ? undefined : { value: withoutFullStop(printable(text).trim()) };

export const readLine = (text: string): Reading<string> => read(text, LONGEST_LINE);

/** Words after a long number are a remark or a button: "IB2600328196-00 First notice". */
const REMARK_AFTER_CODE =
  /(?=[ \p{Lu}]\D)(?<=^\S*\d{6}\S*)(?: [-–(]? ?|(?<=\d)(?=\p{Lu}))\p{L}\p{Ll}+(?: \p{L}+)+[).]?$/u;
/** So are words in brackets or after a dash: "AB-17 (Road salt)", "AB-17 - Road salt". */
const WORDS_AFTER_CODE =
  /(?<=\d\S*)(?: \([^()]*\p{Ll}{2} \p{L}{3}[^()]*\)| [-–] \p{L}+ \D*\p{Ll}{3}\D*| \| .*|（[^（）]*：.*）)$/u;
/** As in "17/2024 of 08.05.2024" and "17/2024, dated 8th May 2024". */
const DATE_AFTER_CODE =
  /(?<=\d\S*),? (?:z )?\p{L}{1,5}(?:[.:]{1,2} ?| )\d\d?(?:[./-]\d\d?[./-]|\p{L}{0,2}[ -]\p{L}{3,12},?[ -])\d{4}(?: ?\p{Ll}{1,4}\.?)?$/u;
/** A label that the value repeats, or what is left of one. Capitals such as "RFP:" were typed as a part of the code. */
const LABEL = /^(?![A-Z]+:)(?:\p{L}[\p{L}. ]{1,11})?(?:: |：)(?=\S*\d\S*$)|^: ?/u;
const WRAPPED = /^[[("“«【]([^[\]()"]+)[\])"”»】]$/;
/** Its bracket opened before the label: "(Tender no: 17/2024)". */
const STRAY_BRACKET = /^([^(（]+)[)）]$/;
const NO_CODE = /^(?:none|nil|null|tb[acd]|not (?:applicable|available|specified))$/i;
const ITEM_NUMBER = /^\d[.)] (?=\S+$)/;

export const readCode = (text: string): Reading<string> =>
  read(
    firstLine(text)
      .slice(0, 2 * LONGEST_CODE)
      .replace(/[,;，；。]$/, '')
      .replace(ITEM_NUMBER, '')
      .replace(WRAPPED, '$1')
      .replace(STRAY_BRACKET, '$1')
      .replace(DATE_AFTER_CODE, '')
      .replace(LABEL, '')
      .replace(NUMBER_SIGN, '')
      .replace(WORDS_AFTER_CODE, '')
      .replace(REMARK_AFTER_CODE, '')
      .replace(NO_CODE, ''),
    LONGEST_CODE,
  );

export const readProse = (text: string): Reading<string> => (isBlank(text) ? undefined : { value: text });
