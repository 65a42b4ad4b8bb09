import { decodeHTML } from 'entities/decode';
import { ByteMemo, Cursor } from './byte-memo.js';
import { kindOf } from './html-kinds.js';
import { parseTag, type Tag } from './html-tags.js';
import { HtmlTree } from './html-tree.js';
import { NO_TEXT, RawText } from './raw-text.js';

const [SLASH, BANG, QUESTION_MARK, LESS] = [0x2f, 0x21, 0x3f, 0x3c];
const END_TAG = /^<\/[\t\n\f\r ]*([a-z][^\t\n\f\r ]*)/i;

const isLetter = (code: number): boolean => (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
const unescaped = (written: string): RawText => new RawText(written.includes('&') ? decodeHTML(written) : written);

const texts = new ByteMemo('<', unescaped);
const startTags = new ByteMemo('>', (written) => parseTag(`${written}>`, 0));
const endTags = new ByteMemo('>', (written) => {
  const name = END_TAG.exec(written)?.[1];
  return name && kindOf(name).name;
});

/** Each of its `read…` methods starts at the cursor, and leaves it after what it has read. */
class Parser extends Cursor {
  readonly tree = new HtmlTree();
  /** A character for each byte, to search in. All of markup's own signs are ASCII. */
  private readonly signs: string = this.bytes.toString('latin1');

  readAll(): void {
    const { bytes } = this;
    const { length } = bytes;
    while (this.at < length) {
      const next = this.at + 1 < length && bytes[this.at] === LESS ? (bytes[this.at + 1] as number) : 0;
      if (next === SLASH) this.readEndTag();
      else if (isLetter(next)) this.readStartTag();
      else if (next === BANG || next === QUESTION_MARK) this.readComment();
      else this.tree.current.lastText = this.tree.current.lastText.followedBy(texts.read(this));
    }
  }

  private readStartTag(): void {
    const start = this.at;
    const known = startTags.read(this);
    if (this.at++ === this.bytes.length) return;
    const tag = known ?? this.readTagWithSign(start);
    if (tag && this.tree.start(tag) && tag.kind.rawTextEnd && !tag.selfClosing) this.readRawText(tag.kind.rawTextEnd);
  }

  /** The first ">" ends a tag, unless it stands in quotes. Undefined if the page ends inside the tag. */
  private readTagWithSign(start: number): Tag | undefined {
    const length = parseTag(this.signs, start)?.length;
    this.at = length ? start + length : this.bytes.length;
    return length ? parseTag(this.bytes.toString('utf8', start, this.at), 0) : undefined;
  }

  private readRawText(end: RegExp): void {
    const { at: start, signs, tree } = this;
    end.lastIndex = start;
    this.at = end.exec(signs)?.index ?? signs.length;
    const { name } = tree.current.tag;
    const text = this.bytes.toString('utf8', start, this.at);
    tree.current.lastText = !text
      ? NO_TEXT
      : name === 'script' || name === 'style'
        ? new RawText(text)
        : unescaped(text);
  }

  private readEndTag(): void {
    const name = endTags.read(this);
    if (this.at++ < this.bytes.length && name) this.tree.end(name);
  }

  private readComment(): void {
    const { at, signs } = this;
    const mark = signs.startsWith('<!--', at) ? '-->' : signs.startsWith('<![CDATA[', at) ? ']]>' : '>';
    const end = signs.indexOf(mark, at + 2);
    this.at = end < 0 ? signs.length : end + mark.length;
  }
}

/**
 * Gives the tree that htmlparser2 would, apart from the place of rows and cells, in a fraction of the time: it decodes and
 * parses only those tags and texts that it has not met before. Bytes must be UTF-8.
 */
export function parseHtml(html: string | Buffer): HtmlTree {
  const parser = new Parser(typeof html === 'string' ? Buffer.from(html) : html);
  parser.readAll();
  return parser.tree;
}
