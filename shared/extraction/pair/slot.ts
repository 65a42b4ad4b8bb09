import { interned } from '../../model/memoize.js';
import { blockOf } from '../read/boxes.js';
import type { Chunk } from './chunk.js';

const PLACES = ['element', 'rest', 'inner', 'numbered', 'below', 'left', 'right', 'first', 'later'] as const;
const ENDS = ['', ':', '+'];

function placeOf({ start, number, segment, side }: Chunk): (typeof PLACES)[number] {
  if (start !== 'line') return start;
  if (number) return 'numbered';
  const block = blockOf(segment.box);
  if (block.start < segment.index) return 'below';
  if (side) return side > 0 ? 'left' : 'right';
  return block.parent?.start === segment.index ? 'first' : 'later';
}

/** A place in the markup. Texts in one slot tend to play one part, whatever they say. */
export function slotOf(chunk: Chunk): string {
  const { path, segment, mark, leads } = chunk;
  const place = placeOf(chunk);
  const end = mark === ':' ? 1 : leads ? 2 : 0;
  const at = (PLACES.indexOf(place) * ENDS.length + end) * 2 + (segment.emphasis ? 1 : 0);
  path.slots[at] ??= interned(`${path.tail} ${segment.emphasis ? 'bold ' : ''}${place}${ENDS[end]}`);
  return path.slots[at];
}

/** A wider slot: the element alone, wherever in it a text stands. */
export const styleOf = ({ path, side }: Chunk): string => path.styles[side + 1] as string;
