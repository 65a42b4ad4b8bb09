import { LIMITS, LimitError } from './limits.js';
import type { Box, Segment } from './page.js';
import { HINT, type Printed, rawText } from './raw-text.js';

/** What a box hands down to the text in it. */
export type Style = Pick<
  Segment,
  'emphasis' | 'heading' | 'control' | 'term' | 'link' | 'badge' | 'href' | 'furniture'
>;

export const PLAIN: Style = {
  emphasis: false,
  heading: 0,
  control: false,
  term: false,
  link: false,
  badge: false,
  href: undefined,
  furniture: false,
};

/** A copy made with `...` has another shape for V8, which slows all that reads a style. */
export const restyled = (outer: Style, change: Partial<Style>): Style => ({
  emphasis: change.emphasis ?? outer.emphasis,
  heading: change.heading ?? outer.heading,
  control: change.control ?? outer.control,
  term: change.term ?? outer.term,
  link: change.link ?? outer.link,
  badge: change.badge ?? outer.badge,
  href: 'href' in change ? change.href : outer.href,
  furniture: change.furniture ?? outer.furniture,
});

function newBox(parent: Box | undefined, tag: string, position: number, start: number): Box {
  const depth = parent ? parent.depth + 1 : 0;
  return {
    tag,
    name: tag,
    block: false,
    id: undefined,
    parent,
    depth,
    position,
    column: position,
    span: 1,
    children: 0,
    start,
    end: start,
    place: undefined,
  };
}

/** Collects a page's boxes and segments in reading order. Every reader writes through it. */
export class SegmentList {
  readonly root: Box = newBox(undefined, '', 0, 0);
  segments: Segment[] = [];
  private readonly boxes: Box[] = [this.root];
  private line = 0;
  private spaced = false;
  private colons = 0;

  open(parent: Box, tag: string, position: number): Box {
    const box = newBox(parent, tag, position, this.segments.length);
    parent.children++;
    this.boxes.push(box);
    return box;
  }

  close(box: Box): void {
    box.end = this.segments.length;
  }

  breakLine(): void {
    this.line++;
  }

  addSpace(): void {
    this.spaced = true;
  }

  add(raw: string, box: Box, style: Style): void {
    this.addPrinted(rawText(raw).printed, box, style);
  }

  addPrinted(printed: Printed, box: Box, style: Style): void {
    const { text, colons, spaceBefore, spaceAfter, isHint } = printed;
    if (spaceBefore) this.spaced = true;
    if (!text) return;
    const index = this.segments.length;
    if (index >= LIMITS.segments) throw new LimitError(LIMITS.segments, 'texts in one page');
    this.colons += colons;
    if (this.colons > LIMITS.colons) throw new LimitError(LIMITS.colons, 'colons in one page');
    const { emphasis, heading, control, term, link, badge, href } = style;
    const furniture = style.furniture || isHint;
    const { line, spaced } = this;
    this.segments.push({
      index,
      text,
      printed,
      box,
      line,
      spaced,
      emphasis,
      heading,
      control,
      term,
      link,
      badge,
      href,
      beforeBlank: false,
      furniture,
      margin: false,
      hidden: false,
      editable: false,
    });
    this.spaced = spaceAfter;
  }

  /** Notes an empty form field after the last text. */
  addBlank(): void {
    const before = this.segments.slice(-3).findLast(({ text }) => !HINT.test(text));
    if (before) before.beforeBlank = true;
  }

  /** Takes segments out, and keeps each box's range right. */
  remove(unwanted: Set<Segment>): void {
    if (unwanted.size === 0) return;
    const kept: Segment[] = [];
    const keptBefore = this.segments.map((segment) => {
      segment.index = kept.length;
      if (!unwanted.has(segment)) kept.push(segment);
      return segment.index;
    });
    for (const box of this.boxes) {
      box.start = keptBefore[box.start] ?? kept.length;
      box.end = keptBefore[box.end] ?? kept.length;
    }
    this.segments = kept;
  }
}
