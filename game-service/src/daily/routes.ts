import { dailyKinds } from '@reverse-hangman/shared/games/daily';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { dailyApi } from '@reverse-hangman/shared/routes/games';
import type { Router } from 'express';
import type { Challenges } from './challenges';

export const dailyRoutes = (challenges: Challenges, kit: Kit): Router =>
  routerFor(dailyApi, kit, {
    'GET /daily': ({ caller, query }) =>
      pageByOffset(query, ({ skip, take }) =>
        Promise.all(
          dailyKinds.slice(skip, skip + take).map((kind) => challenges.today(kind, caller)),
        ),
      ),
    'POST /daily/:kind': async ({ kind, caller, response }) => {
      const { game, isNew } = await challenges.start(kind, caller);
      if (isNew) response.status(201);
      return game;
    },
  });
