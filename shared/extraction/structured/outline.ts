import { wordsOf } from '../../model/identifiers.js';
import { plainText } from './markup.js';
import { isArrayItem } from './notice-list.js';
import { asOneValue, discriminatorOf, isNoise, withUnit } from './outline-values.js';
import { type DataNode, TEXT, textOf, tidyLines } from './tree.js';
import { attributesOf } from './xml.js';

/** A value or a group of them, as a page would print it. */
export interface Entry {
  node: DataNode;
  /** The names down to it, without the envelope's, parted by slashes. */
  path: string;
  label: string;
  /** Empty for a group. */
  value: string;
  children: Entry[];
}

/** What responses wrap around a notice. Paths leave these out, so a notice has the same ones alone and in a list. */
const ENVELOPE =
  /^(?:|data|results?|response|records?|fields|attributes|properties|source|feed|entry|rss|channel|item|row|props|page props|graph)$/;
/** A party's id and address are read as those of the name above them. */
const NAME =
  /^(?:party |legal |official |company |full |vendor |supplier |organi.ation )?(?:name|nom|nome|nombre|naam|navn|namn|nimi|nazwa|nazov|nazev|naziv|denomina\w+(?: sociale?)?|(?:nome )?ra\w+ social\w?)$/;
const HAS_FIGURE = /^(?:\d{4}-\d\d-\d\d|\d+\.\d\d?$|[\d.]+ [A-Z]{3}\b)/;

/** Properties have no order of their own. A page has a name first, then its other values, its parties, and the rest. */
const rankOf = ({ label, value, children }: Entry): number =>
  value ? Number(!NAME.test(label)) : NAME.test(children[0]?.label ?? '') ? 2 : 3;

const holdsFigure = ({ value, children }: Entry): boolean => HAS_FIGURE.test(value) || children.some(holdsFigure);

/** A list of `{ name, value }` or of `<field name="…">` has its labels in its data. */
function namedValue(node: DataNode): [name: string, value: DataNode] | undefined {
  const parts = [...attributesOf(node), ...node.children];
  const name = parts.find(({ name, text }) => /^@?(?:name|key|label)$/i.test(name) && /^\p{L}.{0,80}$/u.test(text));
  const value = node.text ? node : parts.find(({ name }) => /^@?value$/i.test(name));
  return name && value && value.children.length === 0 && parts.length <= (node.text ? 1 : 2)
    ? [name.text, value]
    : undefined;
}

function partsOf(node: DataNode): [name: string, node: DataNode][] {
  const { children } = node;
  const parts = children.map((child, at): [string, DataNode] => {
    const isRepeated = children[at - 1]?.name === child.name || children[at + 1]?.name === child.name;
    return (isRepeated && namedValue(child)) || [child.name + discriminatorOf(child), child];
  });
  return [
    ...attributesOf(node).flatMap((one): [string, DataNode][] => (isNoise(one) ? [] : [[one.name, one]])),
    ...parts,
  ];
}

/** `EndDate` and the `EndTime` after it are one moment. */
function withTimesJoined(entries: Entry[]): Entry[] {
  return entries.filter(({ value }, at) => {
    const day = /^\d\d:\d\d(?::[\d.]+)?(?:Z|[+-][\d:]+)?$/.test(value) ? entries[at - 1] : undefined;
    if (!day || !/^\d{4}-\d\d-\d\d(?:Z|[+-][\d:]+)?$/.test(day.value)) return true;
    day.value = `${day.value.slice(0, 10)}T${value}`;
    return false;
  });
}

export interface OutlineOptions {
  /** Of texts in several languages, this one's is taken. */
  language: string | undefined;
  /** A part that is read in another way. */
  without: DataNode | undefined;
}

function entriesUnder(parent: DataNode, above: string, options: OutlineOptions): Entry[] {
  const entries: Entry[] = [];
  const counts = new Map<string, number>();
  for (const [name, node] of partsOf(parent)) {
    if (node === options.without || (name === TEXT && !node.text.trim())) continue;
    const label = wordsOf(name === TEXT ? parent.name : name);
    const path = name === TEXT || !name ? above : above ? `${above}/${name}` : name;
    const isMixed = node.children.some((child) => child.name === TEXT) && node.children.at(-1)?.step !== '';
    const isLeaf = node.children.length === 0 && (node.text !== '' || node.attributes.length === 0);
    const value = isLeaf ? withUnit(node) : isMixed ? textOf(node) : asOneValue(node, options.language);
    const isRoot = !parent.parent && node.step === undefined;
    if (value !== undefined) entries.push({ node, path, label, value: tidyLines(plainText(value)), children: [] });
    else if (!above && (isRoot || ENVELOPE.test(label)) && (isRoot || !isArrayItem(node) || !name)) {
      for (const entry of entriesUnder(node, '', options)) entries.push(entry);
    } else {
      const children = entriesUnder(node, path, options);
      const entry = { node, path, label, value: '', children };
      const [only] = children;
      counts.set(name, (counts.get(name) ?? 0) + 1);
      // The items of a list are numbered as lots are, unless they are only names, like the members of a consortium.
      if (isArrayItem(node) && holdsFigure(entry)) entry.label += ` ${counts.get(name)}`;
      const isWrapper = only?.value && children.length === 1 && node.children.length === 1 && entry.label === label;
      if (isWrapper)
        entries.push({
          ...only,
          label: label.endsWith(only.label)
            ? label
            : only.label.includes(label)
              ? only.label
              : `${label} ${only.label}`,
        });
      else if (only) entries.push(entry);
    }
  }
  const filled = withTimesJoined(entries.filter(({ value, children }) => value || children.length > 0));
  return above ? filled.sort((a, b) => rankOf(a) - rankOf(b)) : filled;
}

/** A notice's tree, without what is empty and with each amount and translated text as one value. */
export const outlineOf = (notice: DataNode, options: OutlineOptions): Entry[] => entriesUnder(notice, '', options);
