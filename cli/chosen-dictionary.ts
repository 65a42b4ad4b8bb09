import type { Source } from '../shared/crawling/source.js';
import { loadSourceDictionary } from '../shared/extraction/dictionary/catalogue.js';
import type { DictionaryFile } from '../shared/extraction/dictionary/file.js';
import { isUrl } from '../shared/model/text.js';

export interface DictionaryChoice {
  source?: string;
  dictionary?: string;
  dictionaries?: string;
}

/** The `crawl` block of the source that --source names, where it concerns the inputs: some of them are URLs. */
export async function chosenCrawl(
  inputs: string[],
  { source, dictionaries }: DictionaryChoice,
): Promise<Source['crawl']> {
  if (source === undefined || !inputs.some(isUrl)) return undefined;
  const { FolderSources } = await import('../shared/engines/local/folder-sources.js');
  return (await new FolderSources(dictionaries).declaration(source.replace(/@.*/, ''))).crawl;
}

/** The dictionary that --source or --dictionary names, if either is given. */
export async function chosenDictionary({
  source,
  dictionary,
  dictionaries,
}: DictionaryChoice): Promise<DictionaryFile | undefined> {
  if (source !== undefined) return loadSourceDictionary(source, dictionaries);
  if (dictionary === undefined) return undefined;
  return (await import('../shared/extraction/dictionary/file.js')).loadDictionary(dictionary);
}
