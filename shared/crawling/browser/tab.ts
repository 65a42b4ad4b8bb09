import type { Frame, Page } from 'playwright-core';
import { ConfigError, messageOf } from '../../model/errors.js';
import { Postponed } from '../http/client.js';
import { FetchError, type Reply, tooLarge } from '../http/http.js';
import type { Budget } from '../http/pacer.js';
import { type Action, act } from './in-page/act.js';
import { copyPage, type Framing } from './in-page/copy.js';
import { type PageState, readState } from './in-page/state.js';
import { findClosedTab } from './in-page/tabs.js';
import { leavePage } from './in-page/watch.js';
import type { Occupant, Slot } from './slot.js';
import { type Network, Traffic } from './traffic.js';
import { LOADING_TEXT } from './words.js';

/** Even a short `timeoutMs` leaves a busy machine this long to run a page's scripts. */
const SHORTEST_PATIENCE_MS = 15_000;

const outOfTime = (): FetchError =>
  new FetchError(
    'it takes longer than a function may run; lower `delayMs`, or search by fewer days with `windowDays`',
    {
      transient: true,
    },
  );

/** One page in the browser, from its first request until it is left. */
export class Tab implements Occupant {
  readonly traffic: Traffic;
  readonly address: string;
  scriptError?: string;
  wantsSocket?: boolean;
  private readonly page: Page;
  private frames: Frame[] = [];
  private readonly stop = new AbortController();

  private constructor(
    private readonly slot: Slot,
    readonly network: Network,
    private readonly limit: Budget,
    document: Reply,
  ) {
    this.page = slot.page;
    this.address = document.url;
    this.traffic = new Traffic(network, { deadline: limit.deadline, signal: this.stop.signal }, document);
  }

  /** Shows a document that has been fetched. Its address may have a route. */
  static async open(slot: Slot, network: Network, limit: Budget, document: Reply): Promise<Tab> {
    const tab = new Tab(slot, network, limit, document);
    slot.occupant = tab;
    try {
      await tab.inTime(slot.page.goto(document.url, { waitUntil: 'commit', timeout: 0 }));
      return tab;
    } catch (error) {
      await tab.close();
      throw error;
    }
  }

  get socketHint(): string {
    return this.wantsSocket ? 'it tries to open a WebSocket, which a crawl does not allow' : '';
  }

  get url(): string {
    return this.page.url();
  }

  requireAlive(): void {
    if (this.limit.signal?.aborted) throw new Postponed();
    const { fatal } = this.traffic;
    if (fatal instanceof Postponed || Date.now() > this.limit.deadline) throw outOfTime();
    if (fatal) throw fatal;
    if (!this.slot.isAlive) throw new FetchError('the browser has crashed or gone', { transient: true });
  }

  /** The state of all its frames together, or nothing while one is between two documents. */
  async look(): Promise<PageState | undefined> {
    const options = { ready: this.network.crawl.ready ?? '', loading: LOADING_TEXT };
    const states = await this.inTime(
      Promise.all(this.shownFrames().map((frame) => frame.evaluate(readState, options))),
    ).catch((error) => {
      if (error instanceof FetchError) throw error;
      if (/not a valid selector/.test(messageOf(error)))
        throw new ConfigError(`source.yaml: \`ready\`: "${options.ready}" is no CSS selector that a browser knows`);
      return [];
    });
    return states.length === 0
      ? undefined
      : states.reduce((all, one) => ({
          fingerprint: (all.fingerprint * 31 + one.fingerprint) | 0,
          letters: all.letters + one.letters,
          text: all.text + one.text,
          isBusy: all.isBusy || one.isBusy,
          timers: [...all.timers, ...one.timers],
          indicator: all.indicator ?? one.indicator,
          isReady: all.isReady || one.isReady,
        }));
  }

  /** The page as HTML. The elements of a list are numbered, for `act`. */
  async copy(isList: boolean): Promise<string> {
    this.frames = this.shownFrames();
    let html = '';
    // The innermost first, and the page itself last.
    for (const [at, frame] of [...this.frames.entries()].reverse()) {
      html = await this.inTime(frame.evaluate(copyPage, { prefix: isList ? `${at}-` : undefined, isFrame: at > 0 }));
      if (at === 0) break;
      const holder = await frame.frameElement();
      await holder.evaluate((element: Framing, copy) => void Object.assign(element, { __tendersiftCopy: copy }), html);
    }
    if (html.length > this.network.crawl.maxBytes) throw tooLarge(this.network.crawl.maxBytes);
    return html;
  }

  /** Opens a tab within the page whose content is not there yet, and gives its caption. */
  async openPanel(): Promise<string | undefined> {
    const caption = await this.inTime(this.page.evaluate(findClosedTab));
    if (caption !== undefined) await this.act({ type: 'click', element: '0-0' });
    return caption;
  }

  copyPanel(): Promise<string> {
    return this.inTime(this.page.evaluate(copyPage, { isFrame: false, panel: true }));
  }

  act(action: Action): Promise<boolean> {
    const frame = this.frames[Number.parseInt(action.element, 10)] ?? this.page.mainFrame();
    return this.inTime(frame.evaluate(act, action)).catch((error) => {
      // The click has led to another document.
      if (/context was destroyed/.test(messageOf(error))) return true;
      throw error;
    });
  }

  /** Ends the page, and gives its slot back for another. */
  async leave(): Promise<Slot | undefined> {
    this.stop.abort();
    this.slot.occupant = undefined;
    const left = Promise.all([this.page.evaluate(leavePage), this.traffic.drain()]);
    return this.inTime(left).then(
      () => this.slot,
      () => this.close().then(() => undefined),
    );
  }

  async close(): Promise<void> {
    this.stop.abort();
    await this.inTime(Promise.all([this.page.close(), this.traffic.drain()])).catch(() => {});
  }

  /** Parents come before their children. A frame that was refused has no address. */
  private shownFrames(frame: Frame = this.page.mainFrame()): Frame[] {
    const children = frame.childFrames().filter((child) => /^(?:http|about:srcdoc)/.test(child.url()));
    return [frame, ...children.flatMap((child) => this.shownFrames(child))];
  }

  /** A script that never ends would hold every call into its page for good. */
  private async inTime<Value>(work: Promise<Value>): Promise<Value> {
    const ms = Math.max(this.network.crawl.timeoutMs, SHORTEST_PATIENCE_MS);
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(
        () => reject(new FetchError(`a script has held the page for ${ms / 1000} s`, { transient: true })),
        ms,
      );
    });
    return Promise.race([work, late]).finally(() => clearTimeout(timer));
  }
}
