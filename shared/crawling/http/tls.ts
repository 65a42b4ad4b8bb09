import { constants, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { isIP, type Socket } from 'node:net';
import { connect, createSecureContext, rootCertificates, type SecureContext, type TLSSocket } from 'node:tls';
import { ConfigError, codeOf, messageOf } from '../../model/errors.js';
import type { TlsSettings } from '../connection-settings.js';
import { FetchError } from './http.js';
import { bareHost } from './proxy.js';

const LEGACY = {
  minVersion: 'TLSv1',
  ciphers: 'DEFAULT:@SECLEVEL=0',
  secureOptions: constants.SSL_OP_LEGACY_SERVER_CONNECT,
} as const;

/** The certificates of a text, also where YAML has folded or indented their lines. */
function certificatesIn(text: string): string[] {
  return [...text.matchAll(/-----BEGIN CERTIFICATE-----([^-]*)-----END/g)].map(([, body = '']) =>
    new X509Certificate(Buffer.from(body, 'base64')).toString(),
  );
}

/** Naming any authority turns off Node's own, so they are named again. */
function authorities(added: string): string[] {
  const extra = process.env.NODE_EXTRA_CA_CERTS;
  const usual = [...rootCertificates, ...(extra && existsSync(extra) ? [readFileSync(extra, 'utf8')] : [])];
  try {
    return [...usual, ...certificatesIn(added)];
  } catch (cause) {
    throw new ConfigError('source.yaml: the certificate under `tls.ca` is damaged; paste it again', { cause });
  }
}

export const contextOf = ({ ca, legacy }: TlsSettings): SecureContext =>
  createSecureContext({ ...(ca && { ca: authorities(ca) }), ...(legacy && LEGACY) });

const digitsOf = (pin: string): string => pin.replace(/[: ]/g, '').slice(-64).toLowerCase();

const TOO_OLD =
  /unsupported.protocol|protocol.version|legacy.renegotiation|key.too.small|handshake.failure|insufficient.security|signature.type|legacy.sigalg|no.cipher/i;

function handshakeFailure(error: unknown, { host }: URL, { legacy }: TlsSettings): FetchError {
  const cause = `${codeOf(error)} ${messageOf(error)}`;
  const remedy = legacy ? '' : '; allow that with `tls: { legacy: true }`';
  if (/wrong.version.number|packet.length.too.long/i.test(cause))
    return new FetchError(`${host} does not speak TLS; check its port, or try http://`, { setup: true });
  if (TOO_OLD.test(cause))
    return new FetchError(`${host} offers only ${legacy ? 'TLS that Node lacks' : 'old or weak TLS'}${remedy}`, {
      setup: true,
    });
  // Some old servers just hang up, and so do busy ones.
  const guess = remedy && `; if it always is, the portal may have old TLS${remedy}`;
  return new FetchError(`the connection was cut while TLS was set up${guess}`, { transient: true });
}

/** What is wrong with a certificate that failed its check, and what to do about it. */
function faultOf(socket: TLSSocket): string {
  const { fingerprint256, infoAccess, valid_from, valid_to, subjectaltname, subject } = socket.getPeerCertificate();
  const pin = `if a browser shows this fingerprint too, accept it with \`tls: { pin: "${fingerprint256}" }\``;
  const code = String(socket.authorizationError);
  const issuer = infoAccess?.['CA Issuers - URI']?.[0];
  if (/^UNABLE_TO_(?:VERIFY_LEAF|GET_ISSUER)|IN_CHAIN/.test(code))
    return `lacks an intermediate certificate, or comes from an unknown authority; add its issuer's certificate${issuer ? ` (${issuer})` : ''} under \`tls.ca\`, or ${pin}`;
  if (code === 'DEPTH_ZERO_SELF_SIGNED_CERT') return `is self-signed; ${pin}`;
  if (/EXPIRED|NOT_YET/.test(code))
    return `has expired or is not yet valid (it is for ${valid_from} to ${valid_to}); check this machine's clock, or ${pin}`;
  if (/ALTNAME/.test(code))
    return `is for another name (${(subjectaltname ?? String(subject?.CN)).slice(0, 200)}); use that name, or ${pin}`;
  return `fails its check (${code}); a weak one needs \`tls: { legacy: true }\`, or ${pin}`;
}

export interface Trust {
  settings: TlsSettings;
  context: SecureContext;
  /** The host that has to show a pinned certificate, if there is one. */
  home?: string | undefined;
}

/**
 * Sets up TLS on a connection. The certificate is judged here, before any request is sent, so that a refusal can
 * describe it. No session is resumed, because the server would then show none.
 */
export async function secure(plain: Socket, target: URL, { settings, context, home }: Trust): Promise<TLSSocket> {
  const host = bareHost(target);
  const socket = connect({
    socket: plain,
    host,
    ...(!isIP(host) && { servername: host }),
    secureContext: context,
    ALPNProtocols: ['http/1.1'],
    rejectUnauthorized: false,
    ...(settings.legacy && { minDHSize: 512 }),
  });
  await once(socket, 'secureConnect').catch((error) => {
    throw error instanceof FetchError ? error : handshakeFailure(error, target, settings);
  });
  const pins = [settings.pin ?? []].flat().map(digitsOf);
  const shown = pins.length > 0 ? (socket.getPeerCertificate().fingerprint256 ?? '') : '';
  const needsPin = pins.length > 0 && target.host === home;
  if (pins.includes(digitsOf(shown)) || (socket.authorized && !needsPin)) return socket;
  const fault = needsPin
    ? `is not the pinned one; if the portal has renewed it and a browser shows this fingerprint too, set \`tls.pin\` to "${shown}"`
    : faultOf(socket);
  socket.destroy();
  throw new FetchError(`the certificate of ${target.host} ${fault}`, { setup: true });
}
