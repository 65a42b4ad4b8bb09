import { memoize } from '../../model/memoize.js';
import type { Context } from './context.js';
import { CHANGED, EDITED, FILLER, FROM, INTO, NEW, OLD, OPTIONAL, UNTIL } from './link-words.js';
import type { Span } from './reading.js';
import { ANY_LETTER, lazyPattern, lowerSimple, phrases, wholePhrases } from './spelling.js';

/** How a value stands to the one before it: it ends a period or range, it replaces it, or it was replaced by it. */
export type Link = 'until' | 'newer' | 'older';

const word = `${ANY_LETTER}+`;
const to = (): string => phrases(`${UNTIL}|${INTO}`);
const until = lazyPattern(() => `^(?:[-~〜] ?)*(?:[-~〜]|(?:a |as )?${phrases(UNTIL)}(?: -| as?)?)$`);
const changedTo = lazyPattern(() => `${wholePhrases(CHANGED)}(?: ${word}){0,2} ?${to()}$|^(?:→|[-=]+ ?>)$`);
const changedFrom = lazyPattern(() => `${wholePhrases(CHANGED)}(?: ${word}){0,2} ?${phrases(FROM)}$`);
const changedWas = lazyPattern(() => `^${phrases(CHANGED)} ${phrases(OLD)}$`);
const isNew = lazyPattern(() => `^(?:- )?${wholePhrases(NEW)}(?: ?${word}){0,3}$`);
const isOld = lazyPattern(() => `^(?:- )?${wholePhrases(OLD)}(?: ?${word}){0,3}$`);
const changed = lazyPattern(() => wholePhrases(CHANGED));
const optional = lazyPattern(() => wholePhrases(OPTIONAL));
const endsChanged = lazyPattern(() => `${wholePhrases(CHANGED)}$`);
const edited = lazyPattern(() => `${phrases(EDITED)}$`);
const onlyTo = lazyPattern(() => `^${to()}$`);
const onlyFrom = lazyPattern(() => `^${phrases(FROM)}$`);

const fillersIn = memoize((languages) => {
  const weekdays = languages.split(' ').flatMap((language) =>
    (['long', 'short'] as const).flatMap((weekday) => {
      const format = new Intl.DateTimeFormat(language, { weekday });
      return [1, 2, 3, 4, 5, 6, 7].map((day) =>
        lowerSimple(format.format(Date.UTC(2001, 0, day, 12))).replace('.', ''),
      );
    }),
  );
  // A weekday such as German "Do" may also be a word for "until".
  const days = weekdays.filter((day) => !until().test(day)).sort((a, b) => b.length - a.length);
  return new RegExp(String.raw`${wholePhrases(`${days.join('|')}|${FILLER}`)}|[\d:,;()[\]+]|\.(?![a-z])`, 'g');
});

const LONGEST_LINK = 90;

/** The words that say something, of a short simplified text. */
function gist(text: string, { languages }: Context): string {
  const whole = text
    .toLowerCase()
    .replace(/\bs\.d\b|\bs\/d\b/, 'to')
    .replace(/\bt\/m\b|\bt\.o\.m\b/, 'to');
  return whole
    .replace(fillersIn(languages.join(' ')), ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The link that the words between two values state. `lead` is the text before the first. */
export function linkOf(between: string, lead: string, context: Context): Link | undefined {
  if (between.length > LONGEST_LINK) return undefined;
  const words = gist(between, context);
  if (words === '') return undefined;
  const leadsChange = (): boolean => lead !== '' && changed().test(lead.slice(-LONGEST_LINK).toLowerCase());
  if (until().test(words)) return leadsChange() ? 'newer' : 'until';
  if (optional().test(words)) return undefined;
  if (changedFrom().test(words) || changedWas().test(words) || isOld().test(words)) return 'older';
  if (changedTo().test(words) || isNew().test(words)) return 'newer';
  const isDayOfChange = edited().test(words) || / (?:on|le|am|el|il|dne|dnia) $/.test(between);
  if (endsChanged().test(words) && !isDayOfChange) return 'newer';
  if (leadsChange()) return onlyFrom().test(words) ? 'older' : onlyTo().test(words) ? 'newer' : undefined;
  return /^(?:and|et|und|y|e|en|и)$/.test(words) && /\b(?:between|entre|zwischen|tra|tussen)\b|между/i.test(lead)
    ? 'until'
    : undefined;
}

/** The values that no other replaces, as in "A (extended to B)", "B (previously A)" and "A (original), B (revised)". */
export function inForce<Value extends Span>(text: string, values: Value[], context: Context): Value[] {
  if (values.length < 2) return values;
  const withdrawn = new Set<Value>();
  for (const [at, value] of values.entries()) {
    const next = values[at + 1];
    const after = text.slice(value.end, next?.start ?? value.end + LONGEST_LINK);
    // A remark in brackets of its own is about the value before it.
    const [bracket = '', remark] = /^[^(\n]{0,12}\(([^()\d]{3,30})\)/.exec(after) ?? [];
    const said = remark ? gist(remark, context) : '';
    const isMarkedOld = isOld().test(said);
    const isMarkedNew = isNew().test(said) || changed().test(said);
    const rest = isMarkedOld || isMarkedNew ? after.slice(bracket.length) : after;
    const link = next && linkOf(rest, text.slice(0, values[0]?.start), context);
    if (isMarkedOld || link === 'newer') withdrawn.add(value);
    if (next && link === 'older') withdrawn.add(next);
    if (!next && isMarkedNew && values.length === 2 && withdrawn.size === 0) {
      const first = values[0] as Value;
      if (linkOf(text.slice(first.end, value.start), '', context) !== 'until') withdrawn.add(first);
    }
  }
  return withdrawn.size < values.length ? values.filter((value) => !withdrawn.has(value)) : values;
}
