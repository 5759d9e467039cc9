import { dailyKindSchema } from '@reverse-hangman/shared/contracts/daily';
import { pageQuerySchema } from '@reverse-hangman/shared/contracts/page';
import { dailyKinds } from '@reverse-hangman/shared/games/daily';
import { callerOf, requireCaller } from '@reverse-hangman/shared/node/callers';
import { parse } from '@reverse-hangman/shared/node/input';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { Router } from 'express';
import type { Challenges } from './challenges';

export const dailyRoutes = (challenges: Challenges, { tokens }: Kit): Router =>
  Router()
    .get('/daily', async (request, response) => {
      const caller = await callerOf(request, tokens);
      response.json(
        await pageByOffset(parse(pageQuerySchema, request.query), ({ skip, take }) =>
          Promise.all(
            dailyKinds.slice(skip, skip + take).map((kind) => challenges.today(kind, caller)),
          ),
        ),
      );
    })
    .post('/daily/:kind', async (request, response) => {
      const player = await requireCaller(request, tokens);
      const { game, isNew } = await challenges.start(
        parse(dailyKindSchema, request.params.kind, 'kind'),
        player,
      );
      response.status(isNew ? 201 : 200).json(game);
    });
