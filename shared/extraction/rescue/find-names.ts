import { isUnspaced } from '../../model/words.js';
import { endsInLegalForm, hasLegalForm } from '../values/legal-forms.js';

const LONGEST_NAME = 14;
const MOST_WORDS = 120;
const OPENS_NAME = /^["«“„‘']?(?:[\p{Lu}\p{Lo}]|\d\p{Lu}$)/u;
/** Small words that stand inside a name: "Smith & Sons", "Ville de Lyon", "Bank of the North". */
const JOINS_NAME =
  /^(?:[-–&+yeiuи]|of|and|the|et|und|für|v[ao]n|der|d[aeiou]s?|del|dell[aeo]|degli|l[aeo]s?|[dl]['’]\p{L}+|[wv]|na|nad|og|och)$/u;
/** Chinese and Japanese firms, whose names no space sets apart. The first alternative has its legal form in front. */
const UNSPACED_COMPANY =
  /(?:株式会社|有限会社|合同会社)[^\s、，。（(]{2,20}|[\p{sc=Han}\p{sc=Katakana}ー]{2,30}(?:[（(]\p{sc=Han}{2,6}[)）]\p{sc=Han}{0,20})?(?:公司|株式会社)/u;
/** The words of a Chinese sentence that come just before a firm's name, and are in none. */
const BEFORE_UNSPACED_NAME = /^.*(?:确定|確定|委托|委託|授予|选定|人为|商为|位为|人是|由|受)(?=.{6})/u;
const THAI_COMPANY = /(?:บริษัท|ห้างหุ้นส่วน(?:จำกัด|สามัญ)?|หจก\.|บจก\.) ?(?:[^\s]+(?: [^\s]+){0,3} จำกัด(?: \(มหาชน\))?|\S+)/u;

/** Unlike "La" and "El", these seldom belong to the name. */
const OPENING_ARTICLE = /^(?:The|[AO]|Die|Der|Das|Het) (?=\p{Lu}\p{L}{2})/u;

const joined = (words: string[]): string => words.join(' ').replace(/[,;:]$/, '');
const endsClause = (word: string): boolean => /[,;:]$|\p{L}{5}\.$|["»”]\.$/u.test(word);

const unspacedCompany = (text: string): string | undefined =>
  (THAI_COMPANY.exec(text) ?? UNSPACED_COMPANY.exec(text))?.[0].replace(BEFORE_UNSPACED_NAME, '');

/** How many words there are up to the end of a legal form, which may itself have several, as "S.A. de C.V." has. */
function lengthToLegalForm(words: string[], most: number): number | undefined {
  for (let count = Math.min(most + 3, words.length); count > 1; count--) {
    const isOneName = count <= most || words.slice(most, count).every((word) => word.length < 6);
    // In a sentence, "sa" is more likely a word.
    const isWord = /^(?:\p{Ll}{1,2}°?|Km)[,;]?$/u.test(words[count - 1] as string);
    if (isOneName && !isWord && endsInLegalForm(joined(words.slice(0, count)))) return count;
  }
  return undefined;
}

/** How many words there are up to the last capital or closing quote of a run of them. */
function lengthOfCapitals(words: string[]): number {
  let [length, isQuoted] = [0, false];
  for (const [at, word] of words.entries()) {
    isQuoted ||= /^["«“„]/.test(word);
    // A joint venture is often named after its year.
    const isYear = at > 1 && length === at && /^20\d\d,$/.test(word) && !/\p{Ll}/u.test(words[at - 1] as string);
    if (isQuoted || isYear || OPENS_NAME.test(word)) length = at + 1;
    else if (!JOINS_NAME.test(word)) break;
    if (/.["»”“][,.;]?$/.test(word) || (!isQuoted && endsClause(word))) break;
  }
  return length;
}

/** The name that starts a text: up to its legal form, or the end of its capitals, or of a short clause. */
export function findName(printed: string): string | undefined {
  const text = printed.replace(OPENING_ARTICLE, '');
  if (isUnspaced(text.slice(0, 2))) return unspacedCompany(text) ?? /^[^\s、，。；（(]{2,40}/u.exec(text)?.[0];
  const words = text.split(' ', LONGEST_NAME + 4);
  const clause = words.findIndex(endsClause) + 1 || words.length;
  const capitals = lengthOfCapitals(words);
  const toForm = lengthToLegalForm(words, Math.min(clause + 1, Math.max(capitals + 2, 4)));
  const isCutShort = capitals < 2 && clause <= LONGEST_NAME;
  const length = toForm ?? (isCutShort ? clause : capitals);
  return length > 0 ? joined(words.slice(0, length)) : undefined;
}

/** The first name with a legal form, wherever it stands in a text. */
export function findCompany(text: string): string | undefined {
  if (isUnspaced(text)) return unspacedCompany(text);
  const words = text.split(' ', MOST_WORDS);
  for (let at = 0; at < words.length - 1; at++) {
    if (!OPENS_NAME.test(words[at] as string) || (words[at] as string).endsWith(':')) continue;
    const name = findName(words.slice(at, at + LONGEST_NAME + 4).join(' ')) ?? '';
    const length = name.split(' ').length;
    if (
      length <= lengthOfCapitals(words.slice(at, at + LONGEST_NAME)) + 3 &&
      !/:| \p{Ll}{2}$/u.test(name) &&
      (hasLegalForm(name) || /^M\/[sS]\.? \p{Lu}/u.test(name))
    )
      return name;
  }
  return undefined;
}

const ARTICLE = /^(?:the|an?) (?=\p{Lu})/u;
/** After a title in capitals, one of these words goes on with the sentence. */
const AFTER_TITLE = /^(?:under|through|using|is|are|was|were|has|have|will|shall|which|that|as|located|vide|pursuant)$/;
const IN_TITLE = /^(?:[^\p{Ll}].*|\p{Ll}{1,4})$/u;

/** "the Construction of Mill Bridge under open bidding" has a title that ends where its capitals do. */
function toEndOfCapitals(sentence: string): string {
  const words = sentence.replace(ARTICLE, '').split(' ');
  const end = words.findIndex((word) => AFTER_TITLE.test(word) || !IN_TITLE.test(word));
  const isTitle = end > 2 && /^\p{Lu}/u.test(words[0] as string) && /^\p{Lu}/u.test(words[end - 1] as string);
  return isTitle && AFTER_TITLE.test(words[end] as string) ? joined(words.slice(0, end)) : words.join(' ');
}

/** What stands in the quotation marks that start a text, or else the text up to the end of its sentence. */
export function findPhrase(text: string): string | undefined {
  const quoted = /^["«“„「《] ?([^"«»“”„」》]{4,400}?) ?["»”“」》]/.exec(text)?.[1];
  if (quoted) return quoted;
  const sentence = /^.{4,400}?(?=(?<=[\p{L}\d)]{3})[.;](?: |$)|[。；]|$)/u.exec(text)?.[0];
  return sentence && toEndOfCapitals(sentence);
}
