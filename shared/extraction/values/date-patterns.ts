import { LETTER, phrases, THAI } from './spelling.js';

/** What the patterns capture, from simplified lower-case text. `first` and `second` are day and month in either order. */
export type Parts = Partial<Record<'era' | 'year' | 'month' | 'day' | 'name' | 'first' | 'second' | 'mark', string>>;

// A date is no part of a longer number or reference.
const START = String.raw`(?<!\d|\d[.,/])`;
// A time from the next element may touch it.
const END = String.raw`(?!\d(?!\d:\d\d)|[.,/]\d{3})`;
/** Common, Buddhist, Persian and Hijri years, and those of placeholders. */
const FULL_YEAR = String.raw`(?:19|20|25|13|14)\d\d|000[01]|1753|1899|2100|[29]999|3000`;
const YEAR = `(?<year>${FULL_YEAR})`;
const DAY = String.raw`(?<day>\d\d?)`;
const MONTH = String.raw`(?<month>\d\d?)`;
const ORDINAL = String.raw`(?:st|nd|rd|th| (?:st|nd|rd|th|er)\b|e?ro\b|hb|\.?e\.?r|e|\.?[o°]|-?(?:го|ви|ри|ти|ми|η|ης)|:[ae])?`;
const NAME = `(?<name>${LETTER}{1,20}(?: fomhair| ال${LETTER}{3,6})?)`;
const THAI_NAME = `(?<name>[${THAI}]{1,3}\\. ?[${THAI}]\\.?|[${THAI}]{2,12}?)`;
const GAP = String.raw`[\s.,/'॰_-]{0,3}`;
/** As in "« 5 » mars", "cinq (5) mars" and "5 (cinco) de março". */
const AFTER_DAY = String.raw`(?:[ _]?["»”)]| \([a-z -]{2,20}\))?`;
/** As in "de 2.020" and "de dos mil veinte (2020)". */
const WORDED_YEAR = String.raw`(?:d(?:os|ois|eux) mil[a-z -]{0,24}\()?(?<year>${FULL_YEAR}|2\.0\d\d)`;
const BEFORE_MONTH = `(?:${phrases("de|of|day of|ta'|del mes de|dias del mes de|do mes de|dias do mes de|من شهر|من|לחודש")} |d'|ta')?`;
const BEFORE_YEAR = `(?:${phrases('de|del|del ano|do ano de|ماه|سنة|عام|لسنة|tahun|सन्')} )?`;
const AFTER_YEAR = phrases('gada|g|m|ev|evi|жылгы|жылғы|ж|yil|йил|-ci il|-cu il|eko|ko|წლის|թ');
const CHINESE = '[〇○零一二三四五六七八九十]';

const global = (source: string): RegExp => new RegExp(source, 'g');

/** Day and month in either order, then the year. */
export const YEAR_LAST = global(
  String.raw`${START}(?<first>\d\d?) ?(?<mark>[./-]) ?(?<second>\d\d?) ?\k<mark> ?(?<year>${FULL_YEAR}|(?<! |\d-\d\d?-\d\d?-)\d\d(?![./-]\d|(?<=00) ?[ap]\.?m\b))${END}`,
);

/** Each group is tried only on a text that passes its test. Of two matches that overlap, the earlier pattern's counts. */
export const DATE_PATTERNS: [test: RegExp, patterns: RegExp[]][] = [
  [
    /(?:\b[rh]|民[國国]|令和|平成) ?\d/,
    [
      global(
        String.raw`(?<era>\b[rh](?=\d\d?[./])|民[國国]|令和|平成) ?(?<year>\d{1,3})(?<mark>[./-]) ?${MONTH}\k<mark> ?${DAY}${END}`,
      ),
    ],
  ],
  [/\d ?[./-] ?\d/, [global(String.raw`${START}${YEAR} ?(?<mark>[./-]) ?${MONTH} ?\k<mark> ?${DAY}${END}`), YEAR_LAST]],
  [
    /[年년]/,
    [
      global(
        String.raw`(?:(?:中[華华])?(?<era>民[國国]|令和|平成|昭和) ?)?${START}(?<year>\d{1,4}|元|${CHINESE}{1,4})\s?(?:年? ?\([^()]{2,8}\) ?年?|[年년])\s?(?<month>\d\d?|${CHINESE}{1,2})\s?[月월]\s?(?<day>\d\d?|${CHINESE}{1,3})(?: ?[日일号號])?`,
      ),
    ],
  ],
  [
    / th(?:an)?g/,
    [global(String.raw`(?:ngay )?${START}${DAY},? th(?:an)?g ?${MONTH}[ ,/]{1,2}(?:nam )?${YEAR}(?!\d)`)],
  ],
  [/'\d\d\./, [global(String.raw`(?<!\d)'(?<year>\d\d)\. ?${MONTH}\. ?${DAY}(?!\d)`)]],
  [/ оны /, [global(`${START}${YEAR} оны ${MONTH}(?:-р| д[уү]г[аэ]{2}р)? сарын ${DAY}`)]],
  [
    new RegExp(`[${THAI}]`),
    [
      global(
        String.raw`${START}${DAY}[ /-]?(?:เดือน ?)?${THAI_NAME}[ /-]?(?:[พค]\. ?ศ\.? ?)?(?<year>${FULL_YEAR}|\d\d(?![:.]\d))(?!\d)`,
      ),
    ],
  ],
  [
    new RegExp(LETTER),
    [
      String.raw`${START}${DAY}${ORDINAL}${AFTER_DAY}${GAP}${BEFORE_MONTH}${NAME}${GAP}${BEFORE_YEAR}${WORDED_YEAR}(?!\d(?!\d:\d\d))`,
      String.raw`${START}${YEAR}${GAP}(?:${AFTER_YEAR}[. ]{1,2})?${NAME}(?: ho)?${GAP}${DAY}(?![\d:])`,
      `${START}${YEAR}${GAP}${AFTER_YEAR}${GAP}${DAY}${GAP}${NAME}`,
      String.raw`(?<!${LETTER})${NAME}${GAP}(?:the )?${DAY}${ORDINAL}[\s.,/-]{1,3}(?:de )?${YEAR}(?!\d)`,
      String.raw`${START}${DAY}(?<mark>[/-])${NAME}\.?\k<mark>(?<year>\d\d)(?!\d)`,
      String.raw`^(?:[a-z]{3,9},? )?${DAY}${ORDINAL} ?(?<name>[a-z]{3,9}),? ?'?(?<year>\d\d)(?=$|,? \d\d?:)`,
      // As Java and C print it: "Thu Jul 07 14:00:00 EDT 2019".
      String.raw`\b(?<name>[a-z]{3}) ${DAY}(?= \d\d:\d\d:\d\d (?:[a-z]{3,4} )?${YEAR}\b)`,
    ].map(global),
  ],
];

/** Taiwan prints the Republic's years without naming the era. */
export const REPUBLIC_DATE = global(
  String.raw`(?<![\d.,/]|\d-)(?<year>1[0-4]\d|[89]\d)(?<mark>[./-])${MONTH}\k<mark>${DAY}(?![\d/]|\.\d)`,
);

/** A day that leaves its year, and perhaps its month, to a full date beside it. */
export const PARTIAL_DATES = [
  String.raw`(?<!\d)(?:${MONTH} ?[月월] ?)?${DAY} ?[日일]`,
  String.raw`(?<![\d:.])${DAY}${ORDINAL}\.? ${BEFORE_MONTH}${NAME}`,
  String.raw`(?<!${LETTER})${NAME}\.? ${DAY}${ORDINAL}(?![\d:])`,
  String.raw`(?<![\d:.])(?<first>\d\d?)(?<mark>[./]) ?(?<second>\d\d?)(?![\d:])\.?`,
  String.raw`(?<![\d:.]|\d ?h ?)${DAY}${ORDINAL}\.?(?= ?(?:-|${LETTER}{1,5} )? ?\0)`,
].map(global);
