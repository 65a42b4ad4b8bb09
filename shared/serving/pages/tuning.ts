import { type Engine, rerun } from '../../crawling/stages/jobs.js';
import type { Capture } from '../../crawling/stages/warc.js';
import { FolderSources } from '../../engines/local/folder-sources.js';
import { ownFolder } from '../../engines/local/results.js';
import { ConfigError, messageOf } from '../../model/errors.js';
import { Refusal } from '../../server/refusal.js';
import { takingTurns } from '../../server/turns.js';
import { openReview } from '../../tuning/review/open.js';
import { type ReviewCalls, reviewCalls } from '../../tuning/review/server.js';
import { proposalOf } from './source-view.js';

/** Each holds its sample of pages. Unsaved edits are in the store, so one that is dropped loses nothing. */
const REVIEWS_KEPT = 4;
const CHOSEN_KEPT = 20;

export interface Rereading {
  running: boolean;
  /** Why the last one stopped. */
  error?: string;
}

interface OpenReview {
  call: ReviewCalls;
  /** The names of its pages, by their hashes. */
  pages: Map<string, string>;
  /** The notices that were asked for beyond its sample. */
  chosen: Capture[];
  /** The hash of the source's latest dictionary, as far as this review knows. */
  latest: string | undefined;
}

const asConflict = (error: unknown): never => {
  throw error instanceof ConfigError ? new Refusal(409, error.message) : error;
};

/** What the pages can change: a source's dictionary, and then its records. */
export class Tuning {
  private readonly reviews = new Map<string, OpenReview>();
  private readonly reruns = new Map<string, Rereading & { ended: Promise<unknown> }>();
  private readonly stopping = new AbortController();
  private readonly inTurn = takingTurns();
  /** For a stack too, tuning works on the dictionaries of this machine. */
  private readonly folder: FolderSources;

  constructor(
    private readonly engine: Engine,
    private readonly say: (message: string) => void,
  ) {
    this.folder = new FolderSources(ownFolder(engine));
  }

  async reviewOf(name: string): Promise<ReviewCalls> {
    return (await this.open(name)).call;
  }

  /** Brings an archived notice into its source's review, and gives its name there. */
  async pageOf(name: string, capture: Capture, sha256: string): Promise<string | undefined> {
    return (await this.open(name, { capture, sha256 })).pages.get(sha256);
  }

  /** The review of a source's archive. It is opened anew for a further page, or a version from elsewhere. */
  private open(name: string, wanted?: { capture: Capture; sha256: string }): Promise<OpenReview> {
    return this.inTurn(async () => {
      const { reviews, folder, engine } = this;
      if (!(await folder.names()).includes(name))
        throw new Refusal(
          409,
          `tuning needs the dictionary on this machine; get it with: tendersift pull ${name} --stack STACK`,
        );
      const latest = (await folder.dictionary(name))?.identity.sha256;
      const known = reviews.get(name);
      const isLacking = wanted && !known?.pages.has(wanted.sha256);
      if (known && known.latest === latest && !isLacking) return known;
      const chosen = [...(known?.chosen ?? []), ...(isLacking ? [wanted.capture] : [])].slice(-CHOSEN_KEPT);
      const review = await openReview(name, {
        store: engine.store,
        dictionaries: folder.root,
        chosen,
        onError: ({ message }) => this.say(message),
        onSaved: ({ file, path }) => {
          opened.latest = file.identity.sha256;
          this.say(`saved ${path}`);
        },
      });
      const pages = new Map(review.pages.map(({ name, page }) => [page.sha256, name]));
      const opened: OpenReview = { call: reviewCalls(review), pages, chosen, latest };
      reviews.delete(name);
      for (const old of [...reviews.set(name, opened).keys()].slice(0, -REVIEWS_KEPT)) reviews.delete(old);
      return opened;
    }).catch(asConflict);
  }

  /** Accepts the proposal that the person has seen, which is the one of this hash. */
  accept(name: string, seen: string): Promise<void> {
    return this.inTurn(async () => {
      const { sources } = this.engine;
      if (!(sources instanceof FolderSources))
        throw new Refusal(
          409,
          `a stack's proposal is accepted on this machine; get it with: tendersift pull ${name} --stack STACK`,
        );
      if ((await proposalOf(sources, name))?.identity.sha256 !== seen)
        throw new Refusal(409, 'the proposal has changed or gone since this page showed it; look at it again');
      if (this.rereading(name).running) throw new Refusal(409, 'its archive is being read again; wait for that to end');
      this.say(`accepted ${await sources.accept(name)}`);
    }).catch(asConflict);
  }

  /** Starts a rerun, unless one goes on. */
  reread(name: string, onEnd: () => Promise<void>): void {
    if (this.rereading(name).running) return;
    const ended = rerun(this.engine, name, { signal: this.stopping.signal })
      .catch((error) => Object.assign(job, { error: messageOf(error) }))
      .then(onEnd)
      .finally(() => Object.assign(job, { running: false }));
    const job: Rereading & { ended: Promise<unknown> } = { running: true, ended };
    this.reruns.set(name, job);
  }

  rereading(name: string): Rereading {
    const { running = false, error } = this.reruns.get(name) ?? {};
    return { running, error };
  }

  async close(): Promise<void> {
    this.stopping.abort();
    await Promise.all([...this.reruns.values()].map(({ ended }) => ended));
  }
}
