import type { Mapping } from '../../extraction/interpret/meaning-schema.js';
import type { Role } from '../../extraction/pair/piece.js';
import type { Reading } from '../../extraction/pair/regions.js';
import type { Rule } from '../../extraction/rescue/rule-schema.js';
import { GROUPS, type Group } from '../../model/field-types.js';
import { type CustomFields, type Field, fieldsWith, meaningTitles } from '../../model/registry.js';

/** The built-in meanings. `meaningTitles` also gives a dictionary's own. */
const FIELD_NAMES: Record<string, string> = meaningTitles();

/** Such as `Buyer ID` and `Supplier postal code`. */
export const partyFieldTitle = (party: Field, part: Field): string =>
  `${party.title} ${part.title.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase())}`;

/** Where scores name an item of a group, they mean this field of it. */
const ITEM_PATHS: Record<string, string> = {
  awards: 'awards.suppliers',
  lots: 'lots.title',
  criteria: 'criteria.name',
  otherBidders: 'otherBidders.name',
};

/** The title of a fact, by its field's name or its path, such as `awardValue`, `awards.0.value` or `awards.supplierId`. */
export function factTitle(given: string, custom?: CustomFields): string {
  const path = (ITEM_PATHS[given] ?? given)
    .replace(/\.\d+/g, '')
    .replace(/supplier([A-Z])(?=d$|ddress)/, (_, letter: string) => `suppliers.${letter.toLowerCase()}`);
  const fields = fieldsWith(custom);
  const parts = fields.filter(({ scope }) => scope === 'party');
  for (const field of fields.filter(({ scope }) => scope !== 'party')) {
    const start = field.scope === 'notice' ? '' : `${GROUPS[field.scope as Group].path}.`;
    const own = start + field.path;
    if (path === own) return field.title;
    if (path === `${own}.vat` || path === `${own}.time`)
      return `${field.title}, ${path.endsWith('vat') ? 'VAT' : 'time'}`;
    const part = field.type === 'party' && parts.find((one) => path === (field.many ? `${own}.` : start) + one.path);
    if (part) return partyFieldTitle(field, part);
  }
  return meaningTitles(custom)[given] ?? given;
}

/** A record's warning, under its field's title. */
export const plainWarning = (message: string, custom?: CustomFields): string =>
  message.replace(/^[^\s:]+(?=: )/, (path) => factTitle(path, custom));

/** Says what people are to call a key. */
export type KeyNamer = (key: string) => string;

/** Words for a key that has no label. A rule's key, such as `chosen-title-2`, is called by its field. */
export function plainKey(key: string, custom?: CustomFields): string {
  const stem = key.replace(/^(?:chosen|unlabelled)-(.+?)(?:-\d+)?$/, '$1');
  const bare = (name: string): string => name.replaceAll('-', '').toLowerCase();
  const [, title] = Object.entries(meaningTitles(custom)).find(([name]) => bare(name) === bare(stem)) ?? [];
  return title ?? stem.replaceAll('-', ' ');
}

/** Each completes "These tables are read…". */
export const READING_NAMES: Record<Reading | 'auto', string> = {
  auto: 'by their look',
  across: 'across: a label, then its value',
  down: 'down: heads over columns',
  alternating: 'across, with several pairs in a row',
  nested: 'text by text',
  none: 'as holding no pairs',
};

export const VERDICT_MEANINGS = {
  good: 'The notices seem to be read well.',
  doubtful: 'Some facts are likely to be missing or wrong. Tuning can mend that.',
  bad: 'Do not rely on the facts until the source has been tuned.',
};

export const ROLE_NAMES: Record<Role, string> = {
  label: 'Label',
  value: 'Value',
  heading: 'Heading',
  unpaired: 'In no pair',
  ignored: 'Ignored',
  outside: 'Outside the focus area',
};

/** The isolates keep right-to-left words from reordering the sentence around them. */
export const quoted = (text: string): string => (RIGHT_TO_LEFT.test(text) ? `“\u2068${text}\u2069”` : `“${text}”`);

export const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Thaana}]/u;

export const quotedList = (texts: string | string[]): string => [texts].flat().map(quoted).join(', ');

export const describeMeaning = (
  { field, section, after }: Omit<Mapping, 'key'>,
  custom?: CustomFields,
  nameOf?: KeyNamer,
): string =>
  ((custom ? meaningTitles(custom) : FIELD_NAMES)[field] ?? field) +
  (section ? `, under ${quotedList(section)}` : '') +
  (after ? `, right after ${nameOf ? quoted(nameOf(after)) : after}` : '');

/** Where a rule looks, in plain words. */
export function describePlace(rule: Rule, nameOf: KeyNamer = String): string {
  const { select, heading, line, pageTitle, from, after, before, near, offset = 0 } = rule;
  const shift = Math.abs(offset) === 1 ? 'the line' : `the line ${Math.abs(offset)} lines`;
  const anchor = after ?? before;
  const moved = (place: string): string => (offset ? `${shift} ${offset > 0 ? 'below' : 'above'} ${place}` : place);
  if (anchor) return offset ? moved(quoted(anchor)) : `the text ${after ? 'after' : 'before'} ${quoted(anchor)}`;
  if (near) return `the lines around ${quoted(near)}`;
  if (from) return `the value of ${quoted(nameOf(from))}`;
  if (pageTitle) return "the page's title";
  if (heading) return moved(heading === 1 ? 'the main heading' : `the first heading of level ${heading}`);
  if (line) return moved(`line ${line} of the notice`);
  return select ? moved(`the element ${select}`) : 'any line';
}

/** Where a rule looks, and whether it takes only a part of that. */
export function describeCut(rule: Rule, nameOf?: KeyNamer): string {
  const part = rule.find ? `the ${rule.find} in ` : rule.pattern || rule.terms ? 'certain words in ' : '';
  return part + describePlace(rule, nameOf);
}

export function describeRule(rule: Rule, nameOf: KeyNamer = String): string {
  if (rule.drop) return `Leave out the element ${rule.drop}`;
  if (rule.focus) return `Read only the element ${rule.focus}`;
  const { take, fill, section, pattern, split, terms, when = {} } = rule;
  return [
    `Take ${quotedList([take ?? fill ?? []].flat().map((key) => nameOf(key)))} from ${describePlace(rule, nameOf)}`,
    section && `under ${quoted(section)}`,
    pattern && `where it matches ${pattern}`,
    split && `split at ${quoted(split)}`,
    terms && `looking for ${quotedList(Array.isArray(terms) ? terms : Object.keys(terms))}`,
    rule.all && 'every time',
    rule.default && `or else ${quoted(rule.default)}`,
    fill && 'if the page gives it no value',
    ...Object.entries(when).map(([key, words]) => `when ${quoted(nameOf(key))} has ${quoted(words)}`),
  ]
    .filter(Boolean)
    .join(', ');
}
