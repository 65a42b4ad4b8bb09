import { type Pair, UNLABELLED } from '../../model/record.js';
import { fold } from '../../model/text.js';
import { anyNumber, createMapper, type Mapper } from '../interpret/mapping.js';
import type { Meaning } from '../interpret/meaning-schema.js';
import { firstLine } from '../interpret/texts.js';
import type { Page, Segment } from '../read/page.js';
import { createRescuer } from '../rescue/rescuer.js';
import type { Rule } from '../rescue/rule-schema.js';
import { joinSegments } from '../rescue/sheet.js';
import type { Candidate } from './candidates.js';
import { type Context, type Sample, shareOf } from './context.js';
import { captionsOf, headingNames, pageHeading, withLead } from './headings.js';
import { sentenceAround } from './leads.js';
import { BARE_SENSES } from './targets.js';

/** One pair of a sample. */
export interface Occurrence {
  pair: Pair;
  usage: Usage;
  page: number;
  /** Its place among the page's own pairs. What a candidate takes has the place of the pair after it. */
  at: number;
  /** The page's own pair just above it. */
  above: Pair | undefined;
  /** Where its value starts. */
  segment: Segment | undefined;
}

/** One key under one run of headings, or what one candidate takes, over a whole sample. */
export interface Usage {
  key: string;
  label: string;
  /** Its headings, less one that stands over the whole page. */
  section: string[];
  /** For a bare label, the pair above it, which may say what it is about. */
  lead: Pair | undefined;
  /** A line in no pair that stands just above it or its table, and names a party or a section. */
  caption: string | undefined;
  candidate: Candidate | undefined;
  /** The words before and after what a rule first takes from running text. */
  sentence?: [string, string] | undefined;
  occurrences: Occurrence[];
  /** Its first occurrence on each page that has it. */
  firsts: Occurrence[];
  /** The meanings that the dictionary already gives it. */
  known: string[];
}

export interface Survey {
  samples: readonly Sample[];
  usages: Usage[];
  /** Each page's occurrences, in page order. */
  pages: Occurrence[][];
}

const MOST_SEGMENTS = 60;
const FIRST_PAIRS = 2;
const CANDIDATE = `${UNLABELLED}candidate-`;

/** Of several candidates that take the same texts, the first stands for all. */
function distinct(usages: Usage[]): Usage[] {
  const seen = new Set<string>();
  return usages.filter(({ candidate, occurrences }) => {
    const texts = candidate && `${candidate.label} ${occurrences.map(({ page, pair }) => page + pair.value)}`;
    const fresh = (candidate?.only ?? ['any']).filter((name) => !seen.has(`${name} ${texts}`));
    for (const name of fresh) seen.add(`${name} ${texts}`);
    return !texts || fresh.length > 0;
  });
}

/** A place that only holds a pair's value again adds nothing to that pair. A heading does, as a second witness. */
function repeatsPairs({ candidate, firsts }: Usage, samples: readonly Sample[], { senseOf }: Context): boolean {
  const { select, line, offset, find } = candidate?.rule ?? {};
  // A line that is all code, such as "1944 - VSS", is taken whole.
  if (
    find === 'code' &&
    candidate?.only &&
    !candidate.label &&
    firsts.every(({ segment }) => !/[\p{Ll}\p{Lo}]|\p{Lu}{5}/u.test(segment?.text ?? 'a'))
  )
    return true;
  // A name is cut only from a sentence.
  if (find === 'name' && line)
    return firsts.every(
      ({ pair, segment }) => (segment?.text.length ?? 0) < pair.value.length + 8 || pair.value.length < 8,
    );
  if (!candidate?.only || candidate.label || !(select || line || offset)) return false;
  const isRepeat = ({ pair, page, at }: Occurrence): boolean =>
    (samples[page] as Sample).pairs.slice(Math.max(0, at - 1), at + 1).some(
      ({ label, value }) =>
        // A letterhead's lines are easily taken for a label and its value.
        (pair.value.endsWith(firstLine(value)) && (at > FIRST_PAIRS || shareOf(senseOf(label), ['none']) < 0.6)) ||
        (find && value.includes(pair.value) && value.length < 40) ||
        (!find &&
          pair.value.includes(label) &&
          (pair.value.endsWith(':') || (/\p{Nd}/u.test(value) && pair.value.includes(value)))),
    );
  return firsts.filter(isRepeat).length >= firsts.length * 0.8;
}

/** The printed line that a segment starts. */
function lineAt({ segments }: Page, start: Segment | undefined): string {
  const some = start ? segments.slice(start.index, start.index + MOST_SEGMENTS) : [];
  return joinSegments(some.filter(({ line }) => line === start?.line));
}

/** An entry names its key by words, so a column headed "#" or "%" can have none. */
const isNameable = ({ key }: Usage): boolean => fold(key) !== '';

/** A few of any sample's pages quote something, or have a dash after a code. */
const isByChance = ({ candidate, firsts }: Usage, pages: number): boolean =>
  !!candidate?.rule.pattern && !candidate.label && `${candidate.only}` === 'title' && firsts.length < pages / 2;

/** Gathers a sample's pairs, and what some candidates take from it, into usages. */
export function survey(
  samples: readonly Sample[],
  meaning: Meaning & { rules: Rule[] },
  candidates: Candidate[],
  context: Context,
): Survey {
  const rules = [...meaning.rules, ...candidates.map(({ rule }, at) => ({ take: CANDIDATE + at, ...rule }))];
  const { after } = createRescuer(rules, context.readers.values);
  const assign: Mapper = createMapper(meaning.fields, meaning.custom);
  const nameOf = headingNames(samples, context);
  const byId = new Map<string, Usage>();
  const pages = samples.map((sample, pageAt) => {
    const { pairs: own, page, pieces } = sample;
    const whole = pageHeading(own);
    const captions = captionsOf(sample, context);
    const ids = new Map<string[], string>();
    let [above, at] = [undefined as Pair | undefined, 0];
    const starts = new Map<Pair, Segment | undefined>();
    return after(own, page, pieces, starts).map((pair): Occurrence => {
      const candidate = candidates[(pair.rule ?? -1) - meaning.rules.length];
      const label = candidate?.label ?? pair.label;
      const section = whole !== undefined && pair.section[0] === whole ? pair.section.slice(1) : pair.section;
      if (!ids.has(pair.section)) ids.set(pair.section, section.map(nameOf).join('\n'));
      const lead =
        !candidate &&
        label.length < 40 &&
        shareOf(context.senseOf(label), BARE_SENSES) > 0.4 &&
        /^\P{L}?\p{Nd}/u.test(pair.value)
          ? above
          : undefined;
      const key = candidate ? pair.key : anyNumber(pair.key);
      const id = candidate ? key : `${key}\n${anyNumber(lead?.key ?? '')}\n${ids.get(pair.section)}`;
      const known = (): string[] => assign(pair, above?.key).map(({ field }) => field);
      const usage = byId.get(id) ?? {
        key,
        label,
        section: withLead(section, lead, context),
        lead,
        caption: candidate ? undefined : captions.get(pair),
        candidate,
        sentence: candidate?.rule.find && sentenceAround(lineAt(page, starts.get(pair)), pair.value),
        occurrences: [],
        firsts: [],
        known: known(),
      };
      byId.set(id, usage);
      const occurrence = { pair, usage, page: pageAt, at, above, segment: starts.get(pair) };
      usage.occurrences.push(occurrence);
      if (usage.firsts.at(-1)?.page !== pageAt) usage.firsts.push(occurrence);
      if (!candidate) at++;
      if (!pair.key.startsWith(UNLABELLED)) above = pair;
      return occurrence;
    });
  });
  const order = new Map(candidates.map((candidate, at) => [candidate, at]));
  const rank = ({ candidate }: Usage): number => (candidate ? (order.get(candidate) as number) : -1);
  const usages = distinct(
    [...byId.values()]
      .filter(
        (usage) => isNameable(usage) && !isByChance(usage, samples.length) && !repeatsPairs(usage, samples, context),
      )
      .sort((a, b) => rank(a) - rank(b)),
  );
  const kept = new Set(usages);
  return { samples, usages, pages: pages.map((page) => page.filter(({ usage }) => kept.has(usage))) };
}
