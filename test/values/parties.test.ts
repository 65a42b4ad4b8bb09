import { expect, test } from 'vitest';
import { hasLegalForm } from '../../shared/extraction/values/organisations.js';
import { outcome, readerFor } from '../support/values.js';

const place = (address) =>
  [address?.postalCode, address?.locality, address?.country].map((part) => part ?? '').join('|');
const brief = ({ name, id, address }) => name + (id ? `=${id}` : '') + (address ? ` @${place(address)}` : '');

// The names, ids and addresses are invented.
test.each([
  [
    'cs',
    'Úřad pro rybníky, Dlouhá 5 / 6, K rukám: Jan Vzor, CZ-14000 Praha. Tel.: 200111222.',
    'Úřad pro rybníky @14000|Praha|CZ',
  ],
  ['cs', 'Nemocnice\nAlfa, Dlouhá 5, CZ-14000 Praha.\nTel.: 200111222.', 'Nemocnice Alfa @14000|Praha|CZ'],
  ['cs', 'ALFA\ns.r.o., Dlouhá 5, 602 00 Brno', 'ALFA s.r.o. @602 00|Brno|'],
  ['sk', 'Alfa s.r.o. Dlhá 9, 949 01 Nitra IČO: 31000111', 'Alfa s.r.o.=31000111 @949 01|Nitra|'],
  ['es', 'Alfa, S.A., CL Luna, E-28224 Pozuelo (Madrid).', 'Alfa, S.A. @28224|Pozuelo|ES'],
  ['es', 'Alfa 2, S.L., E-.', 'Alfa 2, S.L.'],
  ['es', 'Alfa S.A., Sucursal en España', 'Alfa S.A., Sucursal en España'],
  ['nl', 'Alfa BV. T.a.v. de heer T. Beta, Laan 48, NL-2718 SC Zoetermeer.', 'Alfa BV @2718 SC|Zoetermeer|NL'],
  ['lt', 'UAB "Alfa", Įgaliotas asmuo: Jonas Beta, Ilgoji g. 10, LT-08303 Vilnius.', 'UAB "Alfa" @08303|Vilnius|LT'],
  ['fr', 'Agence Alfa, Le Grand Pré, 97139, Les Abymes, F', 'Agence Alfa @97139|Les Abymes|FR'],
  ['fr', "Mairie d'Alfa - 5 rue Haute - 69001 Lyon Cedex 01", "Mairie d'Alfa @69001|Lyon|"],
  ['fr', "Commune d'Alfa (56610)", "Commune d'Alfa @56610||"],
  ['fr', 'Official name: Alfa', 'Alfa'],
  ['it', 'Alfa S.r.l. (mandataria)', 'Alfa S.r.l.'],
  [
    'ru',
    'Общество с ограниченной ответственностью «Альфа» (ООО «Альфа»)',
    'Общество с ограниченной ответственностью «Альфа»',
  ],
  [
    'de',
    'Stadt Alfa, Zentrale Vergabe\nMarkt 16\n66538 Alfa\nDeutschland',
    'Stadt Alfa, Zentrale Vergabe @66538|Alfa|DE',
  ],
  ['de', 'Alfa GmbH, Berlin, HRB 12345', 'Alfa GmbH=HRB12345'],
  ['de', 'Alfa GmbH\n0221555666', 'Alfa GmbH'],
  ['pl', 'Gmina Alfa, ul. Długa 5, 05-300 Beta, tel. 025 7000111, 70001122', 'Gmina Alfa @05-300|Beta|'],
  [
    'ru-BY',
    'ОАО "Альфа"\nРеспублика Беларусь, г. Гомель, 246012, ул. Новая, 5\n400011122',
    'ОАО "Альфа"=400011122 @246012|Гомель|BY',
  ],
  ['ru-RU', 'ООО «Альфа», Москва\nООО «Бета» (ИНН 7700111222)', 'ООО «Альфа» + ООО «Бета»=7700111222'],
  ['en-US', 'Alfasoft, France', 'Alfasoft @||FR'],
  ['en-US', 'Alfa Ltd (Kenya)', 'Alfa Ltd @||KE'],
  ['en-US', 'Alfa, Inc., 1600 Main Street, Austin, TX 78701', 'Alfa, Inc. @78701|Austin|'],
  ['en-CA', '101000111 SASKATCHEWAN LTD', '101000111 SASKATCHEWAN LTD'],
  ['fr', 'MIN/DA/S2A', 'MIN/DA/S2A'],
  ['fr', "Ville d'Alfa 90000 ALFA", "Ville d'Alfa @90000|ALFA|"],
  ['pt', 'Alfa Lda\n210111222', 'Alfa Lda'],
  ['en-GB', 'Alfa Ltd; 12 High Street; Leeds', 'Alfa Ltd'],
  ['en-IN', 'Works Department||Circle 2', 'Works Department||Circle 2'],
  [
    'it',
    'Comune di Alfa - Via Roma, 1 - 20100 Milano (MI) - C.F. 01110000158',
    'Comune di Alfa=01110000158 @20100|Milano|',
  ],
  ['it', 'ALFA S.R.L. con sede in Milano', 'ALFA S.R.L.'],
  ['hu', 'Alfa Kft. (1111 Budapest, Fő utca 5.)', 'Alfa Kft. @1111|Budapest|'],
  ['ro', 'RO 4321234 SC ALFA SRL', 'SC ALFA SRL=RO4321234'],
  ['uk', 'ТОВ "АЛЬФА" #32112233', 'ТОВ "АЛЬФА"=32112233'],
  ['ja', '株式会社アルファ 東京都千代田区甲町1-2-3', '株式会社アルファ'],
  ['zh-TW', '3.13.31 甲局', '甲局=3.13.31'],
  ['fr', 'Région Alfa, M. Jean Beta, Président, 5 rue Haute', 'Région Alfa'],
  ['en-GB', 'Alfa Council +44 113 000 1111; for technical questions ask Jo Beta', 'Alfa Council'],
  ['en-CA', 'Alfa Inc.\n12 Main St\nCalgary AB', 'Alfa Inc.'],
  ['en-GB', 'Alfa Ltd\n12 High Street\nLeeds\nLS2 7AA', 'Alfa Ltd @LS2 7AA|Leeds|'],
  [
    'en-GB',
    'Alfa Council\nTown: Leeds\nPostal code: LS2 7AA\nCountry: United Kingdom',
    'Alfa Council @LS2 7AA|Leeds|GB',
  ],
  ['en-GB', 'Alfa Council, for the attention of Jo Beta', 'Alfa Council'],
  ['en-GB', 'Alfa Council Tel: 0113 000 1111', 'Alfa Council'],
  ['en-GB', 'Alfa Ltd and Beta plc', 'Alfa Ltd + Beta plc'],
  ['en-GB', 'Alfa Ltd (GB-COH-01112223)', 'Alfa Ltd=GB-COH-01112223'],
  ['en-GB', 'Alfa (999999999); Beta (999999999)', 'Alfa + Beta'],
  ['en-GB', 'Contact Centre Services', 'Contact Centre Services'],
  ['es-CL', '76.111.222-K | Alfa SpA', 'Alfa SpA=76.111.222-K'],
  ['zh-CN', '甲有限公司（91110000MA01ABCD2X）', '甲有限公司=91110000MA01ABCD2X'],
  ['zh-CN', '甲有限公司、乙有限公司', '甲有限公司 + 乙有限公司'],
  ['zh-CN', '甲市财政局 地址：山东省济南市长街5号', '甲市财政局 @|济南市|'],
  ['vi', 'Công ty TNHH Alfa, số 5 đường Beta, Mã số thuế: 0100111222', 'Công ty TNHH Alfa=0100111222'],
  ['he', 'אלפא בע"מ ח.פ. 510111222', 'אלפא בע"מ=510111222'],
])('%s: splits the block %j', (locale, text, expected) => {
  expect(outcome(readerFor(locale).organisations(text)).map(brief).join(' + ')).toBe(expected);
});

test.each([
  '3.13.31',
  'A.21.2',
  '9928:0003-DRVB-214',
  'GB-COH-01112223',
  'PBZB-4962-TVLR',
  '91110000MA01ABCD2X',
  '76.111.222-K',
  '11.222.333/0001-44',
  'NL111222333B01',
  '27AAAAA1112A1Z5',
  '11122233-2-41',
])('takes %s for an id', (id) => {
  expect(outcome(readerFor('en').organisationIds(`Id: ${id}.`))).toEqual([id]);
});

test.each([
  '999999999',
  '000000000',
  '123456789',
  '+420 200 111 222',
  'Tel. 200111222',
  '811 01',
  '02 95 00 11 22',
  'Markt 1, 66538 Alfa',
])('takes %j for no id', (text) => {
  expect(readerFor('en').organisationIds(text)).toBeUndefined();
});

test('knows legal forms before and after a name', () => {
  const companies = [
    'Alfa Sdn. Bhd.',
    'PT Alfa',
    'ТОО "Альфа"',
    '株式会社アルファ',
    'บริษัท อัลฟา จำกัด',
    'Θόλος Α.Ε.',
    'Alfa S.A. de C.V.',
  ];
  expect(companies.filter((name) => !hasLegalForm(name))).toEqual([]);
  expect(['Ministry of Health', 'As agreed', 'Contact me', 'Lot 5'].filter(hasLegalForm)).toEqual([]);
});

test.each([
  ['pt', 'Rua Nova 5, 1000-001 Lisboa, Portugal', '1000-001|Lisboa|PT'],
  ['da', 'Langgade 5, 2100 København', '2100|København|'],
  ['en-IN', '5 Park Road, New Delhi - 110001', '110001|New Delhi|'],
  ['en-CA', '5 Main Street, Ottawa, Ontario K1A 0A1', 'K1A 0A1|Ottawa|'],
  ['en-AU', '5 Main Street, Sydney NSW 2000', '2000|Sydney|'],
  ['en-US', '1600 Broadway', '||'],
  ['de', 'Postfach 101112', '||'],
  ['cs', 'Dlouhá 1234', '||'],
])('%s: reads the address %j', (locale, text, expected) => {
  expect(place(outcome(readerFor(locale).address(text)))).toBe(expected);
});

test.each([
  ['country', 'Česká republika', 'CZ'],
  ['country', 'Německo', 'DE'],
  ['country', 'Germany (DEU)', 'DE'],
  ['country', 'SVK', 'SK'],
  ['country', 'UK', 'GB'],
  ['country', 'France, Spain', undefined],
  ['country', 'no', undefined],
  ['nuts', 'SK010, SK021 - Trnavský kraj', ['SK010', 'SK021']],
  ['nuts', 'FRY10\nFRY', ['FRY10', 'FRY']],
  ['nuts', 'Heidenheim (DE11C)', ['DE11C']],
  ['nuts', 'UK - United Kingdom', ['UK']],
  ['nuts', 'PTZZZ', ['PTZZZ']],
  ['nuts', 'ILE DE FRANCE, CZ-14000, DE811000111', undefined],
  ['number', '60 %', 60],
  ['number', '12,5', 12.5],
  ['number', '40 bodů', 40],
  ['number', '1.2.3', undefined],
  ['number', '3 or 4', undefined],
])('reads the %s in %j', (kind, text, expected) => {
  expect(outcome(readerFor('cs')[kind](text))).toEqual(expected);
});
