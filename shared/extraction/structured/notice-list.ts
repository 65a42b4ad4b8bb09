import { wordsOf } from '../../model/identifiers.js';
import { findStandards } from './standards/standards.js';
import { childrenByName, type DataNode, descendantsOf } from './tree.js';

/** Names that APIs and feeds give to their list of results. */
const LIST_NAME =
  /^(?:|entry|entries|data|docs|hits|rows?|value|content|features|list|@?graph|(?:\w+ )?(?:results?|records?|notices?|tenders?|releases?|opportunit\w+|procurements?)(?: data| list)?)$/;
/** Names of the lists within one notice. */
const PART_NAME =
  /\b(?:lot[sei]?s?|lotti|items?|awards?|bids?|doc\w+|attachments?|files?|parties|suppliers?|criteri\w+|links?)\b/;
/** What a response says of itself. */
const ABOUT_NAME =
  /^(?:meta.*|head(?:er)?|pag\w+.*|links?|param\w*|query|request|facets?.*|aggregations|publisher|licen[cs]e|status.*|message|msg|help|included|errors?|warnings?|columns|schema|copyright|generator)$/;
export const isAboutList = (name: string): boolean => ABOUT_NAME.test(wordsOf(name));
const MAX_DEPTH = 4;
const FEWEST_VALUES = 3;

export const isArrayItem = ({ step, name }: DataNode): boolean => /\/\d+$/.test(step ?? '') && step !== `/${name}`;

/** Words, as opposed to a number, a token, a time or an address. */
const isProse = ({ text }: DataNode): boolean => /\p{L}{2}.? \p{L}|\p{Lo}{4}/u.test(text.slice(0, 200));

function proseBeside(node: DataNode, items: Set<DataNode>): number {
  if (items.has(node) || isAboutList(node.name)) return 0;
  return node.children.reduce((sum, child) => sum + proseBeside(child, items), Number(isProse(node)));
}

const sizeOf = (node: DataNode): number =>
  node.children.reduce((sum, child) => sum + sizeOf(child), 1 + (node.attributes.length > 0 ? 1 : 0));

/** The runs of like-named siblings that no other run holds. */
function runsUnder(node: DataNode, depth: number): DataNode[][] {
  return [...childrenByName(node.children).values()].flatMap((run) => {
    const [one] = run as [DataNode];
    if (run.length > 1 || isArrayItem(one)) return [run];
    return depth < MAX_DEPTH ? runsUnder(one, depth + 1) : [];
  });
}

/** A file may list its contracts and its concessions side by side. */
function isAlike(one: DataNode, other: DataNode): boolean {
  const names = new Set(other.children.map(({ name }) => name));
  return (
    one === other ||
    (one.parent === other.parent &&
      one.children.filter(({ name }) => names.has(name)).length > Math.max(names.size / 2, 3))
  );
}

/** JSON may list its notices under their ids, and not in an array. */
function keyedItems({ children }: DataNode): DataNode[] | undefined {
  const [one, other] = children;
  const isKeyed =
    one?.step &&
    other &&
    isAlike(one, other) &&
    children.every((item) => /\d/.test(item.name) && !item.text && !isArrayItem(item));
  return isKeyed ? children : undefined;
}

/** An XML row may hold all its values as attributes. */
const valuesIn = (node: DataNode): number =>
  descendantsOf(node).length +
  (typeof node.attributes === 'string' ? node.attributes.split('=').length - 1 : node.attributes.length);

/**
 * The notices of a document that is a list of them; undefined where it is one notice. A list is the largest run of
 * siblings, where all around it is only an envelope: counts, links and tokens, but no title and no buyer.
 */
export function findNoticeList(root: DataNode, [standard] = findStandards(root)): DataNode[] | undefined {
  if (standard) {
    if (standard.node.parent === root && root.children.length === 1 && !isArrayItem(standard.node)) return undefined;
    for (let node: DataNode | undefined = standard.node; node?.parent; node = node.parent) {
      const { name } = node;
      // A package of XML may mix calls and awards, whose roots have different names.
      const run = node.parent.children.filter((other) => other.name === name || findStandards(other).length > 0);
      if (run.length > 1 || isArrayItem(node)) return run;
    }
    return undefined;
  }
  const [top] = root.children;
  const channel = top?.name === 'rss' ? top.children.find(({ name }) => name === 'channel') : undefined;
  if (channel) return channel.children.filter(({ name }) => name === 'item');
  if (top?.name === 'feed' && top.step === undefined) return top.children.filter(({ name }) => name === 'entry');
  if (top && top.name === '') return root.children;
  const keyed =
    keyedItems(root) ?? (root.children.length < 5 ? root.children.map(keyedItems).find(Boolean) : undefined);
  if (keyed && proseBeside(root, new Set(keyed)) === 0) return keyed;
  const sized = runsUnder(root, 0)
    .filter(([one]) => !isAboutList(one?.name ?? ''))
    .map((run) => ({ run, size: run.reduce((sum, item) => sum + sizeOf(item), 0) }));
  const { run, size } = sized.sort((a, b) => b.size - a.size)[0] ?? {};
  if (!run?.[0] || !size || !run.some((item) => valuesIn(item) >= FEWEST_VALUES)) return undefined;
  const name = wordsOf(run[0].name);
  const lists = sized.filter((other) => isAlike(other.run[0] as DataNode, run[0] as DataNode));
  const items = lists.flatMap((list) => list.run);
  const [prose, share] = [
    proseBeside(root, new Set(items)),
    lists.reduce((sum, list) => sum + list.size, 0) / sizeOf(root),
  ];
  if (LIST_NAME.test(name) && prose <= 2) return items;
  if (prose === 0) return share > 0.4 && (name.startsWith('item') || !PART_NAME.test(name)) ? items : undefined;
  // A file of open data may have a title of its own.
  return prose <= 2 && share > 0.9 && size / run.length > 8 && !PART_NAME.test(name) ? items : undefined;
}
