import { leadingNumber } from '../pair/numbering.js';
import { blockOf } from '../read/boxes.js';
import { findCompany } from '../rescue/find-names.js';
import type { Line } from '../rescue/sheet.js';
import type { Candidate } from './candidates.js';
import { type Context, type Sample, shareOf } from './context.js';
import { TARGETS } from './targets.js';

const FIELDS = [
  ...['reference', 'procedureId', 'title', 'buyer', 'supplier', 'publishedOn', 'deadline', 'awardDate', 'bids'],
  ...['estimatedValue', 'finalValue', 'awardValue', 'procedure', 'contractType'],
];
/** The fields that are worth a rule. */
export const WANTED = TARGETS.filter(({ name }) => FIELDS.includes(name));
const LONGEST_LABEL = 70;
const MOST_CANDIDATES = 12;

/** The words of a line up to its colon or its first figure, by which a rule can find it again. */
const openingOf = (text: string): string =>
  (/^[^:：\p{Nd}]*/u.exec(text.slice(leadingNumber(text).length).trim())?.[0] ?? '').slice(0, LONGEST_LABEL).trim();

const once = (candidates: Candidate[]): Candidate[] =>
  [...new Map(candidates.map((one) => [JSON.stringify(one.rule), one])).values()].slice(0, MOST_CANDIDATES);

/**
 * Lines that name a field and that pairing gave no value: a heading, or the first cell of a row in a timetable. The
 * value is then in the next line or, after a day on which the stage begins, in the second.
 */
export function strayLabels(samples: readonly Sample[], lines: Line[][], { senseOf, readers }: Context): Candidate[] {
  const labels = new Set(samples.flatMap(({ pairs }) => pairs.map(({ label }) => label)));
  const isDate = (line: Line | undefined): boolean =>
    !!line && line.text.length < 40 && !!readers.values.date(line.text);
  return once(
    lines.flatMap((ofPage) =>
      ofPage.flatMap(({ text, segment, paired }, at): Candidate[] => {
        const label = text.length > LONGEST_LABEL || segment.link ? '' : openingOf(text);
        const isAlone = label && text.replace(/[\s:：]+$/, '').endsWith(label);
        const next = ofPage[at + 1]?.text;
        if (!isAlone || labels.has(label) || !next || labels.has(openingOf(next))) return [];
        // A value names a stage of a timetable, or else nothing: "Winner" is said of the row that it ends.
        const only = WANTED.filter(
          ({ senses, type }) => (!paired || type.startsWith('date')) && shareOf(senseOf(label), senses) > 0.35,
        ).map(({ name }) => name);
        const isPeriod = only.includes('deadline') && isDate(ofPage[at + 1]) && isDate(ofPage[at + 2]);
        const rule = { after: label, offset: isPeriod ? 2 : 1 };
        return only.length > 0 ? [{ rule, origin: 'below a stray label', label, only }] : [];
      }),
    ),
  );
}

/** "Winner" in the last cell of a wide row is said of that row, and not of the next. */
function endsRow({ segment }: Line): boolean {
  const { tag, position, parent } = blockOf(segment.box);
  return tag === 'td' && position > 1 && position === (parent?.children ?? 0) - 1;
}

/** Lines that start with a firm's name and have no label. A rule finds them by the line above. */
export function loneCompanies(samples: readonly Sample[], lines: Line[][]): Candidate[] {
  const labelled = new Set(samples.flatMap(({ pairs }) => pairs.map(({ value }) => value.slice(0, 12))));
  return once(
    lines.flatMap((ofPage) =>
      ofPage.flatMap(({ text }, at): Candidate[] => {
        const after = openingOf(ofPage[at - 1]?.text ?? '');
        const name =
          after.length > 3 &&
          !endsRow(ofPage[at - 1] as Line) &&
          !labelled.has(text.slice(0, 12)) &&
          findCompany(text.slice(0, 150));
        if (!name || !text.startsWith(name)) return [];
        const rule = { after, offset: 1, all: true };
        return [{ rule, origin: 'a firm on a line of its own', label: after, only: ['supplier', 'buyer'] }];
      }),
    ),
  );
}
