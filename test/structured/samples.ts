// Every notice here is invented.
import { gzipSync } from 'node:zlib';
import { pack } from 'tar-stream';
import { splitNotices } from '../../shared/crawling/batch/notices.js';
import { parseDictionary } from '../../shared/extraction/dictionary/file.js';
import { createExtractor } from '../../shared/extraction/extract/extractor.js';

/** `x('a b="c"', …)` is `<a b="c">…</a>`, and `x('a/b', …)` nests. */
export const x = (path, ...content) =>
  path.split('/').reduceRight((inner, tag) => `<${tag}>${inner}</${tag.split(' ')[0]}>`, content.flat().join(''));

export const extension = (...content) =>
  x('ext:UBLExtensions/ext:UBLExtension/ext:ExtensionContent/efext:EformsExtension', ...content);
const company = (id, name, number) =>
  x(
    'efac:Organization/efac:Company',
    x('cac:PartyIdentification/cbc:ID', id),
    x('cac:PartyName/cbc:Name', name),
    x('cac:PostalAddress', x('cbc:CityName', 'Vymyslenô'), x('cac:Country/cbc:IdentificationCode', 'SVK')),
    x('cac:PartyLegalEntity/cbc:CompanyID', number),
  );
export const lot = (id, ...content) => x('cac:ProcurementProjectLot', x('cbc:ID', id), ...content);
export const tender = (id, party, amount, lotId = 'LOT-0001') =>
  x(
    'efac:LotTender',
    x('cbc:ID', id),
    x('cac:LegalMonetaryTotal/cbc:PayableAmount currencyID="EUR"', amount),
    x('efac:TenderingParty/cbc:ID', party),
    x('efac:TenderLot/cbc:ID', lotId),
  );
export const lotResult = (code, tenders, lotId = 'LOT-0001') =>
  x(
    'efac:LotResult',
    x('cbc:TenderResultCode', code),
    tenders.map((id) => x('efac:LotTender/cbc:ID', id)),
    x('efac:TenderLot/cbc:ID', lotId),
  );
export const contract = (number, ...tenders) =>
  x(
    'efac:SettledContract',
    x('cbc:IssueDate', '2025-02-03+01:00'),
    x('efac:ContractReference/cbc:ID', number),
    tenders.map((id) => x('efac:LotTender/cbc:ID', id)),
  );
const parties = [
  x(
    'efac:TenderingParty',
    x('cbc:ID', 'TPA-1'),
    x('efac:Tenderer/cbc:ID', 'ORG-1'),
    x('efac:SubContractor/cbc:ID', 'ORG-3'),
  ),
  x(
    'efac:TenderingParty',
    x('cbc:ID', 'TPA-2'),
    x('efac:Tenderer/cbc:ID', 'ORG-2'),
    x('efac:Tenderer/cbc:ID', 'ORG-3'),
  ),
];

export function eForms({ number = 1, code = 'cn-standard', result = '', more = '', lots = lot('LOT-0001') } = {}) {
  const root = code.startsWith('can') ? 'ContractAwardNotice' : 'ContractNotice';
  return `<?xml version="1.0" encoding="UTF-8"?>\n${x(
    root,
    extension(
      more,
      result && x('efac:NoticeResult', result, parties),
      x(
        'efac:Organizations',
        company('ORG-1', 'Alfa s.r.o.', '111'),
        company('ORG-2', 'Beta a.s.', '999999999'),
        company('ORG-3', 'Gama k.s.', '333'),
        company('ORG-4', 'Mesto Vymyslenô', '444'),
      ),
      x('efac:Publication', x('efbc:NoticePublicationID', `${number}-2025`), x('efbc:PublicationDate', '2025-02-10Z')),
    ),
    x('cbc:ContractFolderID', 'folder-7'),
    x('cbc:NoticeTypeCode', code),
    x('cbc:NoticeLanguageCode', 'SLK'),
    x('cac:ContractingParty/cac:Party/cac:PartyIdentification/cbc:ID', 'ORG-4'),
    x('cac:TenderingProcess/cbc:ProcedureCode', 'neg-w-call'),
    x(
      'cac:ProcurementProject',
      x('cbc:Name languageID="ENG"', 'Road salt'),
      x('cbc:Name languageID="SLK"', 'Posypová &lt;b&gt;soľ&lt;/b&gt;'),
      x('cac:MainCommodityClassification/cbc:ItemClassificationCode', '34927100'),
    ),
    lots,
  )}`;
}

export const release = (number = 1, more = {}) => ({
  ocid: `ocds-000000-${number}`,
  id: `${number}-1`,
  date: '2025-02-10T09:00:00Z',
  tag: ['tender'],
  language: 'en',
  buyer: { id: 'b', name: 'Ashby Council' },
  parties: [{ id: 'b', name: 'Ashby Council', identifier: { scheme: 'GB-LAC', id: 'E07' }, roles: ['buyer'] }],
  tender: { title: `Road salt ${number}`, value: { amount: 1000 + number, currency: 'GBP' } },
  ...more,
});

/** A notice in a portal's own JSON. */
export const ownNotice = (number) => ({
  noticeNumber: `2025-00${number}7`,
  title: ['Supply of road salt', 'Repair of the school roof', 'Cleaning of public offices', 'Purchase of two buses'][
    number % 4
  ],
  buyer: { registrationNumber: `0012345${number}`, name: ['Ashby Town Council', 'Borough of Exley'][number % 2] },
  publicationDate: `2025-02-1${number}`,
  submissionDeadline: `2025-03-1${number}T12:00:00+00:00`,
  estimatedValue: { currency: 'GBP', amount: 52000.5 + number },
});

export const inputOf = (content, uri = 'notice') => ({
  uri,
  bytes:
    content instanceof Uint8Array
      ? content
      : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)),
});

const plain = createExtractor(parseDictionary('name: none', 'none'));
export const recordOf = (content) => plain.extract(inputOf(content));

/** Each part as its uri with its text, or with why it failed. */
export async function partsOf(content, uri = 'file', options = {}) {
  const parts = [];
  for await (const part of splitNotices(inputOf(content, uri), options))
    parts.push([part.uri, part.reason ? `! ${part.reason}` : Buffer.from(part.bytes).toString()]);
  return parts;
}

export async function tarGz(files) {
  const tar = pack();
  for (const [name, content] of Object.entries(files)) tar.entry({ name }, content);
  tar.finalize();
  const chunks = [];
  for await (const chunk of tar) chunks.push(chunk);
  return gzipSync(Buffer.concat(chunks));
}
