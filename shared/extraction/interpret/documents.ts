import type { Link } from '../../model/notice.js';
import type { Claim, Fact } from './claims.js';
import type { PageReader } from './page-reader.js';

export const FILE = /\.(?:pdf|docx?|xlsx?|od[ts]|rtf|zip|rar|7z|p7m|asice?|edoc|dwg|pptx?|csv)(?:$|[?#&])/i;
const MOST_DOCUMENTS = 1_000;

/** The links in the pairs that are mapped as documents, and each link in the notice that leads to a file. */
export function readDocuments({ layout, claims, pairs }: PageReader): Fact<Link>[] {
  const mapped = new Map(claims.of('documents').map((claim) => [claim.at, claim]));
  const links = layout.links();
  // An address may be printed and not linked.
  for (const { pair, at } of mapped.values())
    for (const url of pair.value.match(/https?:\/\/\S+[^\s.,;)]/g) ?? []) links.push({ url, pair: at });
  const documents = new Map<string, Fact<Link>>();
  for (const { pair: at = -1, url, title } of links) {
    if (documents.has(url) || !(mapped.has(at) || FILE.test(url) || FILE.test(title ?? ''))) continue;
    const field = 'documents';
    const claim =
      mapped.get(at) ?? ({ field, rank: 0, entry: { field, key: '', score: 0.9 }, pair: pairs[at], at } as Claim);
    documents.set(url, { value: title && title !== url ? { title, url } : { url }, claim });
  }
  return [...documents.values()].slice(0, MOST_DOCUMENTS);
}
