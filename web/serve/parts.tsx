import type { ComponentChildren, JSX } from 'preact';
import { useContext, useEffect, useRef } from 'preact/hooks';

import { capital, shortened } from '../../shared/model/wording.js';
import type { Amount, NamedParty } from '../../shared/results/browse/items.js';
import { moneyText, numberText } from './format.js';
import { pathOf } from './router.js';
import { type Loaded, Store } from './use-data.js';

const LONGEST_TITLE = 220;

/** Scraped text, which may run in any direction and have any length. */
export const Text = ({ children }: { children: string }): JSX.Element => (
  <bdi>{shortened(children, LONGEST_TITLE)}</bdi>
);

/** A view's title. It takes the focus, so that the keyboard and a screen reader go on from there. */
export function Title({ children }: { children: string }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    document.title = `${shortened(children, 80)} · tendersift`;
  }, [children]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      <Text>{children}</Text>
    </h1>
  );
}

const TONES: Record<string, string> = {
  ...Object.fromEntries(['open', 'good', 'complete'].map((name) => [name, 'green'])),
  ...Object.fromEntries(['doubtful', 'incomplete', 'drift'].map((name) => [name, 'amber'])),
  ...Object.fromEntries(['bad', 'cancelled'].map((name) => [name, 'red'])),
  awarded: 'blue',
  planned: 'violet',
};

export const Badge = ({ of, title }: { of: string; title?: string }): JSX.Element => (
  <span class={`badge ${TONES[of] ?? ''}`} title={title}>
    {capital(of)}
  </span>
);

export const Money = ({ value, note }: { value: Amount; note?: string | false }): JSX.Element | null =>
  value && (
    <span
      class="money"
      title={value.euros !== null && value.currency !== 'EUR' ? `${numberText(value.euros)} EUR` : undefined}
    >
      {note && <small>{note} </small>}
      {moneyText(value)}
    </span>
  );

export const PartyLink = ({ party: { name, organisation } }: { party: NamedParty }): JSX.Element =>
  organisation ? (
    <a href={pathOf('organisations', organisation)}>
      <Text>{name}</Text>
    </a>
  ) : (
    <Text>{name}</Text>
  );

/** Only a web address becomes a link. */
export const Outside = ({ url, children }: { url: string; children?: string }): JSX.Element =>
  /^https?:\/\//i.test(url) ? (
    <a href={url} target="_blank" rel="noopener noreferrer">
      <Text>{children ?? url}</Text>
    </a>
  ) : (
    <Text>{url}</Text>
  );

/** Things side by side, with a dot between them. Those that are missing are left out. */
export const Dotted = ({ children }: { children: ComponentChildren[] }): JSX.Element => (
  <p class="dotted">
    {children.filter(Boolean).map((child, at) => (
      <span key={at}>{child}</span>
    ))}
  </p>
);

export const Facts = ({ of }: { of: Record<string, ComponentChildren> }): JSX.Element => (
  <dl class="figures">
    {Object.entries(of).map(([name, value]) =>
      value ? (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ) : null,
    )}
  </dl>
);

export const Card = ({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element => (
  <section class="card" aria-label={title}>
    <header>
      <h2>{title}</h2>
      {aside}
    </header>
    {children}
  </section>
);

export const Empty = ({ title, children }: { title: string; children: ComponentChildren }): JSX.Element => (
  <div class="empty">
    <h2>{title}</h2>
    {children}
  </div>
);

export const Problem = ({ children }: { children?: string }): JSX.Element | null =>
  children ? (
    <p class="alert" role="alert">
      {capital(children)}
    </p>
  ) : null;

export function Waiting(): JSX.Element {
  const [done, total] = useContext(Store)?.progress ?? [];
  return (
    <p class="waiting" role="status">
      {!total
        ? 'Loading…'
        : done === total
          ? 'Joining notices into procedures…'
          : 'Taking in the records. Only the first time takes long.'}
      {total && <progress value={done} max={total} />}
    </p>
  );
}

/** What a view of one thing shows until it has that thing. */
export function Missing({ loaded: { error }, list }: { loaded: Loaded<unknown>; list: string }): JSX.Element {
  if (!error || error.status === 0) return <Waiting />;
  if (error.status !== 404) return <Problem>{error.message}</Problem>;
  return (
    <>
      <Title>Not found</Title>
      <Empty title={capital(error.message)}>
        <p>
          The address may be from another store, or later notices may have joined it to another.{' '}
          <a href={`/${list}`}>Look among the {list}</a>.
        </p>
      </Empty>
    </>
  );
}
