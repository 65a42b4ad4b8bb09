import type { Notice } from './notice.js';
import type { CustomFields } from './registry.js';

export const RECORD_FORMAT = 1;

export interface Pair {
  /** The synonym set, stable across dictionary versions. */
  key: string;
  /** As printed, without its number and its colon. Empty for a rescued value that has no label. */
  label: string;
  /** The headings above it, outermost first, as printed. */
  section: string[];
  /** As printed; lines are joined by \n. */
  value: string;
  /** Where the value starts: a CSS selector in HTML, a line in plain text, a page and line in a PDF. */
  locator: string;
  /** In a notice of several pages or with attachments, the address of the page or the file that it stands in. */
  page?: string;
  /** For a rescued pair, the index of the dictionary's rule that made it. */
  rule?: number;
}

export interface Warning {
  code: string;
  message: string;
  /** The index of the pair whose value it is about. */
  pair?: number;
}

export interface DictionaryIdentity {
  name: string;
  version: number;
  sha256: string;
}

/** What became of a file that a crawl found under `attachments`. */
export interface AttachmentNote {
  url: string;
  title?: string;
  /** `missing` did not come, and `skipped` is ruled out by a limit. The others are in the archive. */
  status: 'read' | 'unreadable' | 'missing' | 'skipped';
  reason?: string;
  sha256?: string;
  bytes?: number;
}

/** One notice, written as one JSON line. Absent means unknown. */
export interface NoticeRecord {
  format: typeof RECORD_FORMAT;
  id: string;
  source: { uri: string; sha256: string };
  dictionary: DictionaryIdentity;
  country?: string;
  language?: string;
  pairs: Pair[];
  notice: Notice;
  /** For each fact, by its path in `notice` (such as `awards.0.value`), the index of the pair that it came from. */
  evidence: Record<string, number>;
  /** By the same paths, how likely each fact is to be right, from 0 to 1. Older records have none. */
  confidence?: Record<string, number>;
  /** The dictionary's own fields, whose values stand under `custom`. */
  customFields?: CustomFields;
  warnings: Warning[];
  attachments?: AttachmentNote[];
}

/** The start of the keys that learned rules make. */
export const UNLABELLED = 'unlabelled-';
