import type { Analysis, Extractor } from '../../extraction/extract/extractor.js';
import { screenPage } from '../../extraction/extract/screen.js';
import type { Input, Page } from '../../extraction/read/page.js';
import { UNDECODABLE } from '../../extraction/read/read.js';
import { InputError } from '../../model/errors.js';
import type { NoticeRecord } from '../../model/record.js';
import { inTurns, type Steps } from '../../model/steps.js';
import { isUrl } from '../../model/text.js';

/** What became of one input, in a form that can pass between threads. A thread gives its record as JSON. */
export interface Outcome {
  uri: string;
  record?: NoticeRecord | string;
  /** Why there is no record or, beside one, what a person must act on. */
  reason?: string | undefined;
}

/** Adds what a notice's attachments say. `vouched` means that they show it to be a notice. */
export type AddFiles = (record: NoticeRecord, input: Input) => Promise<{ record: NoticeRecord; vouched: boolean }>;

/** A bad input ends its own work alone. */
function failureOf(error: unknown): InputError {
  if (error instanceof InputError) return error;
  throw error;
}

/** Takes one step for each item in turn. A failure stays in its place, and takes no further step. */
async function stepped<From, To>(
  items: (From | InputError)[],
  step: (item: From) => To | Promise<To>,
): Promise<(To | InputError)[]> {
  const results: (To | InputError)[] = [];
  for (const item of items) {
    try {
      results.push(item instanceof InputError ? item : await step(item));
    } catch (error) {
      results.push(failureOf(error));
    }
  }
  return results;
}

interface Read {
  input: Input;
  page: Page;
}

function* reading(
  extractor: Extractor,
  input: Input | InputError,
): Steps<{ input: Input; readRest(): Promise<Page> } | InputError> {
  return input instanceof InputError ? input : { input, readRest: yield* extractor.reading(input) };
}

function* analysing(
  extractor: Extractor,
  read: Read | InputError,
): Steps<(Read & { analysis: Analysis }) | InputError> {
  if (read instanceof InputError) return read;
  const { input, page } = read;
  return { input, page, analysis: yield* extractor.analysing(page) };
}

/** What became of some notices. Each step is taken for all of them before the next: see `Steps`. */
export async function outcomesOf(
  extractor: Extractor,
  inputs: (Input | InputError)[],
  addFiles?: AddFiles,
): Promise<Outcome[]> {
  const begun = inTurns(
    inputs.map((input) => reading(extractor, input)),
    failureOf,
  );
  const read = await stepped(begun, async ({ input, readRest }) => ({ input, page: await readRest() }));
  const analysed = inTurns(
    read.map((one) => analysing(extractor, one)),
    failureOf,
  );
  const outcomes = await stepped(analysed, async ({ input, page, analysis }): Promise<Outcome> => {
    const { uri } = input;
    const { refusal } = screenPage(page, analysis);
    const files = addFiles && isUrl(uri) ? await addFiles(analysis.record, input) : undefined;
    if (refusal && !files?.vouched) return { uri, reason: refusal };
    const { record } = files ?? analysis;
    return { uri, record, reason: record.warnings.find(({ code }) => code === UNDECODABLE)?.message };
  });
  return outcomes.map((one) => (one instanceof InputError ? { uri: one.uri, reason: one.reason } : one));
}
