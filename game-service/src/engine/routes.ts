import {
  moveEnvelopeSchema,
  moveKeySchema,
  moveQuerySchema,
  newGameSchema,
  reactionSchema,
  suggestionsSchema,
} from '@reverse-hangman/shared/contracts/game';
import { pageQuerySchema } from '@reverse-hangman/shared/contracts/page';
import { addressOf, callerOf, requireCaller } from '@reverse-hangman/shared/node/callers';
import { jsonBody, parse } from '@reverse-hangman/shared/node/input';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { Router, type Request } from 'express';
import { mapInSlices } from '../in-slices';
import type { Engine } from './engine';

/** A class shares one address. */
const newGamesPerMinute = { address: 1200, player: 60 };

const keyOf = (request: Request): string | undefined =>
  parse(moveKeySchema.optional(), request.get('Idempotency-Key'), 'Idempotency-Key');

export function gameRoutes(engine: Engine, kit: Kit): Router {
  const { tokens, rateLimit } = kit;
  const newGames = createThrottle(kit.counters, 'new games', newGamesPerMinute.player, 60_000);

  return Router()
    .post(
      '/games',
      rateLimit('games', newGamesPerMinute.address),
      jsonBody(),
      async (request, response) => {
        const player = await requireCaller(request, tokens);
        const asked = parse(newGameSchema, request.body);
        if (kit.rateLimited) await newGames.take(player.id);
        response.status(201).json(await engine.create(player, asked, keyOf(request)));
      },
    )
    .get('/games', async (request, response) => {
      const player = await requireCaller(request, tokens);
      const { items, next } = await engine.listOpen(player, parse(pageQuerySchema, request.query));
      // A page of the largest boards is megabytes.
      const texts = await mapInSlices(items, (game) => JSON.stringify(game));
      response.type('json').send(`{"items":[${texts.join()}],"next":${JSON.stringify(next)}}`);
    })
    .get('/games/:id', async (request, response) => {
      response.json(await engine.get(request.params.id, await callerOf(request, tokens)));
    })
    .post('/games/:id/moves', jsonBody(), async (request: Request<{ id: string }>, response) => {
      const player = await requireCaller(request, tokens);
      const move = parse(moveEnvelopeSchema, request.body);
      const sending = { key: keyOf(request), address: addressOf(request) };
      const query = parse(moveQuerySchema, request.query);
      const { steps, ...game } = await engine.move(request.params.id, player, move, sending);
      response.json(query.steps ? { ...game, steps } : game);
    })
    .put(
      '/games/:id/suggestions',
      jsonBody(),
      async (request: Request<{ id: string }>, response) => {
        const player = await requireCaller(request, tokens);
        const { letters, turn } = parse(suggestionsSchema, request.body);
        response.json(await engine.suggest(request.params.id, player, letters, turn));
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
}
