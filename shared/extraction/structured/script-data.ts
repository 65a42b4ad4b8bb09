import { wordsOf } from '../../model/identifiers.js';
import { LimitError } from '../read/limits.js';
import type { Content } from '../read/page.js';
import { parseJson } from './json.js';
import { findNoticeList } from './notice-list.js';
import { contentOf } from './read-data.js';
import { textAt } from './select.js';
import { sketchJson } from './split/sketch.js';
import { type DataNode, descendantsOf, MalformedError, newNode } from './tree.js';

const SCRIPT = /<script\b([^<>]*)>/gi;
const STATE = /^\s*(?:window\.|(?:var|let|const) )?__\w+__\s*=\s*(?=\{\s*")/;
/** What a site says of itself in JSON-LD, on every page. */
const SITE_TYPE =
  /^(?:Web(?:Site|Page)|BreadcrumbList|\w*Organization|Corporation|SiteNavigationElement|ImageObject|FAQPage)$/;
/** What a framework keeps beside a page's data. */
const MACHINERY =
  /^(?:build id|page|query|is fallback|gs?sp|gip|script loader|locales?|default locale|runtime config|.*i18 ?n.*|translations?|messages|menus?|nav\w*|footer|header|layout|seo|session|user)$/;
const FEWEST_VALUES = 4;
/** A year and a telephone number. */
const MOST_DIGITS_OF_A_SHELL = 20;

function scriptsOf(html: string): string[] {
  const found: string[] = [];
  const tags = new RegExp(SCRIPT);
  for (let tag = tags.exec(html); tag; tag = tags.exec(html)) {
    const end = html.indexOf('</', tags.lastIndex);
    const close = end < 0 ? -1 : html.slice(end).search(/<\/script/i);
    if (close < 0) break;
    const body = html.slice(tags.lastIndex, end + close);
    tags.lastIndex = end + close;
    const state = STATE.exec(body) && body.replace(STATE, '');
    if (/application\/(?:ld\+)?json/i.test(tag[1] as string)) found.push(body);
    else if (state) found.push(state.slice(0, sketchJson(state).end));
  }
  return found;
}

function prune(node: DataNode, depth = 0): DataNode {
  const isKept = (child: DataNode): boolean =>
    !MACHINERY.test(wordsOf(child.name)) &&
    !(depth === 0 && /^(?:@graph)?$/.test(child.name) && SITE_TYPE.test(textAt(child, '@type')));
  if (depth < 3) node.children = node.children.filter(isKept).map((child) => prune(child, depth + 1));
  return node;
}

function treeOf(json: string): DataNode[] {
  try {
    const root = parseJson(json);
    return SITE_TYPE.test(textAt(root, '@type')) ? [] : [prune(root)];
  } catch (error) {
    // A broken script is no reason to lose the page.
    if (error instanceof MalformedError || error instanceof LimitError) return [];
    throw error;
  }
}

const digitsIn = (texts: string[]): number => texts.reduce((sum, text) => sum + (text.match(/\d/g)?.length ?? 0), 0);

/**
 * The notice of a page that keeps it in a script: JSON-LD, `__NEXT_DATA__`, or a state such as `window.__STATE__`.
 * A page that prints its notice is read as it is printed, so the data counts only where the text has few of its figures.
 */
export function readScriptData(html: string, page: Content): Content | undefined {
  const trees = scriptsOf(html).flatMap(treeOf);
  const valuesOf = (tree: DataNode): string[] =>
    descendantsOf(tree).flatMap(({ text }) => (text && !text.includes('://') ? text : []));
  const [tree = newNode(undefined, '')] = trees.sort((a, b) => valuesOf(b).length - valuesOf(a).length);
  const values = valuesOf(tree);
  const printed = page.segments.filter(({ furniture, link }) => !furniture && !link).map(({ text }) => text);
  const isShell = digitsIn(printed) < Math.min(digitsIn(values) / 2, MOST_DIGITS_OF_A_SHELL);
  if (values.length < FEWEST_VALUES || !isShell) return undefined;
  if ((findNoticeList(tree)?.length ?? 1) !== 1) return undefined;
  return Object.assign(contentOf('json', tree).asContent('html'), { title: page.title, language: page.language });
}
