import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pdfFile, wordFile, workbookFile, zipFile } from '../../demo/files.js';
import { splitNotices } from '../../shared/crawling/batch/notices.js';
import { createExtractor } from '../../shared/extraction/extract/extractor.js';
import { learn } from '../../shared/extraction/learn/learn.js';
import { readPage } from '../../shared/extraction/read/read.js';
import { InputError } from '../../shared/model/errors.js';
import { inputOf, ownNotice, release, tarGz, x } from '../structured/samples.js';
import { tedNotice } from '../support/apis.js';
import { buildPdf, drawLines } from '../support/pdf.js';

const RUNS = Number(process.env.FUZZ_RUNS ?? 60);
const PAIRS = [
  ['Contracting authority', 'Ashby Council'],
  ['Deadline for tenders', '14 April 2025'],
  ['Estimated value', '45,800 GBP'],
];
const MARKS = ['', '<', '>', '"', '/', '\n', ',', ';', '(', '}', '[', '-1', '0', '1e999', '9999999999', '__proto__'];

const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom(...MARKS)), { minLength: 1, maxLength: 3 });
const edit = (text, [place, lost, added]) =>
  text.slice(0, place % text.length) + added + text.slice((place % text.length) + lost);
const raw = (text) => Buffer.from(text, 'latin1');

const wordCell = (text) =>
  x('w:tc', x('w:tcPr', '<w:gridSpan w:val="2"/><w:vMerge w:val="restart"/>'), x('w:p/w:r/w:t', text));
const sheetRow = ([label], at) =>
  x(`row r="${at + 1}"`, x(`c r="A${at + 1}" t="inlineStr"/is/t`, label), x(`c r="B${at + 1}" s="${at}"/v`, 45761.5));
const STYLES =
  x('numFmts', '<numFmt numFmtId="164" formatCode="#,##0.00\\ [$EUR-407]"/>') +
  x('cellXfs', '<xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/>');
const FORM = [
  '/FT /Tx /V (Ashby Council) /DA (/plain 9 Tf) /Rect [200 637 400 653]',
  '/FT /Ch /Opt [[(1) (Open)]] /V (1) /Rect [200 625 400 637]',
  '/FT /Btn /V /Yes /Rect [200 614 210 624]',
].join('\n');
const formOf = (fields) =>
  buildPdf([drawLines(['Contracting authority:', 'Procedure:', 'Framework agreement:'], 50, 200)], {
    page: `/Annots [${fields.replace(/.+/g, '<< /Subtype /Widget /T (a) $& >>')}]`,
  });
const PACKED = { 'a.json': JSON.stringify(release(1)), 'b/c.json': JSON.stringify(release(2)) };
const tarball = await tarGz(PACKED);

// An office file's XML is damaged before it is packed, or its checksum would keep the damage from the reader.
const KINDS = {
  DOCX: [x('w:tbl', ...PAIRS.map((pair) => x('w:tr', pair.map(wordCell)))), wordFile],
  "an XLSX's rows": [PAIRS.map(sheetRow).join(''), (rows) => workbookFile(rows, STYLES), 'section'],
  "an XLSX's styles": [STYLES, (styles) => workbookFile(PAIRS.map(sheetRow).join(''), styles), 'section'],
  PDF: [pdfFile([{ heading: 'Notice', pairs: PAIRS }]).toString('latin1'), raw],
  "a PDF's form": [FORM, formOf],
  CSV: ['sep=;\nTenders\n\nocid;tender/title;awards/0/value/amount\nocds-1;"Salt; fine";900\nocds-2;Grit;80\n', raw],
  'JSON Lines': [Object.values(PACKED).join('\n'), raw],
  'TED XML': [tedNotice(1), Buffer.from],
  'data in a script': [`<html><script type="application/json">${JSON.stringify(ownNotice(1))}</script>`, raw],
  ZIP: [zipFile(PACKED).toString('latin1'), raw],
  tar: [gunzipSync(tarball).toString('latin1'), raw],
  'tar.gz': [tarball.toString('latin1'), raw],
};

/** A record or an error for each notice in the file. */
async function outcomesOf(bytes, split) {
  const outcomes = [];
  for await (const part of splitNotices(inputOf(bytes), { split })) {
    const page = part instanceof InputError ? part : await readPage(part).catch((error) => error);
    try {
      outcomes.push(
        page instanceof Error ? page : createExtractor(learn([page], { country: 'GB' })).analyse(page).record,
      );
    } catch (error) {
      outcomes.push(error);
    }
  }
  return outcomes;
}

test.each(Object.keys(KINDS))('%s gives records or errors of that file, however it is damaged', async (kind) => {
  const [whole, pack, split] = KINDS[kind];
  for (const outcome of await outcomesOf(pack(whole), split)) expect(outcome.pairs).not.toHaveLength(0);
  const property = fc.asyncProperty(edits, async (some) => {
    const outcomes = await outcomesOf(pack(some.reduce(edit, whole)), split);
    expect(outcomes).not.toEqual([]);
    for (const outcome of outcomes) {
      if (outcome instanceof Error && !(outcome instanceof InputError)) throw outcome;
      expect(outcome.reason ?? JSON.stringify(outcome)).not.toMatch(/NaN|Infinity|undefined|Invalid Date/);
    }
  });
  await fc.assert(property, { seed: 18, numRuns: RUNS });
});
