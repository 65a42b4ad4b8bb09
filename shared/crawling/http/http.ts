import { STATUS_CODES } from 'node:http';
import { pipeline, type Readable, type Transform } from 'node:stream';
import { constants, createBrotliDecompress, createUnzip } from 'node:zlib';
import manifest from '../../../package.json' with { type: 'json' };
import { ConfigError, codeOf, messageOf } from '../../model/errors.js';
import type { CrawlSettings, Limits } from '../source.js';
import { Body } from './body.js';

export const USER_AGENT = `tendersift/${manifest.version} (collects public procurement notices)`;

const USUAL_HEADERS = {
  'user-agent': USER_AGENT,
  accept: '*/*',
  'accept-language': '*',
  'accept-encoding': 'gzip, br',
};

/** As many as browsers take. */
export const MAX_HEADER_BYTES = 256 * 1024;

export type ConnectionSettings = Limits & Partial<Pick<CrawlSettings, 'start' | 'proxy' | 'tls'>>;

let connections: Promise<typeof import('./connection.js')> | undefined;

/** A body that trickles in may take this many timeouts in all. */
const SLOWEST_BODY = 4;

export interface PortalRequest {
  url: string;
  post?: { type: string; body: string };
  /** The redirects that led here. */
  via?: Redirect[];
  /** Makes it conditional: a page that has not changed is answered with 304 and no body. */
  validators?: Validators | undefined;
  /** It is a download, which no browser renders. */
  plain?: boolean | undefined;
  /** It is visited only for its cookies. */
  entrance?: boolean;
  /** It is a list in a browser. */
  list?: ListPosition;
}

/** How a browser gets from a list's address to one of its pages. */
export interface ListPosition {
  /** The number of the page at that address. */
  page: number;
  /** What is typed into the search form there. */
  fields?: Record<string, string> | undefined;
  /** How many times it then has to be clicked or scrolled on. */
  turns: number;
}

/** What a page's script posts need not be text. */
export type Outgoing = Omit<PortalRequest, 'post'> & { post?: { type: string; body: string | Buffer } | undefined };

export type Redirect = [from: string, status: number];

export interface Validators {
  etag?: string | undefined;
  modified?: string | undefined;
}

export interface Reply {
  url: string;
  status: number;
  headers: Headers;
  /** Only the start, if `file` has the whole. */
  bytes: Buffer;
  file?: string | undefined;
  via?: Redirect[] | undefined;
}

export class FetchError extends Error {
  override name = 'FetchError';

  constructor(
    reason: string,
    /** `transient`: another try may well succeed. `setup`: no request to this host will, until a setting is changed. */
    readonly detail: { transient?: boolean; setup?: boolean; status?: number; retryAfterMs?: number } = {},
  ) {
    super(reason);
  }
}

export const tooLarge = (limit: number): FetchError =>
  new FetchError(`larger than the limit of ${limit} bytes (maxBytes)`);

export const silence = (timeoutMs: number, proxy?: string): FetchError =>
  new FetchError(`no answer for ${timeoutMs / 1000} s${proxy ? ` through ${proxy}` : ''}`, { transient: true });

export const NETWORK_ERRORS: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: 'the connection was cut',
  UND_ERR_SOCKET: 'the connection was cut',
  UND_ERR_RES_CONTENT_LENGTH_MISMATCH: 'the connection was cut',
  ENOTFOUND: 'there is no such host',
};

// Like a browser, they accept a stream that lacks its last mark, and so also an empty one.
const unzip = (): Transform => createUnzip({ finishFlush: constants.Z_SYNC_FLUSH });
const DECODERS = new Map([
  ['gzip', unzip],
  ['x-gzip', unzip],
  ['deflate', unzip],
  ['br', () => createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH })],
]);

function unpacked(body: Readable, encoding: string | null): AsyncIterable<Uint8Array> {
  const decoder = DECODERS.get(encoding?.trim().toLowerCase() ?? '');
  // An error also ends the decoder, whose reader reports it.
  return decoder ? pipeline(body, decoder(), () => {}) : body;
}

/** One request and its answer, within the limits of time and size. Follows no redirect. */
export async function exchange(
  request: Outgoing,
  headers: Record<string, string>,
  limits: ConnectionSettings & { truncate?: boolean },
): Promise<Reply> {
  // Requests cost less with undici than with `fetch`, but it is slow to load.
  connections ??= import('./connection.js');
  const target = new URL(request.url);
  const connection = (await connections).connectionTo(target, limits);
  const { etag, modified } = request.validators ?? {};
  const abort = new AbortController();
  const quiet = setTimeout(() => abort.abort(silence(limits.timeoutMs)), limits.timeoutMs);
  const overall = setTimeout(
    () => abort.abort(new FetchError('the answer came too slowly', { transient: true })),
    limits.timeoutMs * SLOWEST_BODY,
  );
  const body = new Body(limits.spool);
  try {
    const { statusCode: status, ...response } = await connection.agent.request({
      origin: target.origin,
      path: connection.path,
      method: request.post ? 'POST' : 'GET',
      body: request.post?.body ?? null,
      headers: {
        ...USUAL_HEADERS,
        ...(request.post && { 'content-type': request.post.type }),
        ...(etag && { 'if-none-match': etag }),
        ...(modified && { 'if-modified-since': modified }),
        ...headers,
        ...connection.headers,
      },
      signal: abort.signal,
    });
    const received = new Headers();
    for (const [name, values = []] of Object.entries(response.headers))
      for (const value of [values].flat()) received.append(name, value);
    for await (const chunk of unpacked(response.body, received.get('content-encoding'))) {
      await body.add(chunk);
      if (body.size > limits.maxBytes) {
        if (limits.truncate) break;
        throw tooLarge(limits.maxBytes);
      }
      quiet.refresh();
    }
    // One common proxy answers a wrong password as a portal would.
    const isLogin = status === 407 || (status === 401 && /proxy/i.test(received.get('www-authenticate') ?? ''));
    if (isLogin && connection.refusal) throw connection.refusal();
    return { url: request.url, status, headers: received, ...body.content, via: request.via };
  } catch (error) {
    if (error instanceof FetchError || error instanceof ConfigError) throw error;
    const cause = (error as Error).cause ?? error;
    if (codeOf(cause) === 'UND_ERR_HEADERS_OVERFLOW')
      throw new FetchError(`its headers are larger than ${MAX_HEADER_BYTES / 1024} kB, which no browser takes either`);
    throw new FetchError(NETWORK_ERRORS[codeOf(cause) ?? ''] ?? messageOf(cause), { transient: true });
  } finally {
    clearTimeout(quiet);
    clearTimeout(overall);
    await body.close();
  }
}

/** The request that a redirect asks for, or nothing for any other answer. */
export function redirectOf<Request extends Outgoing>(
  request: Request,
  reply: Reply,
  limits: Pick<Limits, 'maxRedirects'>,
): Request | undefined {
  const location = reply.headers.get('location');
  if (![301, 302, 303, 307, 308].includes(reply.status) || location === null) return undefined;
  const via: Redirect[] = [...(request.via ?? []), [request.url, reply.status]];
  if (via.length > limits.maxRedirects) throw new FetchError(`more than ${limits.maxRedirects} redirects`);
  // Header bytes arrive as Latin-1, and browsers read this one as UTF-8.
  const url = resolveLink(Buffer.from(location, 'latin1').toString(), request.url);
  if (!url) throw new FetchError('redirects to something that is no web address');
  return { ...request, url, via, post: reply.status >= 307 ? request.post : undefined };
}

/** A link as an absolute web address without its fragment, or nothing for `javascript:`, `mailto:` and the like. */
export function resolveLink(link: string, base: string): string | undefined {
  if (!URL.canParse(link, base)) return undefined;
  const url = new URL(link, base);
  url.hash = url.username = url.password = '';
  return /^https?:$/.test(url.protocol) ? url.href : undefined;
}

/** HTTP dates are in UTC, but the asctime form does not say so. */
export const httpDate = (text: string | null): number =>
  Date.parse(text && /\d:\d\d \d{4}$/.test(text) ? `${text} GMT` : (text ?? ''));

/** A time of change within the answer's own second is left out, because a second change then would not show. */
export function validatorsOf({ headers }: Reply): Validators | undefined {
  const [etag, modified] = [headers.get('etag') ?? undefined, headers.get('last-modified')];
  const settled = modified && httpDate(headers.get('date')) > httpDate(modified);
  return etag || settled ? { etag, modified: settled ? modified : undefined } : undefined;
}

export function retryAfterMs(headers: Headers): number | undefined {
  const value = headers.get('retry-after') ?? '';
  if (/^\d+(?:\.\d+)?$/.test(value)) return Number(value) * 1000;
  // The portal's clock may differ from ours, so a date is measured against the portal's own.
  const wait = httpDate(value) - (httpDate(headers.get('date')) || Date.now());
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

export const BOT_CHECK =
  "the portal's firewall asks for a browser check or a captcha, which tendersift does not pass; ask its operator for access";

export function requireSuccess({ status, headers }: Reply): void {
  // AWS's firewall sends its challenge with status 202 and no body.
  if (headers.has('x-amzn-waf-action') && status !== 200) throw new FetchError(BOT_CHECK, { transient: true });
  if (headers.get('cf-mitigated') === 'challenge') throw new FetchError(BOT_CHECK, { transient: true });
  if (status >= 200 && status < 300) return;
  const transient = status >= 500 || status === 429 || status === 408;
  const reason = `HTTP ${status} ${STATUS_CODES[status] ?? ''}`.trim();
  throw new FetchError(reason, { transient, status, retryAfterMs: retryAfterMs(headers) });
}
