import { byCodeUnit, sha256 } from '../../model/text.js';
import { SAMPLE_BYTES, SAMPLE_PAGES } from './route.js';
import type { Capture } from './warc.js';

/**
 * A sample of a stream whose length is not known. It keeps the pages with the lowest hashes, so a folder that has all
 * its calls before its awards gives both.
 */
export class Reservoir {
  private kept: { capture: Capture; hash: string; place: number }[] = [];
  private offered = 0;

  offer(captures: Capture[]): void {
    const fresh = captures.map((capture) => ({ capture, hash: sha256(capture.bytes), place: this.offered++ }));
    let bytes = 0;
    this.kept = [...this.kept, ...fresh]
      .sort((a, b) => byCodeUnit(a.hash, b.hash))
      .filter(({ capture }, at) => {
        const fits = at < SAMPLE_PAGES && bytes < SAMPLE_BYTES;
        bytes += capture.bytes.length;
        return fits;
      });
  }

  /** In the order in which they came. */
  get captures(): Capture[] {
    return this.kept.toSorted((a, b) => a.place - b.place).map(({ capture }) => capture);
  }
}
