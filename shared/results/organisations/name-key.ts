import { fold } from '../../model/text.js';

/** Folded, and without spaces, so that "s. r. o." and "sro" are one. */
const forms = (text: string): Set<string> =>
  new Set(text.split(/\s*[,\n]\s*/).map((form) => fold(form).replaceAll(' ', '')));

/** These may stand before a name or after it. */
const EITHER_SIDE = `sarl, sas, sasu, eurl, uab, sia, oü, oy, ооо, оао, зао, пао, ао, тов, тоо, чп, ип, фоп, пп, ет, пат, прат
  общество с ограниченной ответственностью, акционерное общество, товариство з обмеженою відповідальністю
  товарищество с ограниченной ответственностью, sabiedrība ar ierobežotu atbildību, akciju sabiedrība
  uždaroji akcinė bendrovė, osaühing, aktsiaselts, aktiebolaget, 株式会社`;
const BEFORE = forms(`${EITHER_SIDE}, the, s.c., pt, cv, as, ab, sa`);
const AFTER = forms(`${EITHER_SIDE}
  ltd, limited, llc, llp, lp, plc, inc, incorporated, corp, corporation, co, and co, company, pty, pvt, ltée, dac, ulc
  gmbh, mbh, ges.m.b.h., ag, kg, kgaa, ohg, ug, se, e.k., e.v., e.u., aktiengesellschaft, gesellschaft mit beschränkter haftung
  sa, snc, scop, sprl, bvba, bv, nv, vof, spa, srl, srls, scarl, sl, slu, sau, sll, sa de cv, lda, limitada, ltda, unipessoal, eireli
  ab, aktiebolag, as, asa, aps, oyj, ky, hf, ehf, kft, zrt, nyrt, rt, bt, sro, spol. s r.o., spol. s.r.o., vos, ks, akciová spoločnosť
  akciová společnost, spoločnosť s ručením obmedzeným, společnost s ručením omezeným, sp. z o.o., spółka z o.o., sp. j., sp. k.
  spółka z ograniczoną odpowiedzialnością, spółka akcyjna, spółka jawna, spółka komandytowa, doo, dd, jdoo, dooel
  оод, еоод, ад, еад, доо, αε, επε, ικε, οε, a.ş., ltd. şti.`);
const LONGEST_FORM = 5;

/** How many words at one end of a name are a legal form. Something must be left of the name. */
function formLength(words: string[], atStart: boolean): number {
  for (let count = Math.min(LONGEST_FORM, words.length - 1); count > 0; count--) {
    const part = (atStart ? words.slice(0, count) : words.slice(-count)).join('');
    if ((atStart ? BEFORE : AFTER).has(part)) return count;
  }
  return 0;
}

/** A name's words, with case, accents, punctuation and legal forms set aside. */
function nameWords(name: string): string[] {
  let words = fold(name.slice(0, 400)).split(' ');
  for (let count = formLength(words, false); count > 0; count = formLength(words, false))
    words = words.slice(0, -count);
  words = words.slice(formLength(words, true));
  // "&" is gone with the punctuation.
  return words.filter((word, at) => at === 0 || !/^(?:and|und|et)$/.test(word));
}

export const nameKey = (name: string): string => nameWords(name).join('') || name.trim();

/** Whether two names may be one organisation's: one is within the other, or they begin alike. */
export function areRelated(a: string, b: string): boolean {
  const [short = '', long = ''] = a.length < b.length ? [a, b] : [b, a];
  return short === long || (short.length > 2 && long.includes(short)) || long.startsWith(short.slice(0, 6));
}
