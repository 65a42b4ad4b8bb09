import { isUtf8 } from 'node:buffer';
import type { DictionaryFile } from '../../extraction/dictionary/file.js';
import { type Analysis, createExtractor, type Extractor } from '../../extraction/extract/extractor.js';
import { screenPage } from '../../extraction/extract/screen.js';
import type { Page } from '../../extraction/read/page.js';
import { UNDECODABLE } from '../../extraction/read/read.js';
import { ConfigError } from '../../model/errors.js';
import type { Source } from '../source.js';
import type { Sources } from './ports.js';
import type { StoredRecord } from './records.js';
import type { Capture } from './warc.js';

/** A source's dictionary, ready for use. */
export interface Reader {
  file: DictionaryFile;
  extractor: Extractor;
}

const readers = new Map<string, Reader>();

/** Compiled once for as long as the process lives. */
export function readerFor(file: DictionaryFile, { country, language, encoding }: Source): Reader {
  const key = JSON.stringify([file.identity.sha256, country, language, encoding]);
  const reader = readers.get(key) ?? {
    file,
    extractor: createExtractor(file, { country, language, encoding }),
  };
  if (readers.size >= 32) readers.clear();
  readers.set(key, reader);
  return reader;
}

export async function requireDictionary(sources: Sources, source: string, version?: number): Promise<DictionaryFile> {
  const file = await sources.dictionary(source, version);
  if (file) return file;
  throw new ConfigError(`${source} has no dictionary ${version ? `v${version}` : 'yet; its first crawl learns one'}`);
}

export interface Reading {
  capture: Capture;
  page: Page;
  analysis: Analysis;
  record: StoredRecord;
  /** Why it gives no record. */
  refusal: string | undefined;
  /** It is garbled, a wall or a list, so no dictionary would make it a notice. */
  hopeless: boolean;
  /** What a reader sees in its attachments. */
  attached?: string | undefined;
}

export const GARBLED =
  'its bytes are not in the encoding that it declares (or UTF-8); set `encoding` in source.yaml, such as windows-1252';
const UNPROVEN = "this is no notice: it has neither the source's usual labels nor any other sign of procurement";

/** More letters are lost than came through, which one broken character in a page does not cause. */
export function isGarbled({ warnings, segments }: Page, { bytes, further = [] }: Capture): boolean {
  if (!warnings.some(({ code }) => code === UNDECODABLE) || [{ bytes }, ...further].every((one) => isUtf8(one.bytes)))
    return false;
  const text = segments.flatMap((segment) => (segment.furniture ? [] : segment.text)).join('\n');
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  // A lone one, as for the sign in "© 2025" at the foot of a page, spoils no fact.
  const lost = count(/\ufffd/g) - count(/(?:^|[\p{L}.] )\ufffd (?:(?:19|20)\d\d|\p{L})/gmu);
  return lost > count(/[^\0-\x7f\ufffd]/g) / 3;
}

export async function readCapture(capture: Capture, reader: Reader): Promise<Reading> {
  const { extractor, file } = reader;
  const { carried, caption, fetchedAt, revision, location } = capture;
  const page = await extractor.read(capture);
  // Its links start from where it was found.
  if (location && URL.canParse(page.base ?? '', location)) page.base = new URL(page.base ?? '', location).href;
  const analysis = extractor.analyse(page, { carried });
  const wall = page.parts && (await import('./part-walls.js')).wallAmong(page, analysis);
  const flaw = isGarbled(page, capture) ? GARBLED : wall;
  const { refusal, proven } = flaw
    ? { refusal: flaw, proven: false }
    : screenPage(page, analysis, { dictionary: file.dictionary, caption });
  const hopeless = refusal !== undefined && refusal !== analysis.refusal;
  const files =
    capture.attachments && !flaw
      ? await (await import('./attachments.js')).withAttachments(analysis.record, capture, reader)
      : undefined;
  const record = { ...(files ?? analysis).record, fetchedAt, ...(revision && { revision }) };
  const isNotice = proven || Boolean(files?.vouched);
  const reading = { capture, page, analysis, record, attached: files?.content };
  return { ...reading, refusal: isNotice ? undefined : (refusal ?? UNPROVEN), hopeless: hopeless && !isNotice };
}
