import { clean } from '../read/raw-text.js';

/** An XML element or attribute, or a JSON property. The items of an array are siblings with the array's name. */
export interface DataNode {
  /** Without its namespace prefix. An attribute's starts with `@`, and text between elements is `#text`. */
  name: string;
  text: string;
  parent: DataNode | undefined;
  children: DataNode[];
  /** In XML they stay as written until one is asked for, since few ever are. */
  attributes: DataNode[] | string;
  /** What it adds to its parent's locator. An element's is worked out when it is needed. */
  step: string | undefined;
  locator: string | undefined;
  /** In JSON, what the text does not show. A number's decimal mark is a point in every country. */
  literal: 'number' | 'null' | undefined;
}

/** The file is not well-formed. The reader adds its name. */
export class MalformedError extends Error {
  override name = 'MalformedError';
}

export const TEXT = '#text';

export function newNode(parent: DataNode | undefined, name: string, text = '', step?: string): DataNode {
  return { name, text, parent, children: [], attributes: '', step, locator: undefined, literal: undefined };
}

export function addChild(parent: DataNode, name: string, text?: string, step?: string): DataNode {
  const child = newNode(parent, name, text, step);
  parent.children.push(child);
  return child;
}

export const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** All text in a node. Each child is a line, unless it stands within running text. */
export function textOf(node: DataNode): string {
  if (node.children.length === 0) return node.text;
  return node.children.map(textOf).join(node.children.some(({ name }) => name === TEXT) ? '' : '\n');
}

export const oneLine = (text: string): string => clean(text.trim());

export const tidyLines = (text: string): string =>
  /[\r\n]/.test(text)
    ? text
        .split(/[\r\n]+/)
        .map(oneLine)
        .filter(Boolean)
        .join('\n')
    : oneLine(text);

function numberChildren(named: DataNode[], name: string): void {
  for (let at = 0; at < named.length; at++)
    (named[at] as DataNode).step ??= named.length > 1 ? `/${name}[${at + 1}]` : `/${name}`;
}

const FEW_CHILDREN = 100;

/** Among few children only those of one name get their steps. Among many all do, which keeps the work linear. */
function numberChildrenOf({ children }: DataNode, wanted: string): void {
  if (children.length <= FEW_CHILDREN)
    numberChildren(
      children.filter(({ name }) => name === wanted),
      wanted,
    );
  else for (const [name, named] of childrenByName(children)) numberChildren(named, name);
}

export function childrenByName(children: DataNode[]): Map<string, DataNode[]> {
  const byName = new Map<string, DataNode[]>();
  for (const child of children) byName.get(child.name)?.push(child) ?? byName.set(child.name, [child]);
  return byName;
}

/** Where a node stands: an XPath of local names in XML, and a JSON Pointer in JSON. */
export function locatorOf(node: DataNode): string {
  if (!node.parent) return '';
  if (node.step === undefined) numberChildrenOf(node.parent, node.name);
  node.locator ??= locatorOf(node.parent) + node.step;
  return node.locator;
}

/** The nodes under a node, in the file's order. */
export function descendantsOf(node: DataNode, found: DataNode[] = []): DataNode[] {
  for (const child of node.children) {
    found.push(child);
    descendantsOf(child, found);
  }
  return found;
}
