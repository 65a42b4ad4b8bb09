import { parseSourceName } from '../../extraction/dictionary/catalogue.js';
import { parseRange } from '../../model/day.js';
import { ConfigError } from '../../model/errors.js';
import { crawlSettings } from '../source.js';
import { failuresOf } from './failures.js';
import { holds, layout } from './layout.js';
import { startMessage } from './open.js';
import type { Context, Sources, StartMessage, Store } from './ports.js';
import { type LatestOptions, latestRecords, type StoredRecord } from './records.js';
import type { Failure, Run, RunRequest } from './run.js';
import { readRuns } from './status.js';

export interface Watch {
  report?: Context['report'];
  /** Stops the work so that it can be resumed. */
  signal?: AbortSignal;
  /** How many threads a local rerun or import uses. By default, a large one uses all cores. */
  jobs?: number | undefined;
}

/** A place where the stages run. */
export interface Engine {
  store: Store;
  sources: Sources;
  /** Starts the runs, and returns them when they have ended or the signal has come. */
  execute(starts: StartMessage[], watch: Watch): Promise<Run[]>;
}

interface Selection {
  names: string[];
  version?: number;
}

/** The sources that `NAME`, `NAME@vN` or a country code means. Of a country's, those that it `suits`. */
export async function selectSources(
  sources: Sources,
  spec: string,
  suits: (name: string) => Promise<unknown> = async () => true,
): Promise<Selection> {
  const { name, version } = parseSourceName(spec);
  const all = await sources.names();
  const exact = all.find((known) => known === name) ?? all.find((known) => known.toLowerCase() === name.toLowerCase());
  if (exact) return { names: [exact], version };
  const ofCountry: string[] = [];
  for (const known of name.length === 2 ? all : []) {
    // Another country's broken file is no reason to stop.
    const named = known.toLowerCase().startsWith(`${name.toLowerCase()}-`);
    const source = await sources.declaration(known).catch((error) => (named ? Promise.reject(error) : undefined));
    if (source?.country ? source.country === name.toUpperCase() : named) ofCountry.push(known);
  }
  if (ofCountry.length === 0) throw new ConfigError(`there is no source "${name}"; known: ${all.join(', ') || 'none'}`);
  const names: string[] = [];
  for (const known of ofCountry) if (await suits(known)) names.push(known);
  // If it suits none, the job itself says why.
  return { names: names.length > 0 ? names : ofCountry, version };
}

export type CrawlOptions = Pick<RunRequest, 'from' | 'until' | 'sample' | 'recheck'> & Watch;

/** Crawls a source, or all of a country's, and lands its new notices as records. */
export async function crawl(engine: Engine, spec: string, options: CrawlOptions = {}): Promise<Run[]> {
  const { sources } = engine;
  // A country code must not set off shipped sources that nobody has chosen.
  const isUntried = async (name: string): Promise<boolean> =>
    (await sources.declaration(name)).live === false && !(await engine.store.get(layout.coverage(name)));
  const { names, version } = await selectSources(
    sources,
    spec,
    async (name) => (await sources.declaration(name)).crawl && !(await isUntried(name)),
  );
  if (version)
    throw new ConfigError(`a crawl uses the latest dictionary; for v${version}, use: tendersift rerun ${spec}`);
  const { sample, recheck } = options;
  if (sample !== undefined && !(Number.isInteger(sample) && sample > 0))
    throw new ConfigError('--sample: expected a whole number above 0');
  for (const name of names) {
    if (name.toLowerCase() !== spec.toLowerCase() && (await isUntried(name)))
      throw new ConfigError(`no source of ${spec} has been crawled yet; name one, as in: tendersift crawl ${name}`);
  }
  for (const name of names) crawlSettings(await sources.declaration(name), name);
  const request = { ...parseRange(options), sample, recheck };
  return engine.execute(
    names.map((name) => startMessage('crawl', name, request)),
    options,
  );
}

const MAX_JOBS = 256;

export function checkJobs({ jobs = 1 }: Watch): void {
  if (!(Number.isInteger(jobs) && jobs > 0 && jobs <= MAX_JOBS))
    throw new ConfigError(`--jobs: expected a whole number from 1 to ${MAX_JOBS}`);
}

export type RerunOptions = Pick<RunRequest, 'from' | 'until' | 'byCrawlDate'> & Watch;

/** Extracts the archive of a source, or of all of a country's, again. */
export async function rerun(engine: Engine, spec: string, options: RerunOptions = {}): Promise<Run[]> {
  checkJobs(options);
  const archived = (name: string): Promise<boolean> => holds(engine.store, layout.archive(name));
  const { names, version } = await selectSources(engine.sources, spec, archived);
  const request = { ...parseRange(options), byCrawlDate: options.byCrawlDate, version };
  const hasRecords = (): Promise<boolean> => holds(engine.store, layout.records(names[0] as string));
  if (!(await archived(names[0] as string)) && !(await hasRecords()))
    throw new ConfigError(`the store has no pages of ${spec}; crawl it first`);
  return engine.execute(
    names.map((name) => startMessage('rerun', name, request)),
    options,
  );
}

/** Each notice of a source or a country once, at its latest revision. `NAME@vN` gives that version's records. */
export async function exportRecords(
  { store, sources }: Engine,
  spec: string,
  { onError }: Pick<LatestOptions, 'onError'> = {},
): Promise<AsyncIterable<StoredRecord>> {
  const { names, version } = await selectSources(sources, spec);
  const streams: AsyncIterable<StoredRecord>[] = [];
  for (const name of names) {
    const stored =
      (await holds(store, layout.records(name, version))) || (!version && (await holds(store, layout.runs(name))));
    if (!stored) continue;
    const current = (await sources.dictionary(name, version))?.identity.sha256;
    streams.push(latestRecords(store, name, { version, current, onError }));
  }
  if (streams.length === 0)
    throw new ConfigError(`the store has no records of ${spec}; ${version ? 'rerun' : 'crawl'} it first`);
  return (async function* () {
    for (const stream of streams) yield* stream;
  })();
}

export type RunStatus = Run & { failures: Failure[] };

/** The latest runs of each source, the newest first, with their failures. */
export async function status({ store, sources }: Engine, spec?: string, { last = 10 } = {}): Promise<RunStatus[]> {
  const runs: RunStatus[] = [];
  for (const name of spec ? (await selectSources(sources, spec)).names : await sources.names()) {
    let count = 0;
    for await (const run of readRuns(store, name)) {
      runs.push({ ...run, failures: run.counts.failed > 0 ? await failuresOf(store, name, run.id) : [] });
      if (++count >= last) break;
    }
  }
  return runs;
}
