import { blockOf, childTowards, holds, sharedBox } from '../read/boxes.js';
import type { Box } from '../read/page.js';
import type { Chunk } from './chunk.js';

const MAX_LEVELS = 8;
const MAX_HEADING_LENGTH = 300;
/** A label with a value of its own stands over no more than its neighbours, such as the rows of its table. */
const NEIGHBOURS = 2;

interface Level {
  heading: Chunk;
  hasValue: boolean;
  /** The box that it stands over; known once another label has followed it. */
  scope: Box | undefined;
  /** Its scope is its own value, so it stands over all that is in it. */
  encloses: boolean;
}

/** Below 0 if `a` stands above `b`, 0 if they are peers, above 0 if below; undefined if nothing says. */
function compareRank(a: Chunk, b: Chunk): number | undefined {
  if (a.number && b.number) return a.numberDepth - b.numberDepth;
  const [levelA, levelB] = [a.segment.heading, b.segment.heading];
  if (levelA && levelB) return levelA === levelB && a.number ? -1 : levelA - levelB;
  if (levelA || levelB) return levelA ? -1 : 1;
  if (a.number) return -1;
  if (b.number && !b.isItem) return 1;
  return a.segment.emphasis === b.segment.emphasis ? undefined : a.segment.emphasis ? -1 : 1;
}

function standsOver(level: Level, label: Chunk, hasValue: boolean): boolean {
  const { heading } = level;
  const { box } = heading.segment;
  // A second heading on its line says nothing of how far it reaches.
  if (!level.scope && !hasValue && heading.number && heading.last.line === label.segment.line) return true;
  level.scope ??= sharedBox(box, label.segment.index);
  if (!holds(level.scope, label.segment.index)) return false;
  if (level.encloses) return !label.segment.emphasis || !holds(level.scope, heading.segment.index);
  if (level.hasValue && blockOf(box).depth - level.scope.depth > NEIGHBOURS) return false;
  const rank = compareRank(heading, label);
  if (rank !== undefined) return rank < 0;
  // Set alike, a label with no value is an empty field, unless its colon or the dictionary tells it apart.
  return heading.path !== label.path || (hasValue && (heading.mark !== label.mark || heading.match?.heading === true));
}

/** Whether a label stands inside the value of the one before it, as an address does in the cell of a supplier. */
function isInside({ label: outer, value }: { label: Chunk; value: Chunk }, label: Chunk): Box | undefined {
  const shared = sharedBox(outer.last.box, value.segment.index);
  const cell = childTowards(shared, value.segment.box);
  if (cell !== shared && cell.block && cell.tag !== 'line' && holds(cell, label.segment.index)) return cell;
  const block = blockOf(shared);
  const outranks = outer.segment.emphasis && !label.segment.emphasis && block.start === outer.segment.index;
  return outranks && holds(block, label.segment.index) ? block : undefined;
}

/** A heading that recurs is one string, which is then quick to look up and to compare. */
export function headingText({ number, words, parts }: Chunk): string {
  const own = parts?.words === words ? parts : undefined;
  const text = own?.heading ?? (number + words).slice(0, MAX_HEADING_LENGTH);
  if (own) own.heading = text;
  return text;
}

/** The headings above each label, as a page is read from top to bottom. */
export class Outline {
  private levels: Level[] = [];
  private section: string[] = [];
  /** The last label, if it has a value and nothing says that it heads others. */
  private last: { label: Chunk; value: Chunk } | undefined;

  private open(level: Level): void {
    if (this.levels.length >= MAX_LEVELS) return;
    this.levels.push(level);
    this.section = [...this.section, headingText(level.heading)];
  }

  /** Gives the headings above the next label. */
  above(label: Chunk, hasValue = true): string[] {
    const cell = this.last && isInside(this.last, label);
    if (this.last && cell) this.open({ heading: this.last.label, hasValue: true, scope: cell, encloses: true });
    this.last = undefined;
    const { levels } = this;
    let kept = 0;
    while (kept < levels.length && standsOver(levels[kept] as Level, label, hasValue)) kept++;
    if (kept < levels.length) this.section = this.section.slice(0, kept);
    while (kept < levels.length) levels.pop();
    return this.section;
  }

  /** The same, for a label that may head those after it. `value` is the start of its value. */
  enter(label: Chunk, value: Chunk | undefined): string[] {
    const hasValue = value !== undefined;
    const above = this.above(label, hasValue);
    const ranked = label.segment.heading || (label.number && !label.isItem);
    if (ranked || !value) this.open({ heading: label, hasValue, scope: undefined, encloses: false });
    else this.last = { label, value };
    return above;
  }
}
