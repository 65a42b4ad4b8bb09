import { isContact, partsOf } from './address-parts.js';
import type { Context } from './context.js';
import { cleanId, ID, REGISTER } from './organisation-id.js';
import { endOfName, isName, nameLength, tidy, withoutNameLabel } from './party-name.js';

/** One line of a party's block. */
export interface PartyLine {
  name: string | undefined;
  id: string | undefined;
  /** What follows the name: the address and the contacts. */
  details: string[];
}

const NAMED_ID = String.raw`(?<![A-Za-zА-я])(?:код (?:за )?|Vendor |Supplier |C\.F\.? ?[/e] ?)?${REGISTER}\.?(?: sob(?: o)?)?(?: [nN][.º°or]{1,3})?[\s:：№#-]{0,3}`;
const LABELLED_ID = new RegExp(
  String.raw`[(（\[]?(?:${NAMED_ID}|\b(?=HR[AB] ?\d|FN \d|GB-[A-Z]{3,4}-))((?<=КПП[\s:]*)\d{10}|${ID})[)）\]]?`,
);
const BRACKETED_ID = new RegExp(String.raw`[(（\[] ?(${ID}) ?[)）\]]`);
/** With only a space after it, a short number is part of a name such as "1234567 Ontario Inc.". */
const LEADING_ID = new RegExp(
  String.raw`^(?=(?:[A-Z-]{0,4}|RO )[\d./-]{6}|\w\.\d+\.\d)(${ID})(?: ?[-–:,|] |(?<=[\dA-Z./-]{11}|^RO ?\d+) | (?=[\u4e00-\u9fff])|(?<=[\d.-]{7}) (?!.{0,24} (?:Inc|INC|Ltd|LTD|Limited|LIMITED|Corp|CORP)\b))(?=\D)`,
);
const BARE_ID = new RegExp(String.raw`^(?=[A-Z-]{0,4}[\dA-Z./-]{8})(${ID})\.?$`);
const TRAILING_ID = new RegExp(
  String.raw` (?:[-–/] |#|(?=[\d.]{10}/\d{4}-|\d{3}-\d\d-\d{5}))(?=[A-Z-]{0,4}[\d./-]{8})(${ID})\.?$`,
);
/** The lengths of register numbers, in the countries where phone numbers have others. */
const ID_LENGTHS: Record<string, number[]> = {
  BG: [9],
  BR: [14],
  BY: [9],
  CZ: [8],
  FR: [9, 14],
  GB: [8],
  HR: [11],
  JP: [13],
  KZ: [12],
  LT: [9],
  LV: [11],
  MD: [13],
  NL: [8],
  NO: [9],
  RU: [10, 12, 13],
  SK: [8],
  UA: [8],
};

/** An id with no label, among an address's parts. After a contact, it would be a further phone number. */
function bareId(part: string, followsName: boolean, context: Context): string | undefined {
  const id = BARE_ID.exec(part)?.[1] ?? '';
  if (/^\d+$/.test(id)) return followsName || ID_LENGTHS[context.country ?? '']?.includes(id.length) ? id : undefined;
  const mayBePhone = /^\d+(?:-\d{2,}){1,4}$|^0\d+\/\d{4,}$/.test(id);
  return /\d{3}/.test(id) && !mayBePhone ? id : undefined;
}

/** Years, postal codes and area codes stand in brackets too, and a further line may start with a postal code. */
function findId(line: string, isFirst: boolean): RegExpExecArray | undefined {
  const leading = LEADING_ID.exec(line);
  if (leading && (isFirst || (leading[1] ?? '').length > 7) && !/^\d{4,5}-\d{3,4}$/.test(leading[1] ?? ''))
    return leading;
  const looksLikeId = (id = ''): boolean =>
    /\d{6}/.test(id.replace(/\s/g, '')) || (!/^\d{5}$/.test(id) && !!cleanId(id));
  const matches = [LABELLED_ID, BRACKETED_ID, TRAILING_ID].map((pattern) => pattern.exec(line));
  return matches.find((match, at) => match && (at === 0 || looksLikeId(match[1]))) ?? undefined;
}

export function readPartyLine(printed: string, isFirst: boolean, context: Context): PartyLine {
  const line = withoutNameLabel(printed);
  const match = /\d/.test(line) ? findId(line, isFirst) : undefined;
  const rest = match ? `${line.slice(0, match.index)}\n${line.slice(match.index + match[0].length)}`.trim() : line;
  const parts = partsOf(rest);
  const head = match?.index ? parts.filter(({ end }) => end <= match.index) : parts;
  const length = match?.index === 0 && !LEADING_ID.test(line) && !isFirst ? 0 : nameLength(head, context);
  const whole = rest.slice(0, head[length - 1]?.end ?? 0).trim();
  const end = endOfName(whole, context);
  const name = tidy(whole.slice(0, end));
  const details = [
    whole
      .slice(end)
      .replace(/^ ?\((.*)\)$/, '$1')
      .trim(),
    ...parts.slice(length).map(({ text }) => text),
  ].filter(Boolean);

  const isNamed = isName(name) && !(BARE_ID.test(name) && /\d{3}/.test(name));
  const contact = details.findIndex(isContact);
  const candidates = [name, ...(contact < 0 ? details : details.slice(0, contact))];
  const id =
    match?.[1] ??
    candidates.map((part, at) => bareId(part, at === 1 && isNamed && !part.startsWith('0'), context)).find(Boolean);
  return { name: isNamed ? name : undefined, id: id && cleanId(id), details };
}
