import { agreement, answersOf } from '../../shared/extraction/meaning/answers.js';
import { type Guess, possibleGuesses } from '../../shared/extraction/meaning/guesses.js';
import type { Study } from '../../shared/extraction/meaning/learn-meaning.js';
import { strengthOf } from '../../shared/extraction/meaning/signals.js';
import type { Target } from '../../shared/extraction/meaning/targets.js';
import type { Occurrence, Usage } from '../../shared/extraction/meaning/usages.js';
import { meanOf } from '../../shared/model/mean.js';
import type { Notice } from '../../shared/model/notice.js';
import type { Field } from '../../shared/model/registry.js';
import { spread } from '../../shared/model/spread.js';
import type { AnsweredSet } from '../corpus.js';
import { type InventedSet, rowKey } from './invented-sets.js';

/** One sample of one set, with how right each of its possible guesses is. */
export interface Lesson {
  set: AnsweredSet;
  study: Study;
  guesses: Guess[];
  /** From 0 to 1, or undefined where the answers do not say. */
  rightness(guess: Guess): number | undefined;
}

const JUDGED = 12;
const OUTRANKED = 0.65;
/** What is rightly one of these fields is not the other. */
const RIVALS: Partial<Record<string, string[]>> = {
  buyer: ['supplier', 'bidder', 'title'],
  title: ['supplier', 'bidder', 'buyer'],
  supplier: ['buyer', 'title'],
};

export function lessonOf(
  set: AnsweredSet | InventedSet,
  study: Study,
  guesses = possibleGuesses(study.survey, study.context),
): Lesson {
  const { survey, context } = study;
  const { readers } = context;
  const uris = survey.samples.map(({ page }) => page.uri);
  const notices = uris.map(
    (uri) => set.truth[uri] && ({ ...set.truth[uri].details, ...set.truth[uri].notice } as Notice),
  );

  const rows = uris.map((uri) => ('rows' in set ? set.rows.get(uri) : undefined) ?? []);
  const meanings = rows.map(
    (ofPage) => new Map(ofPage.map(({ label, value, fields }) => [rowKey(label, value), fields])),
  );
  /** An outline has no answers but its marked values, and its type. */
  const outlined = (field: Field, page: number): unknown[] =>
    (rows[page] ?? []).flatMap(({ label, value, fields }) =>
      fields.includes(field.name)
        ? (readers.read(field, { label, value: value.replaceAll('<br>', '\n'), section: [] })?.value ?? [])
        : [],
    );

  function byAnswers({ pair, page }: Occurrence, name: string): number | undefined {
    const field = readers.fields.get(name);
    const answers =
      field &&
      notices[page] &&
      (set.family === 'outlined' && name !== 'type' ? outlined(field, page) : answersOf(notices[page], field));
    if (!answers || name === 'documents' || (name === 'lot' && set.family !== 'outlined')) return undefined;
    // A value that gives no fact does no harm.
    const isAmount = field.type === 'amount' && readers.values.money(pair.value, ['EUR'])?.value;
    if (!isAmount && readers.read(field, pair) === undefined) return undefined;
    return agreement(field, pair, answers, readers);
  }

  function ofOccurrence(occurrence: Occurrence, { name }: Target): number | undefined {
    const { pair, page, usage } = occurrence;
    if ('rows' in set && !usage.candidate) {
      const fields = meanings[page]?.get(rowKey(pair.label, pair.value));
      const isId = fields?.some((field) => /^(?:buyer|supplier)?[iI]d$/.test(field));
      if (fields) return Number(fields.includes(name) || (name === 'id' && isId));
      if (!readers.fields.has(name)) return 0;
    }
    return byAnswers(occurrence, name);
  }

  function ofUsage(usage: Usage, target: Target): number | undefined {
    const field = readers.fields.get(target.name) as Field | undefined;
    const isFirstOnly = target.single && field?.type !== 'amount' && field?.type !== 'party';
    const judged = spread(isFirstOnly ? usage.firsts : usage.occurrences, JUDGED).flatMap(
      (one) => ofOccurrence(one, target) ?? [],
    );
    return judged.length > 0 ? meanOf(judged, (share) => share) : undefined;
  }

  const known = new Map<Usage, Map<string, number | undefined>>();
  for (const { usage, target } of guesses)
    known.set(usage, (known.get(usage) ?? new Map()).set(target.name, ofUsage(usage, target)));
  const naming = (guess: Guess): number => strengthOf(guess, 'label names it');
  const named = new Set(
    guesses
      .filter((guess) => naming(guess) > 0.5 && (known.get(guess.usage)?.get(guess.target.name) ?? 0) > 0.5)
      .map(({ target }) => target),
  );

  return {
    ...{ set, study, guesses },
    rightness(guess) {
      const { usage, target } = guess;
      const of = known.get(usage) as Map<string, number | undefined>;
      const share = of.get(target.name);
      const words = strengthOf(guess, 'value only names a choice');
      // A description or a firm's name may well have the word "services" in it.
      if (share && target.type === 'choice' && naming(guess) < 0.1 && words < 0.25)
        return usage.candidate?.rule.heading && target.name !== 'contractType' ? undefined : 0;
      // A file number is the reference of any page that has no number of its own, so it is outranked and not wrong.
      const isOutranked = target.name === 'reference' && !usage.candidate && (of.get('procedureId') ?? 0) > 0.5;
      if (isOutranked) return Math.max(share ?? 1, OUTRANKED);
      // Answers may leave the buyer or the title out, and still show that a name is the winner's.
      if (share === undefined && RIVALS[target.name]?.some((other) => (of.get(other) ?? 0) > 0.5)) return 0;
      if (share === undefined || 'rows' in set) return share;
      // The answers give one id of a party that prints several, and none of a bidder.
      if (target.name === 'id' && share < 0.5 && naming(guess) > 0.5) return undefined;
      const [supplier = 0, bidder = 0] = [of.get('supplier'), of.get('bidder')];
      // A list of bidders holds the winner too.
      if (bidder > 0.2 && (target.name === 'bidder' || target.name === 'supplier'))
        return target.name === 'bidder' ? Math.min(1, bidder + supplier) : 0;
      if (target.name === 'bidder' && supplier > 0.5) return undefined;
      // The opening of tenders often has the deadline's day, and any "no" equals any other.
      const isChance =
        ['date', 'dateTime', 'amount', 'boolean', 'count', 'duration'].includes(target.type) &&
        named.has(target) &&
        !usage.candidate &&
        naming(guess) < 0.1 &&
        !guess.common.some(([signal, strength]) => signal.startsWith('bare label') && strength > 0.1);
      return isChance && share > 0 ? (target.type === 'boolean' || target.type === 'count' ? 0 : undefined) : share;
    },
  };
}
