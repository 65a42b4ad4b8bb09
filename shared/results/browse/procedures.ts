import type { AwardItem, ProcedureDetail, ProcedureItem } from './items.js';
import { NOTICE_FIELDS } from './notices.js';
import { type Page, type Paging, pageOf } from './paging.js';
import { Bindings, conditionOf, moneyOf, ranksBy, type Search, type Sort } from './search.js';
import type { Snapshot, Values } from './snapshot.js';

const FIELDS = `
  id: procedure_key, status: status, title: title, country: country, sources: source_names, noticeCount: notices,
  firstDay: first_day, lastDay: last_day, deadline: deadline, cpv: coalesce(cpv, []),
  buyer: CASE WHEN buyer_names[1] IS NOT NULL THEN {name: buyer_names[1], organisation: buyer_organisation} END,
  estimated: ${moneyOf('estimated')}, awarded: coalesce(${moneyOf('awarded')}, ${moneyOf('final')})`;

const RANKS = ranksBy(
  'last_day',
  'coalesce(awarded_eur, final_eur, estimated_eur)',
  'coalesce(awarded_amount, final_amount, estimated_amount)',
);

/** The procedures that have a notice which the search finds. */
export function findProcedures(
  snapshot: Snapshot,
  search: Search & Paging & { sort: Sort },
): Promise<Page<ProcedureItem>> {
  const bindings = new Bindings();
  const where = `procedure_key IN (SELECT procedure_key FROM summaries WHERE ${conditionOf(search, bindings)})`;
  const listing = { view: 'procedures', item: `{${FIELDS}}`, rank: RANKS[search.sort], keys: ['procedure_key'], where };
  return pageOf(snapshot, listing, bindings, search);
}

/** The awards that a query of the view `awards` chooses, in the order of its column `place`. */
export async function awardsOf(snapshot: Snapshot, chosen: string, values: Values): Promise<AwardItem[]> {
  return snapshot.rows<AwardItem>(
    `WITH chosen AS MATERIALIZED (${chosen}), winners AS (
      SELECT procedure_key, award, list({name: name, organisation: id} ORDER BY name, id) AS suppliers,
        any_value(${moneyOf('share')}) AS share
      FROM award_suppliers SEMI JOIN chosen USING (procedure_key, award) JOIN organisations ON id = organisation GROUP BY ALL
    )
    SELECT procedure_key AS "procedure", notice_id AS notice, source_name AS source, title, day, lot, bids,
      CASE WHEN name IS NOT NULL THEN {name: name, organisation: id} END AS buyer, coalesce(suppliers, []) AS suppliers,
      ${moneyOf('award')} AS value, same_value_as IS NOT NULL AS sharesValue,
      CASE WHEN share.amount IS DISTINCT FROM award_amount THEN share END AS share
    FROM chosen LEFT JOIN winners USING (procedure_key, award) LEFT JOIN organisations ON id = buyer_organisation ORDER BY place`,
    values,
  );
}

export async function findProcedure(snapshot: Snapshot, id: string): Promise<ProcedureDetail | undefined> {
  const own = 'WHERE procedure_key = $id';
  const [head] = await snapshot.rows<{ item: ProcedureDetail }>(
    `SELECT {${FIELDS}, description: description} AS item FROM procedures ${own}`,
    { id },
  );
  if (!head) return undefined;
  const steps = await snapshot.rows<{ item: ProcedureDetail['timeline'][number] }>(
    `SELECT {${NOTICE_FIELDS}, changes: coalesce(changed, []), joinedBy: coalesce(reasons, [])} AS item
    FROM (FROM summaries ${own}) JOIN (SELECT id, source_name, position FROM cache.notices ${own}) USING (id, source_name)
    LEFT JOIN (
      SELECT notice_id AS id, list({field: field, before: old_value, after: new_value} ORDER BY field) AS changed FROM changes ${own} GROUP BY id
    ) USING (id)
    LEFT JOIN (SELECT notice_id AS id, list(DISTINCT reason ORDER BY reason) AS reasons FROM joins ${own} GROUP BY id) USING (id)
    ORDER BY position`,
    { id },
  );
  const awards = await awardsOf(snapshot, `SELECT *, award AS place FROM awards ${own}`, { id });
  return { ...head.item, timeline: steps.map(({ item }) => item), awards };
}
