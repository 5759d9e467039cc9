// What game-service answers under `/internal`.
import * as z from 'zod';
import type { Challenge } from '../contracts/challenge';
import { pageQuerySchema, type Page } from '../contracts/page';
import type { Contracts } from './route';

export const gameInternalApi = {
  'GET /players/:id/challenges': {
    query: pageQuerySchema,
    answers: {
      200: ['Those that they made or played, as they see them.', z.custom<Page<Challenge>>()],
    },
  },
} satisfies Contracts;

export const exportsInternalApi = {
  'GET /players/:id/data': {
    answers: {
      200: ['What the other features keep of them.', z.custom<Record<string, unknown[]>>()],
    },
  },
} satisfies Contracts;
