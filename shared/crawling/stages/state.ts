import type { Validators } from '../http/http.js';
import type { PendingRequest, Session } from '../http/session.js';
import type { AddressRules } from '../lists/address.js';
import type { Listed, ListShape } from '../lists/list-page.js';
import type { Walk } from '../lists/part-walk.js';
import type { Part, Search } from '../lists/search.js';
import type { SeenRow } from '../lists/volatile.js';
import type { DateWindow } from '../lists/windows.js';
import type { ExtractionState } from './extraction-state.js';
import type { Known, Patch } from './known.js';
import type { Stage, StartMessage } from './ports.js';
import type { Failure, Run } from './run.js';
import type { Entry, TreeNode } from './tree.js';
import type { Attachment, Capture } from './warc.js';

export const WORK_FORMAT = 2;

/** What a crawl notes about each notice that it has discovered. */
export interface Discovery
  extends Partial<Pick<Listed, 'url' | 'carried' | 'caption' | 'row' | 'problem'>>,
    Partial<Pick<Failure, 'crawls' | 'since' | 'mixedUp'>> {
  /** The pass that listed it last. None if the list does not show it. */
  pass?: number | undefined;
  window?: DateWindow | undefined;
  /** It needs no request, or has become a task out of turn. */
  done?: boolean;
}

/** A page that waits for the rest of its notice. Its bytes lie in memory, or between two steps in the store. */
export interface Held extends Omit<Capture, 'bytes'> {
  name: string;
  sha256: string;
}

/** What has come of a notice with further pages or attachments. Nothing of it is archived until all has. */
export interface Gathering {
  /** Where its first page was found, with the tokens of that address. */
  url: string;
  pages: Held[];
  attachments: Attachment[];
  walk?: Walk;
}

/** A notice on its way from the list to a record. */
export interface Task extends Discovery {
  /** Its identity, and the address to ask for. */
  key: string;
  url: string;
  /** What it was when it last landed. */
  previous?: Known | undefined;
  pending?: PendingRequest | undefined;
  validators?: Validators | undefined;
  /** The session has been renewed for it. */
  renewed?: boolean;
  /** Its first answer was no notice. */
  secondChance?: boolean;
  /** It came within a list or a package, and cannot be asked for by itself. */
  inline?: boolean;
  gathering?: Gathering | undefined;
  /** How often it was begun again from its first page. */
  reopened?: number;
  /** A hash of all its pages and files, once each has come. */
  parts?: string | undefined;
  /** An attachment did not come, and is asked for again in the next crawl. */
  lacksFiles?: boolean | undefined;
}

export interface Batch {
  key: string;
  /** In the order of the file's pages. */
  tasks: Task[];
  /** Its notices came in a package. */
  packed?: boolean;
  /** The package that these are the last notices of. */
  completes?: Entry<Patch>;
}

/** What one crawl tells the next about the list. */
export interface ListMemory {
  shape?: ListShape | undefined;
  rows: SeenRow[];
}

/** How far the reading of the list has come. It begins anew when the rules for addresses change. */
export interface Listing {
  search?: Search | undefined;
  windows: Part[];
  nextId?: number | undefined;
  passes: number;
  /** The notices listed, and the first of their rows. */
  found: number;
  rows: SeenRow[];
  /** The first page has been asked for twice, to see whether its links hold a token. */
  probed?: boolean;
  /** A link of today, with today's tokens. */
  sampleLink?: string | undefined;
  /** Some of the list was not read, or not with certainty. */
  flawed?: boolean;
  /** A notice may be absent and yet not delisted: in a feed, or behind the point where the reading stopped. */
  partial?: boolean;
  /** The searched dates are not those of publication. */
  otherDates?: boolean;
  /** The dates whose empty page could not be told from a wall. */
  doubted: DateWindow[];
}

export interface CrawlWork {
  /** The key that marks this crawl as resumable. */
  marker: string;
  /** The last listing was whole, so a page of known notices has only known ones behind it. */
  trustKnown: boolean;
  session: Session;
  /** The page that hands out cookies, and where a lapsed session is sent. */
  home: string;
  /** Pages to visit for their cookies, before anything else. */
  renewal: PendingRequest[];
  rules: AddressRules;
  /** What the index needs before the crawl goes on: its keys by new `rules`, its entries from the records, or a check of the archive too. */
  upkeep?: 'rekey' | 'rebuild' | 'verify' | undefined;
  /** Archive files that a crawl of an earlier release fetched and did not extract. */
  leftovers?: string[];
  /** Changes to the index that wait for the extract stage. */
  patches: Entry<Patch>[];
  /** They are written before anything else is fetched. */
  writesIndex?: boolean;
  listing: Listing;
  memory: ListMemory;
  /** After the list: the key up to which known notices have been compared with it. Absent once all have. */
  sweep?: string | undefined;
  /** The runs whose failures this one has taken up, and the first day that those were listed for. */
  adopted?: string[];
  failedFrom?: string | undefined;
  discovered?: TreeNode<Discovery> | undefined;
  /** The key up to which discovered notices have become tasks, and how many have yet to. */
  taken: string;
  untaken: number;
  /** The notices that were taken from the list's own rows. */
  inlined?: number;
  /** The pages for a first dictionary have been chosen. */
  sampled?: boolean;
  tasks: Task[];
  /** Archived, and not yet extracted. */
  batches: Batch[];
  failuresInRow: number;
}

/** All that a run knows between two steps. Each step saves it once, and so commits its work. */
export interface RunState extends ExtractionState {
  format: number;
  run: Run;
  step: number;
  /** Where that step runs. Nothing when only closing is left. */
  next?: { stage: Stage; group: string };
  /** The token of the message that did the previous step. */
  doneBy?: string;
  followUp?: StartMessage;
  crawl?: CrawlWork;
}
