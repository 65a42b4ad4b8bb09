import { isIP } from 'node:net';
import {
  type ConnectionSettings,
  exchange,
  FetchError,
  type PortalRequest,
  type Reply,
  redirectOf,
  requireSuccess,
} from './http.js';

/** RFC 9309 asks for at least 500 KiB and five redirects, whatever the source allows its pages. */
const ROBOTS_LIMITS = { maxBytes: 512_000, maxRedirects: 5, truncate: true };

const isNamed = (url: string): boolean => {
  const { hostname } = new URL(url);
  return hostname.includes('.') && !isIP(hostname) && !/\.(?:localhost|local|internal)$/.test(hostname);
};

/** A portal on the open web may not send us to a bare address or a local name. */
const mayHostRobots = (origin: string, target: string): boolean => isNamed(target) || !isNamed(origin);

/**
 * An origin's robots.txt. A missing file allows everything, and a failing server nothing. Redirects are followed to
 * any host, but only the origin's own requests go through `send`, which adds the source's headers and cookies.
 */
export async function fetchRobots(
  origin: string,
  crawl: ConnectionSettings,
  send: (request: PortalRequest, limits: ConnectionSettings) => Promise<Reply>,
): Promise<string> {
  const limits = { ...crawl, ...ROBOTS_LIMITS };
  try {
    for (let request: PortalRequest = { url: `${origin}/robots.txt` }; ; ) {
      const isOwn = new URL(request.url).host === new URL(origin).host;
      if (!mayHostRobots(origin, request.url))
        throw new FetchError('it redirects to a local address', { transient: true });
      const reply = await (isOwn ? send(request, limits) : exchange(request, {}, limits));
      const next = redirectOf(request, reply, limits);
      if (!next) {
        requireSuccess(reply);
        return reply.bytes.toString('utf8', 0, limits.maxBytes);
      }
      request = next;
    }
  } catch (error) {
    if (!(error instanceof FetchError) || error.detail.setup) throw error;
    if (error.detail.transient) throw new FetchError(`robots.txt cannot be read: ${error.message}`, error.detail);
    return '';
  }
}
