import { type Context, shareOf } from './context.js';
import { wordsAfter, wordsBefore } from './leads.js';
import { markupSenses } from './markup-names.js';
import type { Signals } from './signals.js';
import { BARE_SENSES, type Target } from './targets.js';
import { namesField, type TextReading } from './text-model.js';
import type { Usage } from './usages.js';

const SURELY = 0.8;
const FIGURES: Target['type'][] = ['date', 'dateTime', 'amount', 'code'];

/** The likeliest sense of a text that is none of these. */
const rivalShare = (reading: TextReading | undefined, senses: readonly string[], neutral = /^$/): number =>
  Math.max(
    0,
    ...[...(reading?.of ?? [])].map(([sense, p]) =>
      senses.includes(sense) || sense === 'none' || neutral.test(sense) ? 0 : p,
    ),
  );

/** The words that share a line with a figure, such as "Posted on". They stand in for the label that a place lacks. */
function wordsAround({ candidate, firsts: [first] }: Usage, { type }: Target, { readers, senseOf }: Context): string {
  if (!candidate || !first || !FIGURES.includes(type) || first.pair.value.length > 300) return '';
  const { value } = first.pair;
  const isCode = candidate.rule.find === 'code';
  const text = isCode ? (first.segment?.text ?? '') : value;
  const [span] = isCode
    ? [{ start: text.indexOf(value), end: text.length }]
    : type === 'code'
      ? []
      : readers.values.findValues(text);
  const words =
    span && span.start >= 0 ? [...wordsBefore(text, span.start).reverse(), ...wordsAfter(text, span.end)] : [];
  const says = (some: string): number => Math.min(namesField(senseOf(some)), SURELY);
  return words.reduce((best, other) => (says(other) > says(best) ? other : best), words[0] ?? '');
}

/** What a usage's label and its headings say of a target. These signals mean the same for every target. */
export function namingSignals(usage: Usage, target: Target, context: Context): Signals {
  const { lead, candidate, caption } = usage;
  const section = caption ? [...usage.section, caption] : usage.section;
  const { senses, bare: bareSenses } = target;
  const { senseOf } = context;
  const text = usage.label || wordsAround(usage, target, context);
  const label = text ? senseOf(text) : undefined;
  const [named, bare] = [shareOf(label, senses), shareOf(label, bareSenses)];
  const headings = section.map((heading) => shareOf(senseOf(heading), senses));
  const heading = section.length > 0 ? senseOf(section.at(-1) as string) : undefined;
  const [near, any] = [headings.at(-1) ?? 0, Math.max(0, ...headings)];
  const vague = bare + shareOf(label, BARE_SENSES) / 4 + (label ? (1 - label.familiar) / 2 : 0);
  const joined =
    text && section.length > 0 && vague > 0.2 ? shareOf(senseOf(`${section.at(-1)} ${text}`), senses) : named;
  const markup = candidate?.rule.pageTitle ? [] : markupSenses(usage.firsts[0]?.segment, context);
  const [before, after] = (usage.sentence ?? []).map((words) => (/\p{L}{2}/u.test(words) ? senseOf(words) : undefined));
  return [
    ['label names it', named],
    ['label surely names it', Math.max(0, 2 * named - 1)],
    ['label beyond doubt names it', named > 0.9 ? Math.min(1, Math.log(0.1 / Math.max(1 - named, 1e-4)) / 5) : 0],
    ['label of plain terms names it', named > 0.05 && context.isPlain(text) ? named : 0],
    ['label may name it', Math.max(0, 1 + Math.log(named + 0.001) / 5.5)],
    ['label names it first', shareOf(label, senses.slice(0, 1))],
    ['label is bare', bare],
    ['label names something else', rivalShare(label, [...senses, ...bareSenses])],
    ['nothing names it', text ? Math.max(0, 1 - 5 * (named + joined + any * vague)) : 0],
    ['heading and label name it', joined],
    ['heading names it', near],
    ['outer heading names it', any - near],
    ['bare label under a heading that names it', bare * any],
    [
      'bare label whose heading names something else',
      bare * rivalShare(heading, [...senses, ...bareSenses], /Section$/),
    ],
    ['its markup names it', Math.max(0, ...markup.map((reading) => shareOf(reading, senses)))],
    [
      'its markup names something else',
      Math.min(1, ...markup.map((reading) => rivalShare(reading, [...senses, ...bareSenses])), markup.length),
    ],
    ['its sentence names it', shareOf(before, senses)],
    ['its sentence names something else', rivalShare(before, [...senses, ...bareSenses])],
    ['the rest of its sentence names it', shareOf(after, senses)],
    ['the rest of its sentence names something else', rivalShare(after, [...senses, ...bareSenses])],
    ['words that lead to it name it', candidate ? named : 0],
    ['bare label after a label that names it', lead?.label ? bare * shareOf(senseOf(lead.label), senses) : 0],
  ];
}
