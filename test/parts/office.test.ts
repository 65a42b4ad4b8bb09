import fc from 'fast-check';
import { expect, test } from 'vitest';
import { docxFile, wordFile, xlsxFile } from '../../demo/files.js';
import { isGarbledText } from '../../shared/extraction/read/legible.js';
import { readPage } from '../../shared/extraction/read/read.js';
import { printNumber } from '../../shared/extraction/read/xlsx-number.js';
import { InputError } from '../../shared/model/errors.js';

const read = (bytes) => readPage({ uri: 'file', bytes });
const textsOf = async (bytes) => (await read(bytes)).segments.map(({ text }) => text);
const run = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;

test('a DOCX is read as Word shows it, with its changes accepted', async () => {
  const body = [
    `${run('Dead', '<w:b/>')}<w:proofErr/>${run('line:', '<w:b/>')}<w:r><w:tab/></w:r>`,
    `<w:del><w:r><w:delText>1 May</w:delText></w:r></w:del>${run('2 May', '<w:strike/>')}<w:ins>${run('3 May', '<w:b w:val="0"/>')}</w:ins>`,
    `</w:p><w:p>${run('a note', '<w:vanish/>')}<w:r><w:instrText>PAGE</w:instrText></w:r>`,
    `<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>${run('Click here')}</w:sdtContent></w:sdt>`,
    `<w:r><mc:Choice><w:txbxContent><w:p>${run('Boxed')}</w:p></w:txbxContent></mc:Choice>`,
    `<mc:Fallback><w:txbxContent><w:p>${run('Boxed')}</w:p></w:txbxContent></mc:Fallback></w:r>`,
  ];
  expect(await textsOf(wordFile(`<w:p>${body.join('')}</w:p>`))).toEqual(['Deadline:', '3 May', 'Boxed']);
});

test.each([
  [45778, 'id 14', '2025-05-01'],
  [45778.5, 'd\\.m\\.yyyy\\ h:mm', '2025-05-01 12:00'],
  [45778, '[$-409]mmmm\\ d\\,\\ yyyy;@', '2025-05-01'],
  [0.4375, 'id 20', '10:30'],
  [1234.5, '#,##0.00\\ [$€-407]', '1234.5 €'],
  [1234.567, '"£"#,##0.00;[Red]-"£"#,##0.00', '1234.57 £'],
  [900, '_-* #,##0\\ "Kč"_-', '900 Kč'],
  [24, '0" months"', '24 months'],
  [0.6, 'id 9', '60%'],
  [35041, '00000000', '00035041'],
  [0.1 + 0.2, 'id 0', '0.3'],
])('%d in the format %s is %s', (value, format, text) => expect(printNumber(value, format, false)).toBe(text));

test('an office file that unpacks to too much is refused, also where it lies about its size', async () => {
  const bomb = wordFile(' '.repeat(41_000_000));
  await expect(read(bomb)).rejects.toThrow('past the limit of 40 MB');
  bomb.writeUInt32LE(1000, bomb.lastIndexOf('PK\x01\x02') + 24);
  await expect(read(bomb)).rejects.toThrow('damaged');
});

test('an office file whose XML breaks off is refused, and not read in part', () =>
  expect(read(wordFile(`<w:p>${run('Deadline')}</w:p><w:p w:rsidR="1>${run('3 May')}</w:p>`))).rejects.toThrow(
    'file: the file is damaged: the XML of word/document.xml is cut short',
  ));

test('any text comes back as it was written, and a damaged file is an error of that file', async () => {
  const text = fc.stringMatching(/^[a-zč<>&"'/=;#]{1,12}$/).map((one) => `x${one}`);
  const property = fc.asyncProperty(
    text,
    text,
    fc.nat(),
    fc.constantFrom(docxFile, xlsxFile),
    async (label, value, place, make) => {
      const file = make([{ heading: 'H', pairs: [[label, value]] }]);
      expect(await textsOf(file)).toEqual(['H', label, value]);
      file[4 + (place % (file.length - 4))] ^= 0x55;
      const outcome = await textsOf(file).catch((error) => error);
      if (!(outcome instanceof InputError)) expect(outcome).toEqual(['H', label, value]);
    },
  );
  await fc.assert(property, { seed: 15, numRuns: 80 });
});

test('glyph numbers are told from language', () => {
  const sentences = [
    'Zadavatel vyhlašuje veřejnou zakázku na stavební práce, čtvrtletní průzkum strží a zpevnění břehů vodních toků v obci',
    'Zamawiający zaprasza do składania ofert w postępowaniu na przebudowę skrzyżowania wraz z chodnikiem w Szczebrzeszynie',
    'Geschäftsführung der Stadtwerke: Rechtsschutz, Schriftform, Nachprüfungsfristen und Zuschlagskriterien der Ausschreibung',
  ];
  expect(sentences.map(isGarbledText)).toEqual([false, false, false]);
  const shifted = (by) => sentences[2].replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + by));
  expect([-29, 0xf000].map((by) => isGarbledText(shifted(by)))).toEqual([true, true]);
});
