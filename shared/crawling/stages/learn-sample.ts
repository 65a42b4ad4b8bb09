import type { DictionaryFile } from '../../extraction/dictionary/file.js';
import { readPage } from '../../extraction/read/read.js';
import { InputError } from '../../model/errors.js';
import { readBatch } from './archive.js';
import { unlessDamaged } from './layout.js';
import { pageGuard } from './poison.js';
import { isGarbled } from './reading.js';
import { SAMPLE_BYTES } from './route.js';
import type { Step } from './step.js';
import type { SamplePage } from './teachers.js';

/** Batches to learn from, each whole or only its page at one address. */
export type Wanted = [batch: string, uri?: string][];

async function readSample(
  step: Step,
  wanted: Wanted,
  encoding?: string,
): Promise<{ sample: SamplePage[]; garbled: Set<string> }> {
  const guard = await pageGuard(step);
  const pages = new Map<string, SamplePage>();
  const garbled = new Set<string>();
  let bytes = 0;
  for (const key of new Set(wanted.map(([batch]) => batch))) {
    for (const capture of (await readBatch(step.context.store, key).catch(unlessDamaged)) ?? []) {
      if (bytes > SAMPLE_BYTES) break;
      if (!wanted.some(([batch, uri = capture.uri]) => batch === key && uri === capture.uri)) continue;
      const page = await guard(capture.uri, () => readPage(capture, { encoding }));
      if ('reason' in page && page.reason.includes('`encoding')) garbled.add(capture.uri);
      if ('reason' in page) continue;
      if (isGarbled(page, capture)) garbled.add(capture.uri);
      // An error page that comes many times must not count as many.
      else
        pages.set(page.sha256, {
          page,
          caption: capture.caption,
          hasFiles: capture.attachments?.some((file) => file.sha256),
        });
      bytes += [capture, ...(capture.further ?? [])].reduce((sum, one) => sum + one.bytes.length, 0);
    }
  }
  return { sample: [...pages.values()], garbled };
}

export async function learnFrom(
  step: Step,
  wanted: Wanted,
  previous?: DictionaryFile,
): Promise<{ learned?: DictionaryFile | undefined; garbled: number }> {
  // The models that learning needs are large, and most runs learn nothing.
  const { learnFromNotices } = await import('./teachers.js');
  const { country, language, encoding } = step.source;
  const { sample, garbled } = await readSample(step, wanted, encoding ?? previous?.dictionary.encoding);
  try {
    // Where many pages are garbled, the rest are no fair sample of the source's labels.
    const fair = garbled.size > sample.length / 4 ? [] : sample;
    return {
      learned: learnFromNotices(fair, { name: step.run.source, country, language, encoding, previous }),
      garbled: garbled.size,
    };
  } catch (error) {
    if (error instanceof InputError) return { garbled: garbled.size };
    throw error;
  }
}
