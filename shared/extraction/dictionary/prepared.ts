import { readFileSync } from 'node:fs';
import { sha256 } from '../../model/text.js';
import type { DictionaryFile } from './file.js';

/** Named by the hash of the YAML's bytes, so an edited dictionary has none. */
export const preparedName = (file: string): string => `dictionary-${sha256(readFileSync(file))}.json`;

/**
 * A shipped dictionary as the build has parsed and checked it, which takes longer than reading a page. It lies beside the
 * code of that very build, so no other code finds it.
 */
export function preparedDictionary(file: string): DictionaryFile | undefined {
  try {
    return JSON.parse(readFileSync(new URL(preparedName(file), import.meta.url), 'utf8'));
  } catch {
    // The YAML is read instead, and any fault of its own is reported then.
    return undefined;
  }
}
