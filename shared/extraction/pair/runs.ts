import { sharedBox } from '../read/boxes.js';
import type { Segment } from '../read/page.js';
import { type Chunk, newChunk, SAME_LINE } from './chunk.js';
import type { Wordlist } from './model.js';
import { numbers } from './numbering.js';
import { partsOf } from './parts.js';
import { pathOf } from './path.js';

const bondOf = (before: Segment | undefined, after: Segment | undefined): number =>
  !before || !after ? -1 : before.line === after.line ? SAME_LINE : sharedBox(before.box, after.index).depth;

const MAX_PARTS = 4;
const MAX_KNOWN_LENGTH = 150;

/** Whether a segment is only the number of the one after it. */
function isNumberOf(chunk: Chunk, next: Segment, bond: number): boolean {
  const { text } = chunk;
  if (text.length >= 20 || chunk.segment.control) return false;
  const binds = bond > chunk.bond || (bond < SAME_LINE && /^[IVX]/.test(text));
  return binds && partsOf(chunk, true).isNumber && numbers(text, next.text);
}

/** Whether a segment is no text of its own: a colon, or the next letter of a caption that is set one to a line. */
function isFragment({ last }: Chunk, next: Segment): boolean {
  if (next.text === ':' || next.text === '：') return true;
  if (last.box === next.box && last.text.length === 1 && /^\p{L}$/u.test(next.text) && /\p{L}/u.test(last.text))
    return true;
  if (last.line !== next.line || last.control || next.control) return false;
  const isCutPhrase = last.emphasis && next.emphasis && last.box.name === next.box.name && !/[:：]/.test(last.text);
  if (isCutPhrase && /^\p{Ll}/u.test(next.text)) return true;
  // In one box, only an image or an empty element stands between them.
  return last.box === next.box || (next.text.length < 4 && /^(?:=|[*.] ?:)$/.test(next.text));
}

/** The last segment of a known label that markup has cut up, from `at` on. */
function endOfKnownLabel(chunk: Chunk, segments: Segment[], at: number, known: Wordlist): number {
  let { text } = chunk;
  let end = -1;
  for (let part = at; part < at + MAX_PARTS && text.length < MAX_KNOWN_LENGTH && !text.includes(':'); part++) {
    const segment = segments[part];
    if (segment?.line !== chunk.last.line || segment.control || !/^[^:]*\p{L}/u.test(segment.text)) break;
    text += (segment.spaced ? ' ' : '') + segment.text;
    const colon = text.indexOf(':');
    if ((colon < 0 ? text.length : colon) < MAX_KNOWN_LENGTH && known.isLabel(colon < 0 ? text : text.slice(0, colon)))
      end = part;
  }
  return end;
}

/** One chunk for each segment, but a text takes in its number and its colon, and a known label its parts. */
export function runsOf(segments: Segment[], known: Wordlist): Chunk[] {
  const chunks: Chunk[] = [];
  let chunk: Chunk | undefined;
  let labelEnd = -1;
  for (let at = 0; at < segments.length; at++) {
    const segment = segments[at] as Segment;
    const bond = bondOf(chunk?.last, segment);
    const space = segment.spaced ? ' ' : '';
    if (chunk?.start === 'line' && bond === SAME_LINE && at > labelEnd && !chunk.last.control)
      labelEnd = endOfKnownLabel(chunk, segments, at, known);
    if (chunk && isNumberOf(chunk, segment, bond)) {
      chunk.text += ` ${segment.text}`;
      chunk.segment = chunk.last = segment;
      chunk.path = pathOf(segment.box);
    } else if (chunk && (at <= labelEnd || isFragment(chunk, segment))) {
      chunk.text += (chunk.last.box === segment.box ? ' ' : space) + segment.text;
      chunk.last = segment;
    } else if (chunk && bond === SAME_LINE && segment.text.startsWith(': ') && !/[:：]/.test(chunk.text)) {
      chunk.text += `${space}:`;
      chunk.lean = 1;
      chunk = newChunk(segment.text.slice(2), segment, 'element', ' ');
      chunks.push(chunk);
    } else {
      if (chunk) {
        chunk.lean = Math.sign(bond - chunk.bond);
        chunk.leads = bond === SAME_LINE;
      }
      chunk =
        bond === SAME_LINE
          ? newChunk(segment.text, segment, 'element', space)
          : newChunk(segment.text, segment, 'line', '\n');
      chunk.bond = bond;
      chunks.push(chunk);
    }
  }
  if (chunk) chunk.lean = -1;
  return chunks;
}
