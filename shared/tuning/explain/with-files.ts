import type { Reader } from '../../crawling/stages/reading.js';
import type { Capture } from '../../crawling/stages/warc.js';
import type { Analysis } from '../../extraction/extract/extractor.js';
import type { Input } from '../../extraction/read/page.js';

/** A page, with its attachments if it comes from the archive. */
export type WithFiles = Input & Pick<Capture, 'carried' | 'attachments' | 'openAttachment'>;

/** An analysis whose record has what the attachments add, as a crawl's would. The same one if there are none. */
export async function withFiles(analysis: Analysis, input: WithFiles | undefined, reader: Reader): Promise<Analysis> {
  if (!input?.attachments) return analysis;
  const { withAttachments } = await import('../../crawling/stages/attachments.js');
  const { record, vouched } = await withAttachments(analysis.record, input, reader);
  return { ...analysis, record, refusal: vouched ? undefined : analysis.refusal };
}
