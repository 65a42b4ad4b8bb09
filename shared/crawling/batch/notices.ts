import { bufferOf } from '../../extraction/read/decode.js';
import { LimitError } from '../../extraction/read/limits.js';
import type { Input } from '../../extraction/read/page.js';
import { DATA_START, type ReadOptions } from '../../extraction/read/read.js';
import type { FileInput, Part } from '../../extraction/structured/split/split.js';
import { InputError } from '../../model/errors.js';
import { isUrl } from '../../model/text.js';

export interface NoticeOptions extends ReadOptions {
  /** Each page holds several notices: the CSS selector that matches them, or `auto`. */
  split?: string | undefined;
  /** The CSS selector of the links from a notice at a URL to its further pages. */
  follow?: string | undefined;
}

const ARCHIVE = /^(?:.\x8b|PK|.{257}ustar)/s;
const TABLE_NAME = /\.(?:[ct]sv|jsonl|ndjson)(?:\?|$)|csv|tab-separated/i;
const TABLE_ROW = /^(?:"?sep=|[^<\n]*?([,;\t|])(?:[^<\n]*?\1){2})/;

/** JSON under comments or in a code fence would be read as plain text, and give wrong facts. */
const WRAPPED_JSON = /^(?:\xef\xbb\xbf)?(?:\s*(?:\/\/|#|\/\*|```)[^\n]*\n)+\s*(?:\[\s*)?\{\s*"/;

const startOf = ({ bytes }: Input): string => bufferOf(bytes).toString('latin1', 0, 2048);

/** A quick look that spares web pages and PDFs the code that opens lists and archives. */
function mayHoldMany({ uri, contentType = '', further }: Input, start: string): boolean {
  if (further?.length) return false;
  // Without its byte order mark and its zeros, UTF-16 looks enough like ASCII.
  const text = start.charCodeAt(0) < 0xef ? start : start.replace(/^[\xbb-\xff]+|\0/g, '');
  if (DATA_START.test(text) || ARCHIVE.test(start)) return true;
  return (
    !/^\s*</.test(text) &&
    (TABLE_NAME.test(uri.slice(-8)) || TABLE_NAME.test(contentType) || TABLE_ROW.test(text.slice(0, 500)))
  );
}

let splitter: typeof import('../../extraction/structured/split/split.js') | undefined;

/**
 * The notices of a file, a response or an archive, each as a document of its own, with an InputError in place of each
 * that cannot be cut out. What holds one notice comes back whole. A `path` is streamed, and may have any size.
 */
export async function* splitNotices(source: Input | FileInput, options: NoticeOptions = {}): AsyncGenerator<Part> {
  const { split, encoding } = options;
  if (split) {
    const { isOfficeFile, splitPage } = await import('./split-page.js');
    const isPage = 'bytes' in source && (!ARCHIVE.test(startOf(source)) || (await isOfficeFile(source)));
    for await (const page of isPage ? [source] : splitNotices(source, { encoding }))
      yield* page instanceof InputError ? [page] : await splitPage(page, split, encoding);
    return;
  }
  const start = 'bytes' in source ? startOf(source) : '';
  if (WRAPPED_JSON.test(start))
    return yield new InputError(source.uri, 'this JSON starts with a comment or a code fence; remove those lines');
  if ('bytes' in source && !mayHoldMany(source, start)) return yield source;
  splitter ??= await import('../../extraction/structured/split/split.js');
  yield* splitter.split(source, options);
}

/** The notices of a file or a URL, which `load` fetches unless it is a file too large to hold. */
export async function* noticesAt(
  uri: string,
  load: (uri: string) => Promise<Input>,
  options: NoticeOptions = {},
): AsyncGenerator<Part> {
  let source: Input | FileInput;
  try {
    source = await load(uri);
    if (options.follow && isUrl(uri))
      source = await (await import('../lists/further-pages.js')).withFurtherPages(source, options, load);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (!(error.cause instanceof LimitError) || isUrl(uri)) return yield error;
    source = { uri, path: uri };
  }
  yield* splitNotices(source, options);
}
