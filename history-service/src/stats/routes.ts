import {
  recordQuerySchema,
  statsQuerySchema,
  timeStatsQuerySchema,
  wordStatsQuerySchema,
  type StatsQuery,
} from '@reverse-hangman/shared/contracts/stats';
import { callerOf } from '@reverse-hangman/shared/node/callers';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { Router, type RequestHandler } from 'express';
import type * as z from 'zod';
import type { Archive } from '../games/archive';
import { parseFilters, requireOwnWords } from '../games/filters';
import { inTurn } from '../games/turns';
import { dayStats } from './days';
import { firstLetterStats, letterStats, outcomeStats, playerRecord, wordStats } from './queries';
import { selectionOf, type Selection } from './selection';
import { timeStats } from './times';

export function statsRoutes(archive: Archive, { tokens }: Kit): Router {
  const route =
    <Query extends Omit<StatsQuery, 'limit'>>(
      schema: z.ZodType<Query>,
      answer: (archive: Archive, selection: Selection, query: Query) => Promise<object>,
      guard?: typeof requireOwnWords,
    ): RequestHandler =>
    async (request, response) => {
      const query = parseFilters(schema, request);
      const callerId = (await callerOf(request, tokens))?.id;
      guard?.(query.player, callerId);
      response.json(await answer(archive, selectionOf(query, callerId), query));
    };

  return Router()
    .use('/stats', inTurn)
    .get('/stats/words', route(wordStatsQuerySchema, wordStats, requireOwnWords))
    .get('/stats/first-letters', route(statsQuerySchema, firstLetterStats))
    .get('/stats/letters', route(statsQuerySchema, letterStats))
    .get('/stats/outcomes', route(statsQuerySchema, outcomeStats))
    .get('/stats/times', route(timeStatsQuerySchema, timeStats))
    .get('/stats/summary', route(statsQuerySchema, dayStats))
    .get('/stats/record', route(recordQuerySchema, playerRecord));
}
