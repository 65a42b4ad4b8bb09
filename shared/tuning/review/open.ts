import { basename, join, resolve } from 'node:path';
import { type BatchOptions, listInputs } from '../../crawling/batch/inputs.js';
import { learnFromUris } from '../../crawling/batch/learn-inputs.js';
import type { Store } from '../../crawling/stages/ports.js';
import { FolderSources } from '../../engines/local/folder-sources.js';
import { findSource, parseSourceName } from '../../extraction/dictionary/catalogue.js';
import { keyFor } from '../../extraction/dictionary/label-form.js';
import type { ExtractorOptions } from '../../extraction/extract/extractor.js';
import { ConfigError } from '../../model/errors.js';
import { fold } from '../../model/text.js';
import { counted } from '../../model/wording.js';
import { archivedPages } from '../diff/archived-pages.js';
import { loaderFor, settingsFor } from '../evaluate/evaluate.js';
import { isFolder, openSet, PAGES_FOLDER, type PageSet } from '../evaluate/page-set.js';
import type { WithFiles } from '../explain/with-files.js';
import { AnswerBook } from './answer-book.js';
import { type Choice, freeSourceName, newHome, type Opened, openDictionary } from './homes.js';
import { SampleReading } from './reading.js';
import { readReviewSample } from './sample.js';
import { Review } from './session.js';
import { Workbench, type WorkbenchParts } from './workbench.js';

const DEFAULT_SAMPLE = 50;
const TRUTH_FOLDER = 'truth';

export interface ReviewOptions extends ExtractorOptions, BatchOptions, Choice, Pick<WorkbenchParts, 'onSaved'> {
  /** Holds the archive, and unsaved edits. */
  store: Store;
  dictionaries?: string | undefined;
  /** For a dictionary that is learned now. */
  name?: string | undefined;
  /** Where answers for archived pages go. */
  truth?: string | undefined;
  sample?: number | undefined;
  /** Archived pages to add to the sample. */
  chosen?: WithFiles[] | undefined;
}

interface Start extends Opened {
  /** What the person should know before they begin. */
  note?: string | undefined;
}

function nameFor({ folder }: PageSet): string {
  const parts = [resolve(folder), resolve(folder, '..')].map((path) => basename(path));
  const words = fold(parts.find((part) => part !== PAGES_FOLDER) ?? '')
    .replace(/[^a-z\d]+/g, ' ')
    .trim();
  return keyFor(words) || 'notices';
}

async function startFrom(set: PageSet, sources: FolderSources, options: ReviewOptions): Promise<Start> {
  if (options.source || options.dictionary) return openDictionary(sources, options);
  const wanted = options.name ?? nameFor(set);
  const name = freeSourceName(wanted, sources.root);
  const settings = { ...settingsFor(set, options), name, onError() {}, onProgress: options.onProgress };
  const file = await learnFromUris(listInputs([set.pages]), loaderFor(set), settings);
  const note = `This is a new dictionary, ${name}. To go on with ${wanted}, start the review with --source ${wanted}.`;
  return { file, home: newHome(sources, set.pages), note: name === wanted ? undefined : note };
}

/** A source's archive, with the set that the answers for its pages go to. */
async function openArchive(target: string, sources: FolderSources, options: ReviewOptions): Promise<[PageSet, string]> {
  if (/[/\\]|\.\w+$/.test(target))
    throw new ConfigError(`${target}: no such folder; name a folder of pages, or a source`);
  const { name } = findSource(parseSourceName(target).name, sources.root);
  const set = await openSet(options.truth ?? join(TRUTH_FOLDER, name));
  return [Object.keys(set.truth).length > 0 ? set : { ...set, pages: join(set.folder, PAGES_FOLDER) }, name];
}

/** Opens a review of a folder of pages, or of the archive of a source. */
export async function openReview(target: string, given: ReviewOptions): Promise<Review> {
  const { store, onError, onSaved, sample: size = DEFAULT_SAMPLE } = given;
  const sources = new FolderSources(given.dictionaries);
  const [set, archived] = isFolder(target) ? [await openSet(target)] : await openArchive(target, sources, given);
  const options = archived ? { source: target, ...(await sources.declaration(archived)), ...given } : given;
  const { note, ...opened } = await startFrom(set, sources, options);
  const settings = settingsFor(set, options, opened.file);
  const archive = archived ? archivedPages(store, archived, { size, onError }) : [];
  const sample = await readReviewSample(set, archive, { ...options, ...settings, size });
  if (sample.length === 0) {
    const advice = `it has no archived pages; crawl it first, or run: tendersift review FOLDER --source ${target}`;
    throw new ConfigError(`${target}: ${archived ? advice : 'this folder holds no pages that can be read'}`);
  }
  const bench = new Workbench({
    store,
    onSaved,
    read: (version) => new SampleReading(version, sample, set, settings),
    open: (choice) => openDictionary(sources, choice),
  });
  const book = new AnswerBook(set, settings, store);
  const notes = await bench.open(opened);
  await book.catchUp();
  const drafted = sample.filter((page) => book.hasDraft(page)).length;
  if (drafted > 0) notes.push(`Corrections that are not yet saved wait on ${counted(drafted, 'page')}, marked ✎.`);
  return new Review(bench, book, store, { message: notes.join(' ') || (note ?? '') });
}
