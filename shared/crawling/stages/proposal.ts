import { type DictionaryFile, parseDictionary } from '../../extraction/dictionary/file.js';
import { sha256 } from '../../model/text.js';
import { readerOf } from './batch.js';
import { confirmDrift, judgeDrift } from './drift.js';
import { joinTallies, type Tally, UNCOVERED_KEPT } from './drift-tally.js';
import { layout, readOrForget, shortHash, writeJson } from './layout.js';
import { learnFrom, type Wanted } from './learn-sample.js';
import type { Context, Message } from './ports.js';
import { SAMPLE_PAGES } from './route.js';
import type { Drift } from './run.js';
import { loadLanes, loadState, waitsForLanes } from './run-state.js';
import type { Step } from './step.js';

const sampleOf = (suspicion: Drift, { uncovered, recent }: Tally): Wanted => [
  ...((suspicion.uncovered && uncovered?.pages) || []),
  ...recent.map(([key]): [string] => [key]),
];

/** Where a proposal that was learned ahead waits. It is found only by a step that would learn the very same. */
function aheadKey(
  { run, source: { country, language, encoding } }: Step,
  sample: Wanted,
  file: DictionaryFile,
): string {
  const hash = sha256(JSON.stringify([sample, file.identity.sha256, country, language, encoding]));
  return `${layout.work(run.source, run.id)}proposal-${shortHash(hash)}.json`;
}

/** Confirms a suspicion of drift by learning from the run's pages, and proposes what it has learned. */
export async function propose(step: Step): Promise<void> {
  const { run, state, context } = step;
  const { suspicion, tally } = state;
  state.suspicion = undefined;
  if (!suspicion || !tally) return;
  const { file } = await readerOf(step);
  const sample = sampleOf(suspicion, tally);
  const ahead = state.rerun && (await readOrForget<{ text: string }>(context.store, aheadKey(step, sample, file)));
  const learned = ahead ? parseDictionary(ahead.text, run.source) : (await learnFrom(step, sample, file)).learned;
  run.drift = confirmDrift(suspicion, tally, file.dictionary, learned?.dictionary);
  const latest = await context.sources.dictionary(run.source);
  if (run.drift && learned && latest?.identity.version === file.identity.version) {
    run.drift.proposal = await context.sources.propose(run.source, learned);
  }
}

/** The pages that a rerun will learn its proposal from, if it has drifted and its lanes have read past them all. */
export async function settledSample({ source, run }: Message, context: Context): Promise<Wanted | undefined> {
  const state = await loadState(context, source, run);
  if (!state || state.crawl || !waitsForLanes(state)) return undefined;
  const lanes = await loadLanes(context.store, state);
  const tally = joinTallies(lanes.flatMap((lane) => lane.tally ?? []));
  const file = await context.sources.dictionary(source, state.run.dictionary?.version);
  const suspicion = file && judgeDrift(tally, file.dictionary);
  if (!suspicion || tally.pages < SAMPLE_PAGES || (suspicion.uncovered ?? UNCOVERED_KEPT) < UNCOVERED_KEPT)
    return undefined;
  const sample = sampleOf(suspicion, tally);
  const unread = lanes.flatMap(({ lane }) => lane?.todo.slice(0, 1) ?? []).map((name) => layout.archive(source) + name);
  return unread.length > 0 && sample.every(([key]) => unread.every((next) => next < key)) ? sample : undefined;
}

/** Learns a rerun's proposal while its lanes go on. It changes no state, so it may fail, or be in vain. */
export async function learnAhead(message: Message, sample: Wanted, context: Context): Promise<void> {
  const state = await loadState(context, message.source, message.run);
  if (!state) return;
  const source = await context.sources.declaration(message.source);
  const step: Step = {
    context,
    source,
    state,
    run: state.run,
    budget: { deadline: Infinity },
    attempt: 1,
    failures: [],
  };
  const { file } = await readerOf(step);
  const { learned } = await learnFrom(step, sample, file);
  if (learned) await writeJson(context.store, aheadKey(step, sample, file), { text: learned.text });
}
