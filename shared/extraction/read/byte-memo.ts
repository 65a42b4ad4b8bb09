const MOST_ENTRIES = 10_000;
const KEPT_BYTES = 1 << 20;
const LONGEST = 4_000;
/** Three for each entry, so that a search soon meets an empty one. */
const SLOTS = 1 << 15;
/** A page whose stretches all have one hash must not make a search long. */
const MOST_TRIES = 8;
const MIXER = 0x9e3779b1 | 0;
const EACH_BYTE = 0x01010101;

const slotOf = (hash: number): number => (hash >> 17) & (SLOTS - 1);

/** Only in a byte that is zero does taking 1 away turn the highest bit on. */
const hasZeroByte = (four: number): boolean => ((four - EACH_BYTE) & ~four & (EACH_BYTE << 7)) !== 0;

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
  /** The number of an entry from 1, at its hash or soon after. A `Map` would scatter the entries over memory. */
  private readonly slots = new Uint16Array(SLOTS);
  /** Where each entry's bytes end in `kept`, and so where the next one's start. */
  private readonly ends = new Int32Array(MOST_ENTRIES + 1);
  private readonly answers: Answer[] = [];
  private readonly sighted = new Int32Array(SLOTS);
  private readonly kept = new Cursor(Buffer.alloc(KEPT_BYTES));

  /** A stretch ends before the next `stop`. */
  constructor(
    private readonly stop: string,
    private readonly compute: (text: string) => Answer,
  ) {}

  /** The answer for the stretch at the cursor, which has one byte at least. The cursor moves to its end. */
  read(cursor: Cursor): Answer {
    const { bytes, view, at: start } = cursor;
    const { length } = bytes;
    const stop = this.stop.charCodeAt(0);
    let hash = bytes[start] as number;
    let end = start + 1;
    for (; end + 4 <= length; end += 4) {
      const four = view.getInt32(end, true);
      if (hasZeroByte(four ^ Math.imul(stop, EACH_BYTE))) break;
      hash = Math.imul(hash ^ four, MIXER);
      hash ^= hash >> 15;
    }
    for (; end < length && bytes[end] !== stop; end++) hash = (Math.imul(hash, 33) + (bytes[end] as number)) | 0;
    cursor.at = end;
    hash = Math.imul(hash, MIXER);
    const { slots, ends, kept } = this;
    let slot = slotOf(hash) - 1;
    // Each step is also taken at the first try, or V8 would compile this again at the first collision.
    for (let tries = 0; tries++ < MOST_TRIES; ) {
      slot = (slot + 1) & (SLOTS - 1);
      const entry = slots[slot] as number;
      if (entry === 0) break;
      const from = ends[entry - 1] as number;
      if (ends[entry] === from + end - start && areEqual(view, start, kept.view, from, end - start))
        return this.answers[entry - 1] as Answer;
    }
    return this.work(bytes, start, end, hash, slot);
  }

  private work(bytes: Buffer, start: number, end: number, hash: number, slot: number): Answer {
    const { slots, answers, sighted, kept } = this;
    const answer = this.compute(bytes.toString(undefined, start, end));
    if (sighted[slotOf(hash)] !== hash || end - start > LONGEST) sighted[slotOf(hash)] = hash;
    else if (answers.length >= MOST_ENTRIES || kept.at + end - start > KEPT_BYTES) {
      slots.fill(0);
      answers.length = kept.at = 0;
    } else {
      kept.at += bytes.copy(kept.bytes, kept.at, start, end);
      slots[slot] = answers.push(answer);
      this.ends[answers.length] = kept.at;
    }
    return answer;
  }
}

function areEqual(a: DataView, startA: number, b: DataView, startB: number, length: number): boolean {
  let at = 0;
  for (; at + 4 <= length; at += 4) if (a.getInt32(startA + at, true) !== b.getInt32(startB + at, true)) return false;
  for (; at < length; at++) if (a.getUint8(startA + at) !== b.getUint8(startB + at)) return false;
  return true;
}
