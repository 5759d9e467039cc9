import { pageQuerySchema } from '@reverse-hangman/shared/contracts/page';
import { rankedKindSchema } from '@reverse-hangman/shared/contracts/ratings';
import { parse } from '@reverse-hangman/shared/node/input';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import { Router } from 'express';
import type { Database } from '../database/database';
import { findRatingChanges, readLeaderboard, readProfile } from './queries';

export const ratingRoutes = (database: Database): Router =>
  Router()
    .get('/players/:id', async (request, response) => {
      response.json(await readProfile(database, request.params.id));
    })
    .get('/players/:id/ratings/:kind', async ({ params, query }, response) => {
      const where = { playerId: params.id, kind: parse(rankedKindSchema, params.kind, 'kind') };
      response.json(
        await pageByOffset(parse(pageQuerySchema, query), (range) =>
          findRatingChanges(database, where, range),
        ),
      );
    })
    .get('/leaderboards/:kind', async ({ params, query }, response) => {
      const kind = parse(rankedKindSchema, params.kind, 'kind');
      response.json(await readLeaderboard(database, kind, parse(pageQuerySchema, query)));
    });
