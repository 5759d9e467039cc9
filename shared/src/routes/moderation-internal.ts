// What game-service and word-service answer under `/internal`, for the admin page. A code or an id
// is the key to its thing, so it travels in a body, which no log has.
import * as z from 'zod';
import { idSchema } from '../contracts/basics';
import { publicThingsQuerySchema, thingRefSchema, type Thing } from '../contracts/moderation';
import type { Page } from '../contracts/page';
import type { Contracts } from './route';

const found = z.custom<{ thing: Thing | null }>();

export const thingsInternalApi = {
  'POST /things/find': { body: thingRefSchema, answers: { 200: ['It, if it is there.', found] } },
  'POST /things/close': {
    body: thingRefSchema,
    answers: { 200: ['It as it was before, if it was there.', found] },
  },
} satisfies Contracts;

export const gameThingsInternalApi = {
  ...thingsInternalApi,
  'GET /things': {
    query: publicThingsQuerySchema,
    answers: { 200: ['The public ones.', z.custom<Page<Thing>>()] },
  },
  'POST /players/:id/removed-lists': {
    body: z.object({ listId: idSchema }),
    answers: { 204: ['The player has been told.'] },
  },
} satisfies Contracts;
