import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { loadInput } from '../../shared/crawling/batch/inputs.js';
import { learnFrom } from '../../shared/crawling/batch/learn-inputs.js';
import { noticesAt } from '../../shared/crawling/batch/notices.js';
import type { ExtractorOptions } from '../../shared/extraction/extract/extractor.js';
import type { Input } from '../../shared/extraction/read/page.js';
import { ConfigError, InputError } from '../../shared/model/errors.js';
import { isUrl } from '../../shared/model/text.js';
import { counted } from '../../shared/model/wording.js';
import { isFolder } from '../../shared/tuning/evaluate/page-set.js';
import { explanationHtml } from '../../shared/tuning/explain/document.js';
import { explain } from '../../shared/tuning/explain/explain.js';
import { chosenCrawl, chosenDictionary, type DictionaryChoice } from '../chosen-dictionary.js';
import { explanationReport } from '../reports/explanation.js';
import { fail, print, say } from '../terminal.js';

interface Options extends DictionaryChoice, ExtractorOptions {
  out?: string;
  only?: string;
  learnFrom?: string;
  follow?: string;
  split?: string;
}

const isSameFile = (a: string, b = ''): boolean =>
  existsSync(a) && existsSync(b) && realpathSync(a) === realpathSync(b);

/** One notice of a page with several: the one that `PAGE#3` names, or else the first. */
async function partOf(page: string, options: Options): Promise<Input> {
  const [, whole = page, number] = (!existsSync(page) && /^(.*)#(\d+)$/.exec(page)) || [];
  const parts: (Input | InputError)[] = [];
  for await (const part of noticesAt(whole, loadInput, options)) parts.push(part);
  const part = parts[Number(number ?? 1) - 1];
  if (!part) throw new ConfigError(`${page}: ${whole} holds ${counted(parts.length, 'notice')}`);
  if (part instanceof InputError) throw part;
  if (!number && parts.length > 1) say(`This is the first of ${parts.length} notices. ${whole}#2 names the second.`);
  return part;
}

/** A notice at a URL is explained with its further pages and its attachments. */
async function inputOf(page: string, options: Options): Promise<Input> {
  if (options.split) return partOf(page, options);
  const crawl = await chosenCrawl([page], options);
  const [follow, { encoding }] = [isUrl(page) && (options.follow ?? crawl?.follow), options];
  let input = await loadInput(page);
  if (follow) {
    const { withFurtherPages } = await import('../../shared/crawling/lists/further-pages.js');
    input = await withFurtherPages(input, { follow, encoding }, loadInput);
  }
  if (!crawl?.attachments) return input;
  const { withLinkedFiles } = await import('../../shared/crawling/stages/linked-files.js');
  return withLinkedFiles(input, { ...crawl, encoding });
}

export async function run(page: string, options: Options): Promise<void> {
  const { out } = options;
  if (isFolder(page)) throw new ConfigError(`${page}: this is a folder; name one page, or use "tendersift review"`);
  if (out && (isSameFile(out, page) || isSameFile(out, options.dictionary))) {
    throw new ConfigError(`${out}: this is an input, and would be lost; give --out another name`);
  }
  const chosen = await chosenDictionary(options);
  const input = await inputOf(page, options);
  // The notices of one page are learned together, as `extract` learns them.
  const teacher = options.learnFrom ?? (options.split && !chosen ? input.within : undefined);
  const dictionary = teacher
    ? await learnFrom([teacher], { ...options, onError: ({ message }) => fail(message) })
    : chosen;
  const explanation = await explain(input, { ...options, dictionary });
  if (!out) return print(explanationReport(explanation, options.only));
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, explanationHtml(explanation));
  say(`Wrote ${out}; open it in a browser.`);
}
