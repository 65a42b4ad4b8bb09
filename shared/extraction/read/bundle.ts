import { isUrl } from '../../model/text.js';
import { bufferOf } from './decode.js';
import type { Input } from './page.js';

/** A notice of several pages as one file: its first page, and then a comment that holds the others. */
const [OPENING, CLOSING] = ['\n<!--tendersift-pages-1:', ':tendersift-pages-->'];
const TAIL_BYTES = 24;

/** A portal's page never is one, whatever it ends with. */
export function isBundle({ uri, bytes }: Input): boolean {
  const tail = bufferOf(bytes).toString('latin1', Math.max(bytes.length - TAIL_BYTES, 0));
  return tail.includes(CLOSING) && !isUrl(uri);
}

/** The bytes to save a notice as, so that it is read again with its further pages. */
export function bundled({ bytes, further }: Input): Uint8Array {
  if (!further?.length) return bytes;
  const pages = further.map((page) => [page.uri, page.contentType, Buffer.from(page.bytes).toString('base64')]);
  return Buffer.concat([bytes, Buffer.from(OPENING + Buffer.from(JSON.stringify(pages)).toString('base64') + CLOSING)]);
}

export function unbundled(input: Input): Input {
  const file = Buffer.from(input.bytes);
  const start = file.lastIndexOf(OPENING);
  const packed = file.toString('latin1', start + OPENING.length, file.lastIndexOf(CLOSING));
  const pages: [string, string | null, string][] = JSON.parse(Buffer.from(packed, 'base64').toString());
  const further = pages.map(([uri, type, bytes]) => ({
    uri,
    contentType: type ?? undefined,
    bytes: Buffer.from(bytes, 'base64'),
  }));
  return { ...input, bytes: file.subarray(0, start), further };
}
