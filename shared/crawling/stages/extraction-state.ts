import type { Tally } from './drift-tally.js';
import type { Drift, Quality } from './run.js';

/** A rerun, an import or a crawl's package deals its archive files out to lanes, and joins the lanes when all have ended. */
export interface RerunWork {
  /** Absent until the files are dealt. */
  lanes?: number;
  /** Hashes of the files' content and of all that decides how they are read. A run is resumed only if both still hold. */
  files?: string;
  reading?: string;
  ended?: boolean;
}

/** A share of a run's files, with a chain of steps of its own. Its keys are relative to the source's archive. */
export interface Lane {
  todo: string[];
  /** Those that have given a file of records, and those that could not be read. */
  landed: string[];
  damaged: string[];
  /** The step of the whole run that waits for it. */
  joinStep: number;
}

/** The part of a run's state that reading archived pages adds to. */
export interface ExtractionState {
  rerun?: RerunWork | undefined;
  lane?: Lane;
  tally?: Tally;
  /** The best-founded verdict so far, and the archive file that it rests on. */
  verdict?: { batch: string; quality: Quality } | undefined;
  /** Drift that the learn stage has yet to confirm. */
  suspicion?: Drift;
}
