import type { Stage } from '../shared/crawling/stages/ports.js';
import type { FunctionName } from '../shared/engines/aws/names.js';

/** All that a function is given: the bucket's folders by action, and the queues that it sends to. */
export interface Needs {
  memoryMb: number;
  timeoutSeconds: number;
  get: string[];
  put: string[];
  delete: string[];
  sends: Stage[];
}

/** Any stage may be the last of a run, and then closes it. */
const STAGE = {
  get: ['sources', 'work', 'state', 'runs'],
  put: ['work', 'runs', 'state', 'receipts'],
  delete: ['work', 'state'],
};
const STEP = { ...STAGE, put: [...STAGE.put, 'failures'], delete: [...STAGE.delete, 'failures'] };
const READS_PAGES = [...STEP.get, 'dictionaries', 'archive'];
/** With `rerun`, whose lanes extract large packages. */
const CRAWL: Stage[] = ['discover', 'fetch', 'learn', 'extract', 'rerun'];

/** Room for the largest page and the PDF reader. Processor time comes with memory, so reading costs little more. */
const READING_MB = 1024;

export const NEEDS: Record<FunctionName, Needs> = {
  discover: {
    ...STAGE,
    memoryMb: 512,
    timeoutSeconds: 900,
    get: [...STAGE.get, 'dictionaries', 'failures'],
    sends: CRAWL,
  },
  // It mostly waits, and pays for its memory meanwhile.
  fetch: {
    ...STEP,
    memoryMb: 256,
    timeoutSeconds: 900,
    get: [...STEP.get, 'failures'],
    put: [...STEP.put, 'archive'],
    sends: CRAWL,
  },
  learn: {
    ...STEP,
    memoryMb: 1769,
    timeoutSeconds: 900,
    get: READS_PAGES,
    put: [...STEP.put, 'dictionaries', 'proposals'],
    sends: CRAWL,
  },
  extract: {
    ...STEP,
    memoryMb: READING_MB,
    timeoutSeconds: 600,
    get: [...READS_PAGES, 'records'],
    put: [...STEP.put, 'records'],
    sends: CRAWL,
  },
  rerun: {
    memoryMb: READING_MB,
    timeoutSeconds: 900,
    get: [...READS_PAGES, 'records'],
    put: ['work', 'runs', 'state', 'receipts', 'failures', 'records'],
    delete: ['work', 'failures'],
    sends: ['rerun', 'learn', 'extract'],
  },
  inbox: {
    memoryMb: READING_MB,
    timeoutSeconds: 120,
    get: ['sources', 'dictionaries', 'inbox', 'documents'],
    put: ['archive', 'records', 'documents'],
    delete: ['documents'],
    sends: [],
  },
};
