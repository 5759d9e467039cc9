// What game-service and word-service answer under `/internal`, for the admin page. A code or an id
// is the key to its thing, so it travels in a body, which no log has.
import * as z from 'zod';
import { idSchema } from '../contracts/basics';
import { publicThingsQuerySchema, thingRefSchema, type Thing } from '../contracts/moderation';
import type { Page } from '../contracts/page';
import type { Contracts } from './route';

const found = z.custom<{ thing: Thing | null }>();

const finding = { body: thingRefSchema, answers: { 200: ['It, if it is there.', found] } } as const;
const closing = {
  body: thingRefSchema,
  answers: { 200: ['It as it was before, if it was there.', found] },
} as const;

/** Under `serve` the services share one port, so no path may be game-service's too. */
export const listThingsInternalApi = {
  'POST /lists/find': finding,
  'POST /lists/close': closing,
} satisfies Contracts;

export const gameThingsInternalApi = {
  'POST /things/find': finding,
  'POST /things/close': closing,
  'GET /things': {
    query: publicThingsQuerySchema,
    answers: { 200: ['The public ones.', z.custom<Page<Thing>>()] },
  },
  'POST /players/:id/removed-lists': {
    body: z.object({ listId: idSchema }),
    answers: { 204: ['The player has been told.'] },
  },
} satisfies Contracts;
