import type { JSX } from 'preact';
import { capital } from '../../shared/model/wording.js';
import type { ProcedureDetail } from '../../shared/results/browse/items.js';
import { factTitle } from '../../shared/tuning/explain/names.js';
import { AwardRow } from './awards.js';
import { countryName, dayText, deadlineText, moneyText } from './format.js';
import { Rows } from './list.js';
import { Badge, Card, Dotted, Empty, Facts, Missing, Money, PartyLink, Text, Title } from './parts.js';
import { noticePath, titleOf, Winners } from './results.js';
import { pathOf } from './router.js';
import { useData } from './use-data.js';

type Step = ProcedureDetail['timeline'][number];

const REASONS: Record<Step['joinedBy'][number], string> = {
  'same-notice': 'is the same notice',
  'procedure-id': "has the procedure's id",
  'names-notice': 'names an earlier notice',
  'file-number': 'has the same file number',
  'same-earlier-notice': 'names the same earlier notice',
  'same-award': 'announces the same award',
};

/** Changes hold their values as the record has them. */
function valueText(value: string | null): string {
  const [, amount, currency = ''] = /^(\d+(?:\.\d+)?) ([A-Z]{3})$/.exec(value ?? '') ?? [];
  if (amount) return moneyText({ amount: Number(amount), currency });
  return value === null ? 'none' : /^\d{4}-\d\d-\d\d(?:T|$)/.test(value) ? deadlineText(value) : value;
}

const TimelineStep = ({ step }: { step: Step }): JSX.Element => (
  <li>
    <time>{step.publishedOn ? dayText(step.publishedOn) : 'No date'}</time>
    <div>
      <a class="row-title" href={noticePath(step)}>
        {capital(step.type)} {step.reference && <Text>{step.reference}</Text>}
      </a>
      <Dotted>
        {step.value && <Money value={step.value} note={step.isEstimate && 'estimated at'} />}
        {step.deadline && `deadline ${deadlineText(step.deadline)}`}
        {step.suppliers.length > 0 && <Winners names={step.suppliers} />}
        {step.isCopy && 'a second publication of an earlier notice'}
      </Dotted>
      {step.changes.map(({ field, before, after }, at) => (
        <p key={at} class="change">
          {capital(factTitle(field))}:{' '}
          <del>
            <Text>{valueText(before)}</Text>
          </del>{' '}
          →{' '}
          <ins>
            <Text>{valueText(after)}</Text>
          </ins>
        </p>
      ))}
      {step.joinedBy.length > 0 && <small>It {step.joinedBy.map((reason) => REASONS[reason]).join(' and ')}.</small>}
    </div>
  </li>
);

export function Procedure({ id }: { id: string }): JSX.Element {
  const loaded = useData<ProcedureDetail>(`/api${pathOf('procedures', id)}`);
  if (!loaded.data) return <Missing loaded={loaded} list="procedures" />;
  const { status, buyer, country, estimated, awarded, deadline, cpv, description, timeline, awards } = loaded.data;
  return (
    <>
      <header class="head">
        <div>
          <Title>{titleOf(loaded.data)}</Title>
          <Dotted>
            {'Procedure'}
            {buyer && <PartyLink party={buyer} />}
            {country && countryName(country)}
          </Dotted>
        </div>
      </header>
      <div class="card">
        <Facts
          of={{
            Status: <Badge of={status} />,
            Estimated: estimated && <Money value={estimated} />,
            Awarded: awarded && <Money value={awarded} />,
            Deadline: deadline && deadlineText(deadline),
            'CPV codes': cpv.length > 0 && <Text>{cpv.join(', ')}</Text>,
          }}
        />
        {description && (
          <p class="prose" dir="auto">
            {description}
          </p>
        )}
      </div>
      <div class="columns">
        <Card title="Timeline">
          <ol class="timeline">
            {timeline.map((step) => (
              <TimelineStep key={noticePath(step)} step={step} />
            ))}
          </ol>
        </Card>
        <Card title="Awards">
          {awards.length > 0 ? (
            <Rows>
              {awards.map((award, at) => (
                <AwardRow key={at} award={award} inProcedure />
              ))}
            </Rows>
          ) : (
            <Empty title="No award">
              <p>
                {status === 'cancelled'
                  ? 'The procedure was cancelled.'
                  : 'When a crawl brings the notice of its result, the winners appear here.'}
              </p>
            </Empty>
          )}
        </Card>
      </div>
    </>
  );
}
