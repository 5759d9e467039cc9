import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { watchApi } from '@reverse-hangman/shared/routes/watch';
import type { Router } from 'express';
import type { PublicGames } from './public-games';

export const watchRoutes = (publicGames: PublicGames, kit: Kit): Router =>
  routerFor(watchApi, kit, { 'GET /public-games': ({ query }) => publicGames.list(query) });
