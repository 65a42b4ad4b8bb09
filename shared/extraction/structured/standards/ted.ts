import { countryDefaults } from '../../values/country.js';
import { countryCoded } from '../../values/country-names.js';
import { offsetAt } from '../../values/time-zone.js';
import { first, select, textAt } from '../select.js';
import { type DataNode, textOf } from '../tree.js';
import { type Cited, cite, type Draft, factIn } from './cited.js';
import { dayOf, durationOf, languageOf, momentOf, moneyOf, numberOf } from './literals.js';
import {
  countryOfBuyer,
  type Dialect,
  distinct,
  readFields,
  readParty,
  type Standard,
  sharedCriteria,
} from './mapping.js';
import { isNoWinner } from './no-winner.js';
import {
  CODED,
  CRITERION,
  FORMS_2008,
  FORMS_2014,
  type Forms,
  PARTY,
  PARTY_NAME,
  PROCEDURES,
  TYPES,
} from './ted-mapping.js';

/** The older forms write a date in three elements. */
const dateIn = (node: DataNode): string =>
  node.text || ['YEAR', 'MONTH', 'DAY'].map((part) => textAt(node, part).padStart(2, '0')).join('-');

function dialectOf(country: string | undefined): Dialect {
  const zone = country && countryDefaults(country).timeZone;
  const dialect: Dialect = {
    amount(node) {
      const typed = node.name === 'VALUE_COST' ? node.text.replace(/\s/g, '').replace(',', '.') : node.text;
      const vat = first(node, '../INCLUDING_VAT') ? 'included' : first(node, '../EXCLUDING_VAT') && 'excluded';
      return moneyOf(numberOf(textAt(node, '@FMTVAL') || typed), textAt(node, '@CURRENCY | ../@CURRENCY'), vat);
    },
    date: (node) => dayOf(dateIn(node)),
    dateTime(node) {
      const beside = node.name.startsWith('DATE') ? textAt(node.parent, node.name.replace('DATE', 'TIME')) : '';
      const time = textAt(node, 'TIME') || node.text.trim().split(' ')[1] || beside;
      return momentOf(dateIn(node), time, zone ? (local) => offsetAt(local, zone) : undefined);
    },
    duration: (node) => durationOf(node.text, textAt(node, '@TYPE') || node.name),
    party: (node) => readParty(node, PARTY_NAME, PARTY, dialect),
  };
  return dialect;
}

/** A notice may hold its form in 24 languages, and more than one of them as the original. */
function originalForm(root: DataNode, language: string): DataNode | undefined {
  const forms = select(root, 'FORM_SECTION/*[@LG]');
  const originals = forms.filter((form) => textAt(form, '@CATEGORY') === 'ORIGINAL');
  return originals.find((form) => textAt(form, '@LG') === language) ?? originals[0] ?? forms[0];
}

function procedureOf(form: DataNode | undefined): Cited | undefined {
  for (const node of select(form, '//PT_*,F*_PT_*')) {
    const procedure = PROCEDURES.find(([pattern]) => pattern.test(node.name))?.[1];
    if (procedure) return cite(procedure, node);
  }
  return undefined;
}

/** A corrigendum gives the new value of a section of the form. */
function changed(form: DataNode | undefined, section: string, dialect: Dialect): Cited | undefined {
  const change = select(form, 'CHANGES/CHANGE').find(
    (one) =>
      textAt(one, 'WHERE/SECTION').replace(/(?<![\s).])[\s).]+$/, '') === section && first(one, 'NEW_VALUE/DATE'),
  );
  const date = first(change, 'NEW_VALUE/DATE');
  return cite(date && dialect.dateTime(date), date);
}

function readResults(
  form: DataNode | undefined,
  forms: Forms,
  dialect: Dialect,
): { awards: Draft[]; lots: Draft[]; failure: DataNode | undefined } {
  const lots = select(form, forms.lots).map((lot) => readFields(lot, forms.lot, dialect));
  const lotById = new Map(lots.map((lot) => [factIn(lot, 'id'), lot]));
  const awards: Draft[] = [];
  const failures: DataNode[] = [];
  for (const node of select(form, forms.awards)) {
    const award = readFields(node, forms.award, dialect);
    const failure = select(node, forms.failure).find((one) => forms === FORMS_2014 || isNoWinner(textOf(one)));
    const [winner] = (award.suppliers ?? []) as Draft[];
    if (failure) failures.push(failure);
    else if (winner || award.value) awards.push(award);
    const lot = lotById.get(factIn(award, 'lot'));
    if (lot && factIn(lot, 'outcome') !== 'awarded')
      lot.outcome = cite('unsuccessful', failure) ?? cite('awarded', (winner?.name as Cited | undefined)?.node);
  }
  return { awards, lots, failure: failures.length === select(form, forms.awards).length ? failures[0] : undefined };
}

function readCriterion(node: DataNode, dialect: Dialect): Draft {
  const { name, weight } = readFields(node, CRITERION, dialect);
  return { name: name ?? cite(node.name.endsWith('PRICE') ? 'Price' : undefined, node), weight };
}

/** Notices with no form, such as those of the EU's own bodies, have only the Office's title and buyer. */
function readHeading(root: DataNode, language: string, dialect: Dialect): Draft {
  const own = `[@LG=${/^[A-Z]{2}$/.test(language) ? language : 'EN'}]`;
  const section = first(root, 'TRANSLATION_SECTION');
  const buyer = readParty(section, [`ML_AA_NAMES/AA_NAME${own}`, 'ML_AA_NAMES/AA_NAME'], {}, dialect);
  return { ...readFields(section, { title: `ML_TITLES/ML_TI_DOC${own}/TI_TEXT` }, dialect), buyers: buyer && [buyer] };
}

export const tedXml: Standard = {
  name: 'TED XML',
  matches: (node) =>
    (node.name === 'TED_EXPORT' || node.name === 'TED_ESENDERS') && !!first(node, 'FORM_SECTION,CODED_DATA_SECTION'),
  read(root) {
    const codes = first(root, 'CODED_DATA_SECTION');
    const form = originalForm(root, textAt(codes, 'NOTICE_DATA/LG_ORIG').slice(0, 2));
    const language = textAt(form, '@LG') || textAt(codes, 'NOTICE_DATA/LG_ORIG');
    const forms = first(form, 'CONTRACTING_BODY,OBJECT_CONTRACT') ? FORMS_2014 : FORMS_2008;
    const country = countryCoded(textAt(codes, 'NOTICE_DATA/ISO_COUNTRY/@VALUE') || textAt(form, '//COUNTRY/@VALUE'));
    const dialect = dialectOf(country);
    const [coded, own] = [readFields(codes, CODED, dialect), readFields(form, forms.notice, dialect)];
    const { awards, lots, failure } = readResults(form, forms, dialect);
    const kind = `${textAt(form, 'NOTICE/@TYPE')} ${form?.name} ${textAt(form, '@FORM')}`;
    const type =
      cite(TYPES.find(([pattern]) => pattern.test(kind))?.[1], first(form, 'NOTICE/@TYPE | @FORM')) ?? coded.type;
    const isAward = (type as Cited | undefined)?.value === 'award';
    const draft: Draft = {
      ...coded,
      ...readHeading(root, language, dialect),
      ...own,
      type:
        cite(
          'cancellation',
          isAward ? failure : first(form, '//INCOMPLETE_PROCEDURE//PROCEDURE_DISCONTINUED,DECLARED_UNSUCCESSFUL'),
        ) ?? type,
      refersTo: distinct([own.refersTo ?? [], coded.refersTo ?? []].flat()),
      deadline: changed(form, 'IV.2.2', dialect) ?? own.deadline ?? (isAward ? undefined : coded.deadline),
      bidOpening: changed(form, 'IV.2.7', dialect) ?? own.bidOpening,
      procedure: procedureOf(form) ?? coded.procedure,
      lots,
      awards,
      criteria: sharedCriteria(
        select(form, forms.criteriaSets).map((set) =>
          select(set, forms.criteria).map((one) => readCriterion(one, dialect)),
        ),
      ),
    };
    return { draft, country: country ?? countryOfBuyer(draft), language: languageOf(language) };
  },
};
