import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createExtractor } from '../../shared/extraction/extract/extractor.js';
import { learn } from '../../shared/extraction/learn/learn.js';
import { createCategories } from '../../shared/extraction/vocabulary/categories.js';
import { detectLanguage, isProcurementLabel } from '../../shared/extraction/vocabulary/labels.js';
import { asTable, pageOf } from '../support/pages.js';

const reference = process.env.TENDERSIFT_REFERENCE;
const EU = 'bg cs da de el en es et fi fr ga hr hu it lt lv mt nl pl pt ro sk sl sv'.split(' ');
const FILES = [
  'ted-forms-2015/labels',
  'eforms/business-term',
  'eforms/auxiliary',
  'eforms/contract-nature',
  'eforms/procurement-procedure-type',
];
const eur = (amount) => ({ amount, currency: 'EUR' });
const [BUYER, TITLE] = ['Alderby Town Council', 'Alfa beta gamma delta'];

// Invented notices on the EU's forms. A row is the id of a heading, or the ids or texts of a label and its value.
const HEAD = [
  ['ca'],
  ['name_official', BUYER],
  ['national_id', '31415926'],
  ['contactpoint', 'Pat Sample'],
  ['address_phone', '+353 1 555 0100'],
  ['object'],
  ['title_contract', TITLE],
  ['fileref', 'AB-2024/17'],
  ['cpv_main', '45000000'],
  ['type_contract', 'works'],
];
const TAIL = [
  ['appeals_body'],
  ['name_official', 'High Court of Brindle'],
  ['info_additional'],
  ['date_dispatch', '2024-05-15'],
];
const COMMON = {
  title: TITLE,
  reference: 'AB-2024/17',
  buyers: [{ name: BUYER, id: '31415926' }],
  cpv: ['45000000'],
  contractType: 'works',
  procedure: 'open',
};
const CALL = [
  ...HEAD,
  ['value_magnitude_estimated_total', '125000 EUR'],
  ['procedure'],
  ['type_procedure', 'proctype_open'],
  ['limit_receipt_tenders_req_part', '2024-06-17'],
  ['date_tender_valid', '2024-09-17'],
  ...TAIL,
];
const AWARD = [
  ...HEAD,
  ['procedure'],
  ['type_procedure', 'proctype_open'],
  ['award_of_contract'],
  ['date_award', '2024-05-02'],
  ['offers_received', '4'],
  ['number_tenders_sme', '2'],
  ['awarded_to_name', 'Beta Paving Ltd'],
  ['value_total_final', '118000 EUR'],
  ['highest_offer', '131000 EUR'],
  ...TAIL,
];

const CATEGORIES = {
  procedure: {
    proctype_open: 'open',
    open: 'open',
    proctype_restricted: 'restricted',
    restricted: 'restricted',
    proctype_comp_negotiation: 'negotiated',
    proctype_negot_w_call: 'negotiated',
    'neg-w-call': 'negotiated',
    proctype_negotiated_wo_pub: 'negotiated-without-call',
    proctype_negotiated_wo_call: 'negotiated-without-call',
    proctype_negotiated_wo_notice: 'negotiated-without-call',
    just_wo_pub: 'negotiated-without-call',
    'neg-wo-call': 'negotiated-without-call',
    proctype_comp_dialogue: 'competitive-dialogue',
    'comp-dial': 'competitive-dialogue',
    innovation: 'other',
  },
  contractType: { works: 'works', supplies: 'supplies', services: 'services' },
};

// The Irish leaves out "without".
const MISTRANSLATED = ['ga neg-wo-call'];

const readJson = (file) => JSON.parse(readFileSync(join(reference, 'standards', `${file}.json`), 'utf8'));
const files = reference ? FILES.map(readJson) : [];

describe.skipIf(!reference).each(EU)('the official EU labels in %s', (language) => {
  const all = (id) => files.flatMap((file) => file[id]?.[language] ?? []);
  const text = (id) => all(id)[0] ?? id;
  const categories = createCategories([language]);
  const isSound = (id) => !MISTRANSLATED.includes(`${language} ${id}`);

  async function noticeOf(rows) {
    const html = rows.map(([label, value]) =>
      value ? asTable([[text(label), text(value)]]) : `<h2>${text(label)}</h2>`,
    );
    const page = await pageOf(html.join(''));
    return createExtractor(learn([page], { language })).analyse(page).record.notice;
  }

  test('give the facts of a call', async () => {
    const notice = await noticeOf(CALL);
    expect(notice).toMatchObject({ ...COMMON, type: 'call', deadline: '2024-06-17', estimatedValue: eur(125000) });
    expect([notice.publishedOn, notice.awards]).toEqual([undefined, undefined]);
  });

  test('give the facts of an award', async () => {
    const awards = [{ date: '2024-05-02', bids: 4, value: eur(118000), suppliers: [{ name: 'Beta Paving Ltd' }] }];
    expect(await noticeOf(AWARD)).toMatchObject({ ...COMMON, type: 'award', awards });
  });

  test('name the procedures and the types of contract', () => {
    const misread = Object.entries(CATEGORIES).flatMap(([field, names]) =>
      Object.entries(names).flatMap(([id, category]) =>
        all(id).flatMap((name) =>
          categories.choice({ name: field }, name)?.category === category || !isSound(id)
            ? []
            : `${name}: not ${category}`,
        ),
      ),
    );
    expect(misread).toEqual([]);
  });

  test('count as labels, and give their language away', () => {
    const labels = [...CALL, ...AWARD].map(([id]) => text(id));
    expect(labels.filter((label) => isProcurementLabel(label, language)).length / labels.length).toBeGreaterThan(0.7);
    expect(detectLanguage(labels)).toBe(language);
  });
});
