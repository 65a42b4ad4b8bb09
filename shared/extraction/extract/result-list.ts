import { flatMapped } from '../../model/lists.js';
import type { Piece } from '../pair/piece.js';
import { lettersOf } from '../read/letters.js';
import type { Box, Page, Segment } from '../read/page.js';

const MIN_ROWS = 3;
/** Fewer rows than this make a list only if they have dates or other figures. */
const MANY_ROWS = 10;
/** A notice with a table of documents or lots has at least this many values of its own beside the table. */
const OWN_VALUES = 4;

/** Where a link stands in its row, which is the same in all rows of a list. */
function placeOf(link: Box, row: Box): string {
  let place = row.tag;
  for (let box = link; box !== row; box = box.parent as Box)
    place += ` ${box.tag}${box.tag === 'td' ? box.column : ''}`;
  return place;
}

/** The runs of sibling boxes that have a link in the same place. */
function linkedRuns(links: Segment[]): Set<Box>[] {
  const runs = new Map<Box, Map<string, Set<Box>>>();
  for (const { box: link } of links) {
    for (let row = link; row.parent && link.depth - row.depth < 7; row = row.parent) {
      if (row.end - row.start < 3 || row.parent.children < MIN_ROWS) continue;
      const places = runs.get(row.parent) ?? new Map<string, Set<Box>>();
      const place = placeOf(link, row);
      runs.set(row.parent, places.set(place, (places.get(place) ?? new Set<Box>()).add(row)));
    }
  }
  return flatMapped([...runs.values()], (places) => [...places.values()]).filter(({ size }) => size >= MIN_ROWS);
}

function isWholePage(rows: Box[], { segments }: Page, pieces: Piece[]): boolean {
  const inside = new Uint8Array(segments.length);
  for (const { start, end } of rows) inside.fill(1, start, end);
  const hasFigure = ({ start, end }: Box): boolean =>
    segments.slice(start, end).some(({ text, link }) => !link && /\p{Nd}/u.test(text));
  if (rows.length < MANY_ROWS && rows.filter(hasFigure).length < 0.8 * rows.length) return false;
  const sizes = rows.map(({ start, end }) => end - start).sort((a, b) => a - b);
  // The sections of a notice differ in size, and the rows of a list hardly do.
  if ((sizes[Math.floor(sizes.length * 0.8)] as number) > 2 * (sizes[Math.floor(sizes.length * 0.2)] as number))
    return false;
  const plain = ({ furniture, link, control }: Segment): boolean => !furniture && !link && !control;
  const [within, beside] = [1, 0].map((side) =>
    segments.filter((one) => inside[one.index] === side && (side || plain(one))),
  );
  if (lettersOf(within as Segment[]) < lettersOf(beside as Segment[])) return false;
  const own = pieces.filter(({ role, segment }) => role === 'value' && !inside[segment.index] && plain(segment));
  const labels = pieces.filter(({ role, segment }) => role === 'label' && inside[segment.index] && !segment.link);
  const repeats = new Set(labels.map(({ text }) => text)).size <= Math.max(labels.length * 0.7, rows.length + 2);
  return repeats && new Set(own.map(({ pair }) => pair)).size < Math.max(OWN_VALUES, rows.length / 3);
}

const PAGE_SIZE =
  /(?:results|r[ée]sultats|resultados|risultati|treffer|ergebnisse)\s?(?:\/|per|par|por|pro)\s?(?:p[aá]g|seite)/i;
const RESULT_COUNT =
  /^(?:number of results|nombre de r[ée]sultats|n[úu]mero de resultados|anzahl (?:der )?(?:treffer|ergebnisse))/i;

/** A search that found one or two notices has no run of rows, but says what it is. */
const countsResults = ({ segments }: Page): boolean =>
  segments.some(({ text }) => RESULT_COUNT.test(text)) && segments.some(({ text }) => PAGE_SIZE.test(text));

/** Whether a page is a run of like rows, each with a link, and has next to nothing beside them. */
export function isResultList(page: Page, pieces: Piece[]): boolean {
  if (countsResults(page)) return true;
  // A tab's table of documents makes no list of results.
  const further = page.parts?.[1]?.start ?? Infinity;
  const links = page.segments.filter(
    ({ link, furniture, text, index }) => link && !furniture && index < further && !/@|^(?:www\.|http)/.test(text),
  );
  return links.length >= MIN_ROWS && linkedRuns(links).some((rows) => isWholePage([...rows], page, pieces));
}
