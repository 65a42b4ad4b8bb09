import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeHTML } from 'entities';
import { readPage } from '../shared/extraction/read/read.js';
import type { PageTruth } from '../shared/tuning/evaluate/truth.js';
import type { AnsweredSet } from './corpus.js';

const FOLDER = 'training/mockups';

const plain = (html: string): string =>
  decodeHTML(html.replace(/<br\s*\/?>/g, ' ').replace(/<\/?[a-zA-Z][^>]*>/g, ''))
    .replace(/\s+/g, ' ')
    .trim();

/** The pairs that a page's marks give. A page with no marked value has no answers for pairs. */
function markedPairs(marked: string): PageTruth {
  const [pairs, either]: [[string, string][], string[]] = [[], []];
  let label = '';
  for (const [, isFree, words, value] of marked.matchAll(/⟦(\?)?([^⟧]*)⟧|⟪([^⟫]*)⟫/g)) {
    if (words === undefined) pairs.push([label, plain(value ?? '')]);
    else label = plain(words);
    if (isFree) either.push(label);
  }
  return pairs.length > 0 ? { pairs: pairs.filter(([words]) => !either.includes(words)), either } : {};
}

/** The portals that are numbered from 1000 have a real one's size and untidiness. */
export const isFullSize = ({ name }: AnsweredSet): boolean => Number(name.split('/')[1]) >= 1000;

/** Whole invented pages in the manner of real portals. They teach, and prove nothing. */
export async function readMockups(): Promise<AnsweredSet[]> {
  const sets = new Map<string, AnsweredSet>();
  for (const file of readdirSync(FOLDER).sort()) {
    const [, ...pages] = file.endsWith('.txt') ? readFileSync(join(FOLDER, file), 'utf8').split(/^== /m) : [];
    for (const page of pages) {
      const [head = '', answers = '', ...lines] = page.trimEnd().split('\n');
      const [portal, country, ...flags] = head.split(' ');
      const [language = ''] = file.split(/[-.]/);
      const name = `${language}/${portal}`;
      const family = flags.find((flag) => flag.startsWith('family='))?.slice('family='.length) ?? name;
      const set: AnsweredSet = sets.get(name) ?? {
        ...{ name, family, isMockup: true, country: country === '-' ? undefined : country, language },
        pages: [],
        truth: {},
      };
      sets.set(name, set);
      const uri = `${set.pages.length + 1}.${flags.includes('txt') ? 'txt' : 'html'}`;
      const marked = lines.join('\n');
      set.pages.push(await readPage({ uri, bytes: Buffer.from(marked.replace(/⟦\??|[⟧⟪⟫]/g, '')) }));
      set.truth[uri] = { ...JSON.parse(answers), ...markedPairs(marked) };
    }
  }
  return [...sets.values()];
}
