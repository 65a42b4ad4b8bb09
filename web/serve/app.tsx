import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capital } from '../../shared/model/wording.js';
import type { StoreState } from '../../shared/serving/live-views.js';
import { keepToken, token } from '../token.js';
import { STOPPED } from './api.js';
import { Notice } from './notice.js';
import { Organisation } from './organisation.js';
import { Organisations } from './organisations.js';
import { Problem, Title, Waiting } from './parts.js';
import { Procedure } from './procedure.js';
import { Results } from './results.js';
import { type Address, useAddress } from './router.js';
import { Source } from './source.js';
import { Sources } from './sources.js';
import { Store, useData } from './use-data.js';

const LISTS = ['notices', 'procedures', 'organisations', 'sources'];

function View({ steps: [list = 'notices', first, second], query }: Address): JSX.Element {
  if (list === 'sources') return first ? <Source name={first} /> : <Sources />;
  if (list === 'organisations')
    return first ? <Organisation id={first} query={query} /> : <Organisations query={query} />;
  if (list === 'procedures') return first ? <Procedure id={first} /> : <Results of="procedure" query={query} />;
  return first && second ? (
    <Notice source={first} id={second} fact={query.fact} />
  ) : (
    <Results of="notice" query={{ ...(first && { source: first }), ...query }} />
  );
}

function SignIn({ onToken }: { onToken(): void }): JSX.Element {
  const [typed, setTyped] = useState('');
  const [tried, setTried] = useState(false);
  function submit(event: Event): void {
    event.preventDefault();
    // The whole address that was printed will do too.
    keepToken(typed.trim().replace(/^https?:\/\/.*?#/, ''));
    setTried(true);
    onToken();
  }
  return (
    <form class="card sign-in" onSubmit={submit}>
      <Title>Enter the token</Title>
      <p>
        {token() && !tried && 'The token that this browser kept no longer fits. '}
        Paste the whole address that <code>tendersift serve</code> printed, or the value of{' '}
        <code>TENDERSIFT_TOKEN</code> if that is set. If somebody else runs tendersift for you, ask them for it.
      </p>
      <label class="field">
        Token
        <input
          type="password"
          required
          autocomplete="current-password"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <p class="alert late" role="alert" hidden={!tried}>
        That is not the token.
      </p>
      <button type="submit" class="button primary">
        Open
      </button>
    </form>
  );
}

export function App(): JSX.Element {
  const address = useAddress();
  const store = useData<StoreState>('/ui/store', (state) => (state?.revision ? 2000 : state ? 400 : 5000));
  const [list = 'notices'] = address.steps;
  const isLocked = store.error?.status === 401;
  const failure = isLocked ? undefined : store.error?.status === 0 ? STOPPED : store.error?.message;
  return (
    <Store.Provider value={store.data}>
      <header class="bar">
        <a class="brand" href="/notices">
          tendersift
        </a>
        <nav aria-label="Views">
          {LISTS.map((name) => (
            <a key={name} href={`/${name}`} aria-current={name === list ? 'page' : undefined}>
              {capital(name)}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <Problem>{failure}</Problem>
        {store.data?.revision && store.data.problems.map((problem) => <Problem key={problem}>{problem}</Problem>)}
        {isLocked ? (
          <SignIn onToken={store.reload} />
        ) : store.data ? (
          <View key={address.steps.join('/')} {...address} />
        ) : (
          !failure && <Waiting />
        )}
      </main>
    </Store.Provider>
  );
}
