import { addressOf, callerOf, requireCaller } from '@reverse-hangman/shared/node/callers';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { Router, type Request } from 'express';
import type { Coaching } from './coaching';

const hintsPerMinute = 600;
const reviewsPerMinute = 120;

type ForGame = Request<{ id: string }>;

export const coachRoutes = (coaching: Coaching, { tokens, rateLimit }: Kit): Router =>
  Router()
    .get(
      '/games/:id/hint',
      rateLimit('hints', hintsPerMinute),
      async (request: ForGame, response) => {
        response.json(await coaching.hint(request.params.id, await requireCaller(request, tokens)));
      },
    )
    .get(
      '/games/:id/analysis',
      rateLimit('reviews', reviewsPerMinute),
      async (request: ForGame, response) => {
        const caller = await callerOf(request, tokens);
        response.json(await coaching.analysis(request.params.id, caller, addressOf(request)));
      },
    );
