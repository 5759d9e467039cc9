import {
  moveEnvelopeSchema,
  moveKeySchema,
  moveQuerySchema,
  newGameSchema,
  reactionSchema,
  suggestionsSchema,
} from '@reverse-hangman/shared/contracts/game';
import { pageQuerySchema } from '@reverse-hangman/shared/contracts/page';
import { callerOf, requireCaller } from '@reverse-hangman/shared/node/callers';
import { jsonBody, parse } from '@reverse-hangman/shared/node/input';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { Router, type Request } from 'express';
import type { Engine } from './engine';

const newGamesPerMinute = 120;

export const gameRoutes = (engine: Engine, { tokens, rateLimit }: Kit): Router =>
  Router()
    .post(
      '/games',
      rateLimit('games', newGamesPerMinute),
      jsonBody(),
      async (request, response) => {
        const player = await requireCaller(request, tokens);
        response.status(201).json(await engine.create(player, parse(newGameSchema, request.body)));
      },
    )
    .get('/games', async (request, response) => {
      const player = await requireCaller(request, tokens);
      response.json(await engine.listOpen(player, parse(pageQuerySchema, request.query)));
    })
    .get('/games/:id', async (request, response) => {
      response.json(await engine.get(request.params.id, await callerOf(request, tokens)));
    })
    .post('/games/:id/moves', jsonBody(), async (request: Request<{ id: string }>, response) => {
      const player = await requireCaller(request, tokens);
      const move = parse(moveEnvelopeSchema, request.body);
      const key = parse(
        moveKeySchema.optional(),
        request.get('Idempotency-Key'),
        'Idempotency-Key',
      );
      const query = parse(moveQuerySchema, request.query);
      const { steps, ...game } = await engine.move(request.params.id, player, move, key);
      response.json(query.steps ? { ...game, steps } : game);
    })
    .put(
      '/games/:id/suggestions',
      jsonBody(),
      async (request: Request<{ id: string }>, response) => {
        const player = await requireCaller(request, tokens);
        const { letters } = parse(suggestionsSchema, request.body);
        response.json(await engine.suggest(request.params.id, player, letters));
      },
    )
    .post(
      '/games/:id/reactions',
      jsonBody(),
      async (request: Request<{ id: string }>, response) => {
        const player = await requireCaller(request, tokens);
        await engine.react(request.params.id, player, parse(reactionSchema, request.body).reaction);
        response.status(204).end();
      },
    );
