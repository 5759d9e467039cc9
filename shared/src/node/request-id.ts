import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';

export const requestIdHeader = 'X-Request-Id';

/** It goes into logs and headers, so anything but a short, plain token is replaced. */
function offeredRequestId({ headers }: IncomingMessage): string | undefined {
  const offered = headers['x-request-id'];
  return typeof offered === 'string' && /^[\w.:=-]{1,128}$/.test(offered) ? offered : undefined;
}

export function giveRequestId(request: IncomingMessage, response: ServerResponse): void {
  response.setHeader(requestIdHeader, offeredRequestId(request) ?? randomUUID());
}

export const requestIdOf = (response: ServerResponse): string =>
  String(response.getHeader(requestIdHeader));

const storage = new AsyncLocalStorage<{ id?: string }>();

/** Makes the id known to all that `work` sets off, until the request has been answered. */
export function followRequest(response: ServerResponse, work: () => void): void {
  if (response.closed) {
    work();
    return;
  }
  const current: { id?: string } = { id: requestIdOf(response) };
  // A timer or a connection that the request has started outlives it.
  response.once('close', () => (current.id = undefined));
  storage.run(current, work);
}

export const currentRequestId = (): string | undefined => storage.getStore()?.id;
