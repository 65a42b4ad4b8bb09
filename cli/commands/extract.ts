import { type ExtractOptions, extract, extractLines } from '../../shared/crawling/batch/extract-inputs.js';
import { verdictLines } from '../../shared/extraction/quality/verdict-lines.js';
import { formatRecords } from '../../shared/results/export/format.js';
import type { OutputOptions } from '../../shared/results/export/options.js';
import { chosenCrawl, chosenDictionary, type DictionaryChoice } from '../chosen-dictionary.js';
import { fail, print, progressBar, say } from '../terminal.js';

type Options = DictionaryChoice & OutputOptions & Omit<ExtractOptions, 'dictionary'>;

export async function run(inputs: string[], options: Options): Promise<void> {
  const dictionary = await chosenDictionary(options);
  const crawl = await chosenCrawl(inputs, options);
  const progress = await progressBar('Extracting');
  const verdict: string[] = [];
  const job: ExtractOptions = {
    ...options,
    dictionary,
    follow: options.follow ?? crawl?.follow,
    addFiles:
      crawl?.attachments && dictionary
        ? (await import('../../shared/crawling/stages/linked-files.js')).fileAdder(dictionary, { ...options, ...crawl })
        : undefined,
    onError: ({ message }) => fail(message),
    onWarning: ({ message }) => say(`tendersift: ${message}`),
    onProgress: progress.update,
    onVerdict: (judgement) => verdict.push(...verdictLines(judgement)),
  };
  const output =
    options.format === 'jsonl' && options.by !== 'procedure'
      ? extractLines(inputs, job)
      : formatRecords(extract(inputs, job), options);
  await print(output).finally(progress.stop);
  for (const line of verdict) say(line);
}
