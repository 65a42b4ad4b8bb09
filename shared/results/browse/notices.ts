import type { NoticeItem } from './items.js';
import { type Page, type Paging, pageOf } from './paging.js';
import { Bindings, conditionOf, moneyOf, ranksBy, type Search, type Sort } from './search.js';
import type { Snapshot } from './snapshot.js';

export const NOTICE_FIELDS = `
  id: id, source: source_name, "procedure": procedure_key, type: type, status: status, title: title, reference: reference,
  country: country, publishedOn: published_on, deadline: deadline, cpv: coalesce(cpv, []),
  buyer: CASE WHEN buyer IS NOT NULL THEN {name: buyer, organisation: buyer_organisation} END,
  suppliers: suppliers, value: ${moneyOf('value')}, isEstimate: is_estimate, isCopy: is_copy`;

export const NOTICE_RANKS = ranksBy('published_on', 'value_eur', 'value_amount');

export function findNotices(snapshot: Snapshot, search: Search & Paging & { sort: Sort }): Promise<Page<NoticeItem>> {
  const bindings = new Bindings();
  const where = conditionOf(search, bindings);
  const listing = { view: 'summaries', item: `{${NOTICE_FIELDS}}`, rank: NOTICE_RANKS[search.sort], where };
  return pageOf(snapshot, { ...listing, keys: ['id', 'source_name'] }, bindings, search);
}

/** Two sources may hold a notice of one id. With no source, the first by name is taken. */
export async function findNotice(snapshot: Snapshot, id: string, source?: string): Promise<NoticeItem | undefined> {
  const [row] = await snapshot.rows<{ item: NoticeItem }>(
    `SELECT {${NOTICE_FIELDS}} AS item FROM summaries
    WHERE id = $id AND source_name = coalesce($source, source_name) ORDER BY source_name LIMIT 1`,
    { id, source: source ?? null },
  );
  return row?.item;
}

export async function idsByAddress(
  snapshot: Snapshot,
  source: string,
  uris: string[],
): Promise<Record<string, string>> {
  if (uris.length === 0) return {};
  const { bind, values } = new Bindings();
  const rows = await snapshot.rows<{ source: string; id: string }>(
    `SELECT source, id FROM cache.notices WHERE source_name = ${bind(source)} AND source IN (${uris.map(bind)})`,
    values,
  );
  return Object.fromEntries(rows.map((row) => [row.source, row.id]));
}

/** What there is to choose in the filters. */
export interface Choices {
  notices: number;
  sources: string[];
  countries: string[];
  currencies: string[];
}

export const NO_CHOICES: Choices = { notices: 0, sources: [], countries: [], currencies: [] };

export async function choicesOf(snapshot: Snapshot): Promise<Choices> {
  const all = (name: string): string =>
    `(SELECT coalesce(list(one ORDER BY one), []) FROM (SELECT DISTINCT ${name} AS one FROM cache.summaries WHERE one NOT NULL))`;
  const [choices] = await snapshot.rows<Choices>(
    `SELECT count(*) AS notices, ${all('source_name')} AS sources, ${all('country')} AS countries, ${all('value_currency')} AS currencies
    FROM cache.summaries`,
  );
  return choices ?? NO_CHOICES;
}
