import { RE2JS } from 're2js';

/** The most steps that JavaScript's own engine, which backtracks, may need for one text. RE2 takes longer texts. */
const MOST_STEPS = 1_000_000;

const CHARACTER = String.raw`[^\\[\]^$.|?*+(){}]|\\[dDwWsS^$.|?*+(){}[\]\\/]`;
const CLASS = String.raw`\[\^?(?:[^\\[\]]|\\[dw.[\]\\-])+\]`;
const REPEAT = String.raw`[?*+]|\{(\d\d?)(,(\d\d?)?)?\}`;
/** What both engines read alike: one character that may repeat, a bracket, a bar or an anchor. A group never repeats. */
const TOKEN = new RegExp(String.raw`(${CHARACTER}|${CLASS}|\.)(${REPEAT})?|\(\?:|\)\??|[(|^$]`, 'uy');
const NARROWER: Partial<Record<string, string>> = {
  '.': '[^\\n]',
  '\\s': '[\\t\\n\\f\\r ]',
  '\\S': '[^\\t\\n\\f\\r ]',
};

/**
 * A plain pattern as a RegExp, with the longest text on which it is sure to be quick. The number of ways to try is at
 * most the product of its choices, where each open repeat, and a start with no anchor, has one for each character.
 */
function translate(source: string): { native: RegExp; longest: number; opening?: RegExp } | undefined {
  const body = source.replace(/^\(\?i\)/, '');
  let [written, choices, openRepeats, depth] = ['', body.length, 0, 0];
  let isAnchored = body.startsWith('^');
  let first: string | undefined;
  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < body.length; ) {
    const [token, atom, repeat = '', least, comma, most] = TOKEN.exec(body) ?? [];
    if (!token) return undefined;
    if (atom && written === '^' && (repeat === '' || repeat === '+')) first = NARROWER[atom] ?? atom;
    written += atom ? (NARROWER[atom] ?? atom) + repeat : token;
    if (repeat === '*' || repeat === '+' || (comma && !most)) openRepeats++;
    else if (least) choices *= Math.max(Number(most ?? least), 1);
    else if (repeat || token === '|' || token === ')?') choices *= 2;
    if (!atom) depth += token[0] === '(' ? 1 : token[0] === ')' ? -1 : 0;
    if (token === '|' && depth === 0) isAnchored = false;
  }
  try {
    const longest = (MOST_STEPS / choices) ** (1 / Math.max(openRepeats + (isAnchored ? 0 : 1), 1));
    const flags = body === source ? 'u' : 'iu';
    // A text of any length can be ruled out by its first character.
    const opening = isAnchored && first ? new RegExp(`^${first}`, flags) : undefined;
    return choices > MOST_STEPS ? undefined : { native: new RegExp(written, flags), longest, opening };
  } catch {
    return undefined;
  }
}

export type Match = readonly (string | null | undefined)[];

/** A regular expression in RE2's syntax, which no text can keep busy for long. */
export class Pattern {
  private readonly plain: ReturnType<typeof translate>;
  private linear: RE2JS | undefined;

  /** Throws if the source is not valid. */
  constructor(private readonly source: string) {
    this.plain = translate(source);
    if (!this.plain) this.linear = RE2JS.compile(source);
  }

  get groups(): number {
    return this.compiled.groupCount();
  }

  private get compiled(): RE2JS {
    this.linear ??= RE2JS.compile(this.source);
    return this.linear;
  }

  /** The first match, or all of them, each with its groups. */
  matches(text: string, all: boolean): Match[] {
    if (this.plain && text.length <= this.plain.longest) {
      const match = this.plain.native.exec(text);
      if (!match || !all) return match ? [match] : [];
    }
    if (this.plain?.opening?.test(text) === false) return [];
    const { compiled } = this;
    // Testing runs on a much faster engine than finding groups does.
    if (!compiled.test(text)) return [];
    return all ? [...compiled.matchAll(text)] : [compiled.exec(text) ?? []];
  }
}
