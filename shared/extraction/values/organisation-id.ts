import { flatMapped } from '../../model/lists.js';
import { matchesOf } from '../../model/text.js';
import { distinct, listOrNothing, type Reading } from './reading.js';
import { simplify } from './spelling.js';

/** The names of national registers and their numbers. */
export const REGISTER = `(?:${String.raw`I[ČC]O?|N\.?I\.?F|NIPC|C\.?I\.?F|NIP|REGON|KRS|OIB|SIRE[TN]|Sire[tn]|CUI|IDNO|CVR|KvK|KBO|BCE|UID|
  C\.?N\.?P\.?J(?:/(?:MF|CPF))?|R\.?U\.?[CT]|NIT|C\.?U\.?I\.?T|CPF|[Cc]édula jurídica|[Cc]od fiscal|[Мм]атични број|[Mm]atični broj|RNC|NPWP|ABN|ACN|NZBN|UEN|UEI|DUNS|CAGE|EIN|TIN|GSTIN|CIN|PPON|ICE|PIB|JIB|NIPT|NUIS|RFC|
  VKN|VÖEN|MST|P\. ?IVA|C\.F|Partita IVA|Codice fiscale|USt-?Id(?:Nr)?|Y-tunnus|Org\.? ?nr|Organisationsnummer|Registrikood|
  [ĮI]monės kodas|[įĮ]\. ?k|Adószám|Matična številka|Re[gģ]\.? ?(?:[Nn]o|[Nn]r)|(?:Company|Registration|VAT) (?:[Nn]o|[Nn]umber)|
  Companies House|Mã số thuế|ЕИК|БУЛСТАТ|ИНН(?:/КПП(?=[ :]))?|ОГРН|УНП|ПИБ|ЕДБ|БИН|БСН|ИИН|ЄДРПОУ|ЕДРПОУ|ΑΦΜ|Α\.Φ\.Μ|ח\.פ|ח"פ|ს/კ|统一社会信用代码|
  統一編號|法人番号|사업자등록번호|เลขประจำตัวผู้เสียภาษี|شناسه ملی|السجل التجاري|ID`.replace(/\n */g, '')})`;

const SPACE = '[ \u00a0\u202f]';
/** Digits in spaced groups, or capitals and digits in groups that signs join. A register's letters may come first. */
export const ID = String.raw`(?:(?:HR[AB]|FN|VR|CHE)${SPACE}|[A-Z]{2}${SPACE}?(?=\d{6}|\d{2,4}[ .]\d{3}[ .]\d))?(?:\d{1,4}(?:${SPACE}\d{2,5}){1,5}|\d{9}${SPACE}\d{5}|(?=[A-Z./:-]{0,16}\d)[\dA-Z]{1,24}(?:[./:-][\dA-Z]{1,24}){0,6})(?:-k|(?<=FN ?\d+) ?[a-z])?(?![\dA-Za-zÀ-ɏ@]|[./:-]\d)`;

const ANY_ID = new RegExp(String.raw`(?<![\dA-Za-zÀ-ɏ@]|\d[./-])${ID}`, 'g');
const REGISTER_PREFIX = new RegExp(`^${REGISTER}[ .:-]{0,2}(?=\\d)|^${REGISTER}:`);
const DATE = /^(?:\d\d?([./-])\d\d?\1(?:19|20)\d\d|(?:19|20)\d\d(?:-\d\d-\d\d|[/-](?:19|20)?\d\d))$/;
const POSTAL_CODE = /^(?:[A-Z]{1,2}-)?(?:\d{3} \d\d|\d\d-\d{3}|\d{4}-\d{3})$|^[A-Z]{1,2}-\d{4,5}$/;
const PHONE = /^0\d(?:[ .]\d\d){4}$|^\d{3}-\d{3}-\d{4}$/;
const PHONE_LEAD = /(?:\+ ?[\d ()-]{0,9}|\(\d{2,5}\) ?|(?:tel|phone|fax|faks|тел|факс|τηλ|电话|電話)\S{0,6}\s{0,2})$/i;
/** What people enter where a form demands an id that they do not have. */
const FILLER = /^(?:0+1?|9+|1{9,}|1234567890?|0123456789)$/;

/** The id as printed, without spaces and with its zeros, or undefined for what only looks like one. */
export function cleanId(printed: string): string | undefined {
  const id = printed.replace(REGISTER_PREFIX, '');
  const digits = id.replace(/\D/g, '');
  const isLong = digits.length >= 5 || /^\w+(?:\.\d+){2}/.test(id) || (id.length >= 7 && digits.length >= 2);
  if (!isLong || [DATE, POSTAL_CODE, PHONE].some((shape) => shape.test(id)) || FILLER.test(digits)) return undefined;
  return id.replace(/\s/g, '');
}

export function readOrganisationIds(printed: string): Reading<string[]> {
  const text = /[٠-\u17ff０-９]/.test(printed) ? simplify(printed) : printed;
  const ids = flatMapped(matchesOf(ANY_ID, text), ({ 0: id, index }) => {
    const before = text.slice(Math.max(0, index - 16), index);
    const isBeforeTown =
      /^\d{5,6}$/.test(id) && /[,\n] ?$/.test(before) && /^,? [^\s\d-]/.test(text.slice(index + id.length));
    return isBeforeTown || PHONE_LEAD.test(before) ? undefined : cleanId(id);
  });
  return listOrNothing(distinct(ids));
}
