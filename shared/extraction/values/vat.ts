import { memoizeRecurring } from '../../model/memoize.js';
import type { Money } from '../../model/notice.js';
import { matchesOf } from '../../model/text.js';
import { LETTER, wordList } from './spelling.js';

export type Vat = NonNullable<Money['vat']>;

// All words are simplified and in lower case.
const isTax =
  wordList(`vat gst hst tax taxes taxe tva iva igv igic dph mwst mws ust mehrwertsteuer umsatzsteuer btw moms
  mva mervardesskatt alv arvonlisavero* km kaibemaks* pvn pvm afa pdv ddv cbl ppn kdv ддс ндс пдв ққс φπα impuestos
  impostos imposto imposte podatku podatkiem tvsh ддв დღგ ضريبة الضريبة للضريبة
  igv itbms itbis sst cukai pajak gtgt thue מעמ המעמ ماليات افزوده जीएसटी कर करों edv`);
const excludesNext =
  wordList(`ex eks exc excl* exkl* ekskl* escl* without before antes plus + net bez be brez ohne zzgl zuzuglich
  hors sans sem sin sense senza oltre netto mas mais acresc* zonder utan uden uten ilman ilma fara gan minghajr mingħajr
  neieskaitot neiskaitant s/ tanpa без χωρις ανευ πλεον بدون pa ללא לפני בתוספת بعلاوه`);
const includesNext =
  wordList(`inc incl* inkl* with s se z sa su ar mit einschl* avec con com c/ compres* compris* met med
  cu koos sis sisalt* vcetne vc vratane wraz ukljuc* vkljuc* ieskaitot iskaitant bil bl lena termasuk с със з із включ*
  вкл учетом урахуванням числе числі тч με συμπεριλ* περιλαμβ* toutes شامل شاملة شاملا متضمن*
  gom co כולל* احتساب me со са incluyendo`);
const excludesPrevious = wordList(
  'excl* escl* exkl* extra sus nelkul* haric ta 0 tillkommer neiskaiciuotas გარეშე रहित अतिरिक्त छोडकर aparte additional',
);
const includesPrevious = wordList(
  'inc incl* inkl* inbegrepen compris* compres* dahil san ga val egyutt включ* iskaiciuotas सहित ჩათვლით daxil',
);
const isNegation = wordList('not no non nao nicht niet nie ne nu belum tidak не μη غير chua khong לא אינו');
const isOr = wordList('or ou oder nebo alebo lub of o eller или');
const saysExcluded = wordList('ht htva neto нетто netto kaibemaksuta veroton arvonlisaveroton');
const saysIncluded = wordList('ttc tvac brutto kaibemaksuga afaval verollinen arvonlisaverollinen брутто');

const WORDS = new RegExp(String.raw`\b[sc]/|${LETTER}+|\d+|\+`, 'g');

/** Chinese, Japanese, Korean and Thai. The first group excludes the tax. */
const TAX = '(?:增值|营业|營業|消費)?[税稅]';
const KOREAN_TAX = '(?:부가(?:가치)?세|vat)[가는를 ]{0,2}';
const UNSPACED = new RegExp(
  `((?:不包?[含括]|未含?|除)${TAX}|税[抜別]|消費税[^。()]{0,16}(?:除|含ま[なず]|別)|${KOREAN_TAX}(?:별도|제외|미포함|불포함)|ไม่รวม ?(?:ภาษี|vat))|` +
    `含${TAX}|税込|消費税[^。()]{0,16}[含込]|${KOREAN_TAX}포함|รวม ?(?:ภาษี|vat)`,
  'g',
);

/** A lone zero stays, since "ALV 0" excludes the tax. */
const FIGURES = /\d(?=\d)|(?<=\d)\d|[2-9]/g;

/** How many words may stand between "without" and "VAT". */
const REACH = 4;

function verdictAt(words: string[], at: number): Vat | undefined {
  const [next, second] = [words[at + 1], words[at + 2]];
  // "Including or excluding VAT" says neither.
  if (isOr(words[at - 2]) && (includesNext(words[at - 3]) || excludesNext(words[at - 3]))) return undefined;
  const before = verdictBefore(words, at, 1);
  if (before) return before;
  if (excludesPrevious(next) || (isNegation(next) && includesPrevious(second))) return 'excluded';
  if (includesPrevious(next)) return isNegation(second) ? 'excluded' : 'included';
  return verdictBefore(words, at, REACH);
}

function verdictBefore(words: string[], at: number, reach: number): Vat | undefined {
  for (let index = at - 1; index >= Math.max(0, at - reach); index--) {
    const word = words[index] ?? '';
    // A word as short as "s" or "be" means too much else to count from afar.
    if (word.length < 3 && words.slice(index + 1, at).some((between) => !/^\d/.test(between))) continue;
    if (excludesNext(word)) return 'excluded';
    if (!includesNext(word)) continue;
    const previous = words[index - 1];
    // Vietnamese "bao gồm" is one word in two.
    const negation = previous === 'bao' ? words[index - 2] : previous;
    return isNegation(negation) || ['без', 'بدون'].includes(negation ?? '') ? 'excluded' : 'included';
  }
  return undefined;
}

/** What a simplified text says of VAT: nothing, one thing, or both. */
export function vatRemarks(text: string): Vat[] {
  // The figures of an amount differ each time, and say nothing.
  return remarksIn(text.replace(FIGURES, '1'));
}

const remarksIn = memoizeRecurring((text): Vat[] => {
  const remarks = new Set<Vat>();
  // H.T. and Φ.Π.Α. are words.
  const joined = text.toLowerCase().replace(/(?<=(?:^|[^a-zα-я])[a-zα-я])\.(?=[a-zα-я](?![a-zα-я]))/g, '');
  for (const [, excludes] of matchesOf(UNSPACED, joined)) remarks.add(excludes ? 'excluded' : 'included');
  for (const clause of joined.replace(/(?<=[א-ת])"|(?<=დღგ)-ი?ს/g, '').split(/[;\n()]|, /)) {
    const words = clause.match(WORDS) ?? [];
    for (const [at, word] of words.entries()) {
      const verdict = saysExcluded(word)
        ? 'excluded'
        : saysIncluded(word)
          ? 'included'
          : isTax(word) && verdictAt(words, at);
      if (verdict) remarks.add(verdict);
    }
  }
  return [...remarks];
});

/** No country's VAT is a larger share of a price. */
export const MOST_TAX = 0.3;

/** Whether an amount may be another one before its VAT. */
export const isNetOf = (gross: Money, { vat, amount, currency }: Money): boolean =>
  vat === 'excluded' &&
  currency === gross.currency &&
  amount <= gross.amount &&
  amount * (1 + MOST_TAX) >= gross.amount;
