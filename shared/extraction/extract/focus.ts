import type { Box, Page, Segment } from '../read/page.js';
import type { Rescuer } from '../rescue/rescuer.js';

/** The boxes of the first selector that matches some text. */
export function selectFocus(page: Page, selectors: string[]): Box[] {
  const further = page.parts?.[1]?.start ?? Infinity;
  for (const selector of selectors) {
    const boxes = page.select(selector).filter(({ start, end }) => end > start && start < further);
    if (boxes.length > 0) return boxes;
  }
  return [];
}

export interface Area {
  /** The segments to pair. */
  segments: Segment[];
  dropped: Box[];
}

/** What lies in the focus area (a rule's, else the dictionary's, else the page), less furniture and what rules drop. */
export function focusArea(page: Page, selectors: string[], rescuer: Rescuer): Area {
  const { dropped, focus: ruled } = rescuer.before(page);
  const focus = ruled.length > 0 ? ruled : selectFocus(page, selectors);
  const chosen = new Uint8Array(page.segments.length).fill(focus.length > 0 ? 0 : 1);
  for (const { start, end } of focus) chosen.fill(1, start, end);
  // Further pages are cut down to their own content when they are joined.
  if (page.parts?.[1] && ruled.length === 0) chosen.fill(1, page.parts[1].start);
  for (const { start, end } of dropped) chosen.fill(0, start, end);
  const content = page.segments.filter(({ index, furniture }) => chosen[index] && !furniture);
  // A focus that a person put inside furniture, or a `nav` that was never closed.
  return { segments: content.length > 0 ? content : page.segments.filter(({ index }) => chosen[index]), dropped };
}
