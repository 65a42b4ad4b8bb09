import { type ChildNode, Document, Element, type ParentNode, Text } from 'domhandler';
import type { HtmlElement, HtmlTree } from './html-tree.js';

function append(parent: ParentNode, child: ChildNode): void {
  child.parent = parent;
  child.prev = parent.children.at(-1) ?? null;
  if (child.prev) child.prev.next = child;
  parent.children.push(child);
}

/** A tree as cheerio queries it, and the node that stands for each of its elements. */
export function toDom({ root }: HtmlTree): { document: Document; nodes: Map<HtmlElement, Element> } {
  const nodes = new Map<HtmlElement, Element>();
  function fill(node: ParentNode, element: HtmlElement): void {
    for (let child = element.first; child; child = child.next) {
      if (child.textBefore.raw) append(node, new Text(child.textBefore.raw));
      const copy = new Element(child.tag.name, { ...child.tag.attribs } as Element['attribs']);
      append(node, copy);
      nodes.set(child, copy);
      fill(copy, child);
    }
    if (element.lastText.raw) append(node, new Text(element.lastText.raw));
  }
  const document = new Document([]);
  fill(document, root);
  return { document, nodes };
}
