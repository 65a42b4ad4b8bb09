import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Source } from '../../crawling/source.js';
import { failuresOf } from '../../crawling/stages/failures.js';
import type { Engine } from '../../crawling/stages/jobs.js';
import { holds, layout } from '../../crawling/stages/layout.js';
import type { Sources } from '../../crawling/stages/ports.js';
import type { Drift, Failure, Run } from '../../crawling/stages/run.js';
import { readRuns } from '../../crawling/stages/status.js';
import type { BucketSources } from '../../engines/aws/bucket-sources.js';
import { FolderSources, PROPOSAL_FILE } from '../../engines/local/folder-sources.js';
import { findSource, listSources } from '../../extraction/dictionary/catalogue.js';
import { type DictionaryFile, loadDictionary } from '../../extraction/dictionary/file.js';
import { JUDGED_RECORDS, type Judgement, judge } from '../../extraction/quality/judge.js';
import { ConfigError } from '../../model/errors.js';
import { packagePath } from '../../model/package-root.js';
import { byCodeUnit } from '../../model/text.js';
import { countsBySource, type History, historyOf, type SourceCount } from '../../results/browse/figures.js';
import { findNotices, idsByAddress } from '../../results/browse/notices.js';
import { locateItems, readLocated } from '../../results/browse/records.js';
import { type DictionaryChange, dictionaryChanges } from '../../tuning/diff/dictionary-changes.js';
import type { LiveViews } from '../live-views.js';

const RUNS_SHOWN = 10;
const FAILURES_SHOWN = 50;

export interface SourceRow extends Pick<Source, 'title' | 'country'> {
  name: string;
  crawls: boolean;
  version?: number | undefined;
  notices: number;
  /** How many of them another dictionary than the latest has read. */
  outdated: number;
  quality?: Judgement | undefined;
  /** The newest first. */
  runs: Run[];
  /** An alarm that no later dictionary has answered. */
  drift?: Drift | undefined;
  /** Why its files cannot be read. */
  error?: string | undefined;
}

export interface SourceView extends SourceRow {
  history: History;
  /** The id of each notice that a finding of the verdict names, by its address. */
  examples: Record<string, string>;
  /** Those of the latest run of each kind. */
  failures: Pick<Failure, 'url' | 'reason'>[];
  failed: number;
  proposal?: { version: number; sha256: string; changes: DictionaryChange[] } | undefined;
}

export async function proposalOf(sources: Sources, name: string, after = 0): Promise<DictionaryFile | undefined> {
  if (!(sources instanceof FolderSources)) return (sources as Partial<BucketSources>).proposal?.(name, after + 1);
  const path = join(findSource(name, sources.root).path, PROPOSAL_FILE);
  const file = existsSync(path) ? await loadDictionary(path) : undefined;
  return file && file.identity.version > after ? file : undefined;
}

/** For a source whose notices came in no run. */
async function judgeNewest(
  { store }: Engine,
  views: LiveViews,
  name: string,
  file?: DictionaryFile,
): Promise<Judgement> {
  const search = { source: [name], sort: 'newest' as const, limit: JUDGED_RECORDS };
  const locations = await views.use(async (snapshot) =>
    locateItems(snapshot, (await findNotices(snapshot, search)).items),
  );
  const records = [];
  for await (const [, record] of readLocated(store, locations)) records.push(record);
  return judge({ records, refused: 0, dictionary: file?.dictionary });
}

/** A source's row, and its latest dictionary. A fault in its files is its `error`, and keeps nothing else from showing. */
async function rowOf(
  engine: Engine,
  views: LiveViews,
  name: string,
  counts: SourceCount[],
): Promise<[SourceRow, DictionaryFile?]> {
  const { store, sources } = engine;
  const runs: Run[] = [];
  for await (const run of readRuns(store, name)) if (runs.push(run) === RUNS_SHOWN) break;
  const own = counts.filter(({ source }) => source === name);
  const sum = (some: SourceCount[]): number => some.reduce((all, { notices }) => all + notices, 0);
  const quality = runs.find((run) => run.quality)?.quality;
  const row: SourceRow = { name, crawls: false, notices: sum(own), outdated: 0, runs, quality };
  try {
    const { title, country, crawl } = await sources.declaration(name);
    const file = await sources.dictionary(name);
    const { version, sha256 } = file?.identity ?? {};
    const drift = runs.find((run) => run.drift && run.dictionary?.sha256 === sha256)?.drift;
    const outdated = file ? sum(own.filter(({ dictionary }) => dictionary !== sha256)) : 0;
    if (!quality && row.notices > 0) row.quality = await judgeNewest(engine, views, name, file);
    return [{ ...row, title, country, crawls: Boolean(crawl), version, drift, outdated }, file];
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    return [{ ...row, error: error.message.replace(/; known: .*/, ' among the dictionaries') }];
  }
}

/** The sources in use, and the names of the shipped ones that are not. */
export async function sourceRows(
  engine: Engine,
  views: LiveViews,
): Promise<{ sources: SourceRow[]; unused: string[] }> {
  const { store, sources } = engine;
  const counts = await views.use(countsBySource);
  const folders = sources instanceof FolderSources ? listSources(sources.root) : [];
  const shipped = folders.filter(({ name, path }) => resolve(path) === packagePath('dictionaries', name));
  const unused: string[] = [];
  for (const { name } of shipped)
    if (!counts.some(({ source }) => source === name) && !(await holds(store, layout.runs(name)))) unused.push(name);
  const names = new Set([...(await sources.names()), ...counts.map(({ source }) => source)]);
  const used = [...names].filter((name) => !unused.includes(name)).sort(byCodeUnit);
  return {
    sources: await Promise.all(used.map(async (name) => (await rowOf(engine, views, name, counts))[0])),
    unused,
  };
}

export async function sourceView(engine: Engine, views: LiveViews, name: string): Promise<SourceView | undefined> {
  const { store, sources } = engine;
  const counts = await views.use(countsBySource);
  if (!counts.some(({ source }) => source === name) && !(await sources.names()).includes(name)) return undefined;
  const [row, file] = await rowOf(engine, views, name, counts);
  const latest = row.runs.filter((run, at, all) => all.findIndex(({ kind }) => kind === run.kind) === at);
  const failures = (await Promise.all(latest.map(({ id }) => failuresOf(store, name, id)))).flat();
  const examples = row.quality?.findings.flatMap(({ example }) => example ?? []) ?? [];
  const proposed =
    file &&
    (await proposalOf(sources, name, file.identity.version).catch((error) => {
      if (!(error instanceof ConfigError)) throw error;
      row.error = error.message;
    }));
  return {
    ...row,
    history: await views.use((snapshot) => historyOf(snapshot, name)),
    examples: await views.use((snapshot) => idsByAddress(snapshot, name, examples)),
    failures: failures.slice(0, FAILURES_SHOWN).map(({ url, reason }) => ({ url, reason })),
    failed: failures.length,
    proposal: proposed
      ? { ...proposed.identity, changes: dictionaryChanges(file.dictionary, proposed.dictionary) }
      : undefined,
  };
}
