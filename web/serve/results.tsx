import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { capital } from '../../shared/model/wording.js';
import type { NoticeItem, OrganisationDetail, ProcedureItem } from '../../shared/results/browse/items.js';
import { Downloads, type Offer } from './downloads.js';
import { Choice, change, type Query } from './fields.js';
import { FILTERS, Filters } from './filters.js';
import { countryName, countText, dayText, deadlineText } from './format.js';
import { List, paging, picked } from './list.js';
import { Badge, Dotted, Money, Text, Title } from './parts.js';
import { pathOf, withQuery } from './router.js';
import { useData } from './use-data.js';

const SORTS: [string, string][] = [
  ['', 'Newest first'],
  ['oldest', 'Oldest first'],
  ['largest', 'Largest first'],
  ['deadline', 'Closing soonest'],
];

export const titleOf = ({ title, reference }: { title: string | null; reference?: string | null }): string =>
  title ?? (reference ? `Notice ${reference}` : 'No title');

export const noticePath = ({ source, id }: Pick<NoticeItem, 'source' | 'id'>): string => pathOf('notices', source, id);

export const Winners = ({ names }: { names: string[] }): JSX.Element => (
  <>
    won by <Text>{names.slice(0, 2).join(', ')}</Text>
    {names.length > 2 && ` and ${names.length - 2} more`}
  </>
);

const closing = ({ status, deadline }: NoticeItem | ProcedureItem): string | false =>
  status === 'open' && deadline !== null && `closes ${deadlineText(deadline)}`;

const NoticeRow = ({ notice }: { notice: NoticeItem }): JSX.Element => (
  <li>
    <a class="row-title" href={noticePath(notice)}>
      <Text>{titleOf(notice)}</Text>
    </a>
    <Dotted>
      {notice.buyer && <Text>{notice.buyer.name}</Text>}
      {notice.country && countryName(notice.country)}
      {notice.suppliers.length > 0 && <Winners names={notice.suppliers} />}
      {closing(notice)}
      {notice.isCopy && 'published twice'}
    </Dotted>
    <div class="row-state">
      <span>{capital(notice.type)}</span>
      <Badge of={notice.status} title="The status of its procedure" />
    </div>
    <div class="row-end">
      <Money value={notice.value} note={notice.isEstimate && 'est.'} />
      <small>{notice.publishedOn ? dayText(notice.publishedOn) : 'No date'}</small>
    </div>
  </li>
);

const ProcedureRow = ({ procedure }: { procedure: ProcedureItem }): JSX.Element => (
  <li>
    <a class="row-title" href={pathOf('procedures', procedure.id)}>
      <Text>{titleOf(procedure)}</Text>
    </a>
    <Dotted>
      {procedure.buyer && <Text>{procedure.buyer.name}</Text>}
      {procedure.country && countryName(procedure.country)}
      {closing(procedure)}
    </Dotted>
    <div class="row-state">
      <span>{countText(procedure.noticeCount, 'notice')}</span>
      <Badge of={procedure.status} />
    </div>
    <div class="row-end">
      <Money value={procedure.awarded ?? procedure.estimated} note={!procedure.awarded && 'est.'} />
      <small>{procedure.lastDay && dayText(procedure.lastDay)}</small>
    </div>
  </li>
);

function offersOf(noun: string, search: Query): Offer[] {
  // A spreadsheet reads commas as its owner's language does.
  const hasDecimalComma = (1.5).toLocaleString(navigator.language).includes(',');
  const [own, other] = hasDecimalComma ? ['semicolon', 'comma'] : ['comma', 'semicolon'];
  const offer = (title: string, about: string, options: Query): Offer => ({
    title,
    about,
    path: withQuery(`/api/downloads/${noun}s`, { ...search, ...options }),
  });
  // A correction repeats its award, and only a procedure counts the two once.
  const sums = noun === 'notice' ? '. For sums, take it from Procedures' : '';
  const forPrograms = [
    offer('JSON Lines', 'Whole records, for programs', { format: 'jsonl' }),
    offer('XML', 'Whole records, for programs', { format: 'xml' }),
  ];
  return [
    offer('Spreadsheet', `CSV with a row for each ${noun}`, { delimiter: own }),
    offer('Spreadsheet of awards', `CSV with a row for each award${sums}`, { delimiter: own, rows: 'award' }),
    offer(`Spreadsheet with ${other}s`, 'If the first opens as one column', { delimiter: other }),
    offer('Parquet', 'For data tools', { format: 'parquet' }),
    ...(noun === 'notice' ? forPrograms : []),
  ];
}

function OfOrganisation({ id }: { id: string }): JSX.Element {
  const { data } = useData<OrganisationDetail>(`/api${pathOf('organisations', id)}`);
  return (
    <p class="line">
      <span>
        Only those with{' '}
        <a href={pathOf('organisations', id)}>
          <Text>{data?.name ?? id}</Text>
        </a>
      </span>
      <button type="button" class="button" onClick={() => change('organisation', '')}>
        Any organisation
      </button>
    </p>
  );
}

/** The search of notices, or of the procedures that they belong to. */
export function Results({ of, query }: { of: 'notice' | 'procedure'; query: Query }): JSX.Element {
  const search = picked(query, ['q', 'sort', ...FILTERS]);
  const loaded = useData<{ total: number; notices?: NoticeItem[]; procedures?: ProcedureItem[] }>(
    withQuery(`/api/${of}s`, { ...search, ...paging(query) }),
  );
  const { notices, procedures } = loaded.data ?? {};
  // A key press draws the filters again at once, and the rows only when the new ones have come.
  const rows = useMemo(
    () =>
      notices?.map((notice) => <NoticeRow key={noticePath(notice)} notice={notice} />) ??
      procedures?.map((procedure) => <ProcedureRow key={procedure.id} procedure={procedure} />),
    [notices, procedures],
  );
  const tools = (
    <div class="tools">
      <Choice label="Order" name="sort" query={query} options={SORTS} />
      <Downloads offers={offersOf(of, search)} />
    </div>
  );
  return (
    <>
      <Title>{capital(`${of}s`)}</Title>
      <Filters query={query} />
      {query.organisation && <OfOrganisation id={query.organisation} />}
      <List
        noun={of}
        query={query}
        loaded={loaded}
        isNarrowed={Object.keys(search).some((name) => name !== 'sort')}
        tools={tools}
      >
        {rows}
      </List>
    </>
  );
}
