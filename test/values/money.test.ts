import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGES, moneyOf } from '../support/values.js';

test.each([
  ['pt', '4.380 €', '4380 EUR'],
  ['de', '72.500,00 €', '72500 EUR'],
  ['cs', '3\u00a0410\u00a0200,50\u00a0Kč', '3410200.5 CZK'],
  ['bg', '195 583 лв.', '195583 BGN'],
  ['bg', '110 000 €', '110000 EUR'],
  ['bg', '195 583 лв. (100 000 €)', '195583 BGN'],
  ['en-CA', '689 845,39 $', '689845.39 CAD'],
  ['en-CA', '$ 10 631.25', '10631.25 CAD'],
  ['en-CA', '$74,408', '74408 CAD'],
  ['en-CA', '$500 USD', '500 USD'],
  ['en-CA', 'US$500', '500 USD'],
  ['en-CA', '-$500.00', '-500 CAD'],
  ['en-CA', '($500.00)', '500 CAD'],
  ['en-US', '500 Canadian dollars', '500 CAD'],
  ['en-AU', '$1.2 million', '1200000 AUD'],
  ['es-MX', '$1,250.50', '1250.5 MXN'],
  ['es-MX', '$1,234.00 M.N.', '1234 MXN'],
  ['es-MX', '$1,234.00 MN', '1234 MXN'],
  ['ro', '1.234,56 RON', '1234.56 RON'],
  ['sv', '5 MSEK', '5000000 SEK'],
  ['de', '500 TEUR', '500000 EUR'],
  ['ru', '100 руб. 50 коп.', '100.5 RUB'],
  ['es-CL', '$ 1.250.000', '1250000 CLP'],
  ['es-PE', 'S/. 1,250.50', '1250.5 PEN'],
  ['pt-BR', 'R$ 1.250,50', '1250.5 BRL'],
  ['pt-BR', 'R$ 50 mil', '50000 BRL'],
  ['id-ID', 'Rp. 500.000.000,00', '500000000 IDR'],
  ['en-IN', 'Rs. 12,34,567.50', '1234567.5 INR'],
  ['en-IN', '₹ 2.5 crore', '25000000 INR'],
  ['de-CH', 'CHF 1’234’567.50', '1234567.5 CHF'],
  ['de-CH', "Fr. 1'000.–", '1000 CHF'],
  ['cs', '1.000,- Kč', '1000 CZK'],
  ['cs', '1,5 mil. Kč', '1500000 CZK'],
  ['sk', '1 000 000 Sk', '1000000 SKK'],
  ['sk', '501 412.7300 EUR', '501412.73 EUR'],
  ['hr', '1.234,56 kn', '1234.56 HRK'],
  ['et', '1 000 Euro', '1000 EUR'],
  ['et', '1 000 krooni', '1000 EEK'],
  ['sv', '1 000 kr', '1000 SEK'],
  ['sv', '1 000:- SEK', '1000 SEK'],
  ['da', 'kr. 1.000', '1000 DKK'],
  ['no', '1 000 kr', '1000 NOK'],
  ['hu', '1 000 000 Ft', '1000000 HUF'],
  ['ro', '1.000 lei', '1000 RON'],
  ['pl', '1 000,50 zł', '1000.5 PLN'],
  ['tr', '1.000,50 TL', '1000.5 TRY'],
  ['uk', '1 000,50 грн', '1000.5 UAH'],
  ['ru-RU', '1 305 523,99 в российских рублях', '1305523.99 RUB'],
  ['ru-KZ', '100 000.00 тенге', '100000 KZT'],
  ['fr', "2,5 millions d'euros", '2500000 EUR'],
  ['fr', '150 k€', '150000 EUR'],
  ['fr', '45 000 euro(s) (H.T.)', '45000 EUR excluded'],
  ['en-GB', 'Lot 1 £500', '500 GBP'],
  ['en-GB', 'Lot 1 - £500', '500 GBP'],
  ['en-GB', 'Up to £40k over 2 years', '40000 GBP'],
  ['en-GB', '£45,000 (including expenses)', '45000 GBP'],
  ['sk', '1 000 EUR\nSadzba DPH 20 %', '1000 EUR'],
  ['sk', '500 000 SKK\nBez DPH\n16 596,96 EUR', '500000 SKK excluded'],
  ['cs', '1 000 Kč bez DPH; 1 210 Kč s DPH', '1000 CZK excluded'],
  ['cs', '1 210 Kč s DPH (1 000 Kč bez DPH)', '1000 CZK excluded'],
  ['cs', 'bez DPH: 1 000 Kč, DPH: 210 Kč, s DPH: 1 210 Kč', '1000 CZK excluded'],
  ['cs', '1 000 Kč (1 234 Kč s DPH)', 'several-amounts'],
  ['cs', '1 000 Kč (1 210 Kč s DPH)', '1000 CZK excluded'],
])('%s: reads %j as %s', (locale, text, expected) => {
  expect(moneyOf(locale, text)).toBe(expected);
});

test.each([
  ['en-GB', '£40k - £55k', 'amount-range'],
  ['en-GB', 'between £40,000 and £55,000', 'amount-range'],
  ['en-GB', 'Budget 40-55k GBP', 'amount-range'],
  ['de-CH', "von CHF 1'000 bis 2'000", 'amount-range'],
  ['cs', '1 000 Kč; 2 000 Kč', 'several-amounts'],
  ['cs', '1 000 Kč; 1 000 EUR', 'several-amounts'],
  ['en-GB', '£900 per day', 'unit-price'],
  ['ru-KZ', '100 000.00', 'no-currency'],
  ['', '$500', 'ambiguous-currency'],
  ['fr', 'Lot 2 150 000 €', 'ambiguous-amount'],
  ['de', '500 kr', 'ambiguous-currency'],
  ['', '4.380 €', 'ambiguous-amount'],
  ['de', '4,380 €', 'ambiguous-amount'],
  ['sk', '31 5302,99 EUR', 'ambiguous-amount'],
  ['de', '12345678901234567890 €', 'ambiguous-amount'],
  ['sk', ',0000 EUR', undefined],
  ['pt', '540 dias', undefined],
  ['en-GB', '20%', undefined],
  ['en-GB', 'ALL 5 LOTS', undefined],
  ['de', '15.07.2025', undefined],
])('%s: does not guess at %j (%s)', (locale, text, code) => {
  expect(moneyOf(locale, text)).toBe(code);
});

test.each([
  ['bg', 'бeз ДДС', 'с включен ДДС'],
  ['cs', 'bez DPH', 'vč. 21 % DPH'],
  ['da', 'ekskl. moms', 'inkl. moms'],
  ['de', 'ohne MwSt.', 'inkl. 19% USt.'],
  ['de', 'zzgl. gesetzlicher MwSt.', 'brutto'],
  ['el', 'χωρίς Φ.Π.Α.', 'συμπεριλαμβανομένου ΦΠΑ'],
  ['en', 'not including VAT', 'inclusive of VAT'],
  ['en', '+ VAT', 'GST included'],
  ['es', 'IVA no incluido', 'IVA incluido'],
  ['et', 'käibemaksuta', 'koos käibemaksuga'],
  ['fi', 'alv 0 %', 'sis. alv'],
  ['fr', 'HT', 'T.T.C.'],
  ['fr', 'TVA non comprise', 'toutes taxes comprises'],
  ['ga', 'gan CBL', 'CBL san áireamh'],
  ['hr', 'bez PDV-a', 's PDV-om'],
  ['hu', 'áfa nélkül', 'ÁFÁ-val'],
  ['it', 'IVA esclusa', 'IVA inclusa'],
  ['lt', 'be PVM', 'su PVM'],
  ['lv', 'bez PVN', 'ar PVN'],
  ['mt', 'mingħajr VAT', 'bil-VAT'],
  ['nl', 'excl. btw', 'incl. btw'],
  ['pl', 'bez podatku VAT', 'z VAT'],
  ['pt', 's/IVA', 'com IVA'],
  ['ro', 'fără TVA', 'inclusiv TVA'],
  ['sk', 'Bez DPH.', 'Vrátane DPH (%).'],
  ['sl', 'brez DDV', 'z DDV'],
  ['sv', 'exkl. moms', 'inklusive moms'],
  ['ru', 'без учета НДС', 'в т.ч. НДС'],
  ['uk', 'без ПДВ', 'з ПДВ'],
  ['id', 'belum termasuk PPN', 'termasuk PPN'],
  ['tr', 'KDV hariç', 'KDV dahil'],
  ['no', 'eks. mva', 'inkl. mva'],
  ['he', 'לא כולל מע"מ', 'כולל מע״מ'],
  ['vi', 'chưa bao gồm thuế GTGT', 'đã bao gồm VAT'],
  ['th', 'ไม่รวมภาษีมูลค่าเพิ่ม', 'รวมภาษีมูลค่าเพิ่มแล้ว'],
  ['hi', 'जीएसटी अतिरिक्त', 'जीएसटी सहित'],
  ['fa', 'بدون احتساب مالیات بر ارزش افزوده', 'با احتساب مالیات بر ارزش افزوده'],
  ['ms', 'tidak termasuk SST', 'termasuk cukai'],
  ['zh', '未含營業稅', '含增值税'],
  ['ja', '消費税及び地方消費税を除く', '消費税を含む'],
  ['ko', '부가세 별도', 'VAT 포함'],
  ['ka', 'დღგ-ს გარეშე', 'დღგ-ს ჩათვლით'],
  ['sq', 'pa TVSH', 'me TVSH'],
  ['mk', 'без ДДВ', 'со ДДВ'],
  ['sr', 'без ПДВ-а', 'са ПДВ-ом'],
])('%s: tells %j from %j', (language, excluded, included) => {
  expect(moneyOf(language, `500 EUR ${excluded}`)).toBe('500 EUR excluded');
  expect(moneyOf(language, `500 EUR ${included}`)).toBe('500 EUR included');
});

test.each([
  ['1 000,50', ['Price excl. VAT (EUR)'], '1000.5 EUR excluded'],
  ['1 000,50', ['Price', 'CZK', 'EUR'], '1000.5 CZK'],
  ['1 000,50 EUR s DPH', ['Price excl. VAT (CZK)'], '1000.5 EUR included'],
  ['250', ['Cena (tis. Kč)'], '250000 CZK'],
  ['250', ['Cena', '2 mil. Kč'], '250 CZK'],
  ['250', ['Price (in 1000 EUR)'], '250000 EUR'],
  ['250', ['Price', '1 000 Kč s DPH'], '250 CZK'],
  ['$250', ['Value (USD)'], '250 USD'],
  ['250 Kč', ['Price including or excluding VAT'], '250 CZK'],
  ['250', ['Price (EUR or CZK)'], 'ambiguous-currency'],
])('reads %j beside %j', (text, hints, expected) => {
  expect(moneyOf('en-CZ', text, hints)).toBe(expected);
});

test("uses the source's own currency and decimal mark", () => {
  expect(moneyOf('ru-KZ', '100 000.00', [], { currency: 'KZT' })).toBe('100000 KZT');
  expect(moneyOf('en-CZ', '4.380 Kč', [], { decimal: ',' })).toBe('4380 CZK');
});

test('reads back what Intl prints in any language', () => {
  const cases = fc.tuple(
    fc.constantFrom(...LANGUAGES),
    fc.constantFrom('EUR', 'HRK', 'BGN', 'SKK', 'PLN'),
    fc.integer({ min: 101, max: 2e9 }),
  );
  fc.assert(
    fc.property(cases, ([language, currency, cents]) => {
      const text = (cents / 100).toLocaleString(language, { style: 'currency', currency });
      expect(moneyOf(language, text), text).toBe(`${cents / 100} ${currency}`);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
