// Candidates that a code or a number in their line gives away.
import { escapePattern } from '../../model/words.js';
import { findCode } from '../rescue/finds.js';
import type { Line } from '../rescue/sheet.js';
import type { Candidate } from './candidates.js';
import { TOP_LINES } from './categories.js';
import { type Context, shareOf } from './context.js';

/** A pattern for the codes that are built like this one. */
const patternLike = (code: string): string =>
  (code.match(/\d+|[A-Z]+|./gu) ?? [])
    .map((part) => (/\d/.test(part) ? '\\d+' : /[A-Z]/.test(part) ? '[A-Z]+' : escapePattern(part)))
    .join('');

/** "Tender 17/2024: Road salt", in any line near the top. A code that opens its line was typed as a part of the title. */
export function titlesAfterCodes(lines: Line[][]): Candidate[] {
  const patterns = lines.flatMap((ofPage) =>
    ofPage.slice(0, TOP_LINES).flatMap(({ text, segment }) => {
      const code = !segment.link && findCode(text.slice(0, 200));
      const rest = code && !text.startsWith(code) ? text.slice(text.indexOf(code) + code.length) : '';
      return code && /^ ?[:–—(-] ?\p{Lu}\S* \S+ \p{L}/u.test(rest)
        ? `${patternLike(code)} ?[:–—(-] ?(\\p{Lu}[^.]{10,}?)\\)?(?:\\. |\\.?$)`
        : [];
    }),
  );
  return [...new Set(patterns)]
    .slice(0, 2)
    .map((pattern) => ({ rule: { pattern }, origin: 'after a code', only: ['title'] }));
}

/** A code that has a line to itself. */
export function loneCodes(lines: Line[][]): Candidate[] {
  const patterns = lines.flatMap((ofPage) =>
    ofPage.slice(0, TOP_LINES).flatMap(({ text, paired }) => {
      if (paired || text.length > 40 || !findCode(text) || !/\d{3}/.test(text) || /[\p{Ll}\p{Lo}]/u.test(text))
        return [];
      return `^${patternLike(text)}$`;
    }),
  );
  return [...new Set(patterns)]
    .slice(0, 6)
    .map((pattern) => ({ rule: { pattern }, origin: 'lone code', only: ['reference', 'procedureId'] }));
}

/** Lines such as "Lot 2: Chairs", which give a lot's number and its title. */
export function lotLines(lines: Line[][], { senseOf }: Context): Candidate[] {
  const words = lines
    .flat()
    .flatMap(({ text }) => /^(\p{L}[^\d:]{1,20}?) ?\d{1,3}(?: ?[:.–-]+ ?\S| ?:?$)/u.exec(text)?.[1] ?? []);
  return [...new Set(words)]
    .filter((label) => shareOf(senseOf(label), ['lot', 'lotSection']) > 0.5)
    .slice(0, 2)
    .flatMap((label): Candidate[] => {
      const start = `(?i)^${escapePattern(label)} ?`;
      return [
        {
          rule: { pattern: `${start}(\\d{1,3})(?: ?[:.–-]|$)`, all: true },
          origin: 'numbered line',
          label,
          only: ['lot'],
        },
        {
          rule: { pattern: `${start}\\d{1,3} ?[:.–-]+ ?(\\S.*)`, all: true },
          origin: 'numbered line',
          label,
          only: ['lotTitle'],
        },
      ];
    });
}
