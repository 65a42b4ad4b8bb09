import { fold } from '../../model/text.js';
import { isAddressOrContact, isContact, isStreet, type Part } from './address-parts.js';
import { startOfClause, withoutLead, withoutTrail } from './around-names.js';
import type { Context } from './context.js';
import { countryNamed } from './country-names.js';
import { endsInLegalForm, hasLegalForm, isLegalForm } from './legal-forms.js';
import { lazyPattern, lowerSimple, wholePhrases } from './spelling.js';

const NO_NAME = new Set(
  `n a|na|none|nil|unknown|not applicable|not available|not specified|tbc|tbd|nao aplicavel|nao houve|nao definido|
neant|sans objet|non renseigne|no aplica|no procede|keine|keine angabe|entfallt|neuvedeno|neuvedene|nie dotyczy|brak|
нет|няма|не указано|login|log in|sign in|register|login register|sign in register|yes|no|null|undefined|click here|view|view details|details`.split(
    /\|\n?/,
  ),
);
const nameLabel = lazyPattern(() =>
  wholePhrases(`name|nom|nombre|nome|naam|namn|navn|nimi|nazev|nazov|nazwa|naziv|nev|pavadinimas|nosaukums|denomina*|denumire*|
    bezeichnung|benaming|raison sociale|raz* social|ragione sociale|наименование|название|назва|επωνυμια|nama|tên|名称|名稱|اسم|שם`),
);
const branch = lazyPattern(() =>
  wholePhrases('branch|sucursal*|succursale|filia*|zweigniederlassung|niederlassung|oddział|филиал|клон'),
);

/** A Japanese, Chinese or Korean address after a space or a bracket. It starts with a prefecture or a town, and has a number. */
const UNSPACED_ADDRESS = /(?<=\S{3})[ （](?=[\u4e00-\u9fff\uac00-\ud7af]{1,5}[都道府県市省시도].{0,30}\d)/;

/** What a firm is in its consortium. */
const ROLE =
  / ?[(（](?:牵头[人方]|联合体\p{L}{0,4}|(?:\d\d-)?mand(?:atari[ao]|ante|ataire)|capogruppo|lider\p{L}*|líder|leader|lead\p{L}*(?: \p{L}+)?|partner|co-?traitant|członek \p{L}+)[)）]$/iu;

export function tidy(printed: string): string {
  // "Alfa SL, con CIF …" leaves a word behind when its number is taken.
  const name = withoutTrail(printed)
    .replace(/\( ?-? ?\)$|, (?:con|com|with|mit|avec)$/, '')
    .replace(ROLE, '');
  let end = name.length;
  while (end > 0 && ' ,，:-–(/'.includes(name.charAt(end - 1))) end--;
  const trimmed = name.slice(0, end).replace(/^(?:[-–•*]|\d\d?[.)]) /, '');
  // A sentence's full stop goes, and that of "Ltd." or "s.r.o." stays.
  return (/(?:[^\s.]{5}|\.| [A-Z]{2}|["»”)])\.$/.test(trimmed.slice(-6)) ? trimmed.slice(0, -1) : trimmed).trim();
}

/** How many parts the name has. */
export function nameLength(parts: Part[], context: Context): number {
  const texts = parts.map(({ text }) => text);
  const isPast = (text: string): boolean => isAddressOrContact(text) || countryNamed(text, context) !== undefined;
  const past = texts.findIndex((text, at) => at > 0 && isPast(text));
  const name = past < 0 ? texts : texts.slice(0, past);
  // What follows a legal form is a town, a building or a contact, unless it names a branch.
  const isClosed = (text: string): boolean =>
    isLegalForm(text) || endsInLegalForm(text) || (/["»”]$/.test(text) && hasLegalForm(text));
  const form = name.length > 1 ? name.findLastIndex(isClosed) : -1;
  const next = name[form + 1] ?? '';
  if (form >= 0) return form + (/^[a-zà-ž]/.test(next) || branch().test(lowerSimple(next)) ? 2 : 1);
  // A postal code has a street before it. If no part looks like one, it is the last before the contact or the code.
  const rest = texts.slice(name.length);
  const first = rest.find((text) => !isContact(text)) ?? '';
  const lacksStreet =
    /^(?:[A-Z]{1,3}-)?\d(?:\d{3}|\d\d \d\d|\d-\d{3})|^\d+\w?$|^[Nn][º°]/.test(first) &&
    !isStreet(first) &&
    !rest.some(isStreet);
  return lacksStreet && name.length > 1 ? name.length - 1 : name.length;
}

/** "Alfa s.r.o. Dlhá 5" and "Alfa Ltd (Kenya)" have no comma after the name. */
export function endOfName(name: string, context: Context): number {
  const clause = startOfClause(name);
  if (clause > 0) return clause;
  // A logo's caption may repeat the name beside it.
  const half = (name.length - 1) / 2;
  if (half > 8 && name[half] === ' ' && name.endsWith(name.slice(0, half))) return half;
  const bracket = / ?\(([^()]{4,40})\)$/.exec(name);
  const [inside = '', before] = [bracket?.[1], name.slice(0, bracket?.index)];
  // A firm's short name may follow its full one: Limited Company "Alfa" (LC "Alfa").
  const quoted = /["«].+["»]$/.exec(inside)?.[0];
  if (bracket && quoted && before.endsWith(quoted)) return bracket.index;
  if (bracket && (/^\d{5}$/.test(inside) || (hasLegalForm(before) && countryNamed(inside, context))))
    return bracket.index;
  const address = UNSPACED_ADDRESS.exec(name);
  if (address) return address.index;
  const street = name.search(/(?<=\D{6}) \S{3,}(?:straße|strasse|str\.|platz|weg|allee) \d/);
  if (street > 0 && !hasLegalForm(name.slice(street))) return street;
  const town = name.search(/(?<=\D{6}) \d{5} [A-ZÉ]\D+$/);
  if (town > 0 && !hasLegalForm(name.slice(town))) return town;
  if (!/\d[a-z]?$/i.test(name) && !isStreet(name)) return name.length;
  const spaces = [...name.slice(0, 120).matchAll(/ /g)].map(({ index }) => index);
  return (
    spaces.findLast(
      (at) =>
        endsInLegalForm(name.slice(0, at)) && /\D{3}/.test(name.slice(at)) && isAddressOrContact(name.slice(at + 1)),
    ) ?? name.length
  );
}

/** A template's unfilled field, or a name that is hidden from those who have not paid. */
const MASKED = /^\{.*\}$|\*{3}|^[Xx ]{5,}$/;

export function isName(text: string): boolean {
  const folded = fold(text);
  return /[^\d ]/.test(folded) && !NO_NAME.has(folded) && !MASKED.test(text);
}

/** As in "by Alfa", and "Lot 1 - Alfa" or "84/31 - Alfa". */
const LEAD_IN = /^(?:by|por|par|(?:\p{L}{2,5} \d{1,7}|\d{1,4}\/\d{1,4}) [-–]) (?=\p{Lu})/u;

/** A form that was printed with no colons: "Name Alfa Council", above "Street …". */
export function withoutBareLabel(block: string): string {
  const [lead, word = ''] = /^(\p{Lu}\p{Ll}+) (?=\p{Lu}\S* \S.*\n)/u.exec(block) ?? [];
  return lead && nameLabel().test(lowerSimple(word)) ? block.slice(lead.length) : block;
}

/** "Official name: Alfa" is Alfa. Any label goes that stands before a company, as in "Leader: Alfa Ltd". */
export function withoutNameLabel(printed: string): string {
  const line = withoutLead(printed).replace(LEAD_IN, '');
  const label = /^([^:：\d]{2,40})[:：] ?(?=\S)/.exec(line);
  if (!label) return line;
  const [words = '', rest] = [label[1], line.slice(label[0].length)];
  const leadsCompany = (): boolean =>
    words.split(' ').length < 3 &&
    !hasLegalForm(words) &&
    !isAddressOrContact(label[0]) &&
    hasLegalForm(rest.replace(/[\d:].*/, ''));
  return nameLabel().test(lowerSimple(words.replace('名 称', '名称'))) || leadsCompany() ? rest : line;
}
