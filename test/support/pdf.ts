import { deflateSync } from 'node:zlib';

const FONTS = { plain: 'Helvetica', bold: 'Helvetica-Bold', italic: 'Helvetica-Oblique' };

/** Draws text on an A4 page. `y` is measured from the top. */
export function draw(text, x, y, { font = 'plain', size = 10 } = {}) {
  return `BT /${font} ${size} Tf ${x} ${842 - y} Td (${text.replace(/[()\\]/g, '\\$&')}) Tj ET\n`;
}

/** Draws lines one under another. */
export const drawLines = (lines, x, y, style = {}) =>
  lines.map((line, at) => draw(line, x, y + 12 * at, style)).join('');

export const stream = (bytes, entries = '') =>
  `<< ${entries} /Length ${bytes.length} >>\nstream\n${bytes.toString('latin1')}\nendstream`;

/** A PDF with one page for each content. Content that starts with << is a finished stream. */
export function buildPdf(contents, { trailer = '', objects = [], resources = '', page = '' } = {}) {
  const first = 3 + objects.length;
  const fonts = Object.entries(FONTS).map(
    ([name, font]) => `/${name} << /Type /Font /Subtype /Type1 /BaseFont /${font} /Encoding /WinAnsiEncoding >>`,
  );
  const kids = contents.map((_, at) => `${first + 2 * at} 0 R`).join(' ');
  const all = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${contents.length} /Kids [${kids}] /Resources << /Font << ${fonts.join(' ')} >> ${resources} >> >>`,
    ...objects,
    ...contents.flatMap((content, at) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] ${page} /Contents ${first + 2 * at + 1} 0 R >>`,
      content.startsWith('<<') ? content : stream(deflateSync(Buffer.from(content, 'latin1')), '/Filter /FlateDecode'),
    ]),
  ];
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${all.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of all.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const end = `trailer\n<< /Size ${all.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + end, 'latin1');
}
