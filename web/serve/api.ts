import { keepToken, token } from '../token.js';
import { pathOf, withQuery } from './router.js';

export const STOPPED = 'tendersift does not answer. If it was stopped, start "tendersift serve" again.';

export class ApiError extends Error {
  constructor(
    /** 0 if no answer came. */
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** So that the address of a view can be bookmarked and passed on without it. */
export function takeTokenFromAddress(): void {
  if (location.hash.length < 2) return;
  keepToken(location.hash.slice(1));
  history.replaceState(null, '', location.pathname + location.search);
}

async function request(path: string, init?: RequestInit): Promise<Response> {
  // A header can hold nothing else, and no right token does.
  const headers = { authorization: `Bearer ${token().replace(/[^!-~]/g, '?')}` };
  const response = await fetch(path, { ...init, headers }).catch(() => Promise.reject(new ApiError(0, STOPPED)));
  if (response.ok) return response;
  const { error = response.statusText } = await response.json().catch(() => ({}));
  throw new ApiError(response.status, error);
}

export const get = async <Data>(path: string): Promise<Data> => (await request(path)).json();

export const post = async <Data>(path: string, body: object = {}): Promise<Data> =>
  (await request(path, { method: 'POST', body: JSON.stringify(body) })).json();

/** A source's review, which leads back to the present view. */
export const reviewAddress = (source: string, place: Record<string, string> = {}): string =>
  `${withQuery(`${pathOf('sources', source)}/review/`, { ...place, back: location.pathname })}#${token()}`;

/** The file is offered only once all of it has come. */
export async function download(path: string, name?: string): Promise<void> {
  const response = await request(path);
  const file = await response.blob().catch(() => Promise.reject(new Error('The download broke off. Try again.')));
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name ?? /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? '';
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
