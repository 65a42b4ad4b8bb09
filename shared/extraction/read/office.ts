import { InputError } from '../../model/errors.js';
import { printable } from '../../model/text.js';
import { decodePage } from './decode.js';
import { docxToHtml } from './docx.js';
import { readHtml } from './html.js';
import { LimitError } from './limits.js';
import { type Parts, parseOfficeXml, relationsOf, targetOf } from './office-xml.js';
import type { Content, Input } from './page.js';
import { xlsxToHtml } from './xlsx.js';
import { type ZipEntry, zipEntries } from './zip.js';

/** Pictures do not count, since they are never unpacked. */
const MAX_XML_BYTES = 40_000_000;

export const isOffice = (entries: ZipEntry[]): boolean => entries.some(({ name }) => name === '[Content_Types].xml');

function partsOf(uri: string, entries: ZipEntry[]): Parts {
  const byName = new Map(entries.map((entry) => [entry.name.toLowerCase(), entry]));
  let unpacked = 0;
  return async (path) => {
    const entry = byName.get(path.toLowerCase());
    unpacked += entry?.size ?? 0;
    if (unpacked > MAX_XML_BYTES) throw new LimitError(MAX_XML_BYTES / 1e6, 'MB of unpacked text in an office file');
    const root = parseOfficeXml(entry ? decodePage({ uri: path, bytes: await entry.read() }) : '');
    if (!root) throw new InputError(uri, `the file is damaged: the XML of ${printable(path)} is cut short`);
    return root;
  };
}

/** The web page that would show the same as a DOCX or an XLSX. */
export async function officeHtml(input: Input): Promise<string> {
  const parts = partsOf(input.uri, await zipEntries(input));
  const path = targetOf(await relationsOf(parts, ''), 'officeDocument');
  const [main] = (await parts(path)).children;
  const convert = main?.name === 'document' ? docxToHtml : main?.name === 'workbook' ? xlsxToHtml : undefined;
  if (!main || !convert) throw new InputError(input.uri, 'this is a packed file, but no DOCX or XLSX');
  return `<body>${await convert(main, await relationsOf(parts, path), parts)}</body>`;
}

export async function readOffice(input: Input): Promise<Content> {
  const content = readHtml(await officeHtml(input));
  if (content.segments.length === 0)
    throw new InputError(input.uri, 'the document has no text; if it holds a scan, run OCR on it first');
  return content;
}
