import type { JSX } from 'preact';
import type { AwardItem, OrganisationDetail } from '../../shared/results/browse/items.js';
import { AwardRow } from './awards.js';
import type { Query } from './fields.js';
import { countryName, countText, moneyText, numberText } from './format.js';
import { Pager, paging, Rows } from './list.js';
import { Card, Dotted, Empty, Facts, Missing, Text, Title } from './parts.js';
import { pathOf, withQuery } from './router.js';
import { useData } from './use-data.js';

const HEADS = { supplier: 'Awards that it won', buyer: 'Awards that it made' };

const totals = (amounts: OrganisationDetail['won']): JSX.Element[] | false =>
  amounts.length > 0 && amounts.map((amount) => <div key={amount.currency}>{moneyText(amount)}</div>);

function Awards({
  organisation: { id, asBuyer, asSupplier },
  query,
}: {
  organisation: OrganisationDetail;
  query: Query;
}): JSX.Element {
  const role = query.role === 'buyer' || (!query.role && asBuyer > asSupplier) ? 'buyer' : 'supplier';
  const other = role === 'buyer' ? 'supplier' : 'buyer';
  const path = pathOf('organisations', id);
  const loaded = useData<{ awards: AwardItem[]; total: number }>(
    withQuery(`/api${path}/awards`, { role, ...paging(query) }),
  );
  const { data, busy } = loaded;
  return (
    <Card
      title={HEADS[role]}
      aside={asBuyer > 0 && asSupplier > 0 && <a href={withQuery(path, { role: other })}>{HEADS[other]}</a>}
    >
      {!data && <Missing loaded={loaded} list="organisations" />}
      {data?.total === 0 && (
        <Empty title="No awards">
          <p>
            No notice in the store gives one.{' '}
            <a href={withQuery('/procedures', { organisation: id })}>See the procedures that name it</a>.
          </p>
        </Empty>
      )}
      {data && (
        <Rows busy={busy}>
          {data.awards.map((award, at) => (
            <AwardRow key={at} award={award} />
          ))}
        </Rows>
      )}
      {data && <Pager total={data.total} query={query} />}
    </Card>
  );
}

export function Organisation({ id, query }: { id: string; query: Query }): JSX.Element {
  const loaded = useData<OrganisationDetail>(`/api${pathOf('organisations', id)}`);
  if (!loaded.data) return <Missing loaded={loaded} list="organisations" />;
  const { name, country, nationalId, names, asBuyer, asSupplier, asOtherBidder, won, awarded } = loaded.data;
  const others = names.filter((other) => other !== name);
  return (
    <>
      <header class="head">
        <div>
          <Title>{name}</Title>
          <Dotted>
            {'Organisation'}
            {country && countryName(country)}
            {nationalId && <Text>{`ID ${nationalId}`}</Text>}
            {others.length > 0 && (
              <>
                also printed as <Text>{others.join('; ')}</Text>
              </>
            )}
          </Dotted>
        </div>
        <div class="tools">
          <a class="button" href={withQuery('/procedures', { organisation: id })}>
            Its procedures
          </a>
          <a class="button" href={withQuery('/notices', { organisation: id })}>
            Its notices
          </a>
        </div>
      </header>
      <div class="card">
        <Facts
          of={{
            Won: asSupplier > 0 && countText(asSupplier, 'award'),
            'Their value, with shared prices split equally': totals(won),
            'Buyer in': asBuyer > 0 && countText(asBuyer, 'procedure'),
            'Awarded to others': totals(awarded),
            'Bids that did not win': asOtherBidder > 0 && numberText(asOtherBidder),
          }}
        />
      </div>
      <Awards organisation={loaded.data} query={query} />
    </>
  );
}
