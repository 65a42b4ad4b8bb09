import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Query } from './fields.js';
import { countText, numberText } from './format.js';
import { Empty, Problem, Waiting } from './parts.js';
import { withQuery } from './router.js';
import { type Loaded, Store } from './use-data.js';

const PER_PAGE = 50;

const pageIn = ({ page = '' }: Query): number => (/^[1-9]\d{0,6}$/.test(page) ? Number(page) : 1);

/** The parameters of the API for the page that an address names. */
export const paging = (query: Query): { limit: number; offset: number } => ({
  limit: PER_PAGE,
  offset: (pageIn(query) - 1) * PER_PAGE,
});

/** Only these go to the server, since a link may have gained others on its way. */
export const picked = (query: Query, names: string[]): Query =>
  Object.fromEntries(Object.entries(query).filter(([name]) => names.includes(name)));

export function Pager({ total, query }: { total: number; query: Query }): JSX.Element | null {
  const [page, pages] = [pageIn(query), Math.ceil(total / PER_PAGE)];
  const link = (text: string, to: number): JSX.Element =>
    to < 1 || to > pages ? (
      <span class="button" aria-disabled="true">
        {text}
      </span>
    ) : (
      <a
        class="button"
        href={withQuery(location.pathname, { ...query, page: to > 1 ? to : undefined })}
        onClick={toFirstRow}
      >
        {text}
      </a>
    );
  if (pages <= 1 && page === 1) return null;
  return (
    <nav class="pager" aria-label="Pages">
      {link('Previous', Math.min(page - 1, pages))}
      <span>
        {page > pages ? 'The list ends before this page' : `Page ${numberText(page)} of ${numberText(pages)}`}
      </span>
      {link('Next', page + 1)}
    </nav>
  );
}

const toFirstRow = (): void => document.querySelector<HTMLElement>('.rows')?.focus({ preventScroll: true });

export const Rows = ({ busy, children }: { busy?: boolean; children: ComponentChildren }): JSX.Element => (
  <ul class="rows" tabIndex={-1} aria-busy={busy}>
    {children}
  </ul>
);

export const NoRecords = (): JSX.Element => (
  <Empty title="There are no notices yet">
    <p>Notices come from a source. Bring some in from a terminal, and they appear here by themselves:</p>
    <pre>
      {'tendersift crawl sk-ted --from 7d\n'}
      {'tendersift init my-portal --url https://portal.example/notices --country SK\n'}
      {'tendersift crawl my-portal\n'}
      {'tendersift import my-pages saved-pages/ --country SK'}
    </pre>
    <p>
      If you expected some, start <code>tendersift serve</code> in the folder where they were crawled.{' '}
      <a href="/sources">See the sources</a>.
    </p>
  </Empty>
);

interface Props {
  noun: string;
  query: Query;
  loaded: Loaded<{ total: number }>;
  isNarrowed: boolean;
  /** Beside the count. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** The result of a search: its count, its rows and its pages, or why there are none. */
export function List({ noun, query, loaded: { data, error, busy }, isNarrowed, tools, children }: Props): JSX.Element {
  const { notices } = useContext(Store) ?? {};
  const clear = <a href={`/${noun}s`}>Clear the search and the filters</a>;
  if (error && error.status !== 0)
    return (
      <div>
        <Problem>{error.message}</Problem>
        {error.status === 400 && clear}
      </div>
    );
  if (!data) return <Waiting />;
  if (data.total === 0 && !notices) return <NoRecords />;
  return (
    <section class="card" aria-label="Results" aria-busy={busy}>
      <header>
        <h2 aria-live="polite">{countText(data.total, noun)}</h2>
        {isNarrowed && data.total > 0 && <a href={`/${noun}s`}>Show all</a>}
        {data.total > 0 && tools}
      </header>
      {data.total > 0 ? (
        <Rows>{children}</Rows>
      ) : (
        <Empty title={`No ${noun} matches`}>
          {isNarrowed ? (
            <p>
              {query.q ? 'Try fewer words, or the start of a word.' : 'Try fewer filters.'} {clear}.
            </p>
          ) : (
            <p>
              The notices name none. Tuning their <a href="/sources">source</a> may help.
            </p>
          )}
        </Empty>
      )}
      {data.total > 0 && <Pager total={data.total} query={query} />}
    </section>
  );
}
