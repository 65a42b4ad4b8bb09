import { LETTER, lazyPattern, lowerSimple, simplify, wholePhrases, wordList } from './spelling.js';

// Forms are listed without their dots and spaces.
const endsName =
  wordList(`ltd limited llc llp lp plc inc incorporated corp corporation co pty cic gmbh ggmbh mbh ag kg ug ohg gbr ev eg
  se sa sas sasu sarl suarl sarlau eurl snc scop sci gie sprl bvba cvba spa srl srls scarl scrl sl slu sau sll sac saa eirl ute
  sadecv decv lda ltda eireli epp me bv nv vof ab hb kb as asa aps oy oyj ky ou ehf hf sia uab kft zrt nyrt kkt bt sro vos
  ops spzoo spj spk sc doo dooel dd ad shpk ltee şti sti bhd tbk
  pvt pte cc jv pllc ulc selarl scp scrl scoop coop sapi sae ek mchj mmc sha tmi дззд jsc ojsc pjsc fze fzco wll ооо оао зао пао оод еоод ад еад
  тов тоо ао жшс доо дооел αε επε οε εε ικε αβεε ατε λτδ בעמ ذمم شمم लिमिटेड`);
const startsName =
  wordList(`ооо оао зао пао ао нао одо чуп уп руп куп ип тоо тов пп фоп флп чп чпуп чтуп мчж осоо сооо иооо дззд прат пат дп гуп муп фгуп ет жшс uab ab všį mb
  sia as ou oy pt cv ud sc llc jsc ojsc pjsc llp ute sarl sas eurl ets შპს სს`);
const SPELLED_OUT = `gmbh|ltd|llc|s.r.o|s. r. o|sp. z o.o|sp. z o. o|d.o.o|spółka|sociedad anonima|sociedad limitada|sociedade anonima|
  unipessoal|societe anonyme|aktiengesellschaft|aktiebolag|osakeyhtio|osauhing|aktsiaselts|akcine bendrove|anonim sirketi|
  limited sirketi|berhad|акционерное общество|общество с ограниченной|товарищество с ограниченной|товариство|унитарное предприятие|
  индивидуальный предприниматель|công ty|cty|tnhh|شركة|บริษัท|ห้างหุ้นส่วน|หจก|บจก|公司|株式会社|有限会社|合同会社|주식회사|유한회사|\\(株\\)|\\(주\\)`;
const spelledOut = lazyPattern(() => wholePhrases(SPELLED_OUT));
const WORDS = new RegExp(`${LETTER}+\\.?`, 'gi');
/** "s. r. o." and "S.A. de C.V." are one form each. */
const MOST_WORDS = 5;

const wordsOf = (text: string): string[] =>
  simplify(text)
    .replace(/(?<=[א-ת])"/, '')
    .match(WORDS) ?? [];

/** Two letters are as likely a word, unless they are capitals or have a dot. */
function isForm(words: string[], isListed: (word: string) => boolean): boolean {
  const printed = words.join('');
  const form = printed.replaceAll('.', '').toLowerCase();
  return (
    isListed(form) &&
    (form.length > 2 ||
      words.length > 1 ||
      /^[^a-zа-я]+$|^(?:Co|Bt)\.|^(?:Oy|Ab|Ky|Bt|hf|bv|nv|sa|sl|eG|eV)\.?$/.test(printed))
  );
}

/** Whether a text is a legal form and nothing else, such as "s. r. o.". */
export function isLegalForm(text: string): boolean {
  const words = text.length > 24 || /\d/.test(text) ? [] : wordsOf(text);
  return isForm(words, endsName) || /^(?:GmbH|Co)\b.{0,12}(?:KG|Ltd)\.?$|^spol\. s r\. ?o\.$/i.test(text.trim());
}

/** Whether a text is only a form that stands before names, such as "ООО". */
export const isLeadingForm = (text: string): boolean =>
  text.length < 9 && /^\S+$/.test(text) && isForm(wordsOf(text), startsName);

export function endsInLegalForm(name: string): boolean {
  const words = /\d(?:[A-Z]{2})?[.)]*$/.test(name.slice(-4)) ? [] : wordsOf(name.slice(-40));
  for (let count = 1; count <= Math.min(MOST_WORDS, words.length - 1); count++) {
    if (isForm(words.slice(-count), endsName)) return true;
  }
  return /(?:公司|会社|จำกัด)$/.test(name);
}

/** Whether a name has a company's legal form before it, after it or in it. */
export function hasLegalForm(name: string): boolean {
  const [first, ...rest] = wordsOf(name.slice(0, 40));
  const starts = first && rest.length > 0 && isForm([first], startsName) && !/^\W*\d/.test(name);
  return starts || endsInLegalForm(name) || spelledOut().test(lowerSimple(name));
}
