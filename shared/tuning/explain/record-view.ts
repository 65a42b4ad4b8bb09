import type { NoticeRecord, Pair } from '../../model/record.js';
import { listFacts } from './facts.js';
import { plainWarning } from './names.js';
import type { Drawing, Explanation, PieceView } from './view.js';

/** Adds a table of labels and values to the end of a view. Gives the index that each pair then has. */
export function appendPairs(view: Explanation, pairs: Pair[], heading?: string): number[] {
  const { pieces } = view;
  const cell = (text: string, role: PieceView['role'], pair?: number): Drawing => ({
    tag: 'td',
    span: role === 'heading' ? 2 : 1,
    children: [pieces.push({ text, words: text, glue: '\n', role, pair }) - 1],
  });
  const headingOf = (pair?: Pair): string =>
    pair ? [pair.page ?? heading ?? [], pair.section].flat().join(' › ') : '';
  const rows: Drawing[] = [];
  const indexes = pairs.map((pair, at) => {
    const index = view.pairs.length;
    if (headingOf(pair) && headingOf(pair) !== headingOf(pairs[at - 1]))
      rows.push({ tag: 'tr', children: [cell(headingOf(pair), 'heading')] });
    rows.push({
      tag: 'tr',
      children: [cell(pair.label || pair.key, 'label', index), cell(pair.value, 'value', index)],
    });
    view.pairs.push({ ...pair, added: true, labelPiece: pieces.length - 2, valuePieces: [pieces.length - 1] });
    return index;
  });
  if (rows.length > 0) view.areas.push({ kind: 'focus', children: [{ tag: 'table', children: rows }] });
  return indexes;
}

/** Where each pair of a record is in a page's view. Those that it lacks, such as an attachment's, are added to it. */
function placePairs(view: Explanation, { pairs, evidence }: NoticeRecord): Map<number, number> {
  const nameOf = (pair?: Pair): string => `${pair?.page ?? view.uri} ${pair?.locator} ${pair?.value}`;
  const drawn = new Map(view.pairs.map((pair, at) => [nameOf(pair), at]));
  const cited = new Set(Object.values(evidence));
  const [places, lacking] = [new Map<number, number>(), [] as number[]];
  for (const [at, pair] of pairs.entries()) {
    const place = nameOf(view.pairs[at]) === nameOf(pair) ? at : drawn.get(nameOf(pair));
    if (place !== undefined) places.set(at, place);
    else if (cited.has(at)) lacking.push(at);
  }
  const added = appendPairs(
    view,
    lacking.map((at) => pairs[at] as Pair),
    'As stored',
  );
  for (const [at, place] of added.entries()) places.set(lacking[at] as number, place);
  return places;
}

/** A page's view with the facts of a record that may say more than the page, as one with attachments does. */
export function showRecord(view: Explanation, record: NoticeRecord, places = placePairs(view, record)): Explanation {
  const placed = <Item extends { pair?: number }>(one: Item): Item => ({ ...one, pair: places.get(one.pair ?? -1) });
  const warnings = record.warnings.map((one) => ({ ...one, message: plainWarning(one.message, record.customFields) }));
  return { ...view, facts: listFacts(record).map(placed), warnings: warnings.map(placed) };
}
