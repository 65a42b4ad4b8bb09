import type { DictionaryFile } from '../../extraction/dictionary/file.js';
import { createExtractor, type ExtractorOptions } from '../../extraction/extract/extractor.js';
import { screenPage } from '../../extraction/extract/screen.js';
import { learn } from '../../extraction/learn/learn.js';
import { type Judgement, judge } from '../../extraction/quality/judge.js';
import type { Page } from '../../extraction/read/page.js';
import type { DictionaryIdentity, NoticeRecord } from '../../model/record.js';
import { type Field, fieldsWith, itemsOf, valueAt } from '../../model/registry.js';
import { spread } from '../../model/spread.js';
import { shortened, toHundredths } from '../../model/wording.js';
import { valueText } from '../explain/facts.js';
import { factTitle, plainKey } from '../explain/names.js';

export interface FieldReport {
  field: string;
  title: string;
  /** The share of the notices that have it. */
  fill: number;
  /** The mean confidence of its facts. */
  confidence: number | undefined;
  examples: string[];
}

export interface Report extends Judgement {
  dictionary: DictionaryIdentity;
  pages: number;
  /** How many notices there are of each type. */
  types: Record<string, number>;
  fields: FieldReport[];
  /** Doubtful meanings, whose facts are withheld until a person confirms them. */
  withheld: { field: string; title: string; key: string; label: string; score: number | undefined }[];
}

export interface ReportOptions extends ExtractorOptions {
  /** Without one, a dictionary is learned from the pages first. */
  dictionary?: DictionaryFile | undefined;
  /** How many more pages could not be read at all. */
  unread?: number | undefined;
}

const EXAMPLES = 3;

function fieldReport({ name, title, type, scope, path, many }: Field, records: NoticeRecord[]): FieldReport {
  const facts = records.flatMap(({ notice, confidence }) => {
    const found = itemsOf(notice, scope as 'notice').find(({ item }) => valueAt(item, path) !== undefined);
    if (!found) return [];
    const [value] = [valueAt(found.item, path)].flat();
    return {
      text: shortened(valueText(type, value), 60),
      confidence: confidence?.[found.prefix + path + (many ? '.0' : '')] ?? 1,
    };
  });
  return {
    field: name,
    title,
    fill: toHundredths(facts.length / (records.length || 1)),
    confidence:
      facts.length > 0 ? toHundredths(facts.reduce((sum, fact) => sum + fact.confidence, 0) / facts.length) : undefined,
    examples: spread([...new Set(facts.map(({ text }) => text))], EXAMPLES),
  };
}

/** Judges how some pages are read, with no answers. */
export function report(pages: Page[], options: ReportOptions = {}): Report {
  const file = options.dictionary ?? learn(pages, options);
  const { dictionary } = file;
  const { analyse } = createExtractor(file, options);
  const records = pages.flatMap((page) => {
    const analysis = analyse(page);
    return screenPage(page, analysis).refusal ? [] : analysis.record;
  });
  const all = pages.length + (options.unread ?? 0);
  const types: Report['types'] = {};
  for (const { notice } of records) types[notice.type ?? 'unknown'] = (types[notice.type ?? 'unknown'] ?? 0) + 1;
  const fields = fieldsWith(dictionary.custom).filter(({ scope, from }) => scope !== 'party' && !from);
  return {
    ...judge({ records, refused: all - records.length, dictionary }),
    dictionary: file.identity,
    pages: all,
    types,
    fields: fields.map((field) => fieldReport(field, records)),
    withheld: dictionary.suggestions.map(({ field, key, score }) => ({
      field,
      title: factTitle(field, dictionary.custom),
      key,
      label: dictionary.keys[key]?.variants[0] ?? plainKey(key, dictionary.custom),
      score,
    })),
  };
}
