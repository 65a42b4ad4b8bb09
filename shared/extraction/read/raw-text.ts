import { memoizeRecurring } from '../../model/memoize.js';

// One test spares most texts the work of cleaning: they have nothing invisible, and their letters are composed.
const UNUSUAL = /[^\t\n\r -~\u00a0-\u00ac\u00ae-\u02ff\u0400-\u0482\u2010-\u2027\u20ac]/;
/** The same, and any other white space than a space. */
const UNTIDY = /[^ -~\u00a1-\u00ac\u00ae-\u02ff\u0400-\u0482\u2010-\u2027\u20ac]/;
const SPACES = /\s{2,}|[^\S ]/g;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g;

/** Such as `*`, `[?]` and `(dd/mm/yyyy)`. */
export const HINT = /^(?:[[(]?[*?ⓘ][\])]?|\((?:(\p{L})\1+[./: -]?){2,3}\))$/u;

/** South Asian forms end a label with both. Before a digit, the dash may be a minus. */
const COLON_AND_DASH = /:-(?![\d-])/g;

export function clean(text: string, isUntidy = UNTIDY.test(text)): string {
  if (!isUntidy && !text.includes('  ')) return text;
  if (UNUSUAL.test(text)) return text.replace(INVISIBLE, '').replace(SPACES, ' ').trim().normalize('NFC');
  return text.replace(SPACES, ' ').trim();
}

/**
 * A square alone is a bullet. Only an empty and a filled one together are boxes. Each look back comes after its square,
 * or it would be taken at every letter.
 */
export const MARKS =
  /([☐☑☒◉]|■(?=.{1,80}□)|■(?<=□.{1,80}■)|□(?=.{1,80}■)|□(?<=■.{1,80}□)|^\s*[[(][xX][\])]|\[[ xX]\]|^\s*\( \))/;
const TYPED_BOX = /[☐☑☒◉■]/;

/** A text as it stands in a file. One that recurs is one object, so that all that follows from it is worked out once. */
export class RawText {
  declare readonly raw: string;
  declare readonly isBlank: boolean;
  declare private shown: Printed | undefined;

  constructor(raw: string, isBlank = raw.trim() === '') {
    this.raw = raw;
    this.isBlank = isBlank;
    this.shown = undefined;
  }

  get printed(): Printed {
    this.shown ??= new Printed(this.raw);
    return this.shown;
  }

  followedBy(next: RawText): RawText {
    if (this === NO_TEXT || next === NO_TEXT) return this === NO_TEXT ? next : this;
    return new RawText(this.raw + next.raw, this.isBlank && next.isBlank);
  }
}

/** The same text as a reader sees it. */
export class Printed {
  declare readonly text: string;
  declare readonly colons: number;
  declare readonly spaceBefore: boolean;
  declare readonly spaceAfter: boolean;
  declare readonly isHint: boolean;
  /** Tick boxes are typed in it. */
  declare readonly hasMarks: boolean;
  /** Kept here by `partsOf`: its parts where it may start with a section number, and elsewhere. */
  declare numberedParts: unknown;
  declare plainParts: unknown;

  constructor(raw: string) {
    const trimmed = raw.trim();
    const isUntidy = UNTIDY.test(trimmed);
    const cleaned = clean(trimmed, isUntidy);
    const text = trimmed.includes(':-') ? cleaned.replace(COLON_AND_DASH, ':') : cleaned;
    let colons = 0;
    for (let at = text.indexOf(':'); at >= 0; at = text.indexOf(':', at + 1)) colons++;
    this.text = text;
    this.colons = colons;
    this.spaceBefore = raw[0] !== trimmed[0];
    this.spaceAfter = raw.at(-1) !== trimmed.at(-1);
    this.isHint = text.length < 16 && HINT.test(text);
    this.hasMarks =
      (trimmed[0] === '(' || trimmed.includes('[') || (isUntidy && TYPED_BOX.test(trimmed))) && MARKS.test(raw);
    this.numberedParts = this.plainParts = undefined;
  }
}

export const NO_TEXT = new RawText('');
export const rawText = memoizeRecurring((raw) => (raw ? new RawText(raw) : NO_TEXT));
