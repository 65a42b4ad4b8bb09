const MOST_ENTRIES = 10_000;
const KEPT_BYTES = 1 << 20;
const LONGEST = 4_000;
const SIGHTINGS = 1 << 15;

interface Entry<Answer> {
  /** Where its bytes are kept. */
  start: number;
  length: number;
  answer: Answer;
}

/** UTF-8, and a place in it. */
export class Cursor {
  at = 0;
  readonly view: DataView;

  constructor(readonly bytes: Buffer) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }
}

/**
 * Remembers a function's answers for the stretches of a page that recur, from their second sighting on. A stretch is
 * known by its bytes, which are hashed while its end is sought, so that one that has been seen never becomes a string.
 */
export class ByteMemo<Answer> {
  private readonly entries = new Map<number, Entry<Answer>>();
  private readonly sighted = new Int32Array(SIGHTINGS);
  private readonly kept = new Cursor(Buffer.alloc(KEPT_BYTES));

  /** A stretch ends before the next `stop`. */
  constructor(
    private readonly stop: string,
    private readonly compute: (text: string) => Answer,
  ) {}

  /** The answer for the stretch at the cursor, which has one byte at least. The cursor moves to its end. */
  read(cursor: Cursor): Answer {
    const { bytes, at: start } = cursor;
    const { length } = bytes;
    const stop = this.stop.charCodeAt(0);
    let hash = bytes[start] as number;
    let end = start + 1;
    for (; end < length && bytes[end] !== stop; end++) hash = (Math.imul(hash, 33) + (bytes[end] as number)) | 0;
    cursor.at = end;
    // V8 keeps an integer of this size without a box.
    hash = Math.imul(hash, 0x9e3779b1) >> 2;
    const known = this.entries.get(hash);
    return known?.length === end - start && areEqual(cursor.view, start, this.kept.view, known.start, known.length)
      ? known.answer
      : this.work(bytes, start, end, hash);
  }

  private work(bytes: Buffer, start: number, end: number, hash: number): Answer {
    const { entries, sighted, kept } = this;
    const answer = this.compute(bytes.toString(undefined, start, end));
    const length = end - start;
    const slot = (hash >> 12) & (SIGHTINGS - 1);
    if (sighted[slot] !== hash || length > LONGEST) {
      sighted[slot] = hash;
      return answer;
    }
    if (entries.size >= MOST_ENTRIES || kept.at + length > KEPT_BYTES) {
      entries.clear();
      kept.at = 0;
    }
    entries.set(hash, { start: kept.at, length, answer });
    kept.at += bytes.copy(kept.bytes, kept.at, start, end);
    return answer;
  }
}

function areEqual(a: DataView, startA: number, b: DataView, startB: number, length: number): boolean {
  let at = 0;
  for (; at + 4 <= length; at += 4) if (a.getInt32(startA + at, true) !== b.getInt32(startB + at, true)) return false;
  for (; at < length; at++) if (a.getUint8(startA + at) !== b.getUint8(startB + at)) return false;
  return true;
}
