import type { Validators } from '../http/http.js';
import { type AddressRules, identityOf, NO_RULES } from '../lists/address.js';
import type { DateWindow } from '../lists/windows.js';
import { keysUnder, layout, readJson, writeJson } from './layout.js';
import type { Store } from './ports.js';
import { type Entry, Tree, type TreeNode } from './tree.js';

const INDEX_FORMAT = 2;
const FOREVER = '9999';

/** What the index holds of a notice that has landed. */
export interface Known {
  /** The address that it is stored under and has its id from, and the one that it was last fetched at. Both default to the key. */
  uri?: string;
  address?: string;
  /** Short hashes of the page as last fetched, of what a reader sees in it, and of the dictionary that read it. */
  bytes: string;
  content?: string;
  dictionary?: string;
  /** A short hash of its further pages and attachments, as last fetched. */
  parts?: string;
  /** The archive file and the revision of its latest record, and the highest revision that a page of it was given. */
  batch?: string;
  revision?: number;
  fetches?: number;
  /** Its row in the list. */
  row?: string;
  carried?: Record<string, string>;
  validators?: Validators;
  checkedAt?: number;
  /** Its row changed and its page did not. */
  fruitless?: boolean;
  /** The last day on which it counts as an open call. */
  openUntil?: string;
  publishedOn?: string;
  /** The dates that listed it, or `true` for a list that each crawl reads whole. */
  listedIn?: DateWindow | true;
  delistedAt?: string;
  /** Its record or its page is gone from the store, so it is fetched again. */
  lost?: boolean;
}

/** Changes to an entry, as plain data: `null` removes a field. */
export type Patch = { [Field in keyof Known]?: Known[Field] | null };

interface Head {
  format: number;
  root: TreeNode<Known>;
  rules?: AddressRules;
  /** Removed only at the next change, so that a reader of the previous root can finish. */
  replaced: string[];
}

export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** The last day on which a crawl that does not see it listed has to think of it. */
function watchedUntil({ openUntil = '', checkedAt = 0, listedIn, delistedAt, lost }: Known): string {
  if (lost || (openUntil && openUntil >= dayOf(checkedAt)) || (listedIn === true && !delistedAt)) return FOREVER;
  return typeof listedIn === 'object' && listedIn.until > openUntil ? listedIn.until : openUntil;
}

/** Format 1 held only two hashes, under the address as it was listed. */
const upgraded = (entry: Known | [string, string]): Known => (Array.isArray(entry) ? { bytes: entry[0] } : entry);

/** The notices of a source that have landed, by identity. Only the extract stage writes it, so writers take turns. */
export class NoticeIndex {
  private constructor(
    private readonly store: Store,
    private readonly source: string,
    private readonly head: Head | undefined,
    private readonly tree: Tree<Known>,
  ) {}

  /** Throws a DamagedError if its head cannot be read. */
  static async open(store: Store, source: string): Promise<NoticeIndex> {
    const head = await readJson<Head>(store, layout.knownHead(source), INDEX_FORMAT);
    return new NoticeIndex(store, source, head, new Tree(store, layout.known(source), head?.root, watchedUntil));
  }

  /** Writes a new index in place of any that is there. */
  static async create(store: Store, source: string, rules: AddressRules, entries: Entry<Known>[]): Promise<void> {
    const tree = new Tree<Known>(store, layout.known(source), undefined, watchedUntil);
    for (const key of await keysUnder(store, layout.known(source)))
      if (key !== layout.knownHead(source)) tree.replaced.add(key);
    await new NoticeIndex(store, source, undefined, tree).write(entries, rules);
  }

  get exists(): boolean {
    return this.head !== undefined;
  }

  get isCurrent(): boolean {
    return this.head?.format === INDEX_FORMAT;
  }

  get rules(): AddressRules {
    return this.head?.rules ?? NO_RULES;
  }

  async get(key: string): Promise<Known | undefined> {
    const entry = await this.tree.get(key);
    return entry && upgraded(entry);
  }

  find(url: string): Promise<Known | undefined> {
    return this.get(this.isCurrent ? identityOf(url, this.rules) : url);
  }

  /** In order. With `since`, it may leave out those that need no watching from that day on. */
  async *entries(after = '', since?: string): AsyncGenerator<Entry<Known>> {
    for await (const [key, entry] of this.tree.after(after, since)) yield [key, upgraded(entry)];
  }

  async update(patches: Entry<Patch>[], rules: AddressRules): Promise<void> {
    const changed = new Map<string, Known>();
    for (const [key, patch] of patches) {
      const fields = Object.entries({
        ...(changed.get(key) ?? (await this.get(key))),
        ...JSON.parse(JSON.stringify(patch)),
      });
      const entry = Object.fromEntries(fields.filter(([, value]) => value !== null)) as Partial<Known>;
      if (entry.bytes !== undefined) changed.set(key, entry as Known);
    }
    if (changed.size === 0) return;
    for (const key of this.head?.replaced ?? []) await this.store.delete(key);
    await this.write([...changed], this.head?.rules ?? rules);
  }

  private async write(entries: Entry<Known>[], rules: AddressRules): Promise<void> {
    await this.tree.set(entries);
    const head = { format: INDEX_FORMAT, rules, root: this.tree.root, replaced: [...this.tree.replaced] };
    await writeJson(this.store, layout.knownHead(this.source), head);
  }
}
