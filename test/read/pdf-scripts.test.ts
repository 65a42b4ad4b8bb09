import { readFileSync } from 'node:fs';
import * as unpdf from 'unpdf';
import { expect, test } from 'vitest';
import { rulesOf } from '../../shared/extraction/read/pdf-rules.js';
import { extractText } from '../../shared/extraction/read/pdf-text.js';
import { buildPdf, draw } from '../support/pdf.js';

test('the scripts of a PDF are never run, and its text is read', async () => {
  const action = '<< /S /JavaScript /JS (globalThis.pdfScriptRan = true) >>';
  const field = `<< /Subtype /Widget /FT /Tx /T (a) /Rect [0 0 9 9] /AA << /F ${action} /C ${action} >> >>`;
  const plain = buildPdf([draw('Buyer: Invented Town', 50, 60)], {
    objects: [field],
    page: `/Annots [3 0 R] /AA << /O ${action} >>`,
  }).toString('latin1');
  // The table of offsets is now wrong, which PDF.js repairs.
  const scripted = plain.replace(
    '/Type /Catalog',
    `/Type /Catalog /OpenAction ${action} /AcroForm << /Fields [3 0 R] >>`,
  );
  const bytes = () => new Uint8Array(Buffer.from(scripted, 'latin1'));
  expect(await (await unpdf.getDocumentProxy(bytes(), { verbosity: 0 })).hasJSActions()).toBe(true);
  expect(await extractText(unpdf, rulesOf, bytes(), 1)).toMatchObject({
    pages: [{ items: [{ text: 'Buyer: Invented Town' }] }],
  });
  expect(globalThis).not.toHaveProperty('pdfScriptRan');
});

test('the build of PDF.js has no sandbox to run them in', () => {
  const code = readFileSync('node_modules/unpdf/dist/pdfjs.mjs', 'utf8');
  expect([/getTextContent/.test(code), /createSandbox|ScriptingManager|pdf\.sandbox/.test(code)]).toEqual([
    true,
    false,
  ]);
});
