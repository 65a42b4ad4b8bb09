import type { Extractor } from '../../extraction/extract/extractor.js';
import type { Input } from '../../extraction/read/page.js';
import { InputError } from '../../model/errors.js';
import { type NoticeOptions, noticesAt } from './notices.js';
import { type AddFiles, type Outcome, outcomeOf } from './outcome.js';

/** What became of each notice of one file or URL. */
export async function* outcomesAt(
  extractor: Extractor,
  uri: string,
  load: (uri: string) => Promise<Input>,
  options: NoticeOptions & { addFiles?: AddFiles | undefined },
): AsyncGenerator<Outcome> {
  for await (const part of noticesAt(uri, load, options))
    yield part instanceof InputError
      ? { uri: part.uri, reason: part.reason }
      : outcomeOf(extractor, part.uri, async () => part, options.addFiles);
}
