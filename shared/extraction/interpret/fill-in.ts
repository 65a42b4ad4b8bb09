import { isSameAmount } from '../../model/money.js';
import type { Award, Lot, Money, Notice, Organisation } from '../../model/notice.js';
import type { NoticeRecord, Pair } from '../../model/record.js';
import { fieldsWith, valueAt } from '../../model/registry.js';
import { markSameMoney } from '../../model/same-money.js';
import { nameKey } from './parties.js';
import { isConcluded, isStated, isUnder, LEAST_CONFIDENCE, speaksOf } from './stated.js';

/** A document beside a notice, with the ways that it was read, the most trusted first. */
export interface Supplement {
  uri: string;
  readings: NoticeRecord[];
}

interface Offer {
  uri: string;
  reading: NoticeRecord;
}

type Item = Record<string, unknown>;

/** These are the document's own, and not its notice's. */
const NOT_TAKEN = ['type', 'documents'];
/** Where documents differ in a fact of these types, nothing says which holds. */
const EXACT_TYPES = ['date', 'dateTime', 'amount'];
type Exact = string | Money;

const detailOf = (value: Exact): number => (typeof value === 'string' ? value.length : Number(Boolean(value.vat)));

/** Whether a value agrees with one that has as much detail or more, as a day does with a time on that day. */
const agrees = (full: Exact, other: Exact): boolean =>
  typeof full === 'string' || typeof other === 'string'
    ? String(full).startsWith(String(other))
    : isSameAmount(full, other) && (other.vat ?? full.vat) === full.vat;

const printed = (value: Exact): string =>
  typeof value === 'string' ? value : `${value.amount} ${value.currency}${value.vat ? ` (VAT ${value.vat})` : ''}`;

const namesOf = ({ suppliers = [] }: Award): string => suppliers.map(nameKey).sort().join();

/** Whether two items of a list are the same thing. */
function isSame(list: string, own: Item, other: Item): boolean {
  if (list === 'lots') return (own as Lot).id !== undefined && (own as Lot).id === (other as Lot).id;
  if (list !== 'awards') return 'name' in own && nameKey(own as never) === nameKey(other as unknown as Organisation);
  const isSameLot = !own.lot || !other.lot || own.lot === other.lot;
  return isSameLot && (!own.suppliers || namesOf(own) === namesOf(other));
}

class Filler {
  count = 0;
  private readonly places = new Map<Pair, number>();
  private readonly exactPaths: Set<string>;

  constructor(private readonly record: NoticeRecord) {
    const exact = fieldsWith(record.customFields).filter(({ type }) => EXACT_TYPES.includes(type));
    this.exactPaths = new Set(exact.map(({ path }) => path));
  }

  /** Copies a fact, with its evidence. Only the pairs that facts came from join the record. */
  take(target: Item, key: string | number, to: string, { uri, reading }: Offer, from: string): void {
    const { pairs, evidence, confidence = {} } = this.record;
    target[key] = structuredClone(valueAt(reading.notice, from));
    this.count++;
    for (const [path, at] of Object.entries(reading.evidence).filter(([one]) => isUnder(one, from))) {
      const pair = reading.pairs[at] as Pair;
      const { rule: _, ...plain } = pair;
      if (!this.places.has(pair)) this.places.set(pair, pairs.push({ ...plain, page: uri }) - 1);
      evidence[to + path.slice(from.length)] = this.places.get(pair) as number;
    }
    for (const [path, sure] of Object.entries(reading.confidence ?? {}))
      if (isUnder(path, from)) confidence[to + path.slice(from.length)] = sure;
  }

  /** Adds to the items of a list what the document's same items have and they lack. */
  complete(list: string, items: Item[], to: string, offer: Offer, from: string): void {
    const others = (valueAt(offer.reading.notice, from) ?? []) as Item[];
    for (const [at, item] of items.entries()) {
      const [match, rival] = typeof item === 'object' ? others.filter((other) => isSame(list, item, other)) : [];
      if (!match || rival || items.filter((one) => isSame(list, one, match)).length > 1) continue;
      for (const key of Object.keys(match).filter((one) => one !== 'sameValueAs')) {
        const [own, theirs] = [`${to}.${at}.${key}`, `${from}.${others.indexOf(match)}.${key}`];
        if (Array.isArray(item[key])) this.complete(key, item[key], own, offer, theirs);
        else if (item[key] === undefined && isStated(offer.reading, theirs)) this.take(item, key, own, offer, theirs);
      }
    }
  }

  /** Takes a fact that the page lacks from the first document that states it. */
  supply(target: Item, key: string, path: string, offers: Offer[]): void {
    const stating = offers.filter(
      ({ reading }) => valueAt(reading.notice, path) !== undefined && isStated(reading, path),
    );
    const firsts = stating.filter(({ uri }, at) => stating.findIndex((other) => other.uri === uri) === at);
    const exact = ({ reading }: Offer) => valueAt(reading.notice, path) as Exact;
    const isExact = this.exactPaths.has(path);
    const [best] = isExact ? firsts.toSorted((a, b) => detailOf(exact(b)) - detailOf(exact(a))) : firsts;
    const rival = best && isExact && firsts.find((other) => !agrees(exact(best), exact(other)));
    if (best && rival) {
      const says = [best, rival].map((offer) => `${offer.uri} says ${printed(exact(offer))}`).join(' and ');
      this.record.warnings.push({ code: 'attachments-differ', message: `${key}: it is left out, because ${says}` });
    } else if (best) this.take(target, key, path, best, path);
  }

  awards(offers: Offer[]): void {
    const awards: Award[] = [];
    for (const offer of offers) {
      const earlier = [...awards];
      for (const [at, award] of (offer.reading.notice.awards ?? []).entries()) {
        const isKnown = earlier.some((other) => isSame('awards', other as Item, award as Item));
        if (isKnown || !isConcluded(offer.reading, award, at)) continue;
        this.take(awards as never, awards.length, `awards.${awards.length}`, offer, `awards.${at}`);
        delete awards.at(-1)?.sameValueAs;
      }
    }
    if (awards.length > 0) this.record.notice.awards = awards;
  }
}

/** The type follows from the facts, unless the page names it. */
function settleType({ notice, evidence, confidence = {} }: NoticeRecord, own: Notice): void {
  const isImplied = !own.type || (own.type === 'call' && evidence.type === evidence.deadline);
  const [type, path] =
    notice.awards && !own.awards ? (['award', 'awards.0.suppliers.0'] as const) : (['call', 'deadline'] as const);
  if (!isImplied || evidence[path] === undefined || type === own.type) return;
  notice.type = type;
  evidence.type = evidence[path];
  confidence.type = confidence[path] ?? LEAST_CONFIDENCE;
}

/** Adds to a record what it lacks and its documents state, and changes nothing that it has. Returns how many facts that are. */
export function fillIn(record: NoticeRecord, supplements: Supplement[]): number {
  const offers = supplements.flatMap(({ uri, readings }) =>
    readings.flatMap((reading) => (speaksOf(reading, record.notice) ? { uri, reading } : [])),
  );
  const [own, notice, filler] = [{ ...record.notice }, record.notice as Item, new Filler(record)];
  if (!own.awards && own.type !== 'cancellation' && own.type !== 'planning') filler.awards(offers);
  for (const key of new Set(offers.flatMap(({ reading }) => Object.keys(reading.notice)))) {
    const isResult = ['awards', 'finalValue', 'otherBidders'].includes(key);
    if (NOT_TAKEN.includes(key) || (isResult && !notice.awards && own.type !== 'award')) continue;
    if (key === 'custom') {
      const custom = { ...own.custom };
      for (const name of Object.keys(record.customFields ?? {}))
        if (custom[name] === undefined) filler.supply(custom, name, `custom.${name}`, offers);
      if (Object.keys(custom).length > 0) notice.custom = custom;
    } else if (notice[key] === undefined && key !== 'awards') filler.supply(notice, key, key, offers);
    if (Array.isArray(notice[key])) for (const offer of offers) filler.complete(key, notice[key], key, offer, key);
  }
  if (filler.count > 0) settleType(record, own);
  if (filler.count > 0) markSameMoney(record.notice);
  return filler.count;
}
