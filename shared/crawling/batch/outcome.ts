import type { Extractor } from '../../extraction/extract/extractor.js';
import { screenPage } from '../../extraction/extract/screen.js';
import type { Input } from '../../extraction/read/page.js';
import { UNDECODABLE } from '../../extraction/read/read.js';
import { InputError } from '../../model/errors.js';
import type { NoticeRecord } from '../../model/record.js';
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

export async function outcomeOf(
  extractor: Extractor,
  uri: string,
  load: (uri: string) => Promise<Input>,
  addFiles?: AddFiles,
): Promise<Outcome> {
  try {
    const input = await load(uri);
    const page = await extractor.read(input);
    const analysis = extractor.analyse(page);
    const { refusal } = screenPage(page, analysis);
    const files = addFiles && isUrl(uri) ? await addFiles(analysis.record, input) : undefined;
    if (refusal && !files?.vouched) return { uri, reason: refusal };
    const { record } = files ?? analysis;
    return { uri, record, reason: record.warnings.find(({ code }) => code === UNDECODABLE)?.message };
  } catch (error) {
    if (error instanceof InputError) return { uri: error.uri, reason: error.reason };
    throw error;
  }
}
