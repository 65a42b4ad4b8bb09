import { type Context, readsAs, shareOf } from './context.js';
import type { Guess } from './guesses.js';
import { SENTENCE } from './leads.js';
import { squashed, strengthOf } from './signals.js';
import type { Occurrence, Usage } from './usages.js';

const MOST_PUBLICATIONS = 2;
const SURELY = 0.85;

/**
 * Some texts with no label are the site's own if many pages have the same: a date is the day on which they were saved,
 * and "Tenders Service" names no type of contract.
 */
function isOfTheSite(guess: Guess): boolean {
  const { usage, target } = guess;
  const isInName = target.name === 'contractType' && strengthOf(guess, 'value only names a choice') < 0.9;
  const isConstant =
    usage.firsts.length > 3 && usage.firsts.every(({ pair }) => pair.value === usage.firsts[0]?.pair.value);
  return !!usage.candidate && !usage.label && isConstant && (isInName || target.type.startsWith('date'));
}

/** A figure in a sentence is found by the words that lead to it. Its line's place differs from page to page. */
const isInSentence = ({ usage: { candidate, label, firsts }, target }: Guess): boolean =>
  !!candidate &&
  !label &&
  /^date|^amount/.test(target.type) &&
  firsts.every(({ pair }) => pair.value.length > SENTENCE);

/** "Awarding authority" has the word of an award notice in it. */
const isBuyersHeading = ({ target, usage }: Guess, context: Context): boolean =>
  target.name === 'type' &&
  !!usage.candidate &&
  usage.firsts.every(({ pair }) => readsAs(pair.value.slice(0, 100), ['buyer'], context));

const isOfOtherNotices = ({ usage: { section, caption, label } }: Guess, context: Context): boolean =>
  [...section, caption, label].some((text) => readsAs(text, ['othersSection'], context));

/** "Contract registration number" is no party's id, though it stands beside one. */
const numbersDocument = ({ target, usage: { label } }: Guess, { readers }: Context): boolean =>
  target.type === 'organisationId' &&
  (['contract', 'notice'] as const).some((concept) => readers.mentions(label, concept)) &&
  !(['buyer', 'supplier', 'organisation'] as const).some((concept) => readers.mentions(label, concept));

/** The most different values that a usage has on one page. */
function mostOnAPage({ occurrences }: Usage): number {
  const ofPages = new Map<number, Set<string>>();
  for (const { page, pair } of occurrences) ofPages.set(page, (ofPages.get(page) ?? new Set()).add(pair.value));
  return Math.max(...[...ofPages.values()].map(({ size }) => size));
}

/** A notice has one total, with and without VAT at most. More amounts under one label are those of its awards or lots. */
function isRepeatedTotal({ target, usage }: Guess, context: Context): boolean {
  const isOfLots = target.name === 'estimatedValue' && readsAs(usage.section.at(-1), ['lot', 'lotSection'], context);
  return (target.name === 'finalValue' || isOfLots) && mostOnAPage(usage) > (isOfLots ? 1 : 2);
}

/** A notice is published once. Many days under one bare label are a log of events. */
function isLog({ target, usage }: Guess, context: Context): boolean {
  if (target.name !== 'publishedOn' || readsAs(usage.label, target.senses, context)) return false;
  return mostOnAPage(usage) > MOST_PUBLICATIONS;
}

/** A firm's name may read like a title or a public body, and its label knows better. */
const isSuppliersLabel = ({ target, usage }: Guess, { senseOf }: Context): boolean =>
  ['title', 'buyer'].includes(target.name) && !usage.candidate && shareOf(senseOf(usage.label), ['supplier']) > SURELY;

/** As in "Main Street 4, D-12345 Ahlbach". */
const isPostalCode = ({ usage: { candidate, firsts } }: Guess): boolean =>
  candidate?.rule.find === 'code' &&
  firsts.some(
    ({ pair: { value }, segment }) => /^[A-Z]{1,3}-[\d-]{4,6}$/.test(value) && segment?.text.includes(`, ${value} `),
  );

/** Whether a guess cannot be right, however likely the model finds it. */
export const isRuledOut = (guess: Guess, context: Context): boolean =>
  [
    isOfTheSite,
    isInSentence,
    isBuyersHeading,
    isOfOtherNotices,
    numbersDocument,
    isRepeatedTotal,
    isLog,
    isSuppliersLabel,
    isPostalCode,
  ].some((test) => test(guess, context));

const textOf = ({ page, pair }: Occurrence): string => `${page} ${squashed(pair.value)}`;

/** Tells the guesses that only take a sure fact's text again, as another field. */
export function createRepeatTest(sure: readonly Guess[]): (guess: Guess) => boolean {
  // A day or a sum in a title is a part of its words.
  const titles = new Set(
    sure.flatMap(({ target, usage }) => (target.name === 'title' ? usage.firsts[0]?.pair.value : [])),
  );
  const isInTitle = ({ target, usage }: Guess): boolean =>
    /^date|^amount/.test(target.type) &&
    [...titles].some((title) => !!title && title.length > 20 && usage.firsts[0]?.pair.value.includes(title));

  // A register of contracts may head each page with its supplier's name.
  const winners = new Set(
    sure.flatMap(({ target, usage }) =>
      target.name === 'supplier' && !usage.candidate ? usage.firsts.map(textOf) : [],
    ),
  );
  const repeatsWinner = ({ target, usage }: Guess): boolean =>
    !!usage.candidate &&
    ['buyer', 'title'].includes(target.name) &&
    usage.firsts.some((one) => winners.has(textOf(one)));

  return (guess) => isInTitle(guess) || repeatsWinner(guess);
}
