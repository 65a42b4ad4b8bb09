import { codeAt } from '../../model/code-at.js';
import { spaced } from '../../model/words.js';

/** A word of a text, or the words of one term, with all that it may mean. An unknown word has no meanings. */
export interface Word<Meaning> {
  meanings: readonly Meaning[];
  /** It covers the text's words from `start` up to, and not including, `end`. */
  start: number;
  end: number;
}

export interface Grammar {
  ending: number;
  compounds: boolean;
}

interface Term<Meaning> {
  rest: string[];
  letters: number;
  meanings: Meaning[];
}

const SHORTEST_STEM = 4;
const SHORTEST_PART = 3;
const LONGEST_LINK = 5;
const LONGEST_WORD = 50;
const LATIN = 'abcehkmoptxy';
const CYRILLIC = 'авсенкмортху';

/** People who type in two alphabets mix the letters that look alike. */
const unmix = (word: string): string =>
  /[а-я]/.test(word) ? word.replace(/[a-z]/g, (letter) => CYRILLIC[LATIN.indexOf(letter)] ?? letter) : word;

/** Arabic joins its article to the word, and writers differ in their marks and last letters. */
const bareArabic = (word: string): string =>
  /[ء-ي]/.test(word)
    ? word
        .replace(/[\u0640\u064b-\u0655]/g, '')
        .replace(/^(?:[وب]?ال|لل)(?=...)/, '')
        .replace(/ة$/, 'ه')
        .replace(/ى$|ی/g, 'ي')
        .replaceAll('ک', 'ك')
    : word;

/** A text's words as a dictionary's `section` finds them. */
export const printedWords = (text: string): string[] => spaced(text).split(' ').filter(Boolean);

/** The same words, each in the one spelling that the vocabulary knows it by. */
export function wordsOf(text: string): string[] {
  const words = printedWords(text);
  return words.map((word) =>
    /^[a-z\d]+$/.test(word) ? word : bareArabic(unmix(word.toLowerCase().replaceAll('ı', 'i').replaceAll('ς', 'σ'))),
  );
}

/** A number for the letters that no ending changes. It rules most words out before any stem is cut from them. */
function startOf(word: string): number {
  let start = 0;
  for (let at = Math.min(word.length, SHORTEST_STEM) - 1; at >= 0; at--) start = start * 31 + codeAt(word, at);
  return start;
}

/** Finds a language's terms in a text, whatever their endings. The longest term wins. */
export class Terms<Meaning extends string> {
  private readonly byFirstWord = new Map<string, Term<Meaning>[]>();
  private readonly starts = new Set<number>();

  constructor(
    lists: Partial<Record<Meaning, string | string[]>>,
    private readonly grammar: Grammar,
  ) {
    for (const [meaning, list] of Object.entries(lists) as [Meaning, string | string[]][]) {
      for (const term of typeof list === 'string' ? list.split(',') : list) this.add(wordsOf(term), meaning);
    }
  }

  get isEmpty(): boolean {
    return this.byFirstWord.size === 0;
  }

  read(words: string[]): Word<Meaning>[] {
    const found: Word<Meaning>[] = [];
    for (let start = 0; start < words.length; ) {
      const word = words[start] as string;
      const term = this.longestAt(words, start);
      const end = start + 1 + (term?.rest.length ?? 0);
      const parts = this.grammar.compounds && (term?.letters ?? 0) < word.length - 2 && end === start + 1;
      for (const meanings of (parts && this.split(word)) || [term?.meanings ?? []])
        found.push({ meanings, start, end });
      start = end;
    }
    return found;
  }

  private add([first, ...rest]: string[], meaning: Meaning): void {
    if (!first) return;
    const terms = this.byFirstWord.get(first) ?? [];
    const same = terms.find((term) => term.rest.join() === rest.join());
    if (same) same.meanings.push(meaning);
    else terms.push({ rest, letters: first.length + rest.join('').length, meanings: [meaning] });
    this.byFirstWord.set(first, terms);
    this.starts.add(startOf(first));
  }

  private inflects(stem: string, word = ''): boolean {
    const ending = stem.length < SHORTEST_STEM ? 0 : this.grammar.ending;
    return word.startsWith(stem) && word.length - stem.length <= ending;
  }

  private longestAt(words: string[], at: number): Term<Meaning> | undefined {
    const word = words[at] as string;
    const shortest = Math.min(word.length, Math.max(SHORTEST_STEM, word.length - this.grammar.ending));
    if (!this.starts.has(startOf(word))) return undefined;
    let best: Term<Meaning> | undefined;
    for (let length = word.length; length >= shortest; length--) {
      for (const term of this.byFirstWord.get(word.slice(0, length)) ?? []) {
        const fits = term.rest.every((stem, offset) => this.inflects(stem, words[at + 1 + offset]));
        if (fits && term.letters > (best?.letters ?? 0)) best = term;
      }
    }
    return best;
  }

  /** The meanings of a compound's parts, if all of them are known. */
  private split(word: string, partsLeft = 4): Meaning[][] | undefined {
    if (partsLeft < 2 || word.length > LONGEST_WORD) return undefined;
    for (let length = word.length - SHORTEST_PART; length >= SHORTEST_PART; length--) {
      const head = this.byFirstWord.get(word.slice(0, length))?.find(({ rest }) => rest.length === 0);
      for (let link = 0; head && link <= LONGEST_LINK && length + link + SHORTEST_PART <= word.length; link++) {
        const tail = word.slice(length + link);
        const last = this.longestAt([tail], 0);
        const parts = this.split(tail, partsLeft - 1) ?? (last && [last.meanings]);
        if (parts) return [head.meanings, ...parts];
      }
    }
    return undefined;
  }
}
