import { setImmediate as nextTurn } from 'node:timers/promises';
import { addressOf } from '@reverse-hangman/shared/node/callers';
import { createFairLine } from '@reverse-hangman/shared/node/fair-line';
import type { Request, RequestHandler } from 'express';

/** One line for the process, as it has one main thread. An address may be a class opening its charts. */
const line = createFairLine({ what: 'requests to the history', atOnce: 1, perCaller: 1000 });

/**
 * Resolves when a piece of work may begin for the request: one in each turn of the event loop, and
 * for the addresses in rotation. So a move never waits behind more than a piece or two.
 */
export const turnFor = (request: Request): Promise<void> =>
  line.run(addressOf(request), () => nextTurn());

export const inTurn: RequestHandler = async (request, _response, next) => {
  await turnFor(request);
  next();
};
