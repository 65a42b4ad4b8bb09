import { crc32, deflateRawSync } from 'node:zlib';
import { escapeHtml, type Section } from './layouts.js';

function littleEndian(...fields: [bytes: 2 | 4, value: number][]): Buffer {
  const buffer = Buffer.alloc(fields.reduce((sum, [bytes]) => sum + bytes, 0));
  fields.reduce((offset, [bytes, value]) => buffer.writeUIntLE(value, offset, bytes), 0);
  return buffer;
}

/** A ZIP of these files, by their names. */
export function zipFile(files: Record<string, string | Buffer>): Buffer {
  const [entries, index]: [Buffer[], Buffer[]] = [[], []];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const [name, plain] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(plain);
    // The version, UTF-8 names, deflate, a time and a day.
    const method = littleEndian([2, 20], [2, 0x800], [2, 8], [2, 0], [2, 0x21]);
    const sizes = littleEndian([4, crc32(plain)], [4, packed.length], [4, plain.length], [2, name.length], [2, 0]);
    const entry = Buffer.concat([littleEndian([4, 0x04034b50]), method, sizes, name, packed]);
    index.push(
      littleEndian([4, 0x02014b50], [2, 20]),
      method,
      sizes,
      Buffer.alloc(10),
      littleEndian([4, offset]),
      name,
    );
    entries.push(entry);
    offset += entry.length;
  }
  const [directory, count] = [Buffer.concat(index), entries.length];
  const end = littleEndian([4, 0x06054b50], [4, 0], [2, count], [2, count], [4, directory.length], [4, offset], [2, 0]);
  return Buffer.concat([...entries, directory, end]);
}

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;

function relations(targets: [type: string, target: string][]): string {
  const lines = targets.map(
    ([type, target], at) => `<Relationship Id="rId${at + 1}" Type="${RELATION}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${lines.join('')}</Relationships>`;
}

/** Each part is a path, the end of its content type, and its XML. The first is the main one. */
function officeFile(parts: [path: string, type: string, xml: string][], rest: Record<string, string> = {}): Buffer {
  const types = parts.map(
    ([path, type]) =>
      `<Override PartName="/${path}" ContentType="application/vnd.openxmlformats-officedocument.${type}+xml"/>`,
  );
  const rels = '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>';
  return zipFile({
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">${rels}${types.join('')}</Types>`,
    '_rels/.rels': relations([['officeDocument', parts[0]?.[0] ?? '']]),
    ...Object.fromEntries(parts.map(([path, , xml]) => [path, xml])),
    ...rest,
  });
}

/** A Word document with this XML as its body. */
export const wordFile = (body: string): Buffer =>
  officeFile([
    [
      'word/document.xml',
      'wordprocessingml.document.main',
      `<w:document xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
    ],
  ]);

export function docxFile(sections: Section[]): Buffer {
  const paragraph = (text: string, style = ''): string =>
    `<w:p>${style && `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>`}<w:r><w:t>${escapeHtml(text)}</w:t></w:r></w:p>`;
  const row = (cells: string[]): string =>
    `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`;
  return wordFile(
    sections
      .map(({ heading, pairs }) => `${paragraph(heading, 'Heading2')}<w:tbl>${pairs.map(row).join('')}</w:tbl>`)
      .join(''),
  );
}

/** A workbook with one sheet that has this XML as its rows, and with these styles. */
export function workbookFile(rows: string, styles = '', afterRows = ''): Buffer {
  const main = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
  const sheets = '<sheets><sheet name="Notice" sheetId="1" r:id="rId1"/></sheets>';
  return officeFile(
    [
      ['xl/workbook.xml', 'spreadsheetml.sheet.main', `<workbook ${main} xmlns:r="${RELATION}">${sheets}</workbook>`],
      [
        'xl/sheet1.xml',
        'spreadsheetml.worksheet',
        `<worksheet ${main}><sheetData>${rows}</sheetData>${afterRows}</worksheet>`,
      ],
      ['xl/styles.xml', 'spreadsheetml.styles', `<styleSheet ${main}>${styles}</styleSheet>`],
    ],
    {
      'xl/_rels/workbook.xml.rels': relations([
        ['worksheet', 'sheet1.xml'],
        ['styles', 'styles.xml'],
      ]),
    },
  );
}

export function xlsxFile(sections: Section[]): Buffer {
  const cell = (text: string): string => `<c t="inlineStr"><is><t>${escapeHtml(text)}</t></is></c>`;
  const rows = sections.flatMap(({ heading, pairs }) => [[heading], ...pairs]);
  return workbookFile(rows.map((cells) => `<row>${cells.map(cell).join('')}</row>`).join(''));
}

/** A PDF of one page in Helvetica. With no sections it has no text, as a scan has none. */
export function pdfFile(sections: Section[]): Buffer {
  const lines = sections.flatMap(({ heading, pairs }) => [
    [heading, 13],
    ...pairs.map((pair) => [pair.join(': '), 10]),
  ]);
  const content = lines
    .map(
      ([text, size], at) =>
        `BT /F ${size} Tf 60 ${780 - 22 * at} Td (${String(text)
          .replace(/[()\\]/g, '\\$&')
          .replaceAll('€', '\x80')}) Tj ET`,
    )
    .join('\n');
  const font = '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>';
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Count 1 /Kids [3 0 R] >>',
    `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F ${font} >> >> >>`,
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
  ];
  let [file, table] = ['%PDF-1.4\n', 'xref\n0 5\n0000000000 65535 f \n'];
  for (const [at, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  return Buffer.from(`${file}${table}trailer\n<< /Size 5 /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`, 'latin1');
}
