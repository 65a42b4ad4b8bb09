import type { Pair } from '../../model/record.js';
import { isUrl } from '../../model/text.js';
import { FILE } from '../interpret/documents.js';
import type { Layout } from '../interpret/page-reader.js';
import type { Piece } from '../pair/piece.js';
import { holds, sharedBox } from '../read/boxes.js';
import type { Box, Page, Segment } from '../read/page.js';

const LONGEST_REMARK = 30;
const NEAR_LEVELS = 2;

/** The address that a page's links are relative to, if a saved page tells it. */
const baseOf = ({ uri, base }: Page): string | undefined =>
  [base && (URL.parse(base, uri)?.href ?? base), uri].find((one) => one && isUrl(one));

/** A link's whole address, or as much of it as a saved page tells. Scripts and mail links lead to no document. */
function addressOf(href: string, from: string | undefined): string | undefined {
  const url = URL.parse(href, from)?.href;
  return url ? (isUrl(url) ? url : undefined) : href.startsWith('#') ? undefined : href.trim();
}

function remarksOf(pieces: readonly Piece[]): Map<number | undefined, string> {
  const remarks = new Map<number | undefined, string>();
  for (let at = 1; at < pieces.length; at++) {
    const [value, { role, text }] = [pieces[at - 1] as Piece, pieces[at] as Piece];
    if (
      value.role === 'value' &&
      (role === 'unpaired' || role === 'heading') &&
      text.length <= LONGEST_REMARK &&
      !text.endsWith(':')
    )
      remarks.set(value.pair, text);
  }
  return remarks;
}

/** For each pair whose value ends in badges or hidden texts after one that is neither, those texts. */
function badgesOf(pieces: readonly Piece[]): Map<number | undefined, string[]> {
  const badges = new Map<number | undefined, string[]>();
  let plain: number | undefined;
  for (const { role, pair, text, segment } of pieces) {
    if (role !== 'value') continue;
    if (segment.badge || segment.hidden) {
      if (pair === plain) badges.get(pair)?.push(text) ?? badges.set(pair, [text]);
    } else {
      plain = pair;
      if (badges.size > 0) badges.delete(pair);
    }
  }
  return badges;
}

const PAGE_FRAME = /foot|bottom|head|top\b|side|help|legal/i;

/** Whether a link outside the focus area stands beside it, as a list of files does, and not in the portal's frame. */
function standsBeside({ box }: Segment, area: Box): boolean {
  let around = box;
  for (; around.parent && !holds(around, area.start); around = around.parent)
    if (around.block && PAGE_FRAME.test(`${around.name} ${around.id}`)) return false;
  return area.depth - around.depth <= NEAR_LEVELS;
}

function linksOf(page: Page, pieces: readonly Piece[]): ReturnType<Layout['links']> {
  const links: ReturnType<Layout['links']> = [];
  const further = page.parts?.[1]?.start ?? page.segments.length;
  const base = baseOf(page);
  let [first, last]: (Segment | undefined)[] = [];
  for (const { segment, role, text, pair } of pieces) {
    if (role === 'outside' || role === 'ignored') continue;
    first ??= segment;
    if (segment.index < further) last = segment;
    const url = segment.href && addressOf(segment.href, base);
    if (url) links.push({ url, title: text, pair: role === 'value' ? pair : undefined });
  }
  if (!first || !last || page.format !== 'html') return links;
  // The focus area is learned from labels and values, so a list of files may lie outside it.
  let read: Set<Segment> | undefined;
  for (const segment of page.segments) {
    const { href, text, index, furniture, margin, hidden } = segment;
    if (!href || furniture || margin || hidden || !(FILE.test(href) || FILE.test(text))) continue;
    read ??= new Set(pieces.flatMap((piece) => (piece.role === 'outside' ? [] : piece.segment)));
    if (read.has(segment)) continue;
    const url = index < further && standsBeside(segment, sharedBox(first.box, last.index)) && addressOf(href, base);
    if (url) links.push({ url, title: text, pair: undefined });
  }
  return links;
}

/** What the interpreter needs of a page beyond its pairs. `starts` has the segment where each value starts. */
export function layoutOf(
  page: Page,
  pairs: readonly Pair[],
  pieces: readonly Piece[],
  starts: ReadonlyMap<Pair | undefined, Segment | undefined>,
): Layout {
  let remarks: Map<number | undefined, string> | undefined;
  let badges: Map<number | undefined, string[]> | undefined;
  return {
    withoutBadges(pair) {
      badges ??= badgesOf(pieces);
      return badges
        .get(pair)
        ?.reduceRight(
          (text, badge) => (text.endsWith(badge) ? text.slice(0, -badge.length).trimEnd() : text),
          (pairs[pair] as Pair).value,
        );
    },
    remarkAfter(pair) {
      remarks ??= remarksOf(pieces);
      return remarks.get(pair);
    },
    bond(first, second) {
      const [a, b] = [starts.get(pairs[first]), starts.get(pairs[second])];
      return a && b ? sharedBox(a.box, b.index).depth : Infinity;
    },
    links: () => linksOf(page, pieces),
  };
}
