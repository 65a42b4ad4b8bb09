import { isUnspaced } from '../../model/words.js';
import { type Facts, factOf } from './claims.js';
import type { FieldReaders } from './field-readers.js';

/** "Procedure for the task named: “Bridge repairs”" is about the title that it quotes. */
const QUOTED = /^\p{Ll}.{20,}: ?["«“„]([^"«»“”„]{15,})["»”“]\.?$/u;
/** In running text, a title's value runs on to the next label. */
const RUNS_ON = /^(.{25,}?(?:\p{L}{4}|\d{4}|["»”)]))\. (?=CPV |\d\d?\.|\p{Lu}\S* (?:\p{Ll}+ ){3}.{40})/u;
const SEPARATORS = /^[\s:|.–-]+|[\s:|–-]+$/g;
const CAPTION = /^([^\d:–|/-]{4,40}?)(?:(?: (?:n[or.º°]{1,2}|№|#) ?| )[^\s:]*\d[^\s:]*)?(?::| [-–|]) (?=.*\p{L}{4})/iu;
const LONGEST_ENDING = 9;

/** A heading often starts or ends with the notice's number. One that a dash joins to its start was typed as its part. */
function withoutCode(title: string, code: string): string {
  const ending = [` ${code}`, ` (${code})`].find((printed) => title.endsWith(printed));
  const opens = title.startsWith(`${code} `) && /\p{L}/u.test(title.charAt(code.length + 1));
  const rest = ending ? title.slice(0, -ending.length) : opens ? title.slice(code.length) : '';
  return /\p{L}{4}/u.test(rest) ? rest.replace(SEPARATORS, '') : title;
}

/** "Contract award notice: Road salt" and "Tender 17/2024 - Road salt" start with what the page is. In Chinese, that comes last. */
function withoutCaption(title: string, { categories, mentions }: FieldReaders): string {
  const namesType = (words: string, least: number): boolean =>
    (categories.choice({ name: 'type' }, words)?.share ?? 0) >= least;
  const [caption, words = ''] = CAPTION.exec(title) ?? [];
  const isNoun = (): boolean =>
    !words.includes(' ') &&
    (['procurement', 'procedure', 'notice', 'bid'] as const).some((one) => mentions(words, one));
  if (caption && (namesType(words, 0.6) || isNoun())) return title.slice(caption.length);
  for (let length = LONGEST_ENDING; length > 3 && isUnspaced(title.slice(-1)); length--)
    if (title.length > length + 4 && namesType(title.slice(-length), 1)) return title.slice(0, -length);
  return title;
}

/** Cuts a title down to the words that name the purchase. */
export function trimTitle(facts: Facts, readers: FieldReaders): void {
  const title = factOf<string>(facts, 'title');
  if (!title) return;
  const isLearned = title.claim.entry.score !== undefined;
  if (isLearned && title.value.length > 60)
    title.value = (QUOTED.exec(title.value) ?? RUNS_ON.exec(title.value))?.[1] ?? title.value;
  if (title.claim.pair.label) return;
  if (isLearned) title.value = withoutCaption(title.value, readers);
  for (const name of ['reference', 'procedureId']) {
    const code = factOf<string>(facts, name);
    // A code that only the heading has was typed as a part of the title.
    if (code?.claim.pair.label && code.value.length > 4) title.value = withoutCode(title.value, code.value);
  }
}
