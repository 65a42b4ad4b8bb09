import { isUnspaced } from '../../model/words.js';
import { leadingNumber } from '../pair/numbering.js';
import { findCompany, findName, findPhrase } from '../rescue/find-names.js';
import { findCodes } from '../rescue/finds.js';
import type { Rule } from '../rescue/rule-schema.js';
import type { Line } from '../rescue/sheet.js';
import type { Candidate } from './candidates.js';
import { type Context, type Sample, shareOf } from './context.js';
import { SENTENCE, sentenceAround, wordsAfter, wordsBefore } from './leads.js';
import { hasStrangeName } from './personal.js';
import { TARGETS } from './targets.js';
import { namesField } from './text-model.js';

type Find = NonNullable<Rule['find']>;
type Spot = [find: Find, start: number, end?: number];

const FOR: Record<Find, string[]> = {
  date: ['publishedOn', 'deadline', 'awardDate', 'opensOn', 'bidOpening'],
  amount: ['estimatedValue', 'finalValue', 'awardValue'],
  code: ['reference', 'procedureId'],
  name: ['supplier', 'buyer'],
  company: ['supplier', 'buyer'],
  phrase: ['title'],
};
const SENSES = Object.fromEntries(
  Object.entries(FOR).map(([find, names]) => [
    find,
    TARGETS.filter(({ name }) => names.includes(name)).flatMap(({ senses }) => senses),
  ]),
) as Record<Find, string[]>;
/** An amount beside a winner's name is its price, whatever word leads to it. */
SENSES.amount.push('bidValue', 'value');

/** "Completion date of" has the words "date of" in it. The words that say the most decide, even for one of these. */
const UNWANTED: Record<Find, string[]> = {
  date: ['otherDate'],
  amount: ['otherAmount'],
  code: ['otherCode', 'id'],
  name: ['otherParty', 'loser'],
  company: ['otherParty', 'loser'],
  phrase: [],
};

const OF_AN_AWARD = ['supplier', 'awardValue', 'awardDate'];
const LEAST_SENSE: Partial<Record<Find, number>> = { phrase: 0.5, name: 0.4 };
const FAINTEST_SENSE = 0.2;
const SHORT_VALUE = 30;
const MOST_CANDIDATES = 28;
/** Enough to find a portal's standard sentences, and little enough to stay quick. */
const MOST_LINES = 1_200;
const LONGEST_LINE = 1_500;
/** Each word of this many sentences is tried as the start of a title. */
const MOST_SENTENCES = 12;
/** A capital after a small word, a colon or a dash starts a name. */
const NAME_START = /(?<=(?<!\S)\p{Ll}+ |[\p{L}.]: |\p{L} [-–] )["«“„]?\p{Lu}/gu;
const QUOTE_START = /(?<=[ :：])["«“„「《](?= ?\p{L}[^"«»“”„]{12})/gu;

function spotsIn(text: string, { readers, senseOf }: Context, seeksTitle: boolean): Spot[] {
  const figures = /\p{Nd}/u.test(text) ? readers.values.findValues(text) : [];
  const codes = findCodes(text).filter(({ index }) => !figures.some(({ start, end }) => start <= index && index < end));
  const company = findCompany(text);
  const companyAt = company ? text.indexOf(company) : -1;
  const isInCompany = (at: number): boolean => !!company && at >= companyAt && at < companyAt + company.length;
  const starts = (pattern: RegExp): number[] =>
    [...text.matchAll(pattern)].map(({ index }) => index).filter((at) => !isInCompany(at));
  // A label with no colon opens its line, as in "Issued by Alfa" and "(1) Subject Road repairs".
  const opening =
    text.length < 200 ? starts(/(?<= )[\p{Lu}\p{Lo}]/gu).filter((at) => at > leadingNumber(text).length + 1) : [];
  const afterLabel = opening.slice(0, 3).filter((at) => namesField(senseOf(text.slice(0, at - 1))) > 0.7);
  return [
    ...figures.map(({ kind, start, end }): Spot => [kind, start, end]),
    ...codes.slice(0, 3).map(({ index }): Spot => ['code', index]),
    ...(company ? [['company', companyAt, companyAt + company.length] as Spot] : []),
    ...[...starts(NAME_START).slice(0, 6), ...afterLabel].map((at): Spot => ['name', at]),
    ...[...starts(QUOTE_START).slice(0, 2), ...afterLabel].map((at): Spot => ['phrase', at]),
    ...(seeksTitle ? starts(/(?<=\p{L}:? )\p{L}/gu).slice(0, 60) : []).map((at): Spot => ['phrase', at]),
  ];
}

/** The rules that could take what stands at a spot, each with the words that it goes by. */
function waysTo(text: string, [find, start, end]: Spot, isFirstOfKind: boolean): [label: string, rule: Rule][] {
  // The full stop of an abbreviation does not end a label that has a colon.
  const label = /^(\p{L}[^:：\p{Nd}]{3,70})[:：] ?$/u.exec(text.slice(0, start))?.slice(1) ?? [];
  const leads = [...new Set([...wordsBefore(text, start), ...label])].map((after): [string, Rule] => [
    after,
    { after, find: find === 'company' ? 'name' : find },
  ]);
  const trails = end && isFirstOfKind ? wordsAfter(text, end) : [];
  return [...leads, ...trails.map((near): [string, Rule] => [near, { near, find }])];
}

/** A firm, a public body, a title in quotation marks, a day or an amount may be a fact in a sentence whose other words are unknown. */
function speaksForItself(text: string, [find, start]: Spot, { kindOf }: Context): boolean {
  if (text.length < SENTENCE || find === 'company') return text.length >= SENTENCE;
  if (find === 'date' || find === 'amount') return true;
  const rest = text.slice(start, start + 200);
  if (find === 'name') return shareOf(kindOf(findName(rest) ?? ''), ['publicBody']) > 0.9;
  return find === 'phrase' && !/^\p{L}/u.test(rest) && shareOf(kindOf(findPhrase(rest) ?? ''), ['title']) > 0.4;
}

/** A notice has one buyer and one deadline, but the same words may lead to each of its winners and their prices. */
function withEachAward(candidate: Candidate): Candidate[] {
  const { rule, only = [] } = candidate;
  const each = rule.after ? only.filter((name) => OF_AN_AWARD.includes(name)) : [];
  if (each.length === 0) return [candidate];
  return [
    { ...candidate, only: only.filter((name) => !each.includes(name)) },
    { ...candidate, rule: { ...rule, all: true }, only: each },
  ];
}

/** Values that only the words around them name, in a sentence or a loose line: "Tenders must arrive by 8 May 2024". */
export function ledValues(samples: readonly Sample[], lines: Line[][], context: Context): Candidate[] {
  const pairs = samples.flatMap((sample) => sample.pairs);
  const labels = new Set(pairs.map(({ label }) => label));
  const hasTitle = [...labels].some((label) => shareOf(context.senseOf(label), ['title']) > 0.5);
  // A label's own value is judged as its pair, unless further lines or figures spoil it.
  const { date, money } = context.readers.values;
  const isFigure = (value: string): boolean =>
    !!(date(value.slice(0, 500))?.value ?? money(value.slice(0, 500))?.value);
  const labelsOf = (test: (value: string) => boolean): Set<string> =>
    new Set(pairs.flatMap(({ label, value }) => (test(value) ? label : [])));
  const ofWords = labelsOf((value) => !value.includes('\n') || isFigure(value));
  const ofFigures = labelsOf((value) => (value.length < SHORT_VALUE && !value.includes('\n')) || isFigure(value));
  const share = Math.ceil(MOST_LINES / samples.length);
  const texts = lines.flatMap((ofPage) =>
    ofPage
      .filter(({ paired, text }) => text.length > (paired && !isUnspaced(text) ? 14 : 6))
      .sort((a, b) => Number(a.paired) - Number(b.paired))
      .slice(0, share),
  );
  const found = new Map<string, Candidate & { score: number }>();
  let sentences = hasTitle ? MOST_SENTENCES : 0;
  for (const text of new Set(texts.map((line) => line.text.slice(0, LONGEST_LINE)))) {
    const spots = spotsIn(text, context, text.length >= SENTENCE && sentences++ < MOST_SENTENCES);
    for (const spot of spots) {
      const [find, start] = spot;
      if (find === 'phrase' && hasTitle) continue;
      const ways = waysTo(text, spot, spots.find(([kind]) => kind === find) === spot);
      const ownLabel = text.slice(leadingNumber(text).length, start).replace(/^\s+|[\s:：]+$/g, '');
      const served = find === 'date' || find === 'amount' ? ofFigures : ofWords;
      // "Winner: Société Alfa" has no second name after "Société".
      const opening = /^(.+?) ?[:：] \S+(?: \S+)?$/.exec(ownLabel)?.[1] ?? '';
      if (find === 'name' && served.has(opening) && shareOf(context.senseOf(opening), SENSES.name) > 0.6) continue;
      if (served.has(ownLabel) || ways.some(([label, { after }]) => after && served.has(label))) continue;
      const [best] = ways
        .filter(([label]) => !hasStrangeName(label, context))
        .map(([label, rule]) => ({
          label,
          rule,
          score: shareOf(context.senseOf(label), [...SENSES[find], ...UNWANTED[find]]),
        }))
        // More words are less often met by chance, and the words before a value say more than those after it.
        .map((way) => ({ ...way, merit: way.score * (way.rule.near ? 0.7 : 1) + Math.min(way.label.length, 25) / 150 }))
        .sort((a, b) => b.merit - a.merit);
      if (!best) continue;
      const { label, rule } = best;
      const score = shareOf(context.senseOf(label), SENSES[find]);
      if (score < (LEAST_SENSE[find] ?? FAINTEST_SENSE) && !speaksForItself(text, spot, context)) continue;
      const id = `${rule.find} ${label.toLowerCase()}`;
      const origin = rule.near ? 'words after it' : find === 'phrase' ? 'words before a phrase' : 'after words';
      const seen = found.get(id) ?? { rule, origin, label, only: FOR[find], score: 0 };
      found.set(id, seen);
      const [clause = ''] = sentenceAround(text, text.slice(start, start + 20)) ?? [];
      seen.score += Math.max(score, shareOf(context.senseOf(clause), SENSES[find]), FAINTEST_SENSE);
    }
  }
  return [...found.values()]
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_CANDIDATES)
    .flatMap(withEachAward);
}
