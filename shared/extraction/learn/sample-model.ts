import type { Lexicon } from '../dictionary/lexicon.js';
import type { Chunk } from '../pair/chunk.js';
import { pairWeights } from '../pair/fitted.js';
import type { Layout } from '../pair/layout.js';
import type { Model } from '../pair/model.js';
import { amongNeighbours } from '../pair/neighbours.js';
import { nameOf, type Reading, type Region } from '../pair/regions.js';
import { Weights } from '../pair/weights.js';
import { FIGURE, LONG, NO_LABEL } from '../pair/wording.js';
import { blockOf } from '../read/boxes.js';
import { downVote, type TextFacts } from './down-vote.js';
import type { LabelTests } from './label-tests.js';
import { Peers } from './peers.js';
import { RECURRENCE_CLUES, Recurrence } from './recurrence.js';

const PEER_CLUES = ['are many', 'are terms', 'are figures', 'are long', 'recur', 'lead to varied texts', 'have colons'];
const CLUES = [
  'a procurement term',
  'a procurement term on a lone page',
  'a procurement term with a colon',
  'recurs with a colon',
  'a term that is a choice',
  ...RECURRENCE_CLUES,
  ...['slot', 'column'].flatMap((place) => PEER_CLUES.map((clue) => `the others in its ${place} ${clue}`)),
  'terms stand near it',
  'links stand near it',
  'figures stand near it',
  'the texts near it vary between pages',
  'no text near it varies between pages',
];
const MAX_TERM_LENGTH = 120;

/** Cells by their column; other blocks by whether they take the odd or the even turns among their siblings. */
function columnOf({ segment, start, path }: Chunk): string {
  const { tag, column, depth, parent } = blockOf(segment.box);
  const place = tag === 'td' ? `${column} of ${parent?.children}` : tag === 'line' ? '' : column % 2;
  return `${path.tail} ${depth} ${start} ${place}`;
}

/** What a sample says of its own texts and regions. `known` is the older dictionary, which outranks the counts. */
export class SampleModel implements Model {
  readonly weights = new Weights(pairWeights().sample, CLUES);
  private readonly recurrence: Recurrence;
  private readonly peers = [new Peers(({ slot }) => slot), new Peers(columnOf)];
  private readonly terms = new Set<Chunk>();
  private readonly names = new Map<Region, string>();
  private readonly downVotes = new Map<string, number>();
  private readonly pages: number;

  constructor(
    layouts: Layout[],
    private readonly known: Lexicon,
    private readonly texts: LabelTests,
  ) {
    this.pages = layouts.length;
    const recurrence = new Recurrence(layouts.map(({ live }) => live));
    this.recurrence = recurrence;
    for (const chunk of layouts.flatMap(({ live }) => live)) {
      const { words, wording, mark } = chunk;
      if (words.length <= MAX_TERM_LENGTH && !(wording & NO_LABEL) && texts.isTerm(words)) this.terms.add(chunk);
      const traits = [this.terms.has(chunk), (wording & FIGURE) > 0, (wording & LONG) > 0].map(Number);
      const amounts = [...traits, recurrence.recurs(chunk), recurrence.leadsVariety(chunk), Number(mark === ':')];
      for (const peers of this.peers) peers.add(chunk, recurrence.formOf(chunk), amounts);
    }
    const facts: TextFacts = {
      isTerm: (chunk) => this.terms.has(chunk),
      isChoice: ({ words }) => texts.isChoice(words),
      pagesOf: (chunk) => recurrence.pagesOf(chunk),
    };
    for (const { live, regions } of layouts) {
      this.giveClues(live);
      for (const region of regions) {
        const name = nameOf(region);
        const vote = downVote(region, this.weights, facts);
        this.names.set(region, name);
        this.downVotes.set(name, (this.downVotes.get(name) ?? 0) + vote);
      }
    }
  }

  private giveClues(chunks: Chunk[]): void {
    const { recurrence, terms, pages } = this;
    const near = [
      amongNeighbours(chunks, (chunk) => Number(terms.has(chunk))),
      amongNeighbours(chunks, ({ segment }) => Number(segment.link)),
      amongNeighbours(chunks, ({ wording }) => Number((wording & FIGURE) > 0)),
      amongNeighbours(chunks, (chunk) => Number(recurrence.pagesOf(chunk) < 0.8 * pages)),
    ];
    chunks.forEach((chunk, at) => {
      const term = Number(terms.has(chunk));
      chunk.clues = [
        term,
        pages === 1 ? term : 0,
        chunk.mark === ':' ? term : 0,
        chunk.mark === ':' ? recurrence.recurs(chunk) : 0,
        term && Number(this.texts.isChoice(chunk.words)),
        ...recurrence.cluesOf(chunk, chunks[at - 1]),
        ...this.peers.flatMap((peers) => peers.cluesOf(chunk, recurrence.formOf(chunk))),
        ...near.map((means) => means[at] as number),
        Number(pages > 1 && near[3]?.[at] === 0),
      ];
      if (this.known.lookUp(chunk)) chunk.ruling ??= 'a label of the older dictionary';
    });
  }

  /** The clues were given when the sample was counted. */
  judge(): void {}

  matchOf(): undefined {}

  /** A region's name before any of its heads was joined from parts. */
  nameOf(region: Region): string {
    return this.names.get(region) as string;
  }

  readingOf(region: Region): Reading {
    return (
      this.known.readingOf(region) ?? ((this.downVotes.get(this.nameOf(region)) as number) > 0 ? 'down' : 'nested')
    );
  }

  readsDown(name: string): boolean {
    return (this.downVotes.get(name) as number) > 0;
  }
}
