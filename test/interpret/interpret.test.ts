import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createInterpreter } from '../../shared/extraction/interpret/interpret.js';
import { FIELDS, meaningSchema } from '../../shared/extraction/interpret/meaning-schema.js';

const BY_NAME = FIELDS.map((field) => ({ field, key: field }));
const eur = (amount, vat) => ({ amount, currency: 'EUR', ...(vat && { vat }) });

/** Each row is a key, a value, and any headings. Unless `fields` is given, a key is its field's name. */
function interpret(rows, { country = 'IE', language = 'en', ...meaning } = {}) {
  const pairs = rows.map(([key, value, ...section]) => ({ key, label: '', section, value, locator: '' }));
  return createInterpreter({ ...meaningSchema.parse({ fields: BY_NAME, ...meaning }), country, language })(pairs);
}

describe('a notice', () => {
  test('has typed facts, each with the pair that it came from', () => {
    const { notice, evidence, warnings } = interpret([
      ['reference', 'No. T-17/2024'],
      ['title', 'Road salt for the winter.'],
      ['buyer', 'Alderby Town Council'],
      ['id', '00123456'],
      ['publishedOn', '3 July 2024'],
      ['deadline', '15/07/2024 12:00'],
      ['procedure', 'Open procedure'],
      ['contractType', 'Supplies'],
      ['cpv', '34927100-2, 03111000'],
      ['cpv', '34927100'],
      ['estimatedValue', '€12,500 excluding VAT'],
    ]);
    expect(notice).toEqual({
      type: 'call',
      reference: 'T-17/2024',
      title: 'Road salt for the winter',
      buyers: [{ name: 'Alderby Town Council', id: '00123456' }],
      publishedOn: '2024-07-03',
      deadline: '2024-07-15T12:00:00+01:00',
      procedure: 'open',
      contractType: 'supplies',
      cpv: ['34927100', '03111000'],
      estimatedValue: eur(12500, 'excluded'),
    });
    expect(evidence).toMatchObject({ title: 1, 'buyers.0': 2, 'buyers.0.id': 3, 'cpv.1': 8, estimatedValue: 10 });
    expect(warnings).toEqual([]);
  });

  test('takes a field from the first entry of the list that gives a value', () => {
    const fields = ['notice-date', 'Listed on'].map((key) => ({ field: 'publishedOn', key }));
    const listed = ['listed-on', '2024-01-01'];
    expect(interpret([listed, ['notice-date', '2024-02-02']], { fields }).notice.publishedOn).toBe('2024-02-02');
    expect(interpret([listed, ['notice-date', 'soon']], { fields })).toMatchObject({
      notice: { publishedOn: '2024-01-01' },
      warnings: [],
    });
  });

  test('reads a key by the nearest heading that an entry names', () => {
    const fields = [
      { field: 'buyer', key: 'name', section: 'AUTHORITY' },
      { field: 'none', key: 'name', section: 'contact person' },
      { field: 'supplier', key: 'name', section: ['award', 'contractor'] },
    ];
    const { notice } = interpret(
      [
        ['name', 'Pat Sample', 'I. Authority', 'Contact person'],
        ['name', 'Alderby', 'I. Authority'],
        ['name', 'Beta Ltd', 'V. Award', 'V.2 Contractor'],
        ['name', 'Gamma Ltd', 'VI. Former contractor'],
      ],
      { fields },
    );
    expect(notice).toEqual({
      type: 'award',
      buyers: [{ name: 'Alderby' }],
      awards: [{ suppliers: [{ name: 'Beta Ltd' }] }],
    });
  });

  test('reads a key by the pair above it, whatever its headings say', () => {
    const fields = [
      { field: 'estimatedValue', key: 'amount', section: 'estimate' },
      { field: 'finalValue', key: 'amount', after: 'final-price' },
    ];
    const rows = [
      ['amount', '5 EUR', 'Estimate'],
      ['final-price', 'One amount', 'Estimate'],
      ['amount', '4 EUR', 'Estimate'],
    ];
    expect(interpret(rows, { fields }).notice).toEqual({ type: 'award', estimatedValue: eur(5), finalValue: eur(4) });
  });

  test('gives each id to the name after it, where the first id comes before the first name', () => {
    const rows = [
      ['id', '11223344', 'Award'],
      ['supplier', 'Alfa Ltd', 'Award'],
      ['id', '55667788', 'Award'],
      ['supplier', 'Beta Ltd', 'Award'],
    ];
    expect(interpret(rows).notice.awards.flatMap(({ suppliers }) => suppliers)).toEqual([
      { name: 'Alfa Ltd', id: '11223344' },
      { name: 'Beta Ltd', id: '55667788' },
    ]);
  });

  test("keeps a lot's winner when the next lot has failed", () => {
    const rows = [
      ['supplier', 'Alfa Ltd\n#11223344', 'Lot 1'],
      ['bidOutcome', 'Not awarded', 'Lot 2'],
    ];
    expect(interpret(rows).notice.awards).toMatchObject([{ suppliers: [{ name: 'Alfa Ltd', id: '11223344' }] }]);
  });

  test('makes no second award of a winner that is only named again', () => {
    const rows = [
      ['supplier', 'Alfa Ltd', 'Contract'],
      ['awardValue', '5 EUR', 'Contract'],
      ['supplier', 'Alfa Ltd', 'Amendments'],
    ];
    expect(interpret(rows).notice.awards).toEqual([{ suppliers: [{ name: 'Alfa Ltd' }], value: eur(5) }]);
  });

  test('gives an id to no party whose section has ended', () => {
    const rows = [
      ['buyer', 'Alderby', 'Authority'],
      ['id', '99887766', 'Review body'],
    ];
    expect(interpret(rows).notice.buyers).toEqual([{ name: 'Alderby' }]);
  });

  test('gives two buyers their two ids', () => {
    const rows = [
      ['buyer', 'Alderby; Brindle'],
      ['buyerId', '000111222; 000333444'],
    ];
    expect(interpret(rows).notice.buyers).toEqual([
      { name: 'Alderby', id: '000111222' },
      { name: 'Brindle', id: '000333444' },
    ]);
  });

  test('joins a time, a currency and a VAT remark that have pairs of their own', () => {
    const { notice } = interpret(
      [
        ['deadline', '15.01.2025'],
        ['deadlineTime', '01:00'],
        ['estimatedValue', '1 234,50'],
        ['currency', 'Euro'],
        ['vat', 'excluding VAT'],
      ],
      { country: 'EE', language: 'et' },
    );
    expect(notice).toEqual({
      type: 'call',
      deadline: '2025-01-15T01:00:00+02:00',
      estimatedValue: eur(1234.5, 'excluded'),
    });
  });

  test('warns of what it cannot read for certain, and not of a blank', () => {
    const { notice, warnings } = interpret(
      [
        ['title', '{Title}'],
        ['publishedOn', '8-9-2014'],
        ['deadline', '30 days'],
        ['estimatedValue', '$100', 'Lot 1'],
        ['estimatedValue', '$200', 'Lot 2'],
      ],
      { country: 'CA' },
    );
    expect(notice).toEqual({});
    expect(warnings.map(({ code, pair }) => [code, pair])).toEqual([
      ['ambiguous-date', 1],
      ['unreadable-value', 2],
      ['several-amounts', 3],
    ]);
  });

  test("puts the portal's own words before the vocabulary", () => {
    const terms = { procedure: { other: ['open call'] }, contractType: { works: ['B'] } };
    const rows = [
      ['procedure', 'Open call'],
      ['contractType', 'B'],
    ];
    expect(interpret(rows, { terms }).notice).toEqual({ procedure: 'other', contractType: 'works' });
  });

  test.each([
    ['fr', "Appel d'offres ouvert sans négociation", 'open'],
    ['fr', 'Procédure adaptée ouverte', 'other'],
    ['de', 'Nicht offenes Verfahren', 'restricted'],
    ['pl', 'Tryb podstawowy bez negocjacji', 'other'],
    ['cs', 'PT_OPEN', 'open'],
    ['hu', 'A Kbt. 115. § szerinti nyílt eljárás', 'open'],
  ])('in %s, "%s" is the procedure %s', (language, text, procedure) => {
    expect(interpret([['procedure', text]], { language }).notice).toEqual({ procedure });
  });

  test("passes over the portal's own words for a blank", () => {
    const rows = [
      ['title', 'NÃO HOUVE'],
      ['deadline', 'Não houve.'],
    ];
    expect(interpret(rows, { terms: { blank: ['Não Houve'] } })).toMatchObject({
      notice: {},
      evidence: {},
      warnings: [],
    });
  });

  test('takes the whole where its lots follow under the same key', () => {
    const rows = ['30 EUR', '10 EUR', '20 EUR'].map((value) => ['estimatedValue', value]);
    expect(interpret(rows).notice.estimatedValue).toEqual(eur(30));
  });

  test('has no contract type where a value names two', () => {
    expect(interpret([['contractType', 'Goods and services']]).notice).toEqual({});
  });
});

describe('awards', () => {
  const awardsOf = (rows, meaning) => interpret(rows, meaning).notice.awards;
  const by = (name) => ({ suppliers: [{ name }] });

  test('keep each price under its own supplier, over a thousand lots', () => {
    const lots = Array.from({ length: 1000 }, (_, at) => at + 1);
    const rows = lots.flatMap((lot) => [
      ['lot', `${lot}`],
      ['supplier', `Firm ${lot} Ltd`],
      ...(lot % 7 ? [['awardValue', `${lot}.50 EUR`]] : []),
    ]);
    expect(awardsOf(rows)).toEqual(
      lots.map((lot) => ({ lot: `${lot}`, ...by(`Firm ${lot} Ltd`), ...(lot % 7 ? { value: eur(lot + 0.5) } : {}) })),
    );
  });

  test("give a consortium's members one award", () => {
    const rows = [
      ['supplier', 'Alfa Lda (111222333)'],
      ['supplier', 'Beta SA'],
      ['id', '444555666'],
      ['awardValue', '600 EUR'],
    ];
    const suppliers = [
      { name: 'Alfa Lda', id: '111222333' },
      { name: 'Beta SA', id: '444555666' },
    ];
    expect(awardsOf(rows)).toEqual([{ value: eur(600), suppliers }]);
  });

  test('part at numbered headings, whatever the first one lacks', () => {
    const rows = [
      ['supplier', 'Alfa Ltd', 'Contract 1'],
      ['awardDate', '2024-05-02', 'Contract 2'],
      ['supplier', 'Beta Ltd', 'Contract 2'],
    ];
    expect(awardsOf(rows)).toEqual([by('Alfa Ltd'), { date: '2024-05-02', ...by('Beta Ltd') }]);
  });

  test('part where the page does, whatever the first one lacks', () => {
    const pair = (key, value) => ({ key, value, label: key, section: [], locator: '' });
    const layout = { bond: (first, second) => (first >> 1 === second >> 1 ? 2 : 1), remarkAfter() {}, links: () => [] };
    const { notice } = createInterpreter(meaningSchema.parse({ fields: BY_NAME }))(
      [
        pair('supplier', 'Alfa Ltd'),
        pair('awardValue', '5 EUR'),
        pair('awardDate', '2024-05-02'),
        pair('supplier', 'Beta Ltd'),
      ],
      layout,
    );
    expect(notice.awards).toEqual([
      { value: eur(5), ...by('Alfa Ltd') },
      { date: '2024-05-02', ...by('Beta Ltd') },
    ]);
  });

  test('part two winners where the first has a price that is no amount', () => {
    const rows = [
      ['supplier', 'Alfa Ltd'],
      ['range', 'from 5 EUR to 9 EUR'],
      ['supplier', 'Beta Ltd'],
      ['awardValue', '7 EUR'],
    ];
    expect(awardsOf(rows)).toEqual([by('Alfa Ltd'), { value: eur(7), ...by('Beta Ltd') }]);
  });

  test('share the one date that stands outside their section', () => {
    const winner = (name) => [
      ['supplier', name, 'Winners'],
      ['awardValue', '7 EUR', 'Winners'],
    ];
    const rows = [...winner('Alfa Ltd'), ...winner('Beta Ltd'), ['awardDate', '2024-05-02', 'Other']];
    expect(awardsOf(rows).map(({ date }) => date)).toEqual(['2024-05-02', '2024-05-02']);
  });

  test('take the price before VAT where both are given', () => {
    const rows = [
      ['supplier', 'Alfa Ltd'],
      ['awardValue', '121 EUR including VAT'],
      ['awardValue', '100 EUR excluding VAT'],
    ];
    expect(awardsOf(rows)).toEqual([{ value: eur(100, 'excluded'), ...by('Alfa Ltd') }]);
  });

  test('pass over an amount that a form filled with zero', () => {
    const fields = [{ field: 'awardValue', key: 'amended' }, ...BY_NAME];
    const rows = [
      ['supplier', 'Alfa Ltd'],
      ['awardValue', '100 EUR'],
      ['amended', '0.00 EUR'],
    ];
    expect(awardsOf(rows, { fields })[0].value).toEqual(eur(100));
  });

  test('are not made of the lots that a notice only describes', () => {
    const described = [
      ['lot', '1', 'Object'],
      ['lot', '2', 'Object'],
    ];
    expect(awardsOf(described)).toBeUndefined();
    expect(awardsOf([...described, ['supplier', 'Alfa Ltd', 'Award']])).toEqual([by('Alfa Ltd')]);
  });
});

test('any pairs give a notice whose evidence points at them', () => {
  const value = fc.oneof(fc.string(), fc.constantFrom('5 EUR', '2024-05-02', 'Alfa Ltd', '45000000', '3', '12:00'));
  const row = fc.tuple(fc.constantFrom(...FIELDS), value, fc.constantFrom('Lot 1', 'Lot 2', 'Award'));
  const property = fc.property(fc.array(row, { maxLength: 30 }), (rows) => {
    const { notice, evidence } = interpret(rows);
    for (const [path, at] of Object.entries(evidence)) {
      expect(path.split('.').reduce((part, step) => part[step], notice)).toBeDefined();
      expect(rows[at]).toBeDefined();
    }
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});
