import { InputError } from '../../model/errors.js';
import { mapped } from '../../model/lists.js';
import { type NoticeRecord, type Pair, RECORD_FORMAT } from '../../model/record.js';
import { atOnce, type Steps } from '../../model/steps.js';
import { isUrl, sha256 } from '../../model/text.js';
import type { DictionaryFile } from '../dictionary/file.js';
import type { Dictionary } from '../dictionary/schema.js';
import { createStepwiseInterpreter, type Interpretation } from '../interpret/interpret.js';
import type { Piece } from '../pair/piece.js';
import type { Input, Page, Segment } from '../read/page.js';
import { readInSteps, readPage } from '../read/read.js';
import { createRescuer } from '../rescue/rescuer.js';
import type { MaybeData } from '../structured/data-page.js';
import { createValueReader } from '../values/reader.js';
import { layoutOf } from './layout.js';
import { createStepwisePairer } from './pairer.js';
import { createRefusal } from './refusal.js';
import { screenPage } from './screen.js';

/** Each overrides the dictionary's own. */
export interface ExtractorOptions {
  country?: string | undefined;
  language?: string | undefined;
  encoding?: string | undefined;
}

export interface AnalyseOptions {
  /** Values from the notice's row in a result list. Each becomes a pair, with its name as the key. */
  carried?: Record<string, string> | undefined;
  /** Gives each piece its reasons, and adds the pieces outside the focus area. */
  explain?: boolean | undefined;
}

export interface Analysis {
  record: NoticeRecord;
  pieces: Piece[];
  /** The share of the focus area's text that is in no pair. */
  unpaired: number;
  /** Why the page is no notice, if it is none. */
  refusal?: string | undefined;
}

export interface Extractor {
  /** Throws an InputError for a file that cannot be read, or is no notice. */
  extract(input: Input, options?: AnalyseOptions): Promise<NoticeRecord>;
  read(input: Input): Promise<Page>;
  /** The same, a step at a time. What it gives does the rest. */
  reading(input: Input): Steps<() => Promise<Page>>;
  analyse(page: Page, options?: AnalyseOptions): Analysis;
  /** The same, a step at a time. */
  analysing(page: Page, options?: AnalyseOptions): Steps<Analysis>;
}

/** A fetched page is known by its address. A file, or one notice of many, is known by its text, however it was saved. */
function recordId(page: MaybeData): string {
  if (isUrl(page.uri) && !page.within) return sha256(page.uri).slice(0, 24);
  return sha256(page.data?.text ?? mapped(page.segments, ({ text }) => text).join('')).slice(0, 24);
}

const NOTHING: Interpretation = { notice: {}, evidence: {}, confidence: {}, warnings: [] };

function unpairedShare(pieces: Piece[]): number {
  let [unpaired, all] = [0, 0];
  for (const { role, text } of pieces) {
    if (role === 'unpaired') unpaired += text.length;
    if (role !== 'outside' && role !== 'ignored') all += text.length;
  }
  return all ? unpaired / all : 0;
}

const carriedPairs = (carried: Record<string, string>): Pair[] =>
  mapped(
    Object.entries(carried).filter(([, value]) => value),
    ([key, value]) => ({ key, label: '', section: [], value, locator: 'result list' }),
  );

/** Points pieces at their pairs again, after rescued pairs have come between them. */
function renumber(pieces: Piece[], printed: Pair[], pairs: Pair[]): void {
  let at = -1;
  const places = mapped(printed, (pair) => {
    at = pairs.indexOf(pair, at + 1);
    return at;
  });
  for (const piece of pieces) if (piece.pair !== undefined) piece.pair = places[piece.pair];
}

/** Gives each pair of a notice of several pages the page where its value starts. */
function notePages(parts: NonNullable<Page['parts']>, starts: Map<Pair, Segment | undefined>): void {
  for (const [pair, segment] of starts)
    if (segment) pair.page = parts.findLast(({ start }) => start <= segment.index)?.uri;
}

export function createExtractor(file: DictionaryFile, options: ExtractorOptions = {}): Extractor {
  const dictionary: Dictionary = {
    ...file.dictionary,
    country: options.country ?? file.dictionary.country,
    language: options.language ?? file.dictionary.language,
    encoding: options.encoding ?? file.dictionary.encoding,
  };
  const { country, language, encoding } = dictionary;
  const rescuer = createRescuer(dictionary.rules, createValueReader({ country, language, ...dictionary.formats }));
  const pairPage = createStepwisePairer(dictionary, rescuer);
  const interpret = createStepwiseInterpreter(dictionary);
  const refusalOf = createRefusal(dictionary);

  function* analysing(page: MaybeData, { carried = {}, explain = false }: AnalyseOptions = {}): Steps<Analysis> {
    const { pairs: printed, pieces } = yield* pairPage(page, explain);
    const starts = new Map<Pair, Segment | undefined>();
    const pairs = rescuer.after([...printed, ...carriedPairs(carried)], page, pieces, starts);
    if (pairs.some((pair, at) => at < printed.length && pair !== printed[at])) renumber(pieces, printed, pairs);
    if (page.parts) notePages(page.parts, starts);
    yield;
    const isSettled = page.data?.isStandard && pairs.length === 0;
    const { notice, evidence, confidence, warnings } = isSettled
      ? NOTHING
      : yield* interpret(pairs, layoutOf(page, pairs, pieces, starts));
    yield;
    const record: NoticeRecord = {
      format: RECORD_FORMAT,
      id: recordId(page),
      source: { uri: page.uri, sha256: page.sha256 },
      dictionary: file.identity,
      ...(country && { country }),
      ...(language && { language }),
      pairs,
      notice,
      evidence,
      confidence,
      ...(dictionary.custom && { customFields: dictionary.custom }),
      warnings: [...page.warnings, ...warnings],
    };
    const analysis = { record, pieces, unpaired: unpairedShare(pieces), refusal: refusalOf(pairs, notice) };
    return page.data?.complete(analysis, dictionary) ?? analysis;
  }

  const analyse = atOnce(analysing);
  const read = (input: Input): Promise<Page> => readPage(input, { encoding });
  const reading: Extractor['reading'] = (input) => readInSteps(input, { encoding });

  async function extract(input: Input, analyseOptions?: AnalyseOptions): Promise<NoticeRecord> {
    const page = await read(input);
    const analysis = analyse(page, analyseOptions);
    const { refusal } = screenPage(page, analysis);
    if (refusal) throw new InputError(input.uri, refusal);
    return analysis.record;
  }

  return { extract, read, reading, analyse, analysing };
}
