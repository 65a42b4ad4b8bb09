import { escapePattern, isUnspaced } from '../../model/words.js';
import { findCompany, findName } from '../rescue/find-names.js';
import type { Line } from '../rescue/sheet.js';
import type { Candidate } from './candidates.js';
import { type Context, type Sample, shareOf } from './context.js';
import { SENTENCE } from './leads.js';
import { selectorOf } from './selectors.js';

export const EVERY_FIRM = 'any firm on the page';
export const FIRM_IN_BOLD = 'a firm in bold';
const BANNER_TEXTS = 25;
const MOST_SENTENCES = 3;
const LONGEST_NAME = 11;
const MOST_BODIES = 4;
const MOST_TEXTS = 150;
const LONGEST_TEXT = 600;
const LIKELY = 0.6;
const NAME_START = /(?<![\p{L}\p{N}.'’-])\p{Lu}/gu;
const ARTICLE = /^(?:The|L[aeo]s?|El|Il|Die|Der|Das|De|Het|[AO]s?) /;

/** The stretches of a text that may be one name each. With no capitals to go by, they are its parts between marks. */
function namesIn(text: string): string[] {
  if (!/\p{Lu}/u.test(text) || isUnspaced(text))
    return text.split(isUnspaced(text) || /\p{sc=Hangul}/u.test(text) ? /[\s|,:：，。、>()（）-]+/ : / ?[|,:،>–-] /);
  const names: string[] = [];
  let end = 0;
  for (const { index } of text.matchAll(NAME_START)) {
    const name = index >= end && !ARTICLE.test(text.slice(index, index + 4)) && findName(text.slice(index));
    if (!name) continue;
    const [own = ''] = name.split(/ [|–-] /);
    names.push(own);
    // After one capital, the name may as well start at the next.
    if (/\p{Lu}\S* \p{Lu}/u.test(own)) end = index + own.length;
  }
  return names;
}

/**
 * A buyer's own site seldom labels the buyer, and names it in a banner, a letterhead or a sentence. The rule looks for
 * that very name, so it gives nothing on another buyer's page.
 */
export function namedBodies(samples: readonly Sample[], lines: Line[][], { kindOf }: Context): Candidate[] {
  const found = new Map<string, number>();
  const pieces = samples[0]?.pieces ?? [];
  const texts = pieces.filter(({ role, segment }) => role !== 'label' && !segment.furniture).slice(0, MOST_TEXTS);
  for (const name of texts.flatMap(({ text }) => namesIn(text.slice(0, LONGEST_TEXT)))) {
    const fits = name.length < 90 && name.length > (isUnspaced(name) ? 2 : 7) && !/\d{3}|[@:]/.test(name);
    const share = fits ? shareOf(kindOf(name), ['publicBody']) : 0;
    if (share > LIKELY) found.set(name, (found.get(name) ?? 0) + share);
  }
  const isOnEachPage = (name: string): boolean => lines.every((page) => page.some(({ text }) => text.includes(name)));
  return [...found]
    .filter(([name]) => isOnEachPage(name))
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_BODIES)
    .map(([name]) => ({ rule: { pattern: escapePattern(name) }, origin: "a public body's name", only: ['buyer'] }));
}

/** A site's banner may name its owner, and lies outside the lines that a pattern is tried on. */
export function bodiesInFrame(samples: readonly Sample[], { kindOf }: Context): Candidate[] {
  const outside = (samples[0]?.pieces ?? [])
    .slice(0, BANNER_TEXTS)
    .filter(({ role }) => role === 'outside' || role === 'ignored');
  return outside
    .filter(({ text }) => text.length < 90 && shareOf(kindOf(text), ['publicBody']) > LIKELY)
    .flatMap((piece) => selectorOf(piece) ?? [])
    .slice(0, 2)
    .map((select) => ({ rule: { select }, origin: 'the banner', only: ['buyer'] }));
}

/** The buyer opens the sentence that says what it does: "… invites bids". Those words show where its name ends. */
export function announcers(lines: Line[][], { kindOf, senseOf }: Context): Candidate[] {
  const sentences = lines.flatMap((page) => page.filter(({ text }) => text.length > SENTENCE).slice(0, MOST_SENTENCES));
  const leads = sentences.flatMap(({ text }) => {
    const words = text.split(' ', LONGEST_NAME + 3);
    const scored = words.slice(2, LONGEST_NAME).map((_, at) => {
      const [name, next] = [words.slice(0, at + 2).join(' '), words.slice(at + 2, at + 5)];
      const isName =
        !/[,.:;] |\p{Nd}{3}/u.test(name) &&
        !/^\p{Lu}/u.test(next[0] ?? '') &&
        (name.match(/(?<!\S)\p{Lu}/gu)?.length ?? 0) < 3 &&
        shareOf(kindOf(name), ['publicBody', 'company']) > LIKELY;
      const says = (count: number): number => shareOf(senseOf(next.slice(0, count).join(' ')), ['buyer']);
      // The words go into the dictionary, which users publish, and a capital may start a person's name.
      const before = next.join(' ').replace(/ \S*[\p{Lu}@].*/u, '');
      return { before, score: isName ? (name.endsWith(',') ? 1 : (says(1) + says(3)) / 2) : 0 };
    });
    return scored.filter(({ score }) => score > 0.3).sort((a, b) => b.score - a.score)[0]?.before ?? [];
  });
  return [...new Set(leads)]
    .slice(0, MOST_BODIES)
    .map((before) => ({ rule: { before }, origin: 'start of a sentence', only: ['buyer'] }));
}

/** A short award notice may name no firm but its winners, and label none of them. */
export function everyFirm(samples: readonly Sample[], lines: Line[][], { senseOf }: Context): Candidate[] {
  const labels = new Set(samples.flatMap(({ pairs }) => pairs.map(({ label }) => label)));
  const hasFirm = (page: Line[]): boolean =>
    page.slice(0, MOST_TEXTS).some(({ text }) => findCompany(text.slice(0, LONGEST_TEXT)));
  return [...labels].some((label) => shareOf(senseOf(label), ['supplier', 'bidder']) > 0.9) || !lines.some(hasFirm)
    ? []
    : [
        { rule: { select: 'b', find: 'company', all: true }, origin: FIRM_IN_BOLD, only: ['supplier'] },
        { rule: { select: 'strong', find: 'company', all: true }, origin: FIRM_IN_BOLD, only: ['supplier'] },
        { rule: { find: 'company', all: true }, origin: EVERY_FIRM, only: ['supplier'] },
      ];
}
