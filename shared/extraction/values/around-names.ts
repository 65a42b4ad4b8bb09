import { matchesOf } from '../../model/text.js';
import { endsInLegalForm, hasLegalForm } from './legal-forms.js';

// What pages and sentences print around a name. The patterns are for text as it is printed.
const anyOf = (list: string): string => `(?:${list.replace(/\n */g, '')})`;

const SITE =
  anyOf(`(?:the )?official (?:web ?site|site|portal) of(?: the)?|welcome to(?: the)?|site officiel d(?:e la|e|u)|
  (?:sitio|portal|página)(?: web)? oficial d(?:e la|el|e|[ao])|site oficial d[aeo]|sito (?:ufficiale|istituzionale) del(?:la)?|
  официальный сайт|офіційний (?:веб-)?сайт|(?:website|situs|portal|laman web|laman) r[ae]smi|(?:copyright )?©(?: ?[\\d–-]{4,9})?|awarded to|home [-–|]`);
const SITE_LEAD = new RegExp(`^${SITE} (?=\\S)`, 'i');
/** With a capital, most of these words may start a name. */
const FIRM =
  anyOf(`(?:(?:an?|la|à|alla|die|the) )?(?:empresa|firma|mercantil|société|entreprise|ditta|società|impresa|company|firm)|
  Fa\\.|R\\.?T\\.?I\\.?(?=.*\\(mand)|A\\.?T\\.?I\\.?(?=.*\\(mand)`);
const NUMBERING = String.raw`[:：»>|·] ?|(?:[a-h]|\(\d\d?)\) |\d\d?\.(?=[A-Z][a-z])|\d\d?、|(?:Lot|LOT|Lote|Lotto|Los|Oferta|Część|Zadanie|Pakiet) (?:[nN][r°º.]{1,2} ?)?\d{1,3} ?[:–-] `;
/** "Announcement of" and "Whereas", before the word for a public body. */
const THAI_OPENING = '(?:ประกาศ|ด้วย) ?(?=เทศบาล|องค์การ|กรม|สำนักงาน|มหาวิทยาลัย|โรงพยาบาล|โรงเรียน|จังหวัด|การ)';
const LEAD = new RegExp(`^(?:${NUMBERING}|${THAI_OPENING}|${FIRM} (?=["«“„A-ZÀ-Þ]))`);

export const withoutLead = (line: string): string => line.replace(SITE_LEAD, '').replace(LEAD, '');

const BUTTON =
  anyOf(`(?:view|see|show|visit|ver|voir|vedi) (?:\\S+ ){0,2}(?:profile?|details|perfil|détails?|detalles?|profilo|tenders|website)|
  opens in (?:a )?new (?:tab|window)|all rights reserved|tous droits réservés|todos l?os d\\S+ reservados|все права защищены|
  все закупки.*|подробнее|logo|home ?page|(?:www\\.|https?:|[\\w.-]{1,40}@)[^\\s)]+|(?:点击)?查看.{0,10}|\\[\\+\\]`);
const REMARK = anyOf(
  `(?:lot|lote|lotto|los)s? [\\d, &]+|[£$€] ?[\\d., ]+|sme|pme|pyme|winner|awarded|盖章|公章|签章|대표.{2,8}|
  l-?1|\\d+ (?:tenders|notices|contracts)|заявка № ?\\d+|(?:the ["“]|["“]the |hereinafter|en adelante|doravante|ci-après|di seguito|далее|далі|以下)[^()（）]*`,
);
const TRAIL = new RegExp(`(?:[ (（]${BUTTON}[)）.]{0,2}|[(（]${REMARK}[)）]| [»›|*★]|。)$`, 'i');

export const withoutTrail = (name: string): string => name.replace(TRAIL, '');

/** These start a clause on any party. */
const ABOUT =
  / (?:inscrit[ao] n[oa]|pessoa jurídica|identificad[ao] con|representad[ao] por|représentée? par|cu sediul|sise? (?:à|au)|в лице|代表取締役|Correspondant ?:|zwan[aey]m? dalej|reprezentowan|a través de|torna público|invites |M(?:\.|me) l[ea] (?:Maire|Président)|:: |โดยเสนอราคา|มีความประสงค์|\S{0,4}(?:金额|金額|报价)[:：])/;
/** A price after a name, with the words that lead up to it. */
const PRICE =
  /(?: (?:at|in|for|por|pour|per|con|com|no|z|с)(?: [a-zà-žа-я]+){0,4}| ?:)? (?:(?:R?\$|[£€₹]|Rs\.?) ?\d|\d[\d .,]{3,16} ?(?:€|eur|zł|руб))/;
const AFTER_NAME = new RegExp([ABOUT, PRICE].map(({ source }) => source).join('|'));
/** These start a clause or a place after a legal form. */
const LINK =
  / (?:of|in|for|with|at|por|pour|per|con|com|aus|mit|zum|za|di|с|со|на|за|з) | (?:[-–] |\()[A-Z][A-Za-z. ]{2,25}, [A-Z]{2}\)?$| P\.? ?O\.? B(?:ox|OX) |(?<=LTD\.?|LIMITED)-(?=[A-Z]{4})/g;
/** "The Corporation of Ashby" and "Alfa S.n.c. di Mario Rossi" go on. */
const OPEN_FORM = /\b(?:corp(?:oration)?|co|coop|s\.?n\.?c|s\.a\.s)\.?$/i;

const isClosed = (name: string): boolean =>
  /["»”]$/.test(name) ? hasLegalForm(name) : endsInLegalForm(name) && !OPEN_FORM.test(name);

/** Where a sentence goes on after the name that starts it, or -1. */
export function startOfClause(text: string): number {
  return matchesOf(LINK, text).find(({ index }) => isClosed(text.slice(0, index)))?.index ?? text.search(AFTER_NAME);
}
