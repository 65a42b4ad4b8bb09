import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { capital } from '../../shared/model/wording.js';
import type { NoticeView } from '../../shared/serving/pages/notice-view.js';
import { FactList } from '../fact-list.js';
import { NoticePage } from '../notice-page.js';
import { type Selection, selectPair } from '../selection.js';
import { post, reviewAddress } from './api.js';
import { Downloads } from './downloads.js';
import { momentText } from './format.js';
import { Badge, Dotted, Missing, Outside, PartyLink, Problem, Text, Title } from './parts.js';
import { noticePath, titleOf } from './results.js';
import { go, pathOf, withQuery } from './router.js';
import { useAction, useData } from './use-data.js';

function Reading({
  notice: { item, view: loaded, uri, fetchedAt, pairsOnly },
  fact,
}: {
  notice: NoticeView;
  fact?: string;
}): JSX.Element {
  // New records elsewhere in the store must not move the page that a person is reading.
  const view = useMemo(() => loaded, [fetchedAt, loaded.dictionary.sha256, pairsOnly]);
  const named = view.facts.find(({ path }) => path === fact);
  const [selection, setSelection] = useState<Selection>(named ? selectPair(view, named.pair, named.path) : {});
  function select(chosen: Selection): void {
    setSelection(chosen);
    go(withQuery(noticePath(item), { fact: chosen.fact }), 'replace');
  }
  const props = { view, selection, onSelect: select };
  const isDerived = selection.fact !== undefined && selection.pair === undefined;
  return (
    <div class="reading">
      <section class="panel" aria-label="Facts">
        <header>
          <h2>Facts</h2>
          <span class="note" role="status">
            {isDerived ? 'This one follows from the others' : 'Choose one to see where it stands'}
          </span>
        </header>
        <FactList {...props} />
        {view.facts.some(({ confidence }) => confidence) && (
          <small class="foot">Each percentage says how likely the fact is to be read right.</small>
        )}
      </section>
      <section class="panel" aria-label="Page">
        <header>
          <h2>{pairsOnly ? 'Labels and values, as stored' : 'The page, as archived'}</h2>
          <span class="note">
            <Outside url={uri}>Open on the portal</Outside>
          </span>
        </header>
        <NoticePage {...props} />
      </section>
    </div>
  );
}

export function Notice({ source, id, fact }: { source: string; id: string; fact?: string }): JSX.Element {
  const loaded = useData<NoticeView>(`/ui${noticePath({ source, id })}`);
  const [run, busy, refusal] = useAction();
  if (!loaded.data) return <Missing loaded={loaded} list="notices" />;
  const { item, fetchedAt, delistedAt, isTunable, isOutdated } = loaded.data;
  const correct = (): void =>
    run(async () => {
      const { page } = await post<{ page: string }>(`/ui${noticePath(item)}/review`);
      location.assign(reviewAddress(source, { page, side: 'answers' }));
    });
  const offers = ['json', 'xml'].map((format) => ({
    title: format.toUpperCase(),
    about: 'The whole record',
    path: withQuery(`/api${pathOf('notices', id)}`, { source, format }),
    name: `notice-${id}.${format}`,
  }));
  return (
    <>
      <header class="head">
        <div>
          <Title>{titleOf(item)}</Title>
          <Dotted>
            {capital(item.type)}
            {item.buyer && <PartyLink party={item.buyer} />}
            <a href={pathOf('sources', source)}>
              <Text>{source}</Text>
            </a>
            {`fetched ${momentText(fetchedAt)}`}
            {delistedAt && `no longer listed since ${momentText(delistedAt)}`}
          </Dotted>
        </div>
        <div class="tools">
          <Badge of={item.status} title="The status of its procedure" />
          <a class="button" href={pathOf('procedures', item.procedure)}>
            Its procedure
          </a>
          {isTunable && (
            <button type="button" class="button" aria-disabled={busy} onClick={correct}>
              {busy ? 'Opening…' : 'Correct its facts'}
            </button>
          )}
          <Downloads offers={offers} />
        </div>
      </header>
      <Problem>{refusal}</Problem>
      {isOutdated && (
        <p class="banner">
          <span>
            The source has been tuned since this notice was read. To bring it up to date, read the archive again on{' '}
            <a href={pathOf('sources', source)}>the source's page</a>.
          </span>
        </p>
      )}
      <Reading notice={loaded.data} fact={fact} />
    </>
  );
}
