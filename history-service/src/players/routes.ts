import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { playerSearchApi } from '@reverse-hangman/shared/routes/friends';
import type { Router } from 'express';
import type { Database } from '../database/database';
import { turnFor } from '../games/turns';
import { findPlayers } from './search';

export const playerSearchRoutes = (database: Database, kit: Kit): Router =>
  routerFor(playerSearchApi, kit, {
    'GET /players': [
      ({ request }) => turnFor(request),
      ({ query }) => findPlayers(database, query),
    ],
  });
