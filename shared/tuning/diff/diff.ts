import { type BatchOptions, listInputs, loadInput } from '../../crawling/batch/inputs.js';
import { noticesAt } from '../../crawling/batch/notices.js';
import type { DictionaryFile } from '../../extraction/dictionary/file.js';
import { createExtractor, type ExtractorOptions } from '../../extraction/extract/extractor.js';
import type { Input } from '../../extraction/read/page.js';
import { InputError } from '../../model/errors.js';
import { spread } from '../../model/spread.js';
import { type WithFiles, withFiles } from '../explain/with-files.js';
import { type DictionaryChange, dictionaryChanges } from './dictionary-changes.js';
import { type RecordChange, recordChange } from './record-changes.js';
import { addChange, type ChangeTotals, noChanges } from './totals.js';

export interface DiffOptions extends ExtractorOptions, Pick<BatchOptions, 'onError'> {
  /** What to read with both: files, folders and URLs, or pages such as `archivedPages` gives. */
  pages?: string[] | AsyncIterable<WithFiles> | undefined;
  /** At most this many of the files, spread evenly. */
  size?: number | undefined;
  /** How many changed records to list. All are counted. */
  limit?: number | undefined;
}

export interface Diff {
  dictionary: DictionaryChange[];
  /** How many pages were read with both. */
  compared: number;
  totals: ChangeTotals;
  records: RecordChange[];
}

async function* noticesIn(inputs: string[], size: number, encoding?: string): AsyncGenerator<Input | InputError> {
  let count = 0;
  for (const uri of spread(listInputs(inputs), size)) {
    for await (const part of noticesAt(uri, loadInput, { encoding })) {
      if (count++ >= size) return;
      yield part;
    }
  }
}

/** What differs between two dictionaries, and the records that this changes. */
export async function diff(before: DictionaryFile, after: DictionaryFile, options: DiffOptions = {}): Promise<Diff> {
  const { pages = [], size = Number.POSITIVE_INFINITY, limit = Number.POSITIVE_INFINITY, onError } = options;
  const [old, now] = [createExtractor(before, options), createExtractor(after, options)];
  const readers = { before: { file: before, extractor: old }, after: { file: after, extractor: now } };
  const dictionary = dictionaryChanges(before.dictionary, after.dictionary);
  const result: Diff = { dictionary, compared: 0, totals: noChanges(), records: [] };
  for await (const source of Array.isArray(pages) ? noticesIn(pages, size, before.dictionary.encoding) : pages) {
    try {
      if (source instanceof InputError) throw source;
      const input: WithFiles = source;
      const page = await old.read(input);
      const reread = before.dictionary.encoding === after.dictionary.encoding ? page : await now.read(input);
      const { carried } = input;
      const change = recordChange(
        await withFiles(old.analyse(page, { carried }), input, readers.before),
        await withFiles(now.analyse(reread, { carried }), input, readers.after),
      );
      result.compared++;
      if (change && addChange(result.totals, change).pages <= limit) result.records.push(change);
    } catch (error) {
      if (!(error instanceof InputError) || !onError) throw error;
      onError(error);
    }
  }
  return result;
}
