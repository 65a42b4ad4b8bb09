import type { JSX } from 'preact';
import type { AwardItem } from '../../shared/results/browse/items.js';
import { countText, dayText, moneyText } from './format.js';
import { Dotted, Money, PartyLink, Text } from './parts.js';
import { noticePath, titleOf } from './results.js';
import { pathOf } from './router.js';

/** Within its procedure an award is headed by its winners, and elsewhere by what was bought. */
export function AwardRow({ award, inProcedure }: { award: AwardItem; inProcedure?: boolean }): JSX.Element {
  const { suppliers, buyer, lot, bids, value, share, day } = award;
  const winners = suppliers.map((party, at) => [at > 0 && ', ', <PartyLink key={party.organisation} party={party} />]);
  return (
    <li>
      {inProcedure ? (
        <span class="row-title">{winners.length > 0 ? winners : 'No winner is named'}</span>
      ) : (
        <a class="row-title" href={pathOf('procedures', award.procedure)}>
          <Text>{titleOf(award)}</Text>
        </a>
      )}
      <Dotted>
        {!inProcedure && buyer && <PartyLink party={buyer} />}
        {!inProcedure && winners.length > 0 && <>won by {winners}</>}
        {lot && <Text>{`lot ${lot}`}</Text>}
        {bids !== null && countText(bids, 'bid')}
        <a href={noticePath({ source: award.source, id: award.notice })}>the notice</a>
      </Dotted>
      <div class="row-end">
        {award.sharesValue ? <span>Price shared with other awards</span> : <Money value={value} />}
        {share && <small>{moneyText(share)} for each winner, if split equally</small>}
        <small>{day && dayText(day)}</small>
      </div>
    </li>
  );
}
