import { load } from 'cheerio/slim';
import { decodePage } from '../../extraction/read/decode.js';
import type { Input } from '../../extraction/read/page.js';
import { isUrl, sha256 } from '../../model/text.js';
import { FetchError, tooLarge } from '../http/http.js';
import { type CrawlSettings, MAX_BYTES } from '../source.js';
import { type AddressRules, identityOf, NO_RULES } from './address.js';
import { type HtmlDocument, openHtml, spacedText } from './html-document.js';
import { saysNext } from './pager.js';
import { isSameSeries, jsonLinks, type PartLink, pagerLinks, pagingOf, partLinks } from './part-links.js';
import { withoutCounters } from './row.js';

const MAX_FOLLOW = 50;
/** No more links than this are noted, whatever a selector matches. */
const MOST_FILES = 1000;

export type WalkSettings = Partial<
  Pick<CrawlSettings, 'follow' | 'attachments' | 'maxFollow' | 'maxBytes' | 'browser'>
> & {
  encoding?: string | undefined;
  rules?: AddressRules;
};

/** How far the way through one notice's pages has come. It is plain data, so that another process can go on. */
export interface Walk {
  pages: PartLink[];
  files: PartLink[];
  /** The links that have been met, and a digest of each page's text. */
  seen: string[];
  texts: string[];
  bytes: number;
}

export const newWalk = (): Walk => ({ pages: [], files: [], seen: [], texts: [], bytes: 0 });

/** What varies between the links of a list, such as the page to go back to, may tell a notice's pages apart. */
function identity({ request: { url, post }, title }: PartLink, { volatile, anyCase }: AddressRules = NO_RULES): string {
  const tokens = volatile.filter((name) => !/page|tab|pos|offset|view/.test(name));
  const address = identityOf(url, { volatile: tokens, anyCase, fragments: false }) + (/#.*/.exec(url)?.[0] ?? '');
  const target = post && new URLSearchParams(post.body);
  return target ? `${address} ${target.get('__EVENTTARGET')} ${target.get('__EVENTARGUMENT')} ${title}` : address;
}

const turnsPage = ({ request, title }: PartLink): boolean =>
  saysNext(title) || /^[>›»]+$/.test(title ?? '') || /Page%24Next/.test(request.post?.body ?? '');

function documentOf(text: string, url: string): HtmlDocument {
  const isXml = /^\s*<\?xml/.test(text) && !/<html/i.test(text.slice(0, 2000));
  return isXml ? { $: load(text, { xml: true }), base: url } : openHtml(text, url);
}

/** Notes the links of one of a notice's pages, which was found at `uri`. Returns false for a page that has come before. */
export function notePage(walk: Walk, page: Input, settings: WalkSettings): boolean {
  const { follow, attachments, maxFollow = MAX_FOLLOW, maxBytes = MAX_BYTES, rules } = settings;
  const isFile = /^(?:%PDF-|PK)/.test(Buffer.from(page.bytes.subarray(0, 5)).toString('latin1'));
  const text = isFile ? '' : decodePage(page, settings.encoding);
  const isJson = /^\s*[[{]/.test(text.slice(0, 1000));
  const document = documentOf(isJson ? '' : text, page.uri);
  const shown = withoutCounters(spacedText(document.$.root()[0] as never)).replace(/\d:\d\d:\d\d|\s+/g, '');
  const digest = sha256(shown || page.bytes).slice(0, 16);
  if (walk.texts.includes(digest)) return false;
  walk.texts.push(digest);
  walk.bytes += page.bytes.length;
  if (walk.bytes > maxBytes) throw new FetchError(`its pages together are ${tooLarge(maxBytes).message}`);

  const seen = new Set(walk.seen).add(identity({ request: { url: page.uri } }, rules));
  const unseen = (links: PartLink[]): PartLink[] =>
    links.filter((link) => {
      // A button that posts "next" is the same on each page, and leads further each time.
      const key = identity(link, rules) + (link.request.post && turnsPage(link) ? digest : '');
      return !seen.has(key) && seen.add(key);
    });
  const linksOf = (selector: string | undefined, routes = false): PartLink[] =>
    !selector ? [] : isJson ? jsonLinks(text, selector, page) : partLinks(document, selector, routes);
  // A file that both selectors match is no page.
  walk.files.push(...unseen(linksOf(attachments)).slice(0, MOST_FILES - walk.files.length));
  // On some portals, the number after `page=` is the notice's.
  const [own = ''] = seen;
  const isNumbered =
    pagingOf(own).number > 1 && isSameSeries(own, page.uri) && !/\/\/[^/]*\/.*\d/.test(pagingOf(own).series);
  const found = unseen([
    ...linksOf(follow, settings.browser),
    ...(follow && !isNumbered ? pagerLinks(document, page.uri, own) : []),
  ]);
  const scripted = found.find(({ request }) => !isUrl(request.url));
  if (scripted) throw new FetchError(`\`follow\` matches a link that is no web address: ${scripted.request.url}`);
  walk.seen = [...seen];

  // A table's pages are read in their order, before the next tab.
  const place = ({ request }: PartLink): number =>
    isSameSeries(request.url, page.uri) ? pagingOf(request.url).number : Number.MAX_SAFE_INTEGER;
  walk.pages = [...walk.pages, ...found].sort((a, b) => place(a) - place(b));
  if (Math.max(walk.texts.length - 1, found.length) > maxFollow)
    throw new FetchError(
      `it has more than ${maxFollow} further pages (maxFollow); \`follow\` may match links to other notices`,
    );
  return true;
}
