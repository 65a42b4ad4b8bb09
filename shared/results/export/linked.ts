import { parseMoment } from '../../model/day.js';
import type { Notice, Organisation } from '../../model/notice.js';
import { RECORD_FORMAT } from '../../model/record.js';
import type { CustomFields } from '../../model/registry.js';
import { Directory } from '../organisations/directory.js';
import { mentionOf, partiesOf, partyOf } from '../organisations/party.js';
import { type Entry, entryOf } from '../procedures/entry.js';
import type { Join } from '../procedures/groups.js';
import { Linker } from '../procedures/linker.js';
import type { LinkedProcedure } from '../procedures/procedure.js';
import { type Status, statusOf } from '../procedures/status.js';
import { filterFor } from './filter.js';
import type { AnyOutputOptions, Records } from './options.js';
import type { SheetRecord } from './sheet.js';

export const PROCEDURE_FORMAT = 1;

/** One procedure, written as one JSON line. */
export interface ProcedureRecord {
  format: typeof PROCEDURE_FORMAT;
  id: string;
  status: Status;
  country?: string | undefined;
  sources: string[];
  /** The ids of its records, in order. */
  notices: string[];
  /** For each record that publishes another again, that other's id. */
  duplicates?: Record<string, string> | undefined;
  joins: Join[];
  /** The current facts. Each party has its `organisation`, which is the same id wherever it is named. */
  facts: Notice;
  customFields?: CustomFields | undefined;
}

export interface Linked {
  /** Those that have a notice which passes the filter. They can be gone through once. */
  procedures: Iterable<LinkedProcedure>;
  directory: Directory;
  customFields: CustomFields;
  passes(entry: Entry): boolean;
  now: number;
}

/** Reads all the records before it filters them, so that a procedure is the same whichever of its notices is asked for. */
export async function link(records: Records, { only, corrections, asOf }: AnyOutputOptions): Promise<Linked> {
  const passes = filterFor(only);
  const now = asOf ? parseMoment(asOf, '--as-of') : Date.now();
  const [linker, directory, customFields] = [new Linker(), new Directory(corrections), {}];
  for await (const record of records) {
    const entry = entryOf(record);
    linker.add(entry);
    for (const party of partiesOf(entry.notice)) directory.add(mentionOf(partyOf(party, entry.country)));
    Object.assign(customFields, entry.customFields);
  }
  function* procedures(): Generator<LinkedProcedure> {
    for (const procedure of linker.procedures())
      if (procedure.steps.some(({ entry }) => passes(entry))) yield procedure;
  }
  return { procedures: procedures(), directory, customFields, passes, now };
}

export function procedureRecord(procedure: LinkedProcedure, { directory, now }: Linked): ProcedureRecord {
  const { id, steps, joins, facts, country, customFields } = procedure;
  const known = <Party extends Organisation>(party: Party): Party => ({
    ...party,
    organisation: directory.idOf(mentionOf(partyOf(party, country))),
  });
  const copies = steps.flatMap(({ entry, duplicateOf }) =>
    duplicateOf && duplicateOf !== entry.id ? [[entry.id, duplicateOf]] : [],
  );
  return {
    format: PROCEDURE_FORMAT,
    id,
    status: statusOf(procedure, now),
    country,
    sources: [...new Set(steps.map(({ entry }) => entry.sourceName))],
    notices: [...new Set(steps.map(({ entry }) => entry.id))],
    duplicates: copies.length > 0 ? Object.fromEntries(copies) : undefined,
    joins,
    facts: {
      ...facts,
      buyers: facts.buyers?.map(known),
      awards: facts.awards?.map((award) => ({ ...award, suppliers: award.suppliers?.map(known) })),
      otherBidders: facts.otherBidders?.map(known),
    },
    customFields,
  };
}

/** Each procedure in the shape of a record, for the columns that notices have. Its source is its last notice's. */
export function* asSheetRecords({ procedures, now }: Linked): Generator<SheetRecord> {
  for (const procedure of procedures) {
    const { id, steps, facts, country } = procedure;
    const entries = steps.map(({ entry }) => entry);
    const { source, dictionary } = entries.at(-1) as Entry;
    yield {
      format: RECORD_FORMAT,
      id,
      source,
      dictionary,
      country,
      pairs: [],
      notice: facts,
      evidence: {},
      warnings: entries.flatMap(({ warnings }) => warnings.map((code) => ({ code, message: '' }))),
      procedure: { status: statusOf(procedure, now), notices: [...new Set(entries.map((entry) => entry.id))] },
    };
  }
}
