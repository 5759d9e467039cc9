import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { ratingsApi } from '@reverse-hangman/shared/routes/ranked';
import { Router } from 'express';
import type { Database } from '../database/database';
import { inTurn } from '../games/turns';
import { listRatingChanges, readLeaderboard, readProfile } from './queries';

export function ratingRoutes(database: Database, kit: Kit, now: () => number): Router {
  const routes = routerFor(ratingsApi, kit, {
    'GET /leaderboards/:kind': ({ kind, query }) => readLeaderboard(database, kind, query, now()),
    'GET /players/:id': ({ id }) => readProfile(database, id, now()),
    'GET /players/:id/ratings/solo': ({ id, query, caller }) => {
      if (caller.id !== id)
        throw new ProblemError(
          'forbidden',
          'The changes of a solo rating are for its player alone.',
        );
      return listRatingChanges(database, { playerId: id, kind: 'solo' }, query);
    },
    'GET /players/:id/ratings/:kind': ({ id, kind, query }) =>
      listRatingChanges(database, { playerId: id, kind }, query),
  });
  return Router().use(['/players', '/leaderboards'], inTurn).use(routes);
}
