import { Readable, type Writable } from 'node:stream';
import { crc32, createGunzip } from 'node:zlib';
import { LimitError } from '../../read/limits.js';
import { MalformedError } from '../tree.js';
import { type Chunks, chunksOf, type Opened, through, wholeOf } from './stream.js';

/** A file in an archive, or why it cannot be read. It `isLost` when the archive itself has failed. */
export type Member = { name: string; chunks: Chunks; isLost?(): boolean } | { name: string; reason: string };

/** Notices pack 10 to 30 times, and deflate's utmost is about 1,030. */
const MAX_RATIO = 400;
/** Up to this size, anything may be unpacked. */
const HARMLESS_BYTES = 30_000_000;
/** A ZIP's index is at its end, so one that is not on disk is held in memory. */
const ZIP_IN_MEMORY = 150_000_000;

/** Each is unpacked at once, to at most 1,030 times this. */
const PACKED_CHUNK_BYTES = 1 << 15;

/** It ends the whole input, and not only one of its files. */
export class BombError extends LimitError {
  constructor() {
    super(MAX_RATIO, 'times its size when unpacked, as an archive bomb is');
  }
}

/** Counts all that one input unpacks to, archives within archives too. */
export class Budget {
  private unpacked = 0;

  constructor(private readonly packed: number) {}

  spend(bytes: number): void {
    this.unpacked += bytes;
    checkRatio(this.unpacked, this.packed);
  }
}

function checkRatio(unpacked: number, packed: number): void {
  if (unpacked > HARMLESS_BYTES && unpacked > packed * MAX_RATIO) throw new BombError();
}

export function archiveKindOf(head: Buffer): 'gzip' | 'zip' | 'tar' | undefined {
  if (head[0] === 0x1f && head[1] === 0x8b) return 'gzip';
  if (head[0] === 0x50 && head[1] === 0x4b && (head[2] === 3 || head[2] === 5)) return 'zip';
  return ['ustar\u000000', 'ustar  \0'].includes(head.toString('latin1', 257, 265)) ? 'tar' : undefined;
}

export async function* gunzipped(file: Opened, budget: Budget): AsyncGenerator<Buffer> {
  const gunzip = createGunzip({ chunkSize: 1 << 18 });
  let unpacked = 0;
  for await (const chunk of through<Buffer>(chunksOf(file, PACKED_CHUNK_BYTES), gunzip)) {
    unpacked += chunk.length;
    checkRatio(unpacked, gunzip.bytesWritten);
    budget.spend(chunk.length);
    yield chunk;
  }
}

export async function* tarMembers(file: Opened): AsyncGenerator<Member> {
  const tar = (await import('tar-stream')).default.extract();
  let failure: unknown;
  async function* input(): AsyncGenerator<Buffer> {
    try {
      yield* chunksOf(file, 1 << 20);
    } catch (error) {
      failure = error;
    }
  }
  const source = Readable.from(input(), { highWaterMark: 1 });
  source.pipe(tar as unknown as Writable);
  try {
    for await (const entry of tar) {
      const { name, type } = entry.header;
      const chunks = entry[Symbol.asyncIterator]() as AsyncIterableIterator<Buffer>;
      // Links are never followed.
      if (type === 'file' || type === 'contiguous-file') yield { name, chunks, isLost: () => tar.destroying };
      while (!(await chunks.next()).done);
    }
  } catch (error) {
    failure ??= error;
  } finally {
    source.destroy();
  }
  if (failure) throw failure;
}

/** Undefined for an office document, which is a ZIP too. */
export async function zipMembers(file: Opened, budget: Budget): Promise<AsyncIterable<Member> | undefined> {
  const { openPromise, fromBufferPromise, getFileNameLowLevel } = (await import('yauzl')).default;
  const firstName = file.head.toString('latin1', 30, 60);
  if (/^(?:\[Content_Types\]|mimetype|_rels\/|docProps\/|customXml\/|word\/|xl\/)/.test(firstName)) {
    // A document with a chart holds a workbook.
    if (
      /xl\/workbook|opendocument\.spreadsheet/.test(file.head.toString('latin1')) &&
      !file.head.includes('word/document')
    )
      throw new MalformedError(
        'this is a spreadsheet; save it as CSV, or read an XLSX with --split auto (a notice a row) or --split section (a notice a sheet)',
      );
    return undefined;
  }
  // The library's own check of names would end the archive at the first bad one.
  const options = { decodeStrings: false };
  const zip = await (file.path
    ? openPromise(file.path, options)
    : fromBufferPromise(await wholeOf(file, ZIP_IN_MEMORY, 'MB for a ZIP within an archive'), options));
  return (async function* (): AsyncGenerator<Member> {
    for await (const entry of zip.eachEntry()) {
      const name = getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false);
      const isLink = ((entry.externalFileAttributes >>> 16) & 0o170000) === 0o120000;
      if (name.endsWith('/') || isLink) continue;
      // The library holds each file to the size that it declares.
      checkRatio(entry.uncompressedSize, entry.compressedSize);
      budget.spend(entry.uncompressedSize);
      if (!entry.canDecodeFileData()) {
        yield {
          name,
          reason: entry.isEncrypted() ? 'it needs a password' : 'it is packed by a method other than deflate',
        };
        continue;
      }
      const stream = await zip.openReadStreamPromise(entry);
      try {
        yield { name, chunks: checked(stream, entry.crc32) };
      } finally {
        stream.destroy();
      }
    }
  })();
}

async function* checked(chunks: Chunks, expected: number): AsyncGenerator<Buffer> {
  let sum = 0;
  for await (const chunk of chunks) {
    sum = crc32(chunk, sum);
    yield chunk;
  }
  if (sum !== expected) throw new MalformedError('the archive is damaged: this file has the wrong checksum');
}
