import { DamagedError, parseStored } from '../../crawling/stages/layout.js';
import type { Store } from '../../crawling/stages/ports.js';
import type { StoredRecord } from '../../crawling/stages/records.js';
import { RECORD_FORMAT } from '../../model/record.js';
import { byCodeUnit } from '../../model/text.js';
import { ranking } from '../query/derive.js';
import type { NoticeItem } from './items.js';
import { NOTICE_RANKS } from './notices.js';
import { Bindings, conditionOf, type Search, type Sort } from './search.js';
import type { Snapshot, Values } from './snapshot.js';

/** So many records are held at once. A longer result comes in the order of the store, or each file would be read many times. */
const MOST_IN_ORDER = 5000;
const FILES_AT_ONCE = 8;

/** Where a notice's latest record lies. */
export interface Location {
  id: string;
  source: string;
  key: string;
  line: number;
  delistedAt: string | null;
}

/** `wanted` is a query of `id`, `source_name` and `rank`. */
function locate(snapshot: Snapshot, wanted: string, values: Values): Promise<Location[]> {
  const revisions =
    '(SELECT file, line, id, revision, fetched_at, version FROM cache.revisions SEMI JOIN wanted USING (id))';
  return snapshot.rows<Location>(
    `WITH wanted AS MATERIALIZED (${wanted}), ranked AS (${ranking(snapshot.preferred, revisions)})
    SELECT id, source_name AS source, key, line, delisted_at AS delistedAt
    FROM ranked JOIN wanted USING (source_name, id) JOIN cache.files USING (file, source_name)
    WHERE place = 1 ORDER BY rank NULLS LAST, id, source_name`,
    values,
  );
}

export async function locateItems(snapshot: Snapshot, items: Pick<NoticeItem, 'id' | 'source'>[]): Promise<Location[]> {
  const { bind, values } = new Bindings();
  const rows = items.map(({ id, source }, rank) => `(${bind(id)}, ${bind(source)}, ${rank})`);
  return rows.length > 0 ? locate(snapshot, `FROM (VALUES ${rows}) AS items(id, source_name, rank)`, values) : [];
}

/** The notices that a search finds, or all those of their procedures. */
export function locateFound(
  snapshot: Snapshot,
  search: Search & { sort: Sort },
  by: 'notice' | 'procedure',
): Promise<Location[]> {
  const bindings = new Bindings();
  const own = conditionOf(search, bindings);
  const where = by === 'notice' ? own : `procedure_key IN (SELECT procedure_key FROM summaries WHERE ${own})`;
  const wanted = `SELECT id, source_name, ${NOTICE_RANKS[search.sort]} AS rank FROM summaries WHERE ${where}`;
  return locate(snapshot, wanted, bindings.values);
}

async function readFrom(store: Store, key: string, locations: Location[]): Promise<[Location, StoredRecord][]> {
  const lines = new TextDecoder().decode(await store.get(key)).split('\n');
  return locations.map((location) => {
    const { id, line, delistedAt } = location;
    const isOwn = (text = ''): boolean => text.includes(`"id":${JSON.stringify(id)}`);
    // A rerun may have written the file again since.
    const text = isOwn(lines[line]) ? lines[line] : lines.find((other) => isOwn(other));
    if (!text) throw new DamagedError(key, `the record ${id} is no longer in this file; try again`);
    const record = parseStored<StoredRecord>(text, key, RECORD_FORMAT);
    return [location, delistedAt ? { ...record, delistedAt } : record];
  });
}

async function readInOrder(store: Store, locations: Location[]): Promise<StoredRecord[]> {
  const byFile = new Map<string, Location[]>();
  for (const location of locations) if (!byFile.get(location.key)?.push(location)) byFile.set(location.key, [location]);
  const [files, records] = [[...byFile], new Map<Location, StoredRecord>()];
  while (files.length > 0) {
    const read = await Promise.all(files.splice(0, FILES_AT_ONCE).map(([key, own]) => readFrom(store, key, own)));
    for (const [location, record] of read.flat()) records.set(location, record);
  }
  return locations.map((location) => records.get(location) as StoredRecord);
}

export async function* readLocated(store: Store, locations: Location[]): AsyncGenerator<[Location, StoredRecord]> {
  const isShort = locations.length <= MOST_IN_ORDER;
  const ordered = isShort ? locations : locations.toSorted((a, b) => byCodeUnit(a.key, b.key) || a.line - b.line);
  const size = isShort ? MOST_IN_ORDER : 500;
  for (let from = 0; from < ordered.length; from += size) {
    const some = ordered.slice(from, from + size);
    for (const [at, record] of (await readInOrder(store, some)).entries()) yield [some[at] as Location, record];
  }
}
