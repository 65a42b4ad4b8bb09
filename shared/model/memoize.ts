const MAX_ENTRIES = 10_000;
/** Until it has this many, a memo of recurring texts keeps each one. */
const SURE_ENTRIES = 200;

/** V8's one copy of a text. It is quick to compare, and does not keep alive the page that it was cut from. */
export const interned = (text: string): string => Object.keys({ __proto__: null, [text]: true })[0] as string;

/** A copy that does not keep its page alive either, and takes a tenth of the time. */
const detached = (text: string): string => ` ${text}`.slice(1);

function remember<Answer>(answers: Map<string, Answer>, key: string, compute: (text: string) => Answer): Answer {
  if (answers.size >= MAX_ENTRIES) answers.clear();
  const answer = compute(key);
  answers.set(key, answer);
  return answer;
}

/** Remembers a function's answers, in bounded memory however long the process runs. */
export function memoize<Answer>(compute: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    const known = answers.get(text);
    return known !== undefined || answers.has(text) ? (known as Answer) : remember(answers, interned(text), compute);
  };
}

/**
 * The same for the texts of pages, unless they are over `longest`. Most values come once, and keeping those would cost more
 * than it saves. So a text is kept by a chance that falls as the memo fills. Labels and menus come so often that they get in.
 */
export function memoizeRecurring<Answer>(compute: (text: string) => Answer, longest = 500): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    if (text.length > longest) return compute(text);
    const known = answers.get(text);
    if (known !== undefined || answers.has(text)) return known as Answer;
    return Math.random() * answers.size < SURE_ENTRIES ? remember(answers, detached(text), compute) : compute(text);
  };
}

/** The pages of a batch take turns, so this is room for several of them. */
const RECENT = 32;

/** Remembers the last few answers, for texts that come again on their own page and on no other. */
export function memoizeRecent<Answer>(compute: (text: string) => Answer): (text: string) => Answer {
  const [texts, answers]: [string[], Answer[]] = [[], []];
  let next = 0;
  return (text) => {
    const known = texts.indexOf(text);
    if (known >= 0) return answers[known] as Answer;
    const answer = compute(text);
    texts[next] = text;
    answers[next] = answer;
    next = (next + 1) % RECENT;
    return answer;
  };
}

/** Remembers the last answer alone, for a text that several tests in a row ask about. */
export function memoizeLast<Answer>(compute: (text: string) => Answer): (text: string) => Answer {
  let [last, answer]: [string?, Answer?] = [];
  return (text) => {
    if (text !== last) {
      answer = compute(text);
      last = text;
    }
    return answer as Answer;
  };
}
