import { flatMapped } from '../../model/lists.js';
import { fold } from '../../model/text.js';
import type { ValueReader } from '../values/reader.js';
import { findValue } from './finds.js';
import { type Match, Pattern } from './pattern.js';
import { PLACES } from './places.js';
import type { Rule } from './rule-schema.js';

/** Gives the values in a text. With several keys, they are in the keys' order and some may be empty. */
export type Cut = (text: string) => string[];

/** Words lead up to a value only if it starts this soon after them. */
const LEAD_REACH = 25;

const groupsOf = (match: Match): string[] =>
  (match.length > 1 ? match.slice(1) : [match[0]]).map((group) => group ?? '');

function byPattern(source: string, everyMatch: boolean): Cut {
  const pattern = new Pattern(source);
  return (text) => {
    const matches = pattern.matches(text, everyMatch);
    return matches.length > 0 ? flatMapped(matches, groupsOf) : [];
  };
}

function byTerms(terms: string[] | Record<string, string>, wholeText: boolean): Cut {
  const entries = Array.isArray(terms) ? terms.map((term) => [term, term] as const) : Object.entries(terms);
  const values = entries.map(([term, value]) => ({ words: ` ${fold(term)} `, value }));
  const longest = values.reduce((most, { words }) => Math.max(most, words.length), 0);
  return (text) => {
    if (wholeText && text.length > longest + 5) return [];
    const folded = ` ${fold(text)} `;
    const found = values.find(({ words }) => (wholeText ? folded === words : folded.includes(words)));
    return found ? [found.value] : [];
  };
}

/** What a rule takes from a text. With no cut named, that is all of it. */
export function cutOf(rule: Rule, values: () => ValueReader): Cut {
  const { pattern, find, split, terms } = rule;
  if (find) return (text) => [findValue(find, text, values(), rule.after ? LEAD_REACH : Infinity) ?? ''];
  if (pattern) return byPattern(pattern, rule.all ?? false);
  // A term that may be anywhere on the page would be found in prose, so it must then have a line to itself.
  if (terms) return byTerms(terms, !PLACES.some((place) => rule[place]));
  return split ? (text) => text.split(split) : (text) => [text];
}
