import { addressOf } from '@reverse-hangman/shared/node/callers';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { coachApi } from '@reverse-hangman/shared/routes/games';
import type { Router } from 'express';
import type { Coaching } from './coaching';

export const coachRoutes = (coaching: Coaching, kit: Kit): Router =>
  routerFor(coachApi, kit, {
    'GET /games/:id/hint': ({ id, caller }) => coaching.hint(id, caller),
    'GET /games/:id/analysis': ({ id, caller, request }) =>
      coaching.analysis(id, caller, addressOf(request)),
  });
