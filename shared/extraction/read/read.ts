import { isAscii, isUtf8 } from 'node:buffer';
import { InputError } from '../../model/errors.js';
import type { Warning } from '../../model/record.js';
import { atOnce, type Steps } from '../../model/steps.js';
import { sha256 } from '../../model/text.js';
import { isBundle } from './bundle.js';
import { bufferOf, decodeAs, encodingOf } from './decode.js';
import { readHtml, readTree } from './html.js';
import { parseHtml } from './html-parser.js';
import { checkFileSize, LimitError } from './limits.js';
import { readLines, textLines } from './lines.js';
import type { Content, Input, Page } from './page.js';

export interface ReadOptions {
  /** Overrides what the page declares. Only a byte order mark ranks higher. */
  encoding?: string | undefined;
}

export const UNDECODABLE = 'undecodable-bytes';
const LOST_LETTER = '\ufffd';

const MARKUP = /<(?:!doctype html|html|head|body|div|p|table|tr|span|dl|ul|h[1-6]|br|main|section|b|form)[\s/>]/i;
/** How XML and JSON start, and how web pages do not. */
export const DATA_START =
  /^\s*(?:\{\s*["}]|\[\s*[[{\]]|(?:<\?[^>]*>\s*|<!--(?:[^-]|-(?!->))*-->\s*)*<(?!\?|!--|(?:!doctype )?html\b)[!\p{L}_])/iu;
const WEB_PAGE_START = /^(?:\xef\xbb\xbf)?\s*(?:<\?[^>]*>\s*|<!--(?:[^-]|-(?!->))*-->\s*)*<(?:!doctype )?html[\s/>]/i;
const JSON_SCRIPT = /(?<=application\/(?:ld\+)?)json["'][^<>]{0,200}>/y;
const STATE_SCRIPT = /__\s*=\s*\{\s*"/y;
/** A page that leaves its notice to a script prints only its menus. */
const SHELL_TEXTS = 150;
// biome-ignore lint/suspicious/noControlCharactersInRegex: no text holds these
const BINARY = /[\0-\x06]/;
const BINARY_REACH = 1024;

const OLD_OFFICE = '\xd0\xcf\x11\xe0';

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 8;

/** Whether a sticky pattern matches where some text stands. A pattern alone takes longer to search a whole page. */
function matchesAt(start: string, pattern: RegExp, text: string): boolean {
  for (let at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1)) {
    pattern.lastIndex = at;
    if (pattern.test(text)) return true;
  }
  return false;
}

const hasDataScript = (text: string): boolean =>
  matchesAt('json', JSON_SCRIPT, text) || matchesAt('__', STATE_SCRIPT, text);

/** A stray sign spoils no fact. */
const MOST_STRAY_BYTES = 24;

/** Read in a legacy charset, each byte of a UTF-8 letter becomes a letter of its own, so the text grows. */
const isMisdeclared = (bytes: Uint8Array, text: string): boolean =>
  !isAscii(bytes) && isUtf8(bytes) && Buffer.byteLength(text) > bytes.length + MOST_STRAY_BYTES;

function undecodedWarning(hasLostLetters: boolean): Warning[] {
  if (!hasLostLetters) return [];
  const message =
    'some bytes are not in the encoding that the page declares (or UTF-8), and read as \ufffd; ' +
    'name the right one with --encoding or `encoding:`, such as windows-1252';
  return [{ code: UNDECODABLE, message }];
}

function startsAsWebPage(utf8: Buffer): boolean {
  const start = utf8.toString('latin1', 0, 4 * BINARY_REACH);
  return WEB_PAGE_START.test(start) && !BINARY.test(start);
}

function readWebPage(utf8: Buffer, content = readHtml(utf8)): Content | Promise<Content> {
  if (content.segments.length >= SHELL_TEXTS || !hasDataScript(utf8.toString('latin1'))) return content;
  return import('../structured/script-data.js').then(
    ({ readScriptData }) => readScriptData(utf8.toString(), content) || content,
  );
}

/** Asking for a loaded module again takes as long as parsing a notice. */
let dataReader: typeof import('../structured/read-data.js') | undefined;

type Warned = [Content, Warning[]];

async function readPdfFile(input: Input): Promise<Warned> {
  const [{ readPdf }, { lostGlyphWarning, requireLegible }] = await Promise.all([
    import('./pdf.js'),
    import('./legible.js'),
  ]);
  const content = requireLegible(input.uri, await readPdf(input));
  return [content, lostGlyphWarning(content)];
}

function* contentInSteps(input: Input, { encoding }: ReadOptions): Steps<() => Promise<Warned>> {
  const { uri } = input;
  const bytes = bufferOf(input.bytes);
  checkFileSize(bytes.length);
  const start = bytes.toString('latin1', 0, 1024);
  // Before the look for a PDF, since a ZIP may hold one unpacked.
  if (isZip(bytes)) return async () => [await (await import('./office.js')).readOffice(input), []];
  if (start.includes('%PDF-')) return () => readPdfFile(input);
  if (start.startsWith(OLD_OFFICE))
    throw new InputError(uri, 'this is an Office file in the format of 2003, or one with a password; save it as DOCX');
  const charset = encodingOf(input, encoding);
  if (charset !== 'UTF-8' || !startsAsWebPage(bytes)) return () => readDecoded(input, charset, encoding);
  yield;
  // The parser of HTML reads UTF-8, and decodes only what it has not met before.
  const tree = parseHtml(bytes);
  yield;
  const content = readTree(tree);
  return async () => [
    await readWebPage(bytes, content),
    undecodedWarning(!isUtf8(bytes) || bytes.includes(LOST_LETTER)),
  ];
}

async function readDecoded({ uri, bytes }: Input, charset: string, encoding: string | undefined): Promise<Warned> {
  const text = decodeAs(bytes, charset);
  if (!/\S/.test(text)) throw new InputError(uri, 'the file is empty');
  if (BINARY.test(text.slice(0, BINARY_REACH))) {
    throw new InputError(
      uri,
      'this is a binary file, not HTML, text, PDF or DOCX (if it is UTF-16, pass --encoding utf-16le)',
    );
  }
  if (!encoding && charset !== 'UTF-8' && isMisdeclared(bytes, text))
    throw new InputError(
      uri,
      'it declares another charset, but its bytes are UTF-8; read it with --encoding utf-8, or `encoding: utf-8`',
    );
  const warnings = undecodedWarning(text.includes(LOST_LETTER));
  if (DATA_START.test(text.slice(0, 16_384))) {
    dataReader ??= await import('../structured/read-data.js');
    const data = dataReader.readData(uri, text);
    if (data) return [data, warnings];
  }
  const content = MARKUP.test(text) ? await readWebPage(Buffer.from(text)) : readLines(textLines(text), 'text');
  return [content, warnings];
}

const blamed = ({ uri }: Input, cause: unknown): unknown =>
  cause instanceof LimitError ? new InputError(uri, cause.message, { cause }) : cause;

async function pageOf(input: Input, readRest: () => Promise<Warned>): Promise<Page> {
  try {
    const [content, warnings] = await readRest();
    // No copy is made, because data works out its segments only when they are asked for.
    return Object.assign(content, { uri: input.uri, sha256: sha256(input.bytes), within: input.within, warnings });
  } catch (cause) {
    throw blamed(input, cause);
  }
}

/** Takes the steps of `readPage` that need not wait for anything, and gives the function that does the rest. */
export function* readInSteps(input: Input, options: ReadOptions): Steps<() => Promise<Page>> {
  if (input.further?.length || isBundle(input))
    return async () => (await import('./join.js')).readJoined(input, (one) => readPage(one, options));
  try {
    const readRest = yield* contentInSteps(input, options);
    return () => pageOf(input, readRest);
  } catch (cause) {
    throw blamed(input, cause);
  }
}

const beginReading = atOnce(readInSteps);

/** Reads HTML, XML, JSON, plain text, DOCX or a PDF's text layer, told apart by content and not by name. */
export const readPage = async (input: Input, options: ReadOptions = {}): Promise<Page> =>
  beginReading(input, options)();
