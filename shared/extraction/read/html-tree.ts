import { parseTag, type Tag } from './html-tags.js';
import { LIMITS, LimitError } from './limits.js';
import type { Box } from './page.js';
import { NO_TEXT, type RawText } from './raw-text.js';

/** An element, or the root. Texts have no nodes: each is kept by the element after it, or else by its parent. */
export class HtmlElement {
  declare readonly tag: Tag;
  declare readonly parent: HtmlElement | undefined;
  /** Its place among its parent's elements, from 0. */
  declare readonly position: number;
  declare readonly textBefore: RawText;
  declare first: HtmlElement | undefined;
  declare last: HtmlElement | undefined;
  declare next: HtmlElement | undefined;
  /** The text in it after its last child. */
  declare lastText: RawText;
  /** Set by the walk, if it is printed. */
  declare box: Box | undefined;

  /** Adds it at the end of its parent. */
  constructor(tag: Tag, parent: HtmlElement | undefined) {
    this.tag = tag;
    this.parent = parent;
    this.position = parent?.last ? parent.last.position + 1 : 0;
    this.textBefore = parent ? parent.lastText : NO_TEXT;
    this.first = this.last = this.next = undefined;
    this.lastText = NO_TEXT;
    this.box = undefined;
    if (!parent) return;
    if (parent.last) parent.last.next = this;
    else parent.first = this;
    parent.last = this;
    parent.lastText = NO_TEXT;
  }
}

export function textOf(element: HtmlElement): string {
  let text = '';
  for (let child = element.first; child; child = child.next) text += child.textBefore.raw + textOf(child);
  return text + element.lastText.raw;
}

const plainTag = (name: string): Tag => parseTag(`<${name}>`, 0) as Tag;
const ROOT = plainTag(':root');
const ADDED_BODY = plainTag('tbody');

const holdsRows = (name: string): boolean =>
  name === 'tbody' || name === 'table' || name === 'thead' || name === 'tfoot';

/** Builds a page's tree within the limits. Rows and cells go where a browser puts them, so that its selectors work here. */
export class HtmlTree {
  readonly root = new HtmlElement(ROOT, undefined);
  /** In the order of their start tags. */
  readonly elements: HtmlElement[] = [];
  /** The innermost open element. */
  current = this.root;
  /** The open elements around it. */
  private readonly around: HtmlElement[] = [];

  /** Tells whether the element is now open. */
  start(tag: Tag): boolean {
    const { name, kind } = tag;
    while (kind.ends.length > 0 && kind.ends.includes(this.current.tag.name)) this.endCurrent();
    if (this.around.length >= LIMITS.nesting) throw new LimitError(LIMITS.nesting, 'nested elements');
    if (this.elements.length >= LIMITS.elements) throw new LimitError(LIMITS.elements, 'elements in one page');
    const parent = name === 'tr' ? this.rowHolder() : name === 'td' || name === 'th' ? this.tablePart(true) : undefined;
    const element = this.add(tag, parent ?? this.current);
    if (kind.isVoid || (tag.selfClosing && isForeign(element))) return false;
    this.around.push(this.current);
    this.current = element;
    return true;
  }

  endCurrent(): void {
    this.current = this.around.pop() ?? this.root;
  }

  /** Ends the innermost element of a name with all that is open in it. Other end tags are strays, but two count. */
  end(name: string): void {
    let depth = this.around.length;
    for (let open = this.current; depth > 0; open = this.around[--depth] as HtmlElement)
      if (open.tag.name === name) break;
    if (depth > 0) while (this.around.length >= depth) this.endCurrent();
    else if ((name === 'p' || name === 'br') && this.start(plainTag(name))) this.endCurrent();
  }

  private add(tag: Tag, parent: HtmlElement): HtmlElement {
    const element = new HtmlElement(tag, parent);
    this.elements.push(element);
    return element;
  }

  private tablePart(orRow: boolean): HtmlElement | undefined {
    for (let open = this.current, depth = this.around.length; depth > 0; open = this.around[--depth] as HtmlElement)
      if ((orRow && open.tag.name === 'tr') || holdsRows(open.tag.name)) return open;
    return undefined;
  }

  private rowHolder(): HtmlElement | undefined {
    const holder = this.tablePart(false);
    if (holder?.tag.name !== 'table') return holder;
    return holder.last?.tag === ADDED_BODY ? holder.last : this.add(ADDED_BODY, holder);
  }
}

function isForeign({ tag, parent }: HtmlElement): boolean {
  let verdict: boolean | undefined = tag.kind.isForeign || undefined;
  for (let outer = parent; outer && verdict === undefined; outer = outer.parent) verdict = outer.tag.kind.isForeign;
  return verdict === true;
}
