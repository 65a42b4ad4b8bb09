import type { Look } from './html-style.js';
import type { Tag } from './html-tags.js';
import type { Box, Segment } from './page.js';

const TYPED = /^(?:text|password|search|email)?$/i;
/** A part that holds more of the page than this is the content, whatever it is called. */
const MOST_OF_PAGE = 0.4;
const NEARLY_ALL = 0.7;

/** Collects the parts of a page that stand around its content, while it is walked. */
export class Surroundings {
  private readonly mains: Box[] = [];
  private readonly furniture: Box[] = [];
  private readonly parts = { margin: [] as Box[], hidden: [] as Box[], editable: [] as Box[] };
  private hasBlankField = false;

  /** Takes an element once all that it holds has been read. */
  note({ name, attribs }: Tag, look: Look, box: Box): void {
    if (name === 'input') {
      const locked = attribs.readonly !== undefined || attribs.disabled !== undefined;
      this.hasBlankField ||= !locked && !attribs.value && TYPED.test(attribs.type ?? '');
    } else if (name === 'form') {
      if (this.hasBlankField) this.parts.editable.push(box);
      this.hasBlankField = false;
    }
    if (box.end === box.start) return;
    if (look.isMain) this.mains.push(box);
    if (look.isHidden) this.parts.hidden.push(box);
    if (look.isMargin) this.parts.margin.push(box);
  }

  noteFurniture(box: Box): void {
    this.furniture.push(box);
  }

  /** A notice may be shown in a dialog, or follow a menu whose end tag is missing. */
  private freeContent(segments: Segment[]): void {
    const texts = (some: Segment[]): number => some.filter(({ link, text }) => !link && text.length > 1).length;
    for (const { start, end } of this.furniture) {
      const own = end - start > MOST_OF_PAGE * segments.length ? segments.slice(start, end) : [];
      if (own.length === 0 || texts(own) < NEARLY_ALL * texts(segments)) continue;
      for (const segment of own) segment.furniture = segment.link;
    }
  }

  mark(segments: Segment[]): void {
    this.freeContent(segments);
    for (const part of ['margin', 'hidden', 'editable'] as const) {
      // Outer boxes come after the boxes in them, so each segment is marked once.
      let marked = segments.length;
      for (const { start, end } of this.parts[part].toReversed()) {
        if (end - start > MOST_OF_PAGE * segments.length) continue;
        for (let at = start; at < Math.min(end, marked); at++) (segments[at] as Segment)[part] = true;
        marked = Math.min(marked, start);
      }
    }
    const filled = this.mains.filter(({ start, end }) => end > start);
    if (filled.length === 0) return;
    const start = filled.reduce((least, main) => Math.min(least, main.start), segments.length);
    const end = (filled.at(-1) as Box).end;
    for (const segment of segments) segment.furniture ||= segment.index < start || segment.index >= end;
  }
}
