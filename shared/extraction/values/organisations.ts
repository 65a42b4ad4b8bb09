import { flatMapped } from '../../model/lists.js';
import type { Organisation } from '../../model/notice.js';
import { addressOf } from './address.js';
import { isAddressOrContact, isContact, partsOf } from './address-parts.js';
import type { Context } from './context.js';
import { countryNamed } from './country-names.js';
import { endsInLegalForm, hasLegalForm, isLeadingForm, isLegalForm } from './legal-forms.js';
import { readPartyLine } from './party-line.js';
import { withoutBareLabel } from './party-name.js';
import { listOrNothing, type Reading } from './reading.js';

export { hasLegalForm };

/** A semicolon, or the comma in "Alfa (111222333), Beta (444555666)". */
const SEPARATOR = /[;；](?<!&[a-z]{2,5};)|(?<=\d{4}[A-Z]?\)) ?[,/|] (?=[^()\n]{1,200}\([^()]{0,12}\d{4})/;
/** An address that runs on as a sentence: ", CZ-14000 Praha. Tel". */
const RUN_ON = /,\s[A-Z]{1,3}-[\d .][^,]*\.(?:\s|$)|\d[^,\n]*\.\s(?:Tel|Fax|E-mail|Τηλ)/;
/** These states and provinces are also legal forms. */
const STATES: Record<string, RegExp> = { AU: / SA$/, CA: / AB$/, US: / (?:NV|CO|SC|ME|KY)$/ };
/** Several words that start in lower case are a remark on the party before them. */
const REMARK = /^[a-zà-žа-я]+ [a-zà-žа-я]+ \S/;
/** A joint venture that is named after its members is one party. */
const JOINT_VENTURE = /^(?:U\.?T\.?E\.?|ARGE) /;
const BETWEEN_COMPANIES = [
  /(?<=[a-z]\)) [-–] | (?=\(\d\) |Lote? \d+ ?:)/,
  /, | [/+] |[、，]/,
  /, | [/+] | (?:and|et|und|y|e|a|i|и|oraz|och|og|en participación conjunta con) |(?<=Ltd\.?|Limited|Inc\.?|LLC) & /,
];
const LONGEST_LINE = 600;

/** Whether a line goes on with the sentence, or the name, that the line before it left open. */
function continues(previous: string, line: string, isRunOn: boolean): boolean {
  const start = line.split(',', 1)[0] as string;
  if (isLegalForm(start) || /[,&]$/.test(previous)) return true;
  if (isAddressOrContact(start)) return isRunOn && previous.includes(',');
  if (isLeadingForm(previous) || /^(?:st[eé]|société)\.?$/i.test(previous)) return true;
  const isOpenQuote = previous.split(/["«»“”„]/).length % 2 === 0 && /["»”“]/.test(line);
  if (isOpenQuote || / (?:of|for|and|de|des|du|la|et|für|und|v|w|i|и|y)$/.test(previous)) return true;
  return isRunOn && !previous.endsWith('.') && (previous.includes(',') || !endsInLegalForm(previous));
}

function linesOf(block: string): string[] {
  const isRunOn = block.includes('\n') && RUN_ON.test(block.slice(0, LONGEST_LINE));
  const lines: string[] = [];
  for (const line of block.split('\n').map((text) => text.trim().slice(0, LONGEST_LINE))) {
    const previous = lines.at(-1);
    const isNextCompany = previous?.endsWith(',') && hasLegalForm(line) && !isLegalForm(line);
    if (previous && line && previous.length < LONGEST_LINE && !isNextCompany && continues(previous, line, isRunOn)) {
      lines[lines.length - 1] = `${previous} ${line}`;
    } else if (line) lines.push(line);
  }
  return flatMapped(lines, splitCompanies);
}

/** "Alfa Ltd, Beta Ltd" is two companies, and "Smith, Jones Ltd" one. */
function splitCompanies(line: string): string[] {
  for (const separator of JOINT_VENTURE.test(line) ? [] : BETWEEN_COMPANIES) {
    if (!separator.test(line)) continue;
    const parts: string[] = [];
    for (const part of line.split(separator)) {
      if (parts.length > 0 && (isLegalForm(part) || /^an? [A-Z]\w+ [a-z]/.test(part)))
        parts[parts.length - 1] += `, ${part}`;
      else parts.push(part.trim());
    }
    if (
      parts.length > 1 &&
      parts.every((part) => hasLegalForm(part.replace(/ \([a-z]+\).*/, '')) && !isLegalForm(part))
    )
      return parts;
  }
  return [line];
}

interface Party {
  name: string;
  id: string | undefined;
  details: string[];
}

/**
 * Names with their ids and what is sure of their addresses. Semicolons part organisations. A further line is another
 * one only if it has an id or a legal form, because it may as well be a department or a town.
 */
export function readOrganisations(text: string, context: Context): Reading<Organisation[]> {
  const parties: Party[] = [];
  // Semicolons may also part the lines of one address.
  let isInAddress = false;
  for (const block of withoutBareLabel(text.replace(/[^\S\n]+/g, ' ')).split(SEPARATOR)) {
    for (const [at, line] of linesOf(block).entries()) {
      const last = parties.at(-1);
      const { name, id, details } = readPartyLine(line, !last || (at === 0 && last.details.length === 0), context);
      const isCompany = (name: string): boolean => hasLegalForm(name) && !STATES[context.country ?? '']?.test(name);
      const isDetail = (name: string): boolean =>
        isAddressOrContact(name) || !!countryNamed(name, context) || (REMARK.test(name) && !id);
      const startsParty = (name: string): boolean =>
        last
          ? !isContact(name) &&
            (isCompany(name) || (!isDetail(name) && ((at === 0 && !isInAddress) || !!(id && last.id))))
          : !/@|^https?:|^www\./.test(name) || name.includes(' ');
      const isParty = name && startsParty(name);
      if (at === 0) isInAddress = !isParty && !!name && !isContact(name);
      if (isParty) parties.push({ name, id, details });
      else if (last) {
        // A number on the line after a phone's is another phone.
        if (!(/^\d+$/.test(line) && isContact(last.details.at(-1) ?? ''))) last.id ??= id;
        last.details.push(...(id && !name ? details : partsOf(line).map((part) => part.text)));
      }
    }
  }
  const organisations = parties.map(({ name, id, details }): Organisation => {
    const address = details.length > 0 ? addressOf(details, context) : undefined;
    const organisation: Organisation = id ? { name, id } : { name };
    if (address) organisation.address = address;
    return organisation;
  });
  if (organisations.length < 2) return listOrNothing(organisations);
  const unique = new Map(organisations.toReversed().map((one) => [`${one.name}\n${one.id}`, one]));
  return listOrNothing(organisations.filter((one) => unique.get(`${one.name}\n${one.id}`) === one));
}
