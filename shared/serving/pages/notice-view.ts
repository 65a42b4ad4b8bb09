import { readBatch } from '../../crawling/stages/archive.js';
import type { Engine } from '../../crawling/stages/jobs.js';
import { layout } from '../../crawling/stages/layout.js';
import { readCapture, readerFor } from '../../crawling/stages/reading.js';
import type { StoredRecord } from '../../crawling/stages/records.js';
import type { Capture } from '../../crawling/stages/warc.js';
import type { MaybeData } from '../../extraction/structured/data-page.js';
import { ConfigError, InputError } from '../../model/errors.js';
import type { NoticeItem } from '../../results/browse/items.js';
import { explainAnalysis } from '../../tuning/explain/explanation.js';
import { appendPairs, showRecord } from '../../tuning/explain/record-view.js';
import type { Explanation } from '../../tuning/explain/view.js';
import type { StoredNotice } from '../api/results.js';

export interface NoticeView {
  item: NoticeItem;
  uri: string;
  fetchedAt: string;
  delistedAt: string | undefined;
  /** The stored facts, over the page. */
  view: Explanation;
  /** The page or its dictionary is gone, so the view shows the record's pairs. */
  pairsOnly: boolean;
  /** Its page is there, and is read by the dictionary and not by a standard. */
  isTunable: boolean;
  /** The source has a later dictionary than the one that read it. */
  isOutdated: boolean;
}

/** The archived page that gave a record. */
export async function captureOf({ store }: Engine, { item, record, key }: StoredNotice): Promise<Capture | undefined> {
  const own = (await readBatch(store, layout.batchOf(item.source, key))).filter(({ uri }) => uri === record.source.uri);
  return own.find(({ fetchedAt }) => fetchedAt === record.fetchedAt) ?? own[0];
}

/** The archived page, read again by the dictionary that gave the record. */
async function archivedPage(
  engine: Engine,
  notice: StoredNotice,
): Promise<{ view: Explanation; isTunable: boolean } | undefined> {
  const [{ sources }, { record }, { source }] = [engine, notice, notice.item];
  const capture = await captureOf(engine, notice);
  const file = await sources.dictionary(source, record.dictionary.version);
  if (!capture || !file) return undefined;
  const reader = readerFor(file, await sources.declaration(source));
  const { page } = await readCapture(capture, reader);
  const analysis = reader.extractor.analyse(page, { carried: capture.carried, explain: true });
  return { view: explainAnalysis(page, analysis, file.dictionary), isTunable: !(page as MaybeData).data?.isStandard };
}

const blankPage = ({ source, dictionary, customFields }: StoredRecord): Explanation => ({
  ...{ uri: source.uri, dictionary, customFields, direction: 'ltr', thresholds: { label: 0, path: 0 }, unpaired: 0 },
  ...{ rules: [], areas: [], pieces: [], pairs: [], facts: [], warnings: [] },
});

function unlessUnreadable(error: unknown): undefined {
  if (!(error instanceof InputError || error instanceof ConfigError)) throw error;
}

/** The facts shown are always the stored ones, even where this release or an edited dictionary would read others. */
export async function noticeView(engine: Engine, notice: StoredNotice): Promise<NoticeView> {
  const { item, record } = notice;
  const page = await archivedPage(engine, notice).catch(unlessUnreadable);
  const view = page?.view ?? blankPage(record);
  const stored = showRecord(view, record, page ? undefined : new Map(appendPairs(view, record.pairs).entries()));
  const { source, fetchedAt, delistedAt } = record;
  const latest = await engine.sources.dictionary(item.source).catch(unlessUnreadable);
  const isOutdated = Boolean(page?.isTunable && latest && latest.identity.version > record.dictionary.version);
  return {
    item,
    uri: source.uri,
    fetchedAt,
    delistedAt,
    view: { ...stored, refusal: undefined },
    pairsOnly: !page,
    isTunable: page?.isTunable ?? false,
    isOutdated,
  };
}
