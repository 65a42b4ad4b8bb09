import { wordsOf } from '../../model/identifiers.js';
import { countryDefaults, isTodaysCurrency } from '../values/country.js';
import { offsetAt } from '../values/time-zone.js';
import { type DataNode, descendantsOf } from './tree.js';
import { attributesOf } from './xml.js';

const LANGUAGE_CODES = new Set(
  'ar bg ca cs cy da de el en es et eu fi fr ga gl he hr hu hy is it ja ka kk ko lt lv mk mt nb nl nn no pl pt rm ro ru sk sl sq sr sv th tr uk uz vi zh'.split(
    ' ',
  ),
);
const NUMBER = /^-?\d+(?:\.\d+)?$/;

/** Attributes that describe a value's encoding, and say nothing of the notice. */
export const isNoise = ({ name }: DataNode): boolean => /^@(?:list|scheme|lang|context|version|rel$|nil$)/i.test(name);

/** `<ID schemeName="NIF">` and `<ID schemeName="DIR3">` are two keys. */
export function discriminatorOf(node: DataNode): string {
  const scheme = node.text && attributesOf(node).find(({ name }) => /^@scheme(?:Name|ID)?$/.test(name))?.text;
  return scheme && /^\w{2,20}$/.test(scheme) ? `_${scheme}` : '';
}

/** A point in data is a decimal mark, so 1.234 must not look like a thousand. */
const unambiguous = (number: string): string => (/\.\d{3}$/.test(number) ? `${number}0` : number);

/**
 * Programs and spreadsheets print 12500000 as 1.25E7. From twelve digits on, a spreadsheet has rounded it, and it is more
 * likely an id.
 */
function withoutExponent(text: string): string {
  return /^-?\d\.\d+e\+?\d\d?$/i.test(text) && Math.abs(Number(text)) < 1e11 ? unambiguous(String(Number(text))) : text;
}

/** A leaf's text, with the currency or the unit that an attribute gives it. */
export function withUnit(node: DataNode): string {
  const unit = attributesOf(node).find(({ name }) => /^@(?:curr|unit|devise|moneda|valuta)/i.test(name))?.text;
  const text = withoutExponent(node.text.trim());
  if (!NUMBER.test(text)) return node.text;
  const name = unit && ({ ANN: 'years', MON: 'months', WEE: 'weeks', DAY: 'days' }[unit] ?? unit);
  return name ? `${unambiguous(text)} ${name}` : node.literal === 'number' ? unambiguous(text) : text;
}

const isTranslated = ({ children }: DataNode): boolean =>
  children.length > 0 &&
  children.every(({ name, children }) => children.length === 0 && LANGUAGE_CODES.has(name.toLowerCase()));

/** The language that a notice says it was written in, or else the one that most of its translated texts have. */
export function mainLanguageOf(notice: DataNode): string | undefined {
  const counts = new Map<string, number>();
  for (const node of descendantsOf(notice)) {
    const code = node.text.length === 2 ? node.text.toLowerCase() : '';
    if (
      LANGUAGE_CODES.has(code) &&
      /^(?:creation |original |main |notice )?lang(?:uage)?(?: code)?$/.test(wordsOf(node.name))
    )
      return code;
    if (isTranslated(node))
      for (const { name, text } of node.children) if (text) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0].toLowerCase();
}

function asAmount({ children }: DataNode): string | undefined {
  // Databases pad their columns.
  const filled = children.flatMap(({ name, text }) =>
    text.trim() ? { name, text: withoutExponent(text.trim()) } : [],
  );
  const currency = filled.find(({ text }) => text.length === 3 && isTodaysCurrency(text.toUpperCase()));
  const numbers = filled.filter(({ text }) => NUMBER.test(text));
  const amount = numbers.length === 1 ? numbers[0] : numbers.find(({ name }) => /^(?:amount|value|price)$/i.test(name));
  const tax = filled.find(
    ({ name }) => /\b(?:vat|tax)\b/.test(wordsOf(name)) && !numbers.some((one) => one.name === name),
  );
  const isWhole = filled.every((one) => one === currency || one === tax || numbers.includes(one));
  if (!currency || !amount || !isWhole || children.some((one) => one.children.length > 0)) return undefined;
  const [isYes, isNo] = [/^(?:true|full|incl\w*)$/i, /^(?:false|excl\w*)$/i].map((words) =>
    words.test(tax?.text ?? ''),
  );
  const isIncluded = isYes !== /exclu/i.test(tax?.name ?? '');
  const remark = isYes || isNo ? (isIncluded ? ' including VAT' : ' excluding VAT') : '';
  return `${unambiguous(amount.text)} ${currency.text.toUpperCase()}${remark}`;
}

/** XML that was turned into JSON has null for each option but the chosen one, which was an empty element. */
function asChoice({ children }: DataNode): string | undefined {
  const [chosen, other] = children.filter(({ literal }) => literal !== 'null');
  const isEmpty = chosen && !other && !chosen.text && chosen.children.length === 0 && children.length > 2;
  return isEmpty && /type|nature|kind|proced/i.test(chosen.parent?.name ?? '') ? wordsOf(chosen.name) : undefined;
}

/** What a page would print as one value: a text in several languages, a choice, or an amount with its currency and its VAT. */
export function asOneValue(node: DataNode, language: string | undefined): string | undefined {
  if (!isTranslated(node)) return asAmount(node) ?? asChoice(node);
  const texts = node.children.filter(({ text }) => text);
  return (texts.find(({ name }) => name.toLowerCase() === language) ?? texts[0])?.text ?? '';
}

const EPOCH = /^(?:\/Date\()?(1\d{9}|2[01]\d{8})(\d{3})?(?:[+-]\d{4})?(?:\)\/)?$/;
const DATE_NAME = /\b(?:dat[ae]|datum|fecha|deadline|published)\b(?!.*\b(?:id|no|number|code|value|amount)\b)/;
/** Spreadsheets count days from 30 December 1899. */
const DAYS_UP_TO_1970 = 25_569;
const TIME_NAME = /dat[aeu]|time|fecha|deadline|frist|termin|publi|(?:^| )(?:at|on|dt)(?: |$)/;

/** A spreadsheet's day number, or seconds or milliseconds since 1970, as the local time of the source. Any other value stays as it is. */
export function withReadableTime(value: string, label: string, country: string | undefined, timeZone?: string): string {
  if (/^[345]\d{4}(?:\.\d+)?$/.test(value) && DATE_NAME.test(label.toLowerCase())) {
    const time = new Date(Math.round((Number(value) - DAYS_UP_TO_1970) * 86_400) * 1000).toISOString();
    return time.slice(0, value.includes('.') ? 19 : 10);
  }
  const seconds = value.length >= 10 && value.length <= 26 && EPOCH.exec(value)?.[1];
  if (!seconds || !(value.startsWith('/') || TIME_NAME.test(label.toLowerCase()))) return value;
  const clock = (minutesAhead: number): string =>
    new Date(Number(seconds) * 1000 + minutesAhead * 60_000).toISOString().slice(0, 19);
  const zone = timeZone ?? (country && countryDefaults(country).timeZone);
  const offset = zone ? offsetAt(clock(0), zone) : '+00:00';
  return (
    clock((offset.startsWith('-') ? -1 : 1) * (Number(offset.slice(1, 3)) * 60 + Number(offset.slice(4)))) + offset
  );
}
