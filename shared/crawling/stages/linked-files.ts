import type { DictionaryFile } from '../../extraction/dictionary/file.js';
import type { Input } from '../../extraction/read/page.js';
import { InputError } from '../../model/errors.js';
import { isUrl, sha256 } from '../../model/text.js';
import { loadInput } from '../batch/inputs.js';
import type { AddFiles } from '../batch/outcome.js';
import type { Fetched } from '../lists/further-pages.js';
import { newWalk, notePage } from '../lists/part-walk.js';
import { type CrawlSettings, MAX_ATTACHMENTS } from '../source.js';
import { withAttachments } from './attachments.js';
import type { Attachment, Capture } from './warc.js';

type Settings = Partial<Pick<CrawlSettings, 'attachments' | 'hosts' | 'maxAttachments'>> & {
  encoding?: string | undefined;
};

/** A notice with the files that its pages link to, for a person who asks for one. */
export async function withLinkedFiles(
  notice: Fetched,
  { attachments: selector, hosts = [], maxAttachments = MAX_ATTACHMENTS, encoding }: Settings,
): Promise<Input & Pick<Capture, 'attachments' | 'openAttachment'>> {
  const [walk, files] = [newWalk(), new Map<string, Input>()];
  for (const page of [{ ...notice, uri: notice.location ?? notice.uri }, ...(notice.further ?? [])])
    notePage(walk, page, { attachments: selector, encoding });
  const attachments: Attachment[] = [];
  for (const {
    request: { url, post },
    title,
  } of walk.files.slice(0, maxAttachments)) {
    try {
      if (post || !isUrl(url)) throw new InputError(url, 'only a crawl can open this link');
      if (![new URL(notice.uri).host, ...hosts].includes(new URL(url).host))
        throw new InputError(url, 'it is on another host (`hosts`)');
      const file = await loadInput(url);
      files.set(sha256(file.bytes), file);
      attachments.push({ url, title, sha256: sha256(file.bytes), bytes: file.bytes.length });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      attachments.push({ url, title, problem: error.reason });
    }
  }
  return { ...notice, attachments, openAttachment: async (hash) => files.get(hash) };
}

/** Gives a record from `extract` the facts that a crawl would find in its attachments. */
export function fileAdder(file: DictionaryFile, settings: Settings): AddFiles {
  const reader = { file };
  return async (record, input) => withAttachments(record, await withLinkedFiles(input, settings), reader);
}
