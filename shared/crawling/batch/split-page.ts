import { decodePage } from '../../extraction/read/decode.js';
import { LimitError } from '../../extraction/read/limits.js';
import type { Input } from '../../extraction/read/page.js';
import { isZip } from '../../extraction/read/read.js';
import type { Part } from '../../extraction/structured/split/split.js';
import { ConfigError, InputError } from '../../model/errors.js';
import { findRepeatedNotices } from '../draft/repeated-notices.js';
import { openHtml } from '../lists/html-document.js';
import { rowsOfPage } from '../lists/page-rows.js';

/** The value of `split` that leaves it to the page. */
const AUTO = 'auto';

export async function isOfficeFile(input: Input): Promise<boolean> {
  if (!isZip(input.bytes)) return false;
  const [{ isOffice }, { zipEntries }] = await Promise.all([
    import('../../extraction/read/office.js'),
    import('../../extraction/read/zip.js'),
  ]);
  return zipEntries(input).then(isOffice, () => false);
}

async function rowsIn(input: Input & { location?: string }, split: string, encoding?: string): Promise<Input[]> {
  const { uri, bytes, location = uri, within = uri } = input;
  const text = isZip(bytes)
    ? await (await import('../../extraction/read/office.js')).officeHtml(input)
    : decodePage(input, encoding);
  if (!text.trim()) throw new InputError(uri, 'the file is empty');
  if (text.startsWith('%PDF-') || !/<\w[^<>]*>/.test(text))
    throw new InputError(uri, 'only HTML, DOCX and XLSX can be split into notices');
  const document = openHtml(text, location);
  const selector = split === AUTO ? findRepeatedNotices(document)?.selector : split;
  if (!selector) throw new InputError(uri, 'no run of notices was found in it; name them with a CSS selector');
  const rows = rowsOfPage(document, selector);
  if (rows.length === 0) throw new InputError(uri, `"${selector}" matches no notice`);
  // The parts are UTF-8, and only a byte order mark ranks above the setting.
  return rows.map(({ html }, at) => ({ uri: `${uri}#${at + 1}`, bytes: Buffer.from(`\ufeff${html()}`), within }));
}

/** Each notice of a page that holds several, as a page of its own. */
export async function splitPage(input: Input, split: string, encoding?: string): Promise<Part[]> {
  try {
    return await rowsIn(input, split, encoding);
  } catch (cause) {
    if (cause instanceof ConfigError) throw new ConfigError(cause.message.replace('source.yaml', 'split'), { cause });
    if (cause instanceof LimitError) return [new InputError(input.uri, cause.message, { cause })];
    if (cause instanceof InputError) return [cause];
    throw cause;
  }
}
