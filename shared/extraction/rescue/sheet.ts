import type { Pair } from '../../model/record.js';
import type { Piece } from '../pair/piece.js';
import type { Page, Segment } from '../read/page.js';

/** A printed line, or any other text that a rule looks at. */
export interface Line {
  text: string;
  /** Where it starts. */
  segment: Segment;
  /** Whether a label or a value stands on it. */
  paired?: boolean;
}

const LEAD_IN = 8;
/** Text that is further than this many pieces from any pair is under no heading. */
const MOST_UNPAIRED = 50;

const isRead = ({ role }: Piece): boolean => role !== 'outside' && role !== 'ignored';

/** The text of some segments, less the badges and buttons that end it. A badge that stands alone is the text. */
export function joinSegments(segments: readonly Segment[]): string {
  const end = segments.findLastIndex(({ badge }) => !badge) + 1 || segments.length;
  let text = '';
  let line = segments[0]?.line;
  for (const segment of segments.slice(0, end)) {
    if (text) text += segment.line !== line ? '\n' : segment.spaced ? ' ' : '';
    text += segment.text;
    line = segment.line;
  }
  return text;
}

/** The last of the items, which are in page order, that starts at or before a segment; -1 if none does. */
function lastUpTo(items: readonly { segment: Segment }[], index: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((items[middle] as Line).segment.index <= index) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** A paired page as rules see it: lines of text, each under its headings. Each view is made when a rule first needs it. */
export class Sheet {
  private allLines: Line[] | undefined;

  constructor(
    readonly page: Page,
    private readonly pairs: readonly Pair[],
    private readonly pieces: readonly Piece[],
  ) {}

  /** The lines of the focus area without those that are ignored, after the few that stand just above it. */
  get lines(): Line[] {
    if (this.allLines) return this.allLines;
    const lines: Line[] = [];
    let previous: Segment | undefined;
    for (const { text, segment, role } of this.leadIn().concat(this.pieces.filter(isRead))) {
      const line = previous?.line === segment.line && lines.at(-1);
      const paired = role === 'label' || role === 'value';
      if (line) {
        line.text += segment.spaced || segment === previous ? ` ${text}` : text;
        line.paired ||= paired;
      } else lines.push({ text, segment, paired });
      previous = segment;
    }
    this.allLines = lines;
    return lines;
  }

  /** The first segment of the focus area. */
  get start(): Segment | undefined {
    return this.pieces.find(isRead)?.segment;
  }

  /** A notice's number and date often stand above the element that holds its text. */
  private leadIn(): Piece[] {
    const end = this.start?.index ?? 0;
    const above = this.pieces.slice(0, Math.max(0, this.pieces.findIndex(isRead)));
    const dropped = new Set(above.filter(({ role }) => role === 'ignored').map(({ segment }) => segment));
    return this.page.segments
      .slice(Math.max(0, end - LEAD_IN), end)
      .filter((segment) => !segment.furniture && !dropped.has(segment))
      .map((segment) => ({ text: segment.text, segment, role: 'outside' }));
  }

  /** The number of the line where a segment stands. */
  lineOf(segment: Segment): number {
    return lastUpTo(this.lines, segment.index);
  }

  /** For each pair, the segment where its value starts. A pair that was carried from a result list has none. */
  valueStarts(): (Segment | undefined)[] {
    const starts: (Segment | undefined)[] = [];
    for (const { role, pair, segment } of this.pieces) {
      if (role === 'value' && pair !== undefined) starts[pair] ??= segment;
    }
    return starts;
  }

  /** The pair whose headings a segment has: the one before it, or the one after it where a heading came between. */
  pairAt({ index }: Segment): Pair | undefined {
    const { pieces } = this;
    let at = lastUpTo(pieces, index);
    const nearest = Math.max(0, at - MOST_UNPAIRED);
    while (at >= nearest && pieces[at]?.pair === undefined && pieces[at]?.role !== 'heading') at--;
    const piece = pieces.slice(Math.max(0, at), at + 2 * MOST_UNPAIRED).find(({ pair }) => pair !== undefined);
    return this.pairs[piece?.pair ?? -1];
  }
}
