import { decodeBuffer, getEncoding } from 'encoding-sniffer';
import { memoizeRecurring } from '../../model/memoize.js';
import type { Input } from './page.js';

/** Portals may put the meta tag after long comments and scripts. */
const LONGEST_HEAD = 16_384;

export const bufferOf = (bytes: Uint8Array): Buffer =>
  Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** The sniffer is slow, so it reads only up to the meta tag. A source's pages tend to be alike up to there. */
function headOf(bytes: Uint8Array): string {
  const start = bufferOf(bytes).toString('latin1', 0, LONGEST_HEAD);
  const head = bufferOf(bytes).toString('latin1', 0, start.search(/<meta[^<>]{1,200}charset/i) + 300);
  return /^.*charset[^>]*>/is.exec(head)?.[0] ?? head;
}

const sniff = (head: string, userEncoding?: string, transportLayerEncodingLabel?: string, defaultEncoding = 'utf-8') =>
  getEncoding(Buffer.from(head, 'latin1'), {
    userEncoding,
    transportLayerEncodingLabel,
    defaultEncoding,
    maxBytes: head.length,
  });

const declaredIn = memoizeRecurring((head) => sniff(head), LONGEST_HEAD);

/** The name of a page's encoding, by its byte order mark, the setting, its header or its meta tag. */
export function encodingOf({ bytes, contentType }: Input, encoding?: string, defaultEncoding?: string): string {
  const label = /charset="?([\w:-]+)/i.exec(contentType ?? '')?.[1];
  const head = headOf(bytes);
  return encoding || label || defaultEncoding ? sniff(head, encoding, label, defaultEncoding) : declaredIn(head);
}

export const decodeAs = (bytes: Uint8Array, encoding: string): string =>
  decodeBuffer(bufferOf(bytes), { userEncoding: encoding, maxBytes: 4 });

/** The text of a notice or a list. */
export const decodePage = (input: Input, encoding?: string, defaultEncoding?: string): string =>
  decodeAs(input.bytes, encodingOf(input, encoding, defaultEncoding));
