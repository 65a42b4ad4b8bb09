import { labelForm } from '../dictionary/label-form.js';
import type { Chunk } from '../pair/chunk.js';
import { MAX_LABEL_LENGTH } from '../pair/cut.js';
import type { Wordlist } from '../pair/model.js';
import { PageCounts } from './counts.js';

const ENOUGH_PAGES = 3;
const BEFORE_FIGURE = /^(\D{2,50}) [+\p{Sc}]?\d/u;

/** The texts that are worth cutting out of longer ones, as a first cut of the sample shows them. */
export class SampleWords implements Wordlist {
  private readonly labels = new PageCounts();
  /** For the words between a comma and a colon, the different texts that they end. */
  private readonly endings = new Map<string, Set<string>>();
  private readonly beforeFigures = new Set<string>();
  private readonly enough: number;

  constructor(
    sample: Chunk[][],
    private readonly known: Wordlist,
    isTerm: (text: string) => boolean,
  ) {
    this.enough = Math.min(sample.length, ENOUGH_PAGES);
    sample.forEach((chunks, page) => {
      for (const { words, mark, start, side } of chunks) {
        if (words.length > MAX_LABEL_LENGTH) continue;
        const lead = !mark && start === 'line' && side === 0 ? BEFORE_FIGURE.exec(words)?.[1] : undefined;
        if (lead && isTerm(lead)) this.beforeFigures.add(labelForm(lead));
        if (mark !== ':') continue;
        this.labels.add(labelForm(words), page);
        const comma = words.lastIndexOf(', ');
        if (comma < 0) continue;
        const ending = labelForm(words.slice(comma + 2));
        this.endings.set(ending, (this.endings.get(ending) ?? new Set<string>()).add(words));
      }
    });
  }

  isLabel(text: string): boolean {
    const form = labelForm(text);
    if (this.known.isLabel(text) || this.beforeFigures.has(form)) return true;
    return (this.endings.get(form)?.size ?? 0) >= ENOUGH_PAGES || this.labels.of(form) >= this.enough;
  }

  isIgnored(chunk: Chunk): boolean {
    return this.known.isIgnored(chunk);
  }
}
