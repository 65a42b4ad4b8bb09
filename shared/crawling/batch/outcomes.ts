import type { Extractor } from '../../extraction/extract/extractor.js';
import type { Part } from '../../extraction/structured/split/split.js';
import { InputError } from '../../model/errors.js';
import { isUrl } from '../../model/text.js';
import { type AddFiles, type Outcome, outcomesOf } from './outcome.js';

/** More than this gains nothing, and leaves the garbage collector more to move. */
const MOST_NOTICES = 32;
const ENOUGH_BYTES = 300_000;

/** What became of each notice, a few at a time and in their order. A gap among them stays a gap. */
export async function* outcomesIn(
  extractor: Extractor,
  parts: AsyncIterable<Part | undefined>,
  addFiles?: AddFiles,
): AsyncGenerator<(Outcome | undefined)[]> {
  let [waiting, notices, bytes]: [(Part | undefined)[], number, number] = [[], 0, 0];
  async function settle(): Promise<(Outcome | undefined)[]> {
    const batch = waiting;
    [waiting, notices, bytes] = [[], 0, 0];
    const outcomes = await outcomesOf(
      extractor,
      batch.filter((part) => part !== undefined),
      addFiles,
    );
    return batch.map((part) => part && outcomes.shift());
  }
  for await (const part of parts) {
    waiting.push(part);
    if (part) notices++;
    if (part && !(part instanceof InputError)) bytes += part.bytes.length;
    // The next page of a portal may be long in coming, so nothing waits for it.
    if (notices === 0 || notices >= MOST_NOTICES || bytes >= ENOUGH_BYTES || isUrl(part?.uri ?? '')) yield settle();
  }
  if (waiting.length > 0) yield settle();
}
