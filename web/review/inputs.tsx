import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { valueAt } from '../../shared/model/registry.js';
import type { Echoes, TextPair } from '../../shared/tuning/review/state.js';
import { Button } from './controls.js';

// Every input holds plain text, just as it was typed. The server reads it, and `Echoed` shows what it made of it.

export interface Bound {
  /** In full, such as `Award 18, Award value`. */
  name: string;
  /** Such as `awards.17.value`. */
  path: string;
  value: unknown;
  onChange(value: unknown): void;
}

export type Input = (props: Bound) => JSX.Element;

export const EchoesContext = createContext<Echoes>({});

const echoId = (path: string): string => `echo-${path}`;

/** A copy with the value at a path. */
export function withValue(whole: unknown, path: string, value: unknown): object {
  const [step = '', ...rest] = path.split('.');
  const inner = rest.length > 0 ? withValue(valueAt(whole as object, step), rest.join('.'), value) : value;
  return { ...(whole as object), [step]: inner };
}

/** The inputs of one value, over the way in which it was read. */
export function Echoed({
  name,
  path,
  children,
}: Pick<Bound, 'name' | 'path'> & { children: ComponentChildren }): JSX.Element {
  const echo = useContext(EchoesContext)[path];
  return (
    <div class="inputs" data-path={path} data-name={name}>
      <div class="line">{children}</div>
      <p id={echoId(path)} class={echo?.isProblem ? 'echo error' : 'echo'}>
        {echo && (echo.isProblem ? echo.text : `Read as ${echo.text}`)}
      </p>
    </div>
  );
}

/** The attributes that a text's input and a text area share. */
function useText({ name, path, value, onChange }: Bound): object {
  return {
    dir: 'auto',
    'aria-label': name,
    'aria-describedby': echoId(path),
    'aria-invalid': useContext(EchoesContext)[path]?.isProblem,
    value: String(value ?? ''),
    onInput: ({ currentTarget }: Event) => onChange((currentTarget as HTMLInputElement).value),
  };
}

export const Text = ({ hint, ...bound }: Bound & { hint?: string }): JSX.Element => (
  <input type="text" autocomplete="off" class={hint} placeholder={hint} {...useText(bound)} />
);

export const Prose: Input = (bound) => <textarea rows={1} {...useText(bound)} />;

export const choice =
  (options: readonly string[], prefix = ''): Input =>
  ({ name, value, onChange }) => (
    <select
      aria-label={name}
      value={String(value ?? '')}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    >
      <option value="">{prefix}…</option>
      {options.map((option) => (
        <option key={option} value={option}>
          {prefix} {option.replaceAll('-', ' ')}
        </option>
      ))}
    </select>
  );

const Vat = choice(['included', 'excluded'], 'VAT');

/** Binds one of a value's inputs. The first has the value's own name. */
const part = ({ name, path, value, onChange }: Bound, property: string, title?: string): Bound => ({
  name: title ? `${name}, ${title}` : name,
  path,
  value: valueAt(value as object, property),
  onChange: (next) => onChange(withValue(value, property, next)),
});

export const Moment: Input = (bound) => (
  <>
    <Text hint="day" {...part(bound, 'day')} />
    <Text hint="time" {...part(bound, 'time', 'time')} />
  </>
);

export const Money: Input = (bound) => (
  <>
    <Text hint="amount" {...part(bound, 'amount')} />
    <Text hint="currency" {...part(bound, 'currency', 'currency')} />
    <Vat {...part(bound, 'vat', 'VAT')} />
  </>
);

export const LinkInputs: Input = (bound) => (
  <>
    <Text hint="title" {...part(bound, 'title', 'title')} />
    <Text hint="address" {...part(bound, 'url', 'address')} />
  </>
);

export const PairInputs: Input = ({ name, path, value, onChange }) => {
  const [label, text] = value as TextPair;
  return (
    <Echoed name={name} path={path}>
      <Text
        hint="label"
        name={`${name}, label`}
        path={path}
        value={label}
        onChange={(next) => onChange([next, text])}
      />
      <Prose name={`${name}, value`} path={path} value={text} onChange={(next) => onChange([label, next])} />
    </Echoed>
  );
};

/** A list of inputs. Its `name` is that of what holds it, if anything, and each row's ends in a noun and its number. */
export const listOf =
  (Row: Input, noun: string, emptyRow: unknown = ''): Input =>
  ({ name, path, value, onChange }) => {
    const items = Array.isArray(value) ? value : [];
    const named = (words: string): string => (name ? `${name}, ${words}` : words);
    const rows = useRef<HTMLDivElement>(null);
    // The keyboard goes on in a row that was added, or in the one that took a removed row's place.
    const changedRow = useRef<number | undefined>(undefined);
    useLayoutEffect(() => {
      const row = rows.current?.children[changedRow.current ?? -1];
      ((row?.querySelector('input[type="text"], textarea, select') ?? row) as HTMLElement | undefined)?.focus();
      changedRow.current = undefined;
    });
    const change = (at: number, next: unknown[]): void => {
      changedRow.current = at;
      onChange(next);
    };
    return (
      <div ref={rows} class="rows">
        {items.map((item, at) => (
          <div key={at} class="row">
            <Row
              name={named(`${noun} ${at + 1}`)}
              path={`${path}.${at}`}
              value={item}
              onChange={(next) => onChange(items.with(at, next))}
            />
            <Button
              look="quiet"
              title={`Remove ${named(`${noun} ${at + 1}`)}`}
              onClick={() => change(at, items.toSpliced(at, 1))}
            >
              ✕
            </Button>
          </div>
        ))}
        <Button look="quiet" title={`Add ${named(noun)}`} onClick={() => change(items.length, [...items, emptyRow])}>
          + {noun}
        </Button>
      </div>
    );
  };
