import type { Rule } from '../rescue/rule-schema.js';
import type { Sheet } from '../rescue/sheet.js';
import type { Candidate } from './candidates.js';
import { TOP_LINES } from './categories.js';
import { type Context, type Sample, shareOf } from './context.js';

const MOST_NAMING_LINES = 12;
const KINDS: Record<string, string> = { title: 'title', buyer: 'publicBody' };

/** Loose lines that read as a title or a buyer, each found by the label just below it, or else by its number. */
export function namingLines([sample]: readonly Sample[], [sheet]: Sheet[], { kindOf }: Context): Candidate[] {
  if (!sample || !sheet) return [];
  const { pairs } = sample;
  const { lines } = sheet;
  const first = sheet.start ? sheet.lineOf(sheet.start) : 0;
  const found = lines.slice(0, TOP_LINES * 2).flatMap(({ text, paired, segment }, at): Candidate[] => {
    const fits = !paired && !segment.link && text.length > 6 && text.length < 300;
    const only = Object.keys(KINDS).filter((name) => fits && shareOf(kindOf(text), [KINDS[name] as string]) > 0.4);
    const next = lines[at + 1];
    const before = next?.paired && pairs.find(({ label }) => label.length > 3 && next.text.startsWith(label))?.label;
    const rules: Rule[] = [
      ...(before ? [{ before, offset: -1 }] : []),
      ...(at >= first ? [{ line: at - first + 1 }] : []),
    ];
    return only.length > 0
      ? rules.map((rule) => ({ rule, origin: rule.line ? 'a later line' : 'above a label', only }))
      : [];
  });
  return found.slice(0, MOST_NAMING_LINES);
}
