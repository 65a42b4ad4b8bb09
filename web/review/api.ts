import type { Call, Reply, Request } from '../../shared/tuning/review/state.js';
import { token as keptToken } from '../token.js';

const STOPPED =
  'The review has stopped, and takes no more changes. Your earlier edits and your typing are kept: start it again, and open the address that it prints.';
const CONFLICT = 409;

/** What was asked for was meant for an earlier state. */
export class StaleError extends Error {}

/** Calls the review that served this page. Its token is the part of the address after #, or the one that `serve` kept. */
export async function call<Name extends Call>(name: Name, request: Request<Name>): Promise<Reply<Name>> {
  const token = location.hash.slice(1) || keptToken();
  const response = await fetch(`api/${name}`, {
    method: 'POST',
    headers: { ...(token && { authorization: `Bearer ${token}` }), 'content-type': 'application/json' },
    body: JSON.stringify(request),
  }).catch((cause) => {
    throw new Error(STOPPED, { cause });
  });
  const body = await response.json();
  if (response.ok) return body;
  throw response.status === CONFLICT ? new StaleError(body.error) : new Error(body.error);
}
