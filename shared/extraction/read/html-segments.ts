import { distance } from 'fastest-levenshtein';
import { joinCutTexts } from './cut-texts.js';
import { type Look, lookOf, MAX_SPAN } from './html-style.js';
import { type HtmlElement, textOf } from './html-tree.js';
import { addWithMarks, TICKED, UNTICKED, unchosenOptions } from './options.js';
import type { Box, Segment } from './page.js';
import { NO_TEXT, type RawText, rawText } from './raw-text.js';
import { PLAIN, restyled, SegmentList, type Style } from './segment-list.js';
import { Surroundings } from './surroundings.js';
import { unwrap } from './unwrap.js';

const INPUTS_WITHOUT_VALUE = /^(?:hidden|submit|button|reset|image|password|file|search)$/;

function chosenIn(select: HtmlElement, chosen: HtmlElement[] = []): HtmlElement[] {
  for (let child = select.first; child; child = child.next) {
    const { name, attribs } = child.tag;
    if (name !== 'option') chosenIn(child, chosen);
    else if (attribs.selected !== undefined && attribs.value !== '') chosen.push(child);
  }
  return chosen;
}

class Walk {
  readonly list = new SegmentList();
  readonly unwanted = new Set<Segment>();
  /** For each table body, the last row that each column is taken up to by a cell above. */
  private readonly takenUntil = new Map<Box | undefined, number[]>();
  readonly surroundings = new Surroundings();
  /** The elements that a word processor made. */
  readonly runs = new Set<Box>();
  private readonly ids = new Set<string>();
  private preformatted = 0;

  children(parent: HtmlElement, box: Box, style: Style): void {
    let column = 0;
    let text = NO_TEXT;
    for (let element = parent.first; element; element = element.next) {
      const { name, display } = element.tag.kind;
      const look = lookOf(element.tag);
      text = text.followedBy(element.textBefore);
      if (look.isUnread) text = text.followedBy(rawText(' '));
      else if (display === 'within words') text = text.followedBy(rawText(textOf(element)));
      else if (display !== 'none') {
        if (text !== NO_TEXT) this.text(text, box, style);
        text = NO_TEXT;
        const child = this.list.open(box, name, element.position);
        if (box.tag === 'tr') {
          child.column = this.column(look, box, column);
          child.span = look.columns;
          column = box.span = child.column + child.span;
        }
        this.element(element, look, child, style);
      }
    }
    text = text.followedBy(parent.lastText);
    if (text !== NO_TEXT) this.text(text, box, style);
  }

  private column({ rows }: Look, row: Box, from: number): number {
    if (rows === undefined && this.takenUntil.size === 0) return from;
    const taken = this.takenUntil.get(row.parent) ?? [];
    let column = from;
    while ((taken[column] ?? -1) >= row.position) column++;
    if (rows !== undefined && column < MAX_SPAN) {
      taken[column] = row.position + rows - 1;
      this.takenUntil.set(row.parent, taken);
    }
    return column;
  }

  private text(text: RawText, box: Box, style: Style): void {
    if (!this.preformatted) {
      if (!text.isBlank) addWithMarks(this.list, text, box, style);
      else this.list.addSpace();
      return;
    }
    unwrap(text.raw.split(/\r\n?|\n/)).forEach(({ text: line }, at) => {
      if (at > 0) this.list.breakLine();
      addWithMarks(this.list, rawText(line), box, style);
    });
  }

  private element(element: HtmlElement, look: Look, box: Box, outer: Style): void {
    const { list } = this;
    const { name: tag, display } = element.tag.kind;
    element.box = box;
    box.name = look.name;
    if (look.id !== undefined && !this.ids.has(look.id)) {
      box.id = look.id;
      this.ids.add(look.id);
    }
    const block = display === 'block';
    box.block = block;
    const keepsLines = tag === 'pre' || tag === 'textarea' ? 1 : 0;
    const style = look.styleIn(outer);
    if (block) list.breakLine();
    this.preformatted += keepsLines;
    if (display === 'control') this.control(element, box, outer);
    else this.children(element, box, style);
    this.preformatted -= keepsLines;
    if (block) list.breakLine();
    list.close(box);
    this.surroundings.note(element.tag, look, box);
    if (style.furniture && !outer.furniture) this.surroundings.noteFurniture(box);
    if (look.isRun) this.runs.add(box);
    if (look.isUnspoken) this.dropSpokenCopy(box);
  }

  private control(element: HtmlElement, box: Box, outer: Style): void {
    const style = restyled(outer, { control: true });
    const { type = '', checked, value = '' } = element.tag.attribs;
    const kind = type.toLowerCase();
    if (INPUTS_WITHOUT_VALUE.test(kind)) return;
    this.list.addSpace();
    if (element.tag.name === 'textarea') this.text(rawText(textOf(element)), box, style);
    else if (element.tag.name === 'select') {
      chosenIn(element).forEach((option, at) => {
        if (at > 0) this.list.breakLine();
        this.list.add(textOf(option), box, style);
      });
    } else if (kind === 'checkbox' || kind === 'radio') {
      box.name = kind;
      this.list.add(checked === undefined ? UNTICKED : TICKED, box, style);
    } else this.list.add(value, box, style);
    if (this.list.segments.length === box.start) this.list.addBlank();
    this.list.addSpace();
  }

  /** Text that is hidden from screen readers often follows a copy that is only for them. */
  private dropSpokenCopy({ start, end }: Box): void {
    const [spoken, shown] = this.list.segments.slice(Math.max(start - 1, 0), start + 1);
    if (end !== start + 1 || !spoken || !shown || spoken.line !== shown.line) return;
    const length = Math.max(spoken.text.length, shown.text.length);
    if (length < 500 && distance(spoken.text, shown.text) <= length * 0.6) this.unwanted.add(spoken);
  }
}

export function segmentHtml(root: HtmlElement): Segment[] {
  const walk = new Walk();
  const { list, unwanted } = walk;
  walk.children(root, list.root, PLAIN);
  list.close(list.root);
  for (const segment of unchosenOptions(list.segments)) unwanted.add(segment);
  joinCutTexts(list.segments, walk.runs, unwanted);
  list.remove(unwanted);
  walk.surroundings.mark(list.segments);
  return list.segments;
}
