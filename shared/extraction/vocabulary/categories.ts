import { memoize, memoizeLast, memoizeRecent, memoizeRecurring } from '../../model/memoize.js';
import { firstLine } from '../../model/text.js';
import { LANGUAGES, type Language } from './languages.js';
import { type Grammar, Terms, wordsOf } from './terms.js';

type Lists = Partial<Record<string, string | string[]>>;

export interface Match {
  category: string;
  /** The share of the text's words that name it. */
  share: number;
}

type Classifier = (text: string) => Match | undefined;

/** What values say in words. A dictionary's own terms go before the vocabulary's. */
export interface Categories {
  choice(field: { name: string; values?: readonly string[] }, text: string): Match | undefined;
  /** Yes or no, as the value of this field. */
  answer(field: string, text: string): boolean | undefined;
  /** `won`, `lost`, `pending` or `unawarded`. */
  outcome: Classifier;
  /** `yes`, `no`, `placeholder`, `price` or `revised`. */
  remark: Classifier;
}

/** The name of a category stands at the start of a value. What follows is a remark or a reason. */
const LONGEST_NAME = 160;
const AS_WRITTEN: Grammar = { ending: 0, compounds: false };

interface Kind {
  lists(language: Language): Lists;
  /** Where a text names several, the first of these wins. With no order, it names none. */
  order?: string[];
}

const KINDS = {
  // "Without prior publication" only narrows a negotiation, and some languages call the dialogue a negotiation too.
  // National procedures borrow the words, as in "procédure adaptée ouverte" and "concurso público limitado".
  procedure: {
    lists: ({ procedure }) => procedure,
    order: ['negotiated-without-call', 'competitive-dialogue', 'direct', 'other', 'negotiated', 'restricted', 'open'],
  },
  contractType: { lists: ({ contractType }) => contractType },
  type: {
    lists: ({ noticeType }) => noticeType,
    order: ['cancellation', 'change', 'award', 'planning', 'contract', 'call'],
  },
  lotOutcome: {
    lists: ({ outcome }) => ({ awarded: outcome.won, unsuccessful: outcome.unawarded }),
    order: ['unsuccessful', 'awarded'],
  },
  bidOutcome: { lists: ({ outcome }) => outcome, order: ['lost', 'unawarded', 'pending', 'won'] },
  remark: { lists: ({ answers }) => answers, order: ['placeholder', 'price', 'revised', 'no', 'yes'] },
  framework: { lists: ({ framework }) => ({ framework }) },
  negation: { lists: ({ negation }) => ({ negation }) },
} satisfies Record<string, Kind>;

const TYPE_ORDER: readonly string[] = KINDS.type.order;

/** Which of two types of notice a page has, if it names both. */
export const byTypeOrder = (a: string, b: string): number => TYPE_ORDER.indexOf(a) - TYPE_ORDER.indexOf(b);

const vocabulary = memoize((kind) =>
  memoize((code) => {
    const language = LANGUAGES.get(code) as Language;
    return new Terms(KINDS[kind as keyof typeof KINDS].lists(language) as Lists, language);
  }),
);

function find(
  terms: Terms<string>,
  words: string[],
  order: (found: string[]) => string | undefined,
): Match | undefined {
  if (terms.isEmpty) return undefined;
  const found = terms.read(words).filter(({ meanings }) => meanings.length > 0);
  if (found.length === 0) return undefined;
  const category = order([...new Set(found.flatMap(({ meanings }) => meanings))]);
  const covered = new Map(found.map(({ start, end }) => [start, end - start]));
  return category ? { category, share: [...covered.values()].reduce((a, b) => a + b) / words.length } : undefined;
}

const wordsOfLine = memoizeLast(wordsOf);

function classifier(kind: string, languages: readonly string[], own: Lists = {}): Classifier {
  const ownTerms = new Terms(own, AS_WRITTEN);
  const { order } = (KINDS as Record<string, Kind>)[kind] ?? {};
  const choose = (found: string[]): string | undefined =>
    order ? order.find((category) => found.includes(category)) : found.length > 1 ? undefined : found[0];
  const classify = memoizeRecent((line) => {
    const words = wordsOfLine(line);
    let match = find(ownTerms, words, ([first]) => first);
    if (Object.hasOwn(KINDS, kind)) for (const code of languages) match ??= find(vocabulary(kind)(code), words, choose);
    return match;
  });
  const classifyLine = memoizeRecurring(classify);
  return (text) => classifyLine(firstLine(text.slice(0, LONGEST_NAME)));
}

export function createCategories(languages: readonly string[], terms: Record<string, unknown> = {}): Categories {
  const ownOf = (name: string): Lists => (Object.hasOwn(terms, name) ? terms[name] : {}) as Lists;
  const classifiers = new Map<string, Classifier>();
  function of(name: string, values: readonly string[] = []): Classifier {
    if (!classifiers.has(name)) {
      const own = ownOf(name);
      // The choices of a dictionary's own field are their own words.
      const listed = Object.hasOwn(KINDS, name) ? [] : values.map((value) => [value, [value, ...(own[value] ?? [])]]);
      classifiers.set(name, classifier(name, languages, { ...own, ...Object.fromEntries(listed) }));
    }
    return classifiers.get(name) as Classifier;
  }
  const plainAnswer = (text: string): boolean | undefined => {
    const { category, share = 0 } = of('remark')(text.split(/[.,;(]/, 1)[0] as string) ?? {};
    if (/^[☑✓✔]$/.test(text) || (category === 'yes' && share >= 0.5)) return true;
    return category === 'no' && share >= 0.5 ? false : undefined;
  };
  return {
    choice: ({ name, values }, text) => of(name, values)(text),
    answer(field, text) {
      const category = of(field)(text)?.category;
      if (category === 'yes' || category === 'no') return category === 'yes';
      // "No framework agreement" and "Framework agreement without reopening of competition" both answer in full.
      if (category === 'framework') return !deniesFirst(text);
      return plainAnswer(text);
    },
    outcome: (text) => of('bidOutcome')(text),
    remark: (text) => of('remark')(text),
  };

  /** Whether a denial comes before the words for a framework, or ends the text. */
  function deniesFirst(text: string): boolean {
    const words = text.slice(0, LONGEST_NAME).split(' ');
    const named = words.findIndex((_, at) => of('framework')(words.slice(0, at + 1).join(' ')));
    return [words.slice(0, named + 1).join(' '), words.at(-1) as string].some((part) => of('negation')(part));
  }
}
