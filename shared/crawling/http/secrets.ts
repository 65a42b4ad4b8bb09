import { unescape as percentDecoded } from 'node:querystring';
import { ConfigError } from '../../model/errors.js';
import { memoize } from '../../model/memoize.js';
import { escapePattern } from '../../model/words.js';
import type { CrawlSettings } from '../source.js';

const VARIABLE = /\$\{(\w+)\}/g;
/** A shorter value may well stand in a notice by chance. */
const SHORTEST_SECRET = 8;
/** Not every variable is a secret: `lang=en` must stay in a page's links. */
const CREDENTIAL = /key|token|secret|pass|pw|auth|pin|sess|sig/i;

type Declared = Pick<CrawlSettings, 'headers' | 'cookies' | 'query' | 'proxy'>;

/** The variables of the environment that a source's headers, cookies, query and proxy name. */
export const secretNames = ({ headers, cookies, query = {}, proxy }: Declared): string[] =>
  [headers, cookies, query, { proxy: proxy || '' }]
    .flatMap(Object.values<string>)
    .flatMap((value) => [...value.matchAll(VARIABLE)].map(([, name]) => name as string));

function secret(name: string, user = 'source.yaml'): string {
  const value = process.env[name]?.trim();
  if (!value) throw new ConfigError(`${user} needs the environment variable ${name}, which is not set`);
  // Checked here, because the HTTP client's own error would quote the value.
  if (/[^\x20-\x7e]/.test(value)) throw new ConfigError(`the variable ${name} holds characters that no header may`);
  return value;
}

/** A text with its variables filled in. `user` is named if one is missing. */
export const withSecrets = (text: string, user?: string): string =>
  text.replace(VARIABLE, (_, name) => secret(name, user));

/** A proxy's address, where `host:port` means HTTP. Nothing if it is none. */
export function parseProxy(address: string): URL | undefined {
  const whole = address.includes('://') ? address : `http://${address}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  // A bare / or # in a password would make the user's name the host.
  const isWhole = url?.hostname && `${url.pathname}${url.search}${url.hash}`.length < 2;
  return isWhole && /^(?:https?|socks(?:5h?)?):$/.test(url.protocol) ? url : undefined;
}

export function ownProxyUrl(declared: string): URL {
  // A variable that is only the password may hold any character.
  const escaped = declared.replace(/(?<=:)\$\{(\w+)\}(?=@)/, (_, name) => encodeURIComponent(secret(name)));
  const url = parseProxy(withSecrets(escaped));
  if (url) return url;
  throw new ConfigError(
    'source.yaml: `proxy` gives no address such as http://USER:PASSWORD@HOST:PORT or socks5://HOST:PORT; write any @, / or # in a password as %40, %2F or %23',
  );
}

export const loginOf = ({ username, password }: URL): [user: string, password: string] | undefined =>
  username ? [percentDecoded(username), percentDecoded(password)] : undefined;

export interface Credentials {
  headers: Record<string, string>;
  cookies: string[];
  query: [name: string, value: string][];
}

/** Fails if a secret is missing, also the proxy's. */
export function credentialsOf(
  { headers, cookies, query = {}, proxy }: Declared,
  options: { secrets: boolean },
): Credentials {
  if (proxy) ownProxyUrl(proxy);
  const filled = (values: Record<string, string>): [string, string][] =>
    Object.entries(values)
      .filter(([, value]) => options.secrets || value.search(VARIABLE) < 0)
      .map(([name, value]) => [name, withSecrets(value)]);
  return {
    headers: Object.fromEntries(filled(headers).map(([name, value]) => [name.toLowerCase(), value])),
    cookies: filled(cookies).map(([name, value]) => `${name}=${value}`),
    query: filled(query),
  };
}

const ENTITIES: Record<string, string> = {
  '&': 'amp',
  '<': 'lt',
  '>': 'gt',
  '"': 'quot',
  "'": 'apos',
  '/': 'sol',
  '+': 'plus',
  '=': 'equals',
};

/** One character as URLs, HTML, JSON and scripts may write it, also one within another. */
function spellingsOf(character: string): string {
  const code = character.charCodeAt(0);
  const hex = code.toString(16).replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
  const names = [
    `#0{0,5}${code}`,
    `#[xX]0{0,5}${hex}`,
    ENTITIES[character] ?? (/\W/.test(character) ? '[a-z]{3,7}' : []),
  ];
  const escapes = [
    ...(character === ' ' ? ['%(?:25)?2[bB]'] : []),
    `%(?:25){0,2}${hex}`,
    `(?:&|\\\\u0026)(?:amp;)?(?:${names.flat().join('|')});`,
    `\\\\{1,4}(?:u00|x)${hex}`,
  ];
  const plain = /\w/.test(character)
    ? character
    : `\\\\{0,3}${/[ +]/.test(character) ? '[ +]' : escapePattern(character)}`;
  return `(?:${[...escapes, plain].join('|')})`;
}

/** Between its characters may stand a hint for a line break, or the zero byte of UTF-16. */
const patternOf = memoize((value) => {
  const base64 = Buffer.from(value).toString('base64').replace(/=+$/, '');
  const spelled = [value, base64].map((form) => [...form].map(spellingsOf).join('(?:\\0|<wbr ?/?>|&shy;)?'));
  return new RegExp(spelled.join('|'), 'g');
});

/** A careless proxy passes its login on to the portal. */
function secretValues(declared: Declared): string[] {
  const login = declared.proxy ? loginOf(ownProxyUrl(declared.proxy)) : undefined;
  return [...secretNames(declared).map((name) => secret(name)), ...(login ? [login.join(':'), login[1]] : [])];
}

/** A short credential is recognised by the name that stands before it, as in `key=a1b2`. */
const shortPatterns = ({ headers, cookies, query = {} }: Declared): RegExp[] =>
  [headers, cookies, query].flatMap(Object.entries<string>).flatMap(([name, value]) => {
    const isShort = [...value.matchAll(VARIABLE)].some(
      ([, variable = '']) => secret(variable).length < SHORTEST_SECRET,
    );
    if (!isShort || !CREDENTIAL.test(name + value)) return [];
    const before = `${escapePattern(name)}(?:\\W|%(?:25)?3D|&quot;|value){1,9}`;
    return new RegExp(`(?<=${before})(?:${patternOf(withSecrets(value)).source})(?![a-z\\d])`, 'gi');
  });

/** Some portals print the caller's key in their pages and addresses, which must not carry it into the store. */
export function redact(text: string, declared: Declared): string {
  const long = secretValues(declared).filter((value) => value.length >= SHORTEST_SECRET);
  return [...shortPatterns(declared), ...long.map(patternOf)].reduce(
    (clean, pattern) => clean.replace(pattern, (found) => [...'REDACTED'].join(found.includes('\0') ? '\0' : '')),
    text,
  );
}

export const withoutSecrets = (bytes: Buffer, declared: Declared): Buffer =>
  secretNames(declared).length > 0 ? Buffer.from(redact(bytes.toString('latin1'), declared), 'latin1') : bytes;
