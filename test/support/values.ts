import { createValueReader } from '../../shared/extraction/values/reader.js';

/** A reader for a locale such as `pt-PT`, `cs`, `-CH` or the empty string. */
export function readerFor(locale, options = {}) {
  const [language, country] = locale.split('-');
  return createValueReader({ language: language || undefined, country, ...options });
}

/** The value, or the doubt's code. */
export const outcome = (reading) => reading?.value ?? reading?.doubt.code;

/** The amount, currency and VAT status in one string, or the doubt's code. */
export function moneyOf(locale, text, hints, options) {
  const result = outcome(readerFor(locale, options).money(text, hints));
  return typeof result === 'object' ? Object.values(result).join(' ') : result;
}

const EU_LANGUAGES = 'bg cs da de el en es et fi fr ga hr hu it lt lv mt nl pl pt ro sk sl sv'.split(' ');
export const LANGUAGES = [
  ...EU_LANGUAGES,
  'ru',
  'uk',
  'id',
  'tr',
  'no',
  ...'ar fa he hi ja ka ko mk ms sq sr th vi zh'.split(' '),
];
