import { isUnspaced } from '../../model/words.js';
import { blockOf } from './boxes.js';
import type { Box, Segment } from './page.js';

const COLON = /[:：]/;
const TYPEFACES = new Set(['span', 'font', 'u', 'em', 'i']);

/** A word processor cuts a bold line into spans anywhere, even inside its number. */
function isCutLine(last: Segment, next: Segment): boolean {
  const [a, b] = [last.box, next.box];
  const twins = a.tag === 'span' && a.name === b.name && a.parent === b.parent && b.position === a.position + 1;
  return twins && last.emphasis && a.parent?.block === false && !last.text.endsWith(':');
}

/** Two of a word processor's runs that look the same. */
const areLikeRuns = (last: Segment, next: Segment, runs: Set<Box>): boolean =>
  runs.has(last.box) && runs.has(next.box) && last.emphasis === next.emphasis && last.link === next.link;

/** As in `<b>Pr</b>ice`. */
const isCutWord = (word: Segment, last: Segment, next: Segment): boolean =>
  (word.box.name === next.box.name || word.box.depth !== next.box.depth) &&
  /^\p{Ll}/u.test(next.text) &&
  /\p{L}/u.test(last.text.slice(-1));

const isTypeface = ({ box, link, term }: Segment): boolean =>
  !link && !term && (box.block || (TYPEFACES.has(box.tag) && !box.id && (box.name === box.tag || box.tag === 'em')));

/** Without spaces and small letters to go by, a text goes on through its typefaces in a paragraph or after a colon. */
const isCutPhrase = (word: Segment, last: Segment, next: Segment): boolean =>
  isTypeface(last) &&
  isTypeface(next) &&
  isUnspaced(word.text + next.text) &&
  !/[:：]$/.test(word.text) &&
  (COLON.test(word.text) ? !COLON.test(next.text) : blockOf(last.box).tag === 'p' && !word.emphasis);

/** Makes one segment of a text that markup has cut up only for its looks. The others become `unwanted`. */
export function joinCutTexts(segments: Segment[], runs: Set<Box>, unwanted: Set<Segment>): void {
  let word: Segment | undefined;
  for (const next of segments) {
    if (word?.line !== next.line || unwanted.has(word) || word.control || next.control) {
      word = next;
      continue;
    }
    const last = segments[next.index - 1] as Segment;
    if (
      isCutLine(last, next) ||
      areLikeRuns(last, next, runs) ||
      (!next.spaced && (isCutWord(word, last, next) || isCutPhrase(word, last, next)))
    ) {
      word.text += next.spaced ? ` ${next.text}` : next.text;
      unwanted.add(next);
    } else word = next;
  }
}
