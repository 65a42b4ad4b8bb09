import type { Mapping } from '../../extraction/interpret/meaning-schema.js';
import type { Piece } from '../../extraction/pair/piece.js';
import type { Rule } from '../../extraction/rescue/rule-schema.js';
import type { Group } from '../../model/field-types.js';
import type { DictionaryIdentity, Pair, Warning } from '../../model/record.js';
import type { CustomFields } from '../../model/registry.js';

/** The only elements that a notice is redrawn with. Nothing else of the page's markup reaches a browser. */
export type Tag = 'div' | 'p' | 'li' | 'dd' | 'table' | 'tr' | 'td';

/** A block of the notice, or the index of a piece. */
export type Drawing = number | { tag: Tag; span?: number; children: Drawing[] };

/** A stretch of the page: inside the focus area, outside it, or outside it and taken by a rule. */
export interface Area {
  kind: 'focus' | 'outside' | 'taken';
  children: Drawing[];
}

export interface PieceView extends Omit<Piece, 'segment'> {
  /** `text` without its section number and its colon: what a dictionary lists. */
  words: string;
  /** What is printed between the previous piece and this one. */
  glue: '' | ' ' | '\n';
  /** The pairs that rules took from it. */
  rescued?: number[];
}

export interface PairView extends Pair {
  /** Its label's piece, unless a rule made it. */
  labelPiece?: number;
  valuePieces: number[];
  /** It is not on the page: an attachment or the stored record has it. */
  added?: boolean;
  /** The entry of the dictionary's `fields` that says what it means. */
  meaning?: Mapping;
}

export interface FactView {
  /** Such as `awards.0.value`. */
  path: string;
  /** The lot, award, bidder or criterion that it belongs to: its index, and a title such as `Award 1`. */
  item?: { group: Group; at: number; title: string };
  name: string;
  text: string;
  /** The pair that it was read from. */
  pair?: number;
  /** How likely it is to be right, from 0 to 1. */
  confidence?: number;
}

/** How one page was read, and why: plain data, for a browser or a terminal. */
export interface Explanation {
  uri: string;
  dictionary: DictionaryIdentity;
  thresholds: { label: number; path: number };
  rules: Rule[];
  direction: 'ltr' | 'rtl';
  areas: Area[];
  pieces: PieceView[];
  pairs: PairView[];
  facts: FactView[];
  /** The dictionary's own fields. */
  customFields?: CustomFields;
  warnings: Warning[];
  /** The share of the focus area's text that is in no pair. */
  unpaired: number;
  /** Why the page is no notice, if it is none. */
  refusal?: string | undefined;
}
