import { flatMapped } from '../../model/lists.js';
import { isPlainName, locate } from './html-locators.js';
import { parseHtml } from './html-parser.js';
import { segmentHtml } from './html-segments.js';
import { selectorOf } from './html-select.js';
import { type HtmlElement, type HtmlTree, textOf } from './html-tree.js';
import type { Content } from './page.js';
import { clean } from './raw-text.js';

export { isPlainName };

/** What the page says of itself, before its body. */
function headOf(elements: HtmlElement[]): Pick<Content, 'title' | 'language' | 'base'> {
  let [title, shared, language, base]: (string | undefined)[] = [];
  for (const element of elements) {
    const { name, attribs } = element.tag;
    if (name === 'html') language ||= (attribs.lang ?? attribs['xml:lang'])?.trim();
    else if (name === 'base') base ||= attribs.href;
    else if (name === 'meta' && attribs.property === 'og:title') shared ||= attribs.content?.trim();
    else if (name === 'title' && element.parent?.tag.name !== 'svg') title ||= textOf(element).trim();
  }
  return { title: clean(title || shared || '') || undefined, language: language || undefined, base };
}

export const readHtml = (html: string | Buffer): Content => readTree(parseHtml(html));

export function readTree(tree: HtmlTree): Content {
  const select = selectorOf(tree);
  const { title, language, base } = headOf(tree.elements);

  return {
    format: 'html',
    title,
    language,
    base,
    segments: segmentHtml(tree.root),
    select: (selector) => flatMapped(select(selector), ({ box }) => box),
    locate,
  };
}
