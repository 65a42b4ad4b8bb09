import { type FileHandle, open } from 'node:fs/promises';
import { archiveKindOf } from '../../extraction/structured/split/archives.js';

const MOST_HELD_BYTES = 1_000_000;
/** Enough to tell a tar file. */
const HEAD_BYTES = 512;

/** Collects an answer. If it has a `spool`, a large archive goes into that file, and only its start stays in memory. */
export class Body {
  size = 0;
  private readonly chunks: Uint8Array[] = [];
  private handle: FileHandle | undefined;

  constructor(private readonly spool?: string) {}

  async add(chunk: Uint8Array): Promise<void> {
    const wasSmall = this.size <= MOST_HELD_BYTES;
    this.size += chunk.length;
    if (this.handle) return this.handle.appendFile(chunk);
    this.chunks.push(chunk);
    const turnsLarge = wasSmall && this.size > MOST_HELD_BYTES;
    if (!this.spool || !turnsLarge || !archiveKindOf(Buffer.concat(this.chunks, HEAD_BYTES))) return;
    this.handle = await open(this.spool, 'w', 0o600);
    await this.handle.appendFile(Buffer.concat(this.chunks));
  }

  get content(): { bytes: Buffer; file?: string | undefined } {
    return { bytes: Buffer.concat(this.chunks), ...(this.handle && { file: this.spool }) };
  }

  async close(): Promise<void> {
    await this.handle?.close();
  }
}
