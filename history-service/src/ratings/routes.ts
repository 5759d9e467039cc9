import { pageQuerySchema } from '@reverse-hangman/shared/contracts/page';
import { rankedKindSchema } from '@reverse-hangman/shared/contracts/ratings';
import { parse } from '@reverse-hangman/shared/node/input';
import { Router } from 'express';
import type { Database } from '../database/database';
import { inTurn } from '../games/turns';
import { listRatingChanges, readLeaderboard, readProfile } from './queries';

export const ratingRoutes = (database: Database, now: () => number = Date.now): Router =>
  Router()
    .use(['/players', '/leaderboards'], inTurn)
    .get('/players/:id', async (request, response) => {
      response.json(await readProfile(database, request.params.id, now()));
    })
    .get('/players/:id/ratings/:kind', async ({ params, query }, response) => {
      const where = { playerId: params.id, kind: parse(rankedKindSchema, params.kind, 'kind') };
      response.json(await listRatingChanges(database, where, parse(pageQuerySchema, query)));
    })
    .get('/leaderboards/:kind', async ({ params, query }, response) => {
      const kind = parse(rankedKindSchema, params.kind, 'kind');
      response.json(await readLeaderboard(database, kind, parse(pageQuerySchema, query), now()));
    });
