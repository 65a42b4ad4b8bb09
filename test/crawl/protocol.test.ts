import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WARCParser } from 'warcio';
import { parseRobots } from '../../shared/crawling/http/robots.js';
import { redact } from '../../shared/crawling/http/secrets.js';
import { keysUnder } from '../../shared/crawling/stages/layout.js';
import { allText, gaps, noticePage, noticesAsked, redirect, startPortal, workspace } from '../support/portal.js';

describe('robots.txt', () => {
  const allows = (text, path, agents = ['tendersift/1']) =>
    parseRobots(text, agents).allows(`https://portal.example${path}`);

  test.each([
    ['/*?tx[id]=', '/a?tx[id]=7', '/a?tx=7'],
    ['/*?tx[id]=', '/a?tx%5bid%5D=7', '/tx[id]='],
    ['/%7Eold/', '/~old/1', '/old/1'],
    ['/~old/', '/%7eold/1', '/~Old/1'],
    ['/zakázka', '/zak%C3%A1zka/1', '/zakazka'],
    ['/a%2Fb', '/a%2fb', '/a/b'],
    ['/*.pdf$', '/a.pdf', '/a.pdf?x'],
    ['/star-%2A', '/star-*', '/star-s'],
    ['/notice\nAllow: /notice/open', '/notice/1', '/notice/open/1'],
  ])('"%s" forbids %s and not %s', (rule, forbidden, allowed) => {
    const text = `\ufeffUser-agent: *\r\nDisallow: ${rule} # why`;
    expect([allows(text, forbidden), allows(text, allowed)]).toEqual([false, true]);
  });

  test('groups of one name are joined, and hide the group for all', () => {
    const text =
      'User-agent: *\nDisallow: /\nUser-agent: Tendersift\nSitemap: /s\nUser-agent: b\nDisallow: /a\nUser-agent: tendersift/2\nDisallow: /b';
    expect(['/a', '/b', '/c'].map((path) => allows(text, path))).toEqual([false, false, true]);
  });

  test('any path is forbidden by itself', () => {
    fc.assert(
      fc.property(fc.webPath(), fc.string({ unit: 'grapheme' }), (start, rest) => {
        const { pathname } = new URL(`https://portal.example/x${start}${rest}`);
        return !allows(`User-agent: *\nDisallow: ${pathname}`, pathname) || pathname.endsWith('$');
      }),
      { seed: 1 },
    );
  });

  test.each(['CityBot/2.1', 'Mozilla/5.0 (compatible; CityBot/2.1)'])(
    "the group for the source's own name %s is obeyed",
    async (name) => {
      const portal = await startPortal({
        count: 4,
        answer: ({ path }) => (path === '/robots.txt' ? 'User-agent: citybot\nDisallow: /notice/2' : undefined),
      });
      await workspace(portal, { headers: { 'User-Agent': name } }).crawl();
      expect(noticesAsked(portal)).toEqual([1, 3, 4]);
    },
  );

  test("it is followed to another host, with `maxRedirects: 0` too, and without the source's headers", async () => {
    const other = await startPortal({ answer: () => 'User-agent: *\nDisallow: /notice/2' });
    const portal = await startPortal({
      count: 4,
      answer: ({ path }) => (path === '/robots.txt' ? redirect(`${other.url}/rules`) : undefined),
    });
    await workspace(portal, { maxRedirects: 0, cookies: { consent: 'yes' } }).crawl();
    expect([noticesAsked(portal), other.visits.map(({ headers }) => headers.cookie)]).toEqual([[1, 3, 4], [undefined]]);
  });
});

describe('secrets', () => {
  const numeric = (text) => text.replace(/\W/g, (mark) => `&#x${mark.charCodeAt(0).toString(16).toUpperCase()};`);
  const json = (text) => JSON.stringify(text).slice(1, -1).replaceAll('/', '\\/').replaceAll('=', '\\u003d');
  const form = (text) => String(new URLSearchParams({ a: text })).slice(2);
  const ESCAPES = [
    encodeURIComponent,
    numeric,
    json,
    form,
    (text) => form(form(text)),
    (text) => btoa(text).replace(/=+$/, ''),
  ];
  const declared = { headers: { 'X-Key': `$\{TEST_KEY}` }, cookies: {} };

  test('are blanked out in any escaped form', () => {
    onTestFinished(() => void vi.unstubAllEnvs());
    fc.assert(
      fc.property(fc.string({ minLength: 8 }), fc.constantFrom(String, ...ESCAPES), (text, escaped) => {
        vi.stubEnv('TEST_KEY', `k${text}y`);
        expect(redact(`<${escaped(`k${text}y`)}>`, declared)).toBe('<REDACTED>');
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('that are short are blanked out after their name, and nowhere else', () => {
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv('TEST_PIN', '4711').stubEnv('TEST_LANGUAGE', 'en');
    const short = { headers: {}, cookies: {}, query: { code: `$\{TEST_PIN}`, lang: `$\{TEST_LANGUAGE}` } };
    const page = (pin) =>
      `?code=${pin}&lang=en code%3D${pin} {"code": "${pin}"} <input name="code" value="${pin}"> 4711 EUR code=47110`;
    expect(redact(page('4711'), short)).toBe(page('REDACTED'));
  });

  test('reach no file and no export from a page or a redirect', async () => {
    const key = 'hush/hush+hush==';
    const answer = ({ notice, query }) => {
      if (notice === 2 && !query.has('key')) return redirect(`/notice/2?key=${form(key)}`);
      return notice
        ? noticePage(notice).replace('</dd>', ` ${ESCAPES.map((escaped) => escaped(key)).join(' ')}</dd>`)
        : undefined;
    };
    const site = workspace(await startPortal({ answer }), declared);
    expect((await site.command(['crawl', 'portal'], { TEST_KEY: key })).code).toBe(0);
    expect(allText(site.folder) + (await site.command(['export', 'portal', '--format', 'csv'])).stdout).not.toContain(
      'hush',
    );
  });
});

test.each(['America/New_York', 'Asia/Tokyo'])('Retry-After as an asctime date is in UTC, also in %s', async (TZ) => {
  const asctime = (time) =>
    time
      .toUTCString()
      .replace(
        /(\w+), (\d+) (\w+) (\d+) (\S+) GMT/,
        (_, weekday, day, month, year, clock) => `${weekday} ${month} ${day.replace(/^0/, ' ')} ${clock} ${year}`,
      );
  const refusal = (now) => ({
    status: 429,
    headers: { date: new Date(now).toUTCString(), 'retry-after': asctime(new Date(now + 1000)) },
  });
  const portal = await startPortal({
    count: 4,
    answer: ({ notice, time }) => (notice === 3 && time === 1 ? refusal(Date.now()) : undefined),
  });
  expect((await workspace(portal).command(['crawl', 'portal'], { TZ })).code).toBe(0);
  expect(gaps(portal.asked('/notice/3'))[0]).toBeGreaterThanOrEqual(995);
});

test('the archive has a redirect as a redirect, and the page where it was found', async () => {
  const answer = ({ notice, path }) =>
    notice === 2 ? redirect('/files/2/') : path === '/files/2/' ? noticePage(2) : undefined;
  const portal = await startPortal({ count: 4, answer });
  const site = workspace(portal);
  await site.crawl();
  const found = [];
  for await (const record of new WARCParser([
    readFileSync(join(site.store, (await keysUnder(site.engine.store, 'archive/'))[0])),
  ]))
    found.push([
      record.warcTargetURI.replace(portal.url, ''),
      record.httpHeaders.statusCode,
      record.httpHeaders.headers.get('location'),
    ]);
  expect(found.slice(1, 3)).toEqual([
    ['/notice/2', 302, `${portal.url}/files/2/`],
    ['/files/2/', 200, null],
  ]);
  expect((await site.records())[1].source.uri).toBe(`${portal.url}/notice/2`);
});
