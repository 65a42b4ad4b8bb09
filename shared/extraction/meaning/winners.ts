import { meanOf } from '../../model/mean.js';
import { type Context, shareOf } from './context.js';
import type { Guess } from './guesses.js';
import { EVERY_FIRM, FIRM_IN_BOLD } from './named-parties.js';
import { squashed } from './signals.js';
import { TARGETS, type Target } from './targets.js';
import type { Usage } from './usages.js';

const BIDDER = TARGETS.find(({ name }) => name === 'bidder') as Target;
const NAME_START = 12;
const CERTAIN = 0.9;
const NAMED = 0.4;
const FEW = 0.4;

const namesOn = ({ occurrences }: Usage, page: number): Set<string> =>
  new Set(occurrences.flatMap((one) => (one.page === page ? squashed(one.pair.value).slice(0, NAME_START) : [])));

/** Whether one usage names a few of the firms that another lists, on most of the pages that have both. */
function picksFrom(picked: Usage, list: Usage, most: number): boolean {
  const pages = picked.firsts.map(({ page }) => [namesOn(picked, page), namesOn(list, page)] as const);
  const compared = pages.filter(([, all]) => all.size > 1);
  return meanOf(compared, ([few, all]) => few.size < most * all.size && [...few].every((name) => all.has(name))) > 0.6;
}

/** "Vendor" heads a list of bidders, and no list of suppliers, if "Awarded to" then names one of them. */
export function withWinnersApart(guesses: readonly Guess[], { readers, senseOf }: Context): Guess[] {
  const saysWon = ({ label, section }: Usage): boolean =>
    [label, section.at(-1) ?? ''].some((text) => readers.categories.outcome(text)?.category === 'won');
  const parties = guesses.filter(({ target, p }) => (target.name === 'supplier' || target === BIDDER) && p > 0.1);
  const named = parties.filter(
    ({ usage, target }) => target !== BIDDER && shareOf(senseOf(usage.label), ['supplier']) > NAMED,
  );
  // With no word for winning, only a much longer list under another label is one of bidders.
  const listsOf = ({ usage: winner }: Guess): Guess[] =>
    parties.filter(
      ({ usage }) =>
        !usage.candidate &&
        !saysWon(usage) &&
        (saysWon(winner) ? picksFrom(winner, usage, 1) : winner.key !== usage.key && picksFrom(winner, usage, FEW)),
    );
  const picked = named.map(listsOf);
  const winners = named.filter((_, at) => picked[at]?.length);
  const lists = new Set(picked.flat().map(({ usage }) => usage.key));
  // Where the firms have a label, a rule that takes them again would make winners of bidders and of parts of names.
  const labelled = parties.filter(({ usage, p }) => !usage.candidate && (p >= 0.5 || lists.has(usage.key)));
  const bidders = new Set(
    labelled.flatMap(({ usage, target }) => (target === BIDDER ? usage.occurrences.map(({ segment }) => segment) : [])),
  );
  const listLabels = new Set(picked.flat().map(({ usage }) => squashed(usage.label)));
  function takesAgain({ usage: { candidate, label, occurrences }, target }: Guess): boolean {
    if (candidate?.origin === EVERY_FIRM || candidate?.origin === FIRM_IN_BOLD) return labelled.length > 0;
    if (!candidate || target.name !== 'supplier') return false;
    return listLabels.has(squashed(label)) || occurrences.some(({ segment }) => segment && bidders.has(segment));
  }
  return guesses
    .filter((guess) => !takesAgain(guess))
    .map((guess) => {
      if (winners.includes(guess)) return { ...guess, p: Math.max(guess.p, CERTAIN) };
      return lists.has(guess.usage.key) && !saysWon(guess.usage) && guess.target.name === 'supplier'
        ? { ...guess, target: BIDDER }
        : guess;
    });
}
