import manifest from '../../../package.json' with { type: 'json' };
import { sha256 } from '../../model/text.js';
import type { Source } from '../source.js';
import { readerOf } from './batch.js';
import { judgeDrift } from './drift.js';
import type { RerunWork } from './extraction-state.js';
import { dealFiles, gatherLanes, unreadFiles } from './lanes.js';
import { dayOfBatch, keysUnder, layout, shortHash } from './layout.js';
import type { Store } from './ports.js';
import { saveQuality } from './quality.js';
import { noCounts, type Run, unreadInputs } from './run.js';
import { withLanes } from './run-state.js';
import { WORK_FORMAT } from './state.js';
import { addProblem, type Outcome, type Step } from './step.js';
import { archiveProblems } from './store-check.js';

/** The archive files that a run reads, by their keys within the source's archive. */
export async function filesOf(store: Store, { source, request }: Run): Promise<string[]> {
  const { from, until, byCrawlDate, imported } = request;
  const archive = layout.archive(source);
  const names: string[] = [];
  const after = byCrawlDate && from ? layout.archiveDay(source, from) : undefined;
  for await (const key of store.list(archive + (imported?.prefix ?? ''), after)) {
    if (byCrawlDate && until && dayOfBatch(key) > until) break;
    if (key.endsWith('.warc.gz')) names.push(key.slice(archive.length));
  }
  return names;
}

export type Fingerprint = Pick<RerunWork, 'files' | 'reading'>;

/** A file's key ends in the hash of its content, so an import of the same package has the same `files`. */
export const fingerprintOf = (
  names: string[],
  { dictionary }: Run,
  { country, language, encoding }: Source,
): Fingerprint => ({
  files: shortHash(sha256(names.map((name) => name.slice(name.lastIndexOf('-'))).join())),
  reading: shortHash(sha256(JSON.stringify([manifest.version, dictionary?.sha256, country, language, encoding]))),
});

export async function splitRun(step: Step): Promise<Outcome> {
  const { run, state, context, source } = step;
  const { store } = context;
  if (state.step > 0) {
    // An earlier release began it as one chain, so it begins again.
    Object.assign(run, { counts: noCounts(), problems: [] });
    for (const key of await keysUnder(store, layout.failures(run.source, run.id))) await store.delete(key);
  }
  const [names] = await Promise.all([filesOf(store, run), readerOf(step)]);
  const lanes = await dealFiles(step, names);
  Object.assign(state, { format: WORK_FORMAT, rerun: { lanes, ...fingerprintOf(names, run, source) } });
  return undefined;
}

/** Each lane asks for this when it ends. The first to find all of them ended takes the run on. */
export async function joinLanes(step: Step): Promise<Outcome> {
  const { run, state, context } = step;
  const { store, sources } = context;
  const lanes = await gatherLanes(step);
  if (!lanes) return 'unchanged';
  const parts = lanes.map((lane) => lane.run);
  Object.assign(run, withLanes(run, parts));
  state.rerun = { ...state.rerun, ended: true };
  const damaged = unreadFiles(lanes);
  const { imported } = run.request;
  const [file, lost] = await Promise.all([
    sources.dictionary(run.source, run.dictionary?.version),
    imported ? damaged.map((key) => `${key} is damaged`) : archiveProblems(store, run.source, damaged),
    // Imported files may be quite unlike what the source's crawls fetch.
    state.verdict && !imported && saveQuality(store, run.source, state.verdict.quality),
  ]);
  state.suspicion = file && state.tally && judgeDrift(state.tally, file.dictionary);
  const problems = new Set([...parts.flatMap((part) => part.problems), ...lost.sort(), unreadInputs(run)]);
  for (const problem of problems) if (problem) addProblem(run, problem);
  return undefined;
}
