import type { Organisation } from '../../model/notice.js';
import type { Field } from '../../model/registry.js';
import { isUnspaced } from '../../model/words.js';
import { listedCriteria } from '../interpret/criteria.js';
import type { FieldReaders, Printed } from '../interpret/field-readers.js';
import { readOutcome } from '../interpret/outcomes.js';
import { firstLine, readCode } from '../interpret/texts.js';
import { REGISTER } from '../values/organisation-id.js';
import { simplify } from '../values/spelling.js';
import { vatRemarks } from '../values/vat.js';
import type { Target } from './targets.js';

const MOST_BIDS = 999;
const SHORT = 250;
const MOST_SMALL_WORDS = 9;
/** "Price: 60" weighs a criterion. */
const WEIGHT = /^(?:100|\d\d?)(?:[.,]\d+)?\.?$/;
const TIME_ALONE = /^\D{0,10}\d\d?(?: ?[:.h] ?\d\d(?::\d\d)?| ?[ap]\.?m\b)\D{0,20}$/i;
/** A title with a year in it is no code, nor is a caption with its number, or an amount. */
const WORDS = /\p{Ll}{4}(?:,? #?[\p{L}\d]{4}|\p{Lu}{2})|\p{Sc}|^\D+ (?:19|20)\d\d$/u;
/** More Chinese characters than this make a heading with a year in it. */
const MOST_LETTERS = 28;
/** A few buyers number nothing: "ITB/HQ/STORAGE". */
const IN_CAPITALS = /^[A-Z]+(?:[/_-][A-Z&]+){2,}$/;
/** As in "2.0 SCOPE OF WORK". */
const NUMBERED_HEADING = /^\d\d?(?:\.\d\d?)?\.? \p{L}{3}\D*$/u;
const REGISTERED = new RegExp(`^(?!ID)${REGISTER}[ :]`);
const DIGIT = /\p{Nd}/u;

/** A Chinese character says as much as two letters. */
const letters = (text: string): number =>
  (text.slice(0, 100).match(/\p{L}/gu)?.length ?? 0) * (isUnspaced(text) ? 2 : 1);
const hasAtMost = (words: number, text: string): boolean => firstLine(text).split(' ', words + 1).length <= words;

/** A public body's name may be as long as this, and a firm's is not. */
const isSentence = (name: string): boolean =>
  (name.replace(/["«“„].*["»”“]/, '').match(/(?<!\S)\p{Ll}{2}/gu)?.length ?? 0) > MOST_SMALL_WORDS;

type Test = (pair: Printed, target: Target) => boolean;

/** Whether a value could be a target's. A doubt still shows the kind: "8-9-2014" is a date, whichever it is. */
export function createShapeTest(readers: FieldReaders): Test {
  const { values } = readers;
  const reads: Test = (pair, { name }) => readers.read(readers.fields.get(name) as Field, pair) !== undefined;
  const figure =
    (test: Test): Test =>
    (pair, target) =>
      pair.value.length <= SHORT && DIGIT.test(pair.value) && test(pair, target);
  const isDate = (text: string): boolean => {
    const reading = text.length <= SHORT && DIGIT.test(text) ? values.date(text) : undefined;
    return reading !== undefined && reading.doubt?.code !== 'invalid-date';
  };
  const isMoney = figure(
    ({ value, label }) =>
      (!WEIGHT.test(value) || !!values.money(value, [label])?.value) &&
      values.money(value) !== undefined &&
      !(value.length < 30 && isDate(value)),
  );
  const isId = figure(({ value }) => values.organisationIds(value) !== undefined);
  const byType: Partial<Record<Target['type'], Test>> = {
    text: ({ value }) =>
      value.length <= 2_000 && letters(value.replace(/^[!-~]*\d[!-~]*$/, '')) >= 3 && !/^https?:|^\S+@\S+$/.test(value),
    prose: ({ value }) => letters(value) >= 6,
    code: ({ value, label }) => {
      const code = readCode(value)?.value ?? '';
      return (
        (label !== '' || !WORDS.test(code)) &&
        (DIGIT.test(code) || (label !== '' && IN_CAPITALS.test(code))) &&
        (label !== '' || !NUMBERED_HEADING.test(code)) &&
        code.length >= 3 &&
        code.length <= 80 &&
        !(isUnspaced(code) && letters(code.replace(/[a-z]/gi, '')) > MOST_LETTERS) &&
        (label !== '' || !REGISTERED.test(code)) &&
        hasAtMost(label === '' ? 4 : 6, code) &&
        !/^\d{1,3}(?:[,. ]\d{3})+[.,]\d\d$/.test(code) &&
        !(code.length < 24 && /\d{4}|\p{L}{3}|^\d{3}\/\d\d\/\d\d$/u.test(code) && /^\d/.test(code) && isDate(code))
      );
    },
    date: figure(({ value }) => isDate(value)),
    dateTime: figure(({ value }) => isDate(value)),
    duration: (pair, target) => pair.value.length <= SHORT && reads(pair, target),
    amount: isMoney,
    count: figure(({ value }) => (values.count(value)?.value ?? Infinity) <= MOST_BIDS),
    number: figure(({ value }) => value.length < 20 && (values.number(value)?.value ?? Infinity) <= 100),
    organisationId: isId,
    party: (pair, target) => {
      const field = readers.fields.get(target.name) as Field;
      const [first] = (pair.value.length <= 5_000 && (readers.read(field, pair)?.value as Organisation[])) || [];
      const name = first?.name ?? '';
      // Yes and no are as short as this in most languages, and capitals make an acronym.
      const isWord = letters(name) > 3 || /^\p{Lu}{2}/u.test(name);
      if (target.name !== 'buyer' && isSentence(name)) return false;
      return isWord && name.length <= 300 && !/@|:\/\/|^www\./.test(name) && !(name.length < 30 && isDate(name));
    },
    link: () => true,
  };
  const byName: Record<string, Test> = {
    lot: ({ value }) => value.length <= 12 && /^\D{0,8}\d{1,4}\.?$|^[A-Z]{1,4}\.?$/.test(value),
    contractId: ({ value }) => DIGIT.test(value) && value.length <= 80 && hasAtMost(4, value),
    refersTo: figure(reads),
    postalCode: ({ value }) => value.length <= 10 && /\d.*\d|^[A-Z]+\d/.test(value),
    locality: ({ value }) => value.length <= 60 && letters(value) >= 2,
    criterion: ({ value }) =>
      (value.length <= SHORT && letters(value) >= 3) || listedCriteria(value, readers).length > 0,
    address: ({ value }) => value.length <= SHORT && values.address(value)?.value !== undefined,
    deadlineTime: ({ value }) => TIME_ALONE.test(value),
    currency: ({ value }) =>
      value.length <= 40 && !DIGIT.test(value) && values.money('100', [value])?.value !== undefined,
    vat: ({ value }) => value.length <= 60 && !/\d{3}/.test(value) && vatRemarks(simplify(value)).length > 0,
    bidOutcome: (pair) => pair.value.length <= 100 && readOutcome(pair, readers) !== undefined,
    rank: ({ value }) => /^\D{0,3}\d\d?\D{0,8}$/.test(value),
    correction: (pair, target) => isDate(pair.value) || isMoney(pair, target),
  };
  return (pair, target) => (byName[target.name] ?? byType[target.type] ?? reads)(pair, target);
}

/** Targets with one key here have one test, so its answers can be shared. */
export const shapeKey = ({ name, type }: Target): string =>
  ['amount', 'party', 'date', 'dateTime'].includes(type) && name !== 'buyer' ? type.replace('Time', '') : name;
