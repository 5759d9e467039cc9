import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';

export const requestIdHeader = 'X-Request-Id';

/** It goes into logs and headers, so anything but a short, plain token is replaced. */
export function offeredRequestId({ headers }: IncomingMessage): string | undefined {
  const offered = headers['x-request-id'];
  return typeof offered === 'string' && /^[\w.:=-]{1,128}$/.test(offered) ? offered : undefined;
}

export function giveRequestId(request: IncomingMessage, response: ServerResponse): void {
  response.setHeader(requestIdHeader, offeredRequestId(request) ?? randomUUID());
}

export const requestIdOf = (response: ServerResponse): string =>
  String(response.getHeader(requestIdHeader));

const storage = new AsyncLocalStorage<{ id?: string }>();
let followed = 0;

/**
 * Makes the id known to all that `work` sets off, until the request has been answered. On Node 20
 * that taxes every promise of the process, socket moves too, so it is switched off between requests.
 * Left on, it makes a move by socket about a tenth dearer in bench:frameworks.
 */
export function followRequest(response: ServerResponse, work: () => void): void {
  if (response.closed) {
    work();
    return;
  }
  const current: { id?: string } = { id: requestIdOf(response) };
  followed++;
  response.once('close', () => {
    // A timer or a connection that the request has started outlives it.
    current.id = undefined;
    if (--followed === 0) storage.disable();
  });
  storage.run(current, work);
}

export const currentRequestId = (): string | undefined => storage.getStore()?.id;
