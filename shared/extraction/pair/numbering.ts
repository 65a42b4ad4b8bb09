import { memoize } from '../../model/memoize.js';

// The word for "section" in the EU's forms, which stands before or after a Roman numeral.
const SECTION =
  'section|apartado|secci[oó]n|sec?ç[aã]o|sezione|sec[tțţ]iunea|abschnitt|afdeling|afsnit|avsnitt|del|kohta|odd[ií]e?l|sekcja|' +
  'szakasz|ieda[lļ]a|osa|dalis|odjeljak|oddelek|taqsima|roinn|neni|раздел|розділ|τμ[ηή]μα';
// Cyrillic texts type these numerals with their own letters.
const NUMERAL = '[IVXІХ]{1,5}';
const ROMAN = `${NUMERAL}(?:\\.[A-C])?`;
const SECTION_NUMBER = new RegExp(
  `^(?:(?:${SECTION}) (?:${ROMAN}|\\d(?= ?[:.]))|${ROMAN}\\.? (?:${SECTION}))(?: ?[:.–-]| |$) ?`,
  'iu',
);
const PART = '[1-9]\\d?';
const NUMBER = new RegExp(
  `^(?:(?:${NUMERAL}(?: ${PART}(?=\\.))?|${PART})(?:(?:\\. ?${PART}){1,4}(?:\\.?\\)|\\.-?| |$)|\\.?\\)|\\.[-–]|\\.(?!\\d)| [-–](?= ))|[a-z]\\)) ?`,
);
const MAY_BE_NUMBERED = /^(?:[^ ]{3,10} )?(?:[IVXІХ]+(?![A-Za-zА-я])|\d)|^[a-z]\)/;
/** Such as `一、`, `（二）`, `3、` and `1.` before Chinese, and Thai or Arabic digits with a full stop. */
const EASTERN_NUMBER =
  /^(?:[一二三四五六七八九十壹貳參肆伍陸柒捌玖拾]{1,3} ?[、．.]|（[一二三四五六七八九十\d]{1,3}[)）](?= ?\p{Lo})|\d\d?[、．]|[๑-๙١-٩۱-۹][๐-๙٠-٩۰-۹]?[.)-](?!\p{N})) ?/u;
/** After an Arabic number, a unit or a lower-case word shows that it is a quantity. */
const TITLE = /^(?![A-Z]{1,3}\.?$)["'“„«(]?[\p{Lu}\p{Lo}]/u;

/** The section number that starts a text, with the space after it. It may be the whole text. */
export function leadingNumber(text: string): string {
  if (!MAY_BE_NUMBERED.test(text)) return text.charCodeAt(0) > 0x600 ? (EASTERN_NUMBER.exec(text)?.[0] ?? '') : '';
  const number = (SECTION_NUMBER.exec(text) ?? NUMBER.exec(text) ?? EASTERN_NUMBER.exec(text))?.[0] ?? '';
  return number === text || numbers(number, text.slice(number.length)) ? number : '';
}

export const numbers = (number: string, text: string): boolean => (/^\d/.test(number) ? TITLE : /^\P{N}/u).test(text);

/** 1 for `II.`, 3 for `II.1.4)`, and 0 for a section; `1)` and `a)` are below them all. */
export const numberDepth = memoize((number): number =>
  SECTION_NUMBER.test(number)
    ? 0
    : /^[\p{Lo}（]/u.test(number)
      ? Number(number[0] === '（') / 2 + 0.25
      : /^\w+\) ?$/.test(number) && isItemNumber(number)
        ? 9
        : (number.match(/[IVXІХ]+|\d+/g)?.length ?? 9),
);

/** `1.` and `a)` number the items of any list, in values too. */
export const isItemNumber = memoize((number) => /^(?:\d+|[a-z])\W*$/.test(number));
