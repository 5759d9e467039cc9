import { addressOf } from '@reverse-hangman/shared/node/callers';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { coachApi } from '@reverse-hangman/shared/routes/games';
import { progressApi } from '@reverse-hangman/shared/routes/progress';
import type { Router } from 'express';
import type { Coaching } from './coaching';
import type { Progressing } from './progress';

export const coachRoutes = (coaching: Coaching, progress: Progressing, kit: Kit): Router =>
  routerFor({ ...coachApi, ...progressApi }, kit, {
    'GET /games/:id/hint': ({ id, caller }) => coaching.hint(id, caller),
    'GET /games/:id/analysis': ({ id, caller, request }) =>
      coaching.analysis(id, caller, addressOf(request)),
    'GET /coach/progress': ({ query, caller, request }) =>
      progress.of(query.player, caller?.id ?? addressOf(request)),
  });
