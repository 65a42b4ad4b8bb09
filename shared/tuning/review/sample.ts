import { type BatchOptions, listInputs } from '../../crawling/batch/inputs.js';
import { shareOf } from '../../crawling/batch/learn-inputs.js';
import { keyFor } from '../../extraction/dictionary/label-form.js';
import type { ExtractorOptions } from '../../extraction/extract/extractor.js';
import type { Page } from '../../extraction/read/page.js';
import { readPage } from '../../extraction/read/read.js';
import { InputError } from '../../model/errors.js';
import { memoize } from '../../model/memoize.js';
import { spread } from '../../model/spread.js';
import { fold } from '../../model/text.js';
import { loaderFor } from '../evaluate/evaluate.js';
import { isFolder, nameInSet, type PageSet } from '../evaluate/page-set.js';
import { hasAnswers } from '../evaluate/truth.js';
import type { WithFiles } from '../explain/with-files.js';

/** A page under review. It is read once, and analysed again after each edit. */
export interface SamplePage {
  /** Its file's name in the set. */
  name: string;
  page: Page;
  carried: Record<string, string> | undefined;
  /** For a page from the archive, which is copied to the set when it gets answers. */
  archived?: WithFiles;
  /** Leads to its attachments. */
  files?: WithFiles;
}

type SampleOptions = ExtractorOptions & BatchOptions & { size: number; chosen?: WithFiles[] | undefined };

const EXTENSIONS = { html: 'html', text: 'txt', pdf: 'pdf', xml: 'xml', json: 'json' };

function archivedName({ uri, sha256, format }: Page): string {
  const end = uri.split('/').findLast(Boolean) ?? '';
  return `${keyFor(fold(end.replace(/\.\w+$/, '').slice(-40)))}-${sha256.slice(0, 8)}.${EXTENSIONS[format]}`;
}

/** Up to `size` pages: those with answers first, then others of the set, spread evenly, then the archive's. The `chosen` ones follow. */
export async function readReviewSample(
  set: PageSet,
  archive: AsyncIterable<WithFiles> | WithFiles[],
  { size, chosen = [], encoding, onError, onProgress }: SampleOptions,
): Promise<SamplePage[]> {
  const sample: SamplePage[] = [];
  const add = async (read: () => Promise<SamplePage | undefined>): Promise<void> => {
    try {
      const found = await read();
      // Each edit would run the same selectors again.
      if (found) sample.push({ ...found, page: { ...found.page, select: memoize(found.page.select) } });
    } catch (error) {
      if (!(error instanceof InputError) || !onError) throw error;
      onError(error);
    }
    onProgress?.(sample.length, size);
  };
  const files = isFolder(set.pages) ? listInputs([set.pages]).filter((file) => file !== set.pages) : [];
  const isAnswered = (file: string): boolean => hasAnswers(set.truth[nameInSet(set, file)]);
  const answered = spread(files.filter(isAnswered), size);
  const others = spread(
    files.filter((file) => !isAnswered(file)),
    size - answered.length,
  );
  const taken = new Set([...answered, ...others]);
  for (const file of files.filter((each) => taken.has(each))) {
    const share = Math.ceil(size / taken.size);
    for (const part of await shareOf(file, share, loaderFor(set), { encoding, wanted: isAnswered })) {
      const name = nameInSet(set, part.uri);
      await add(async () => {
        if (part instanceof InputError) throw part;
        return { name, page: await readPage(part, { encoding }), carried: set.truth[name]?.carried };
      });
    }
  }
  const addArchived = (input: WithFiles): Promise<void> =>
    add(async () => {
      const page = await readPage(input, { encoding });
      const copy = sample.find((other) => other.page.sha256 === page.sha256);
      // The set has a copy of the page, and not of its files.
      if (copy) copy.files ??= input;
      return copy
        ? undefined
        : { name: archivedName(page), page, carried: input.carried, archived: input, files: input };
    });
  for await (const input of archive) {
    if (sample.length >= size) break;
    await addArchived(input);
  }
  for (const input of chosen) await addArchived(input);
  return sample;
}
