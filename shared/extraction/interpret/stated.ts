import type { Award, Notice } from '../../model/notice.js';
import type { NoticeRecord } from '../../model/record.js';
import { fold } from '../../model/text.js';

export const LEAST_CONFIDENCE = 0.5;
/** The one fact that lets all of a document's others in must be this sure. */
const DECISIVE = 0.8;
/** What a form has in a place that is yet to be filled in. */
const BLANK = /^[^\p{L}\p{N}]*(?:\[[^\]]*\]|<[^>]*>|\([^)]*\))?[^\p{L}\p{N}]*$|_{3}|\.{5}|…{2}|\bx{3,}\b/iu;
/** A document with so many labelled facts is a notice, and its heading is the notice's title. */
const FACTS_OF_NOTICE = 4;
/** Terms, forms and drawings have a title, a date and periods too, but none of these. */
const OF_A_PURCHASE = ['deadline', 'bidOpening', 'estimatedValue', 'finalValue', 'cpv', 'procedure'] as const;
/** A notice has one of each. A document with several is a list of purchases, or gives them by lot. */
const SINGLE = [
  'title',
  'reference',
  'procedureId',
  'publishedOn',
  'deadline',
  'bidOpening',
  'estimatedValue',
  'finalValue',
];

export const isUnder = (path: string, start: string): boolean => path === start || path.startsWith(`${start}.`);

/** Whether a document states a fact clearly enough. Most documents are no notices, so a fact needs a label. */
export function isStated({ evidence, confidence = {}, pairs, dictionary }: NoticeRecord, path: string): boolean {
  const own = Object.keys(confidence).find((one) => isUnder(one, path)) ?? path.slice(0, path.lastIndexOf('.'));
  const pair = pairs[evidence[own] ?? -1];
  if ((confidence[own] ?? 1) < LEAST_CONFIDENCE) return false;
  if (!pair) return true;
  if (BLANK.test(pair.value.slice(0, 200))) return false;
  const rivals = SINGLE.includes(path)
    ? pairs.filter(({ key, section }) => key === pair.key && `${section}` === `${pair.section}`)
    : [];
  if (new Set(rivals.map(({ value }) => value)).size > 2) return false;
  const labelled = new Set(Object.values(evidence).filter((at) => pairs[at]?.label));
  if (pair.label !== '' || isWritten({ dictionary }) || path === 'cpv') return true;
  // A date or a code at the head of a document is the document's own.
  return labelled.size >= FACTS_OF_NOTICE && !['publishedOn', 'reference', 'procedureId'].includes(path);
}

/** The name of the dictionary that is learned from one document. Any other reading rests on entries that a person wrote. */
export const OWN_LABELS = '(attachment)';

const isWritten = ({ dictionary }: Pick<NoticeRecord, 'dictionary'>): boolean => dictionary.name !== OWN_LABELS;

/** A draft contract names no price or day, and a form for bids names no winner. */
export const isConcluded = (reading: NoticeRecord, { suppliers, value, date }: Award, at: number): boolean =>
  Boolean(suppliers && (value || date)) && isStated(reading, `awards.${at}.suppliers`);

/** Whether a document is about a purchase: it has a fact that only those have, or it names this notice. */
export function speaksOf(reading: NoticeRecord, { reference, title }: Notice): boolean {
  const { notice, pairs, confidence = {} } = reading;
  const isSure = (field: string): boolean => (confidence[field] ?? 1) >= DECISIVE;
  const names = [reference, title].flatMap((name) => (name && name.length > 4 ? fold(name) : []));
  return (
    isWritten(reading) ||
    OF_A_PURCHASE.some((field) => notice[field] !== undefined && isStated(reading, field) && isSure(field)) ||
    (notice.awards ?? []).some((award, at) => isConcluded(reading, award, at)) ||
    pairs.slice(0, 50).some(({ value, section }) => names.some((name) => fold(`${section} ${value}`).includes(name)))
  );
}
