import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { queueApi } from '@reverse-hangman/shared/routes/ranked';
import type { Router } from 'express';
import type { Queue } from './queue';

export const queueRoutes = (queue: Queue, kit: Kit): Router =>
  routerFor(queueApi, kit, {
    'POST /queue': ({ identity, body }) => queue.join(identity, body.kind),
    'GET /queue': ({ caller }) => queue.status(caller.id),
    'DELETE /queue': ({ caller }) => queue.leave(caller.id),
  });
