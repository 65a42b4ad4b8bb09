// Settles which of several sure guesses at one field count, and in which order.
import { meanOf } from '../../model/mean.js';
import type { Guess } from './guesses.js';
import { identifies, isRevised, SURE } from './rulings.js';
import { squashed, strengthOf } from './signals.js';
import type { Occurrence, Survey } from './usages.js';

const ownStrength = ({ particular }: Guess, signal: string): number => strengthOf({ common: particular }, signal);

/**
 * Words that name a field go before a mere place. A reference may be a file number, but the notice's own number goes
 * first, and a contract's last. So it is with each field of several senses.
 */
function priorityOf(guess: Guess, pages: number): number {
  const named = strengthOf(guess, 'label names it');
  const worded = Math.max(named, strengthOf(guess, 'heading and label name it'));
  const forWords = guess.usage.candidate ? 0.15 : guess.p > 0.8 ? 0.45 : 0.25;
  // A place that few pages have is where those happen to print something else.
  const rarity = guess.usage.candidate && !guess.usage.label ? 1 - guess.usage.firsts.length / pages : 0;
  const byLaterSense = named - strengthOf(guess, 'label names it first');
  const ofContract = guess.target.name === 'reference' ? ownStrength(guess, 'label reads as contractNumber') : 0;
  return guess.p + forWords * worded - 0.5 * rarity - 0.6 * byLaterSense - 0.4 * ofContract;
}

/** With one award, the total is its price too. Where it stands far above the winner, it is the total first. */
const isTotal = (guess: Guess): boolean =>
  guess.target.name === 'finalValue' && ownStrength(guess, 'far above the first supplier') > SURE;

/** Under "Name and number", the party is read with its id. The estimate of an only lot is the notice's own first. */
const yields = ({ target, usage }: Guess): boolean =>
  target.type === 'organisationId' || (target.name === 'lotValue' && usage.occurrences.length === usage.firsts.length);

/** For each page that has both, whether a guess's value is one of some others' values, or holds one, or is a part of one. */
function agreements({ usage }: Guess, others: readonly Guess[]): boolean[] {
  const rivals = others.flatMap((one) => one.usage.occurrences);
  return usage.firsts.flatMap(({ page, pair }) => {
    const own = squashed(pair.value);
    const values = rivals.flatMap((other) => (other.page === page ? squashed(other.pair.value) : []));
    return values.length > 0 ? values.some((other) => other.includes(own) || own.includes(other)) : [];
  });
}

/** Whether a guess differs from the better ones on most pages that have both. It is then no stand-in for them. */
function contradicts(guess: Guess, kept: readonly Guess[]): boolean {
  const better = kept.filter(({ target }) => target === guess.target);
  const found = agreements(guess, better);
  return found.length > 1 && meanOf(found, (agrees) => agrees) < 0.3;
}

/** A rule that mostly finds what a label gives is only its witness. The label then takes the rule's rank, and goes first. */
function withLabelsFirst(ranked: readonly Guess[]): Guess[] {
  const labelled = ranked.filter((guess) => !guess.usage.candidate && strengthOf(guess, 'label names it') > SURE);
  const witnessed = (guess: Guess): Guess[] =>
    labelled.filter((one) => one.target === guess.target && meanOf(agreements(guess, [one]), (agrees) => agrees) > 0.5);
  return [...new Set(ranked.flatMap((guess) => (guess.usage.candidate ? [...witnessed(guess), guess] : guess)))];
}

/** The sure guesses, the best first: one main meaning for a usage, and no candidate whose pages are served already. */
export function sureGuesses(guesses: readonly Guess[], { usages, samples }: Survey): Guess[] {
  const sure = guesses
    .filter(({ p }) => p >= SURE)
    .sort((a, b) => Number(isTotal(b)) - Number(isTotal(a)) || Number(yields(a)) - Number(yields(b)) || b.p - a.p);
  const mainOf = new Map(
    sure
      .filter(({ target }) => !target.shares)
      .toReversed()
      .map((guess) => [guess.usage, guess]),
  );
  const placesOf = (firsts: Occurrence[], field: string): string[] =>
    firsts.map(({ page, pair }) => `${field} ${page} ${field === 'type' ? pair.value : ''}`);
  const served = new Set(usages.flatMap((usage) => usage.known.flatMap((field) => placesOf(usage.firsts, field))));
  // In a change notice, the new deadline goes before the one that it replaces.
  const ranked = sure
    .filter((guess) => guess.target.shares || guess.usage.candidate || mainOf.get(guess.usage) === guess)
    .sort(
      (a, b) =>
        Number(isRevised(b)) - Number(isRevised(a)) ||
        Number(identifies(b, samples.length)) - Number(identifies(a, samples.length)) ||
        priorityOf(b, samples.length) - priorityOf(a, samples.length),
    );
  const labelledCpv = new Set(
    ranked
      .flatMap(({ usage, target }) => (target.name === 'cpv' && !usage.candidate ? usage.occurrences : []))
      .flatMap(({ page, pair }) => pair.value.match(/\d{8}-\d/g)?.map((code) => `${page} ${code}`) ?? []),
  );
  const kept: Guess[] = [];
  for (const guess of withLabelsFirst(ranked)) {
    const { usage, target } = guess;
    const places = placesOf(guess.fitting?.() ?? usage.firsts, target.name);
    const isSpare =
      usage.candidate &&
      (target.name === 'cpv'
        ? usage.occurrences.every(({ page, pair }) => labelledCpv.has(`${page} ${pair.value}`))
        : places.filter((place) => !served.has(place)).length <= places.length / 10);
    const isOneName = target.name === 'buyer' || (!!usage.candidate && ['title', 'supplier'].includes(target.name));
    if (isSpare || (isOneName && contradicts(guess, kept))) continue;
    for (const place of places) served.add(place);
    kept.push(guess);
  }
  return kept;
}
