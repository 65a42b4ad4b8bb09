import { decodeHTMLAttribute } from 'entities/decode';
import { type Kind, kindOf } from './html-kinds.js';
import type { Look } from './html-style.js';

export type Attributes = Readonly<Partial<Record<string, string>>>;

/** A start tag. A source's pages have the same few hundred, so one object stands for all that are written alike. */
export class Tag {
  declare readonly name: string;
  declare readonly kind: Kind;
  declare readonly attribs: Attributes;
  declare readonly selfClosing: boolean;
  /** How many characters it is written with. */
  declare readonly length: number;
  /** Kept here by `lookOf`. */
  declare look: Look | undefined;

  constructor(kind: Kind, attribs: Attributes, selfClosing: boolean, length: number) {
    this.name = kind.name;
    this.kind = kind;
    this.attribs = attribs;
    this.selfClosing = selfClosing;
    this.length = length;
    this.look = undefined;
  }
}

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
export function parseTag(text: string, start: number): Tag | undefined {
  const kind = kindOf(matchAt(NAME, text, start)?.[1] ?? '');
  const attribs: Record<string, string> = Object.create(null);
  let at = NAME.lastIndex;
  for (let match = matchAt(ATTRIBUTE, text, at); match; match = matchAt(ATTRIBUTE, text, at)) {
    const value = match[2] ?? match[3] ?? match[4] ?? '';
    attribs[(match[1] as string).toLowerCase()] ??= value.includes('&') ? decodeHTMLAttribute(value) : value;
    at += match[0].length;
  }
  const end = matchAt(END, text, at)?.[0];
  return end === undefined ? undefined : new Tag(kind, attribs, end.includes('/'), at + end.length - start);
}
