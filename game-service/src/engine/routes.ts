import { addressOf } from '@reverse-hangman/shared/node/callers';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { gamesApi } from '@reverse-hangman/shared/routes/games';
import type { Router } from 'express';
import { mapInSlices } from '../in-slices';
import type { Engine } from './engine';

/** For one player. */
const newGamesPerMinute = 60;

export function gameRoutes(engine: Engine, kit: Kit): Router {
  const newGames = createThrottle(kit.counters, 'new games', newGamesPerMinute, 60_000);

  return routerFor(gamesApi, kit, {
    'POST /games': async ({ caller, body, key }) => {
      if (kit.rateLimited) await newGames.take(caller.id);
      return engine.create(caller, body, key);
    },
    'GET /games': async ({ caller, query, response }) => {
      const { items, next } = await engine.listOpen(caller, query);
      // A page of the largest boards is megabytes.
      const texts = await mapInSlices(items, (game) => JSON.stringify(game));
      response.type('json').send(`{"items":[${texts.join()}],"next":${JSON.stringify(next)}}`);
    },
    'GET /games/:id': ({ id, caller }) => engine.get(id, caller),
    'POST /games/:id/moves': async ({ id, caller, body, key, query, request }) => {
      const sending = { key, address: addressOf(request) };
      const { steps, ...game } = await engine.move(id, caller, body, sending);
      return query.steps ? { ...game, steps } : game;
    },
    'PUT /games/:id/suggestions': ({ id, caller, body }) =>
      engine.suggest(id, caller, body.letters, body.turn),
    'POST /games/:id/reactions': ({ id, caller, body }) => engine.react(id, caller, body.reaction),
  });
}
