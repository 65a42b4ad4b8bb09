import { InputError } from '../../model/errors.js';
import type { Warning } from '../../model/record.js';
import type { Content } from './page.js';

/** A shorter text may be all codes and abbreviations. */
const ENOUGH_LETTERS = 80;
const JUDGED_TEXTS = 2000;

/** Whether a text layer holds a font's glyph numbers in place of letters, as it does when the font has no map. */
export function isGarbledText(text: string): boolean {
  const count = (pattern: RegExp, within = text): number => within.match(pattern)?.length ?? 0;
  const [marks, letters] = [count(/\S/gu), count(/[\p{L}\p{M}]/gu)];
  // Lists have bullets from a symbol font, and forms have boxes.
  if (count(/[\p{Co}\p{Cn}\ufffd]|[^\P{Cc}\s]/gu) > marks * 0.3) return true;
  if (marks < ENOUGH_LETTERS) return false;
  // Forms have rows of dots and lines to write on, and tables have figures.
  if (count(/[!"#$%&'()*+;<=>?@[\\\]^`{|}~]/g) > Math.max(letters * 0.6, marks * 0.25)) return true;
  const words = (text.match(/\p{Script=Latin}{4,}/gu) ?? []).join(' ').normalize('NFD');
  const latin = count(/\p{L}/gu, words);
  if (latin < ENOUGH_LETTERS || latin < letters / 2) return false;
  // No language in this script has fewer than three vowels in ten letters.
  return count(/[aeiouyæøœəı]/gi, words) < latin * 0.24 || count(/\p{Ll}\p{Lu}/gu, words) > latin * 0.12;
}

export function requireLegible(uri: string, content: Content): Content {
  const texts = content.segments.slice(0, JUDGED_TEXTS).map(({ text }) => text);
  if (isGarbledText(texts.join(' ')))
    throw new InputError(
      uri,
      "the PDF's text layer is garbled, because its fonts name no letters: run OCR on it first",
    );
  return content;
}

export function lostGlyphWarning({ segments }: Content): Warning[] {
  if (!segments.some(({ text }) => text.includes('\ufffd'))) return [];
  const message = "the PDF's fonts name no letters for some glyphs, which read as \ufffd; run OCR on it to get them";
  return [{ code: 'lost-glyphs', message }];
}
