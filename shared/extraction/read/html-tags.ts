import { decodeHTMLAttribute } from 'entities/decode';
import { memoizeRecurring } from '../../model/memoize.js';
import { type Kind, kindOf } from './html-kinds.js';
import type { Look } from './html-style.js';

export type Attributes = Readonly<Partial<Record<string, string>>>;

/** A start tag. A source's pages have the same few hundred, so one object stands for all that are written alike. */
export interface Tag {
  readonly name: string;
  readonly kind: Kind;
  readonly attribs: Attributes;
  readonly selfClosing: boolean;
  readonly written: string;
  /** The tags that have come next after it. Undefined until it has been met once. */
  followers: Tag[] | undefined;
  /** Kept here by `lookOf`. */
  look: Look | undefined;
}

const MOST_FOLLOWERS = 8;
const SPACE = String.raw`\t\n\f\r `;
const NAME = new RegExp(`<([^${SPACE}/>]+)`, 'y');
const ATTRIBUTE = new RegExp(
  `[${SPACE}/]*([^${SPACE}/>][^${SPACE}/>=]*)(?:[${SPACE}]*=[${SPACE}]*(?:"([^"]*)"?|'([^']*)'?|([^${SPACE}>]*)))?`,
  'y',
);
const END = new RegExp(`[${SPACE}/]*>`, 'y');

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Undefined if the text ends inside the tag. */
function parseTag(text: string, start: number): Tag | undefined {
  const kind = kindOf(matchAt(NAME, text, start)?.[1] ?? '');
  const attribs: Record<string, string> = Object.create(null);
  let at = NAME.lastIndex;
  for (let match = matchAt(ATTRIBUTE, text, at); match; match = matchAt(ATTRIBUTE, text, at)) {
    const value = match[2] ?? match[3] ?? match[4] ?? '';
    attribs[(match[1] as string).toLowerCase()] ??= value.includes('&') ? decodeHTMLAttribute(value) : value;
    at += match[0].length;
  }
  const end = matchAt(END, text, at)?.[0];
  if (end === undefined) return undefined;
  const selfClosing = end.includes('/');
  return {
    name: kind.name,
    kind,
    attribs,
    selfClosing,
    written: text.slice(start, at + end.length),
    followers: undefined,
    look: undefined,
  };
}

/** The tag that is written so, if that is a whole tag. */
export const tagOf = memoizeRecurring((written) => parseTag(written, 0));

/** The start tag at a place in a page, given the one before it. Undefined if the page ends inside it. */
export function tagAt(html: string, start: number, { followers }: Tag): Tag | undefined {
  const end = html.indexOf('>', start) + 1;
  if (end === 0) return undefined;
  const written = html.slice(start, end);
  if (followers) for (const guess of followers) if (guess.written === written) return guess;
  // The first ">" ends it, unless that stands in quotes.
  const tag = tagOf(written) ?? parseTag(html, start);
  // A tag that is met for the first time may be a slice of its page, which a link to it would keep alive.
  if (tag && !tag.followers) tag.followers = [];
  else if (tag && followers && followers.unshift(tag) > MOST_FOLLOWERS) followers.pop();
  return tag;
}
