import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '../shared/extraction/read/page.js';
import { readPage } from '../shared/extraction/read/read.js';
import type { Truth } from '../shared/tuning/evaluate/truth.js';

/** One portal's pages with their answers. */
export interface AnsweredSet {
  name: string;
  /** Sets that share a portal's software or a form. A family stays on one side of every split. */
  family: string;
  country: string | undefined;
  language: string;
  /** Each page's `uri` is its name in `truth`. */
  pages: Page[];
  truth: Truth;
  /** It teaches, and is never scored. */
  isMockup?: boolean;
  /** Its pages are another set's, in another format. */
  isCopy?: boolean;
}

/** The sets of real pages under TENDERSIFT_REFERENCE, or those of them whose names match. */
export async function readCorpus(only = /./, folder = 'corpus'): Promise<AnsweredSet[]> {
  if (!process.env.TENDERSIFT_REFERENCE) throw new Error('set TENDERSIFT_REFERENCE to the folder that holds corpus/');
  const corpus = join(process.env.TENDERSIFT_REFERENCE, folder);
  const sets: AnsweredSet[] = [];
  for (const name of readdirSync(corpus).sort()) {
    if (name.includes('.') || !only.test(name)) continue;
    const read = (...path: string[]): Buffer => readFileSync(join(corpus, name, ...path));
    const { family = name, country, language } = JSON.parse(String(read('meta.json')));
    const pages: Page[] = [];
    for (const uri of readdirSync(join(corpus, name, 'pages')).sort())
      pages.push(await readPage({ uri, bytes: read('pages', uri) }));
    sets.push({ name, family, country, language, pages, truth: JSON.parse(String(read('truth.json'))) });
  }
  return sets;
}

export const FOLDS = 6;

/** The fold, from 0, that leaves a set out. Families are dealt to the folds in alphabetical order, the real ones first. */
export function foldOf({ family }: AnsweredSet, sets: AnsweredSet[]): number {
  const familiesOf = (some: AnsweredSet[]): string[] => some.map((set) => set.family).sort();
  const families = new Set([...familiesOf(sets.filter(({ isMockup }) => !isMockup)), ...familiesOf(sets)]);
  return [...families].indexOf(family) % FOLDS;
}
