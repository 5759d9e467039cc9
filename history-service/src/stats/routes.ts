import { statsQuerySchema, wordStatsQuerySchema } from '@reverse-hangman/shared/contracts/stats';
import { callerOf } from '@reverse-hangman/shared/node/callers';
import { parse } from '@reverse-hangman/shared/node/input';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { Router } from 'express';
import type { Database } from '../database/database';
import { firstLetterStats, wordStats } from './queries';

export const statsRoutes = (database: Database, { tokens }: Kit): Router =>
  Router()
    .get('/stats/words', async (request, response) => {
      const query = parse(wordStatsQuerySchema, request.query);
      response.json(await wordStats(database, query, await callerOf(request, tokens)));
    })
    .get('/stats/first-letters', async (request, response) => {
      const query = parse(statsQuerySchema, request.query);
      response.json(await firstLetterStats(database, query, await callerOf(request, tokens)));
    });
