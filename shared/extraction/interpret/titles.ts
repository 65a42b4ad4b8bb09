import { fold } from '../../model/text.js';
import { isUnspaced } from '../../model/words.js';
import { type Facts, factOf } from './claims.js';
import type { FieldReaders } from './field-readers.js';

/** "Procedure for the task named: “Bridge repairs”" is about the title that it quotes. */
const QUOTED = /^\p{Ll}.{20,}(?::| p[nt]\.:?) ?["«“„]([^"«»“”„]{15,})["»”“]\.?$/u;
/** In running text, a title's value runs on to the next label. */
const RUNS_ON = /^(.{25,}?(?:\p{L}{4}|\d{4}|["»”)]))\. (?=CPV |\d\d?\.|\p{Lu}\S* (?:\p{Ll}+ ){3}.{40})/u;
const SEPARATORS = /^[\s:|.–-]+|[\s:|–-]+$/g;
const CAPTION = /^([^\d:–|/-]{4,40}?)(?:(?: (?:n[or.º°]{1,2}|№|#) ?| )[^\s:]*\d[^\s:]*)?(?::| [-–|]) (?=.*\p{L}{4})/iu;
/** As in "Road salt (Ref: AB-17)". */
const BEFORE_CODE = /,? ?[([]?(?:\b(?:ref(?:erence)?|id|n[or])\b[.:]{0,2} ?|n[°º] ?|[№#] ?)*$/i;
/** A portal's own number for a heading. A code with letters is more often the buyer's, typed as a part of the title. */
const PORTAL_NUMBER = /^(?!20\d\d[-/](?:20)?\d\d )\d[\d./-]{4,}\d (?=[\p{Lu}\p{Lo}]\p{L}{3}.{8})| \(ID:? \d+\)$/gu;
/** What unfolds a long text. */
const BUTTON =
  /[ .…]+[([]?(?:(?:read|show|see|view) (?:more|less)|(?:ver|leer) m[aá]i?s|lire la suite|voir plus|mehr anzeigen|подробнее)[)\].]*$/i;
const LONGEST_ENDING = 9;
/** A tag such as 【第2次招標】 or [Re-tender] says what the notice is. */
const TAG = /^[【[]([^\]】]{2,20})[\]】] ?(?=.{6})/;

/** A heading often starts or ends with the notice's number. One that a dash joins to its start was typed as its part. */
function withoutCode(title: string, code: string): string {
  const at = title.indexOf(code);
  if (at < 0) return title;
  const [before, after] = [title.slice(0, at), title.slice(at + code.length)];
  const closes = /^[)\]]?$/.test(after) && /[ ([#]$/.test(before);
  const opens = /^[[#]?$/.test(before) && /^\]? \p{L}/u.test(after);
  const rest = closes ? before.replace(BEFORE_CODE, '') : opens ? after.slice(1) : '';
  return /\p{L}{4}/u.test(rest) ? rest.replace(SEPARATORS, '') : title;
}

/** "Contract award notice: Road salt" and "Tender 17/2024 - Road salt" start with what the page is. In Chinese, that comes last. */
function withoutCaption(title: string, { categories, mentions }: FieldReaders): string {
  const namesType = (words: string, least: number): boolean =>
    (categories.choice({ name: 'type' }, words)?.share ?? 0) >= least;
  const [caption, words = ''] = CAPTION.exec(title) ?? [];
  const isNoun = (): boolean =>
    !words.includes(' ') &&
    (['procurement', 'procedure', 'notice', 'bid', 'title', 'subject'] as const).some((one) => mentions(words, one));
  const [tag, tagWords = ''] = TAG.exec(title) ?? [];
  if (tag && (namesType(tagWords, 0.3) || mentions(tagWords, 'procurement'))) return title.slice(tag.length);
  if (caption && (namesType(words, 0.6) || isNoun())) return title.slice(caption.length);
  for (let length = LONGEST_ENDING; length > 3 && isUnspaced(title.slice(-1)); length--)
    if (title.length > length + 4 && namesType(title.slice(-length), 1)) return title.slice(0, -length);
  return title;
}

/** A form's field may hold its own label again: "Object: OBJECT: Road salt". */
function withoutLabel(title: string, label: string): string {
  const [lead, words = ''] = /^([^:：]{3,40})[:：] ?(?=.{6})/.exec(title) ?? [];
  return lead && fold(words) === fold(label) ? title.slice(lead.length) : title;
}

/** Cuts a title down to the words that name the purchase. */
export function trimTitle(facts: Facts, readers: FieldReaders): void {
  const title = factOf<string>(facts, 'title');
  if (!title) return;
  title.value = title.value.replace(BUTTON, '');
  const isLearned = title.claim.entry.score !== undefined;
  if (isLearned && title.value.length > 60)
    title.value = (QUOTED.exec(title.value) ?? RUNS_ON.exec(title.value))?.[1] ?? title.value;
  const { label } = title.claim.pair;
  if (label) {
    title.value = withoutLabel(title.value, label);
    return;
  }
  if (isLearned) title.value = withoutCaption(title.value, readers).replace(PORTAL_NUMBER, '');
  for (const name of ['reference', 'procedureId']) {
    const code = factOf<string>(facts, name);
    // A code that only the heading has was typed as a part of the title.
    if (code?.claim.pair.label && code.value.length > 4) title.value = withoutCode(title.value, code.value);
  }
}
