import { inventPage } from '../../demo/pages.js';
import { PORTALS } from '../../demo/portals.js';
import { seeded } from '../../demo/random.js';
import { renderList } from './lists.js';
import { WALLS } from './walls.js';

const DAY_MS = 24 * 3600_000;
export const dayAgo = (days) => new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10);

/** What a seed fixes about its portal. */
function inventTraits(seed) {
  const random = seeded(`traits ${seed}`);
  const paging = random.pick(['next', 'next', 'numbered', 'offset', 'postback', 'json', 'pager', 'sitemap']);
  const dated = paging !== 'sitemap' && random.chance(0.3);
  const newestFirst = random.chance(0.7);
  const total = paging === 'sitemap' ? 'none' : random.pick(['none', 'words', 'range']);
  const ties = total !== 'none' && random.chance(0.2);
  return {
    site: random.pick(Object.keys(PORTALS)),
    paging,
    dated,
    newestFirst,
    stopsAtKnown: newestFirst && !dated && !ties && paging !== 'sitemap' && random.chance(0.2),
    total,
    ties,
    pageSize: random.pick([5, 5, 10]),
    pastTheEnd: random.pick(['empty', 'message', 'last', '404']),
    volatile: random.pick(['', '', '', 'sid', 'token', 'cfid', 'cookieless', 'back', 'case']),
    etags: random.chance(0.5),
    notices: random.between(8, 26),
  };
}

/** A portal of invented notices that changes and misbehaves by a seed, and knows its own truth. */
export class SimulatedPortal {
  url = '';
  notices = [];
  /** What goes wrong in the current crawl. */
  trouble = {};
  /** The notices that were listed at each moment since `watch`. */
  steady = new Set();
  fetched = [];
  private requests = 0;
  private listRequests = 0;
  private visitor = 0;

  constructor(
    readonly seed,
    readonly traits = inventTraits(seed),
    readonly random = seeded(`events ${seed}`),
  ) {
    for (let at = traits.notices; at > 0; at--) this.publish(Math.floor((at * 12) / traits.notices));
  }

  get listed() {
    return this.notices.filter(({ withdrawn }) => !withdrawn);
  }

  publish(daysAgo = 0) {
    this.notices.push({ number: this.notices.length + 1, day: dayAgo(daysAgo), edits: 0, withdrawn: false });
  }

  withdraw() {
    if (this.listed.length < 4) return;
    const notice = this.random.pick(this.listed);
    notice.withdrawn = true;
    this.steady.delete(notice.number);
  }

  /** An edit shows in the notice's row too, so it is made where a daily crawl still looks. */
  edit() {
    const { dated, stopsAtKnown, pageSize } = this.traits;
    const seen = this.listed.filter(({ day }) => !dated || day >= dayAgo(2));
    if (seen.length > 0 && !stopsAtKnown) this.random.pick(seen.slice(-4 * pageSize)).edits++;
  }

  watch() {
    this.steady = new Set(this.listed.map(({ number }) => number));
  }

  beginCrawl(trouble = {}) {
    Object.assign(this, { trouble, requests: 0, listRequests: 0, fetched: [], visitor: this.visitor + 1 });
  }

  /** The page and the pairs of a notice after some edits. */
  version(number, edits) {
    const { html, truth } = inventPage(PORTALS[this.traits.site], number);
    const { title } = truth.notice;
    const edited = edits > 0 ? `${title} (${'I'.repeat(edits)})` : title;
    const pairs = truth.pairs.map(([label, value]) => [label, value === title ? edited : value]);
    return { html: html.replace(title, edited), title: edited, pairs };
  }

  linkTo({ number }, page) {
    const token = (salt) => `${seeded(`${this.seed} ${salt}`).between(1e9, 9e9).toString(16)}a1`;
    const path = `/notice/${number}`;
    const forms = {
      sid: `${path}?sid=${token(this.visitor)}`,
      token: `${path}?k=${token(`${this.visitor} ${this.requests} ${number}`)}`,
      cfid: `${path}?CFID=${this.visitor}&CFTOKEN=${token(this.visitor)}`,
      cookieless: `/(S(${token(this.visitor)}))${path}`,
      back: `${path}?returnUrl=${encodeURIComponent(`/list?page=${page}`)}&utm_campaign=${this.visitor}`,
      case: this.visitor % 2 ? path : path.toUpperCase(),
    };
    return forms[this.traits.volatile] ?? path;
  }

  /** Gives { status, headers, body }, or 'reset' to cut the connection. */
  answer(url, body, headers) {
    const { trouble, random } = this;
    this.requests++;
    if (url.pathname === '/robots.txt') return { status: 404 };
    if (this.requests >= (trouble.downFrom ?? Number.POSITIVE_INFINITY))
      return trouble.downAs ? { body: WALLS[trouble.downAs](this.requests) } : { status: 503 };
    if (random.chance(trouble.flaky ?? 0)) return random.pick([{ status: 503 }, { status: 429 }, 'reset']);
    const number = Number(/\/notice\/(\d+)/i.exec(url.pathname)?.[1]);
    if (number) return this.answerNotice(number, headers);
    const shift = trouble.shifts?.[++this.listRequests];
    if (shift === 'withdraw') this.withdraw();
    else for (let count = shift ?? 0; count > 0; count--) this.publish();
    return renderList(this, url, body);
  }

  private answerNotice(number, headers) {
    const { trouble, traits } = this;
    const notice = this.notices[number - 1];
    this.fetched.push(number);
    if (!notice || notice.withdrawn) return { status: 404 };
    if (seeded(`${this.seed} ${this.visitor} ${number}`).chance(trouble.walled ?? 0)) {
      if (trouble.wall === 'list') return renderList(this, new URL('/list', this.url), '');
      return { body: WALLS[trouble.wall](this.requests) };
    }
    const etag = `"${number}-${notice.edits}"`;
    if (traits.etags && headers['if-none-match'] === etag) return { status: 304 };
    const body = this.version(number, notice.edits).html.replace('</body>', `<!-- request ${this.requests} --></body>`);
    return { body, headers: traits.etags ? { etag } : {} };
  }
}
