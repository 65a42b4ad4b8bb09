import { loadInput } from '../../crawling/batch/inputs.js';
import type { DictionaryFile } from '../../extraction/dictionary/file.js';
import { createExtractor, type ExtractorOptions } from '../../extraction/extract/extractor.js';
import { learn } from '../../extraction/learn/learn.js';
import { readPage } from '../../extraction/read/read.js';
import { explainAnalysis } from './explanation.js';
import { showRecord } from './record-view.js';
import type { Explanation } from './view.js';
import { type WithFiles, withFiles } from './with-files.js';

export interface ExplainOptions extends ExtractorOptions {
  /** Without one, a dictionary is learned from the page alone. */
  dictionary?: DictionaryFile | undefined;
}

/** How a file or a URL is read, and why. A page that is no notice is explained too. */
export async function explain(source: string | WithFiles, options: ExplainOptions = {}): Promise<Explanation> {
  const input: WithFiles = typeof source === 'string' ? await loadInput(source) : source;
  const page = await readPage(input, { encoding: options.encoding ?? options.dictionary?.dictionary.encoding });
  const file = options.dictionary ?? learn([page], options);
  const extractor = createExtractor(file, options);
  const own = extractor.analyse(page, { carried: input.carried, explain: true });
  const view = explainAnalysis(page, own, file.dictionary);
  const { record, refusal } = await withFiles(own, input, { file, extractor });
  return record === own.record ? view : { ...showRecord(view, record), refusal };
}
