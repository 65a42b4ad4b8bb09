import type { Box, Page, Segment } from '../shared/extraction/read/page.js';
import { readPage } from '../shared/extraction/read/read.js';
import { spread } from '../shared/model/spread.js';
import type { AnsweredSet } from './corpus.js';

const PAGES = 2;

function cellOf({ box }: Segment): Box | undefined {
  let cell: Box | undefined = box;
  while (cell && cell.tag !== 'td' && cell.tag !== 'th') cell = cell.parent;
  return cell;
}

function gapBetween(last: Segment, next: Segment): string {
  if (last.line === next.line) return next.spaced ? ' ' : '';
  const [from, to] = [cellOf(last), cellOf(next)];
  return from && from !== to && from.parent === to?.parent ? '\t' : '\n';
}

function textOf({ segments }: Page): string {
  const linesWithText = new Set(segments.flatMap(({ link, line }) => (link ? [] : line)));
  const printed = segments.filter(
    (segment) => !segment.furniture && !segment.margin && !segment.hidden && linesWithText.has(segment.line),
  );
  return printed.map((next, at) => (at ? gapBetween(printed[at - 1] as Segment, next) : '') + next.text).join('');
}

/** Some pages of each HTML set as they would be printed, with no menus and no markup. Few real pages are plain text. */
export async function asPlainText(sets: AnsweredSet[]): Promise<AnsweredSet[]> {
  const copies: AnsweredSet[] = [];
  for (const set of sets) {
    const chosen = set.pages.filter(({ uri, format, warnings }) => set.truth[uri] && format === 'html' && !warnings[0]);
    const pages: Page[] = [];
    for (const page of spread(chosen, PAGES))
      pages.push(await readPage({ uri: page.uri, bytes: Buffer.from(textOf(page)) }));
    if (pages.length > 0) copies.push({ ...set, name: `${set.name} as text`, isMockup: true, isCopy: true, pages });
  }
  return copies;
}
