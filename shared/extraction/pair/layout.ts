import type { Segment } from '../read/page.js';
import type { Chunk } from './chunk.js';
import { columnRows } from './columns.js';
import { cutRuns } from './cut.js';
import type { Wordlist } from './model.js';
import { findRegions, type Region } from './regions.js';
import { markRows } from './rows.js';
import { runsOf } from './runs.js';
import { markTraits } from './setting.js';
import { isAside } from './wording.js';

/** A page before anything is decided. */
export interface Layout {
  chunks: Chunk[];
  /** Those that the dictionary does not ignore. */
  live: Chunk[];
  regions: Region[];
}

export function chunksOf(segments: Segment[], known: Wordlist): Chunk[] {
  const runs = runsOf(segments, known);
  markRows(runs);
  return cutRuns(runs, known);
}

/** A remark between a label and its field, or the code of a row that has a label and a value after it. */
function isHint({ start, text, segment }: Chunk, next: Chunk | undefined): boolean {
  if (start !== 'line' || !next) return false;
  if (next.segment.control) return isAside(text);
  const { tag, position, parent } = segment.box;
  return tag === 'th' && position === 0 && parent?.children === 3 && !next.segment.term && /^\p{Lu}{2}$/u.test(text);
}

export const layOut = (segments: Segment[], known: Wordlist, title?: string): Layout =>
  layOutChunks(chunksOf(segments, known), known, title);

export function layOutChunks(chunks: Chunk[], known: Wordlist, title = ''): Layout {
  let fresh = false;
  const live = chunks.filter((chunk, at) => {
    if (isHint(chunk, chunks[at + 1])) return false;
    if (!known.isIgnored(chunk)) {
      chunk.fresh = fresh;
      fresh = false;
      return true;
    }
    chunk.role = 'ignored';
    // An ignored label takes its value with it. Any other ignored text may stand between a label and its value.
    fresh ||= chunk.start === 'line' && (chunk.mark !== '' || chunk.lean > 0 || !chunks[at - 1]?.mark);
    return false;
  });
  markTraits(live, title);
  return { chunks, live, regions: findRegions(live) };
}

/** The column tables among a page's regions, and the chunks that are left to be read in their order. */
export function takeTables({ live, regions }: Layout, isDown: (region: Region) => boolean): [Region[], Chunk[]] {
  const taken = new Set<Chunk>();
  const tables = regions.filter((region) => {
    if (taken.has(region.rows[0].cells[0].chunks[0]) || !isDown(region)) return false;
    for (const { cells } of columnRows(region))
      for (const cell of cells) for (const chunk of cell.chunks) taken.add(chunk);
    return true;
  });
  if (tables.length === 0) return [tables, live];
  const rest = live.filter((chunk, at) => {
    if (taken.has(live[at - 1] as Chunk)) chunk.fresh = true;
    return !taken.has(chunk);
  });
  return [tables, rest];
}
