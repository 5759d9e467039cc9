import { queueRequestSchema } from '@reverse-hangman/shared/contracts/queue';
import { requireAccount, requireCaller } from '@reverse-hangman/shared/node/callers';
import { jsonBody, parse } from '@reverse-hangman/shared/node/input';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { Router } from 'express';
import type { Queue } from './queue';

export const queueRoutes = (queue: Queue, { tokens }: Kit): Router =>
  Router()
    .post('/queue', jsonBody(), async (request, response) => {
      const identity = await requireAccount(request, tokens);
      response.json(await queue.join(identity, parse(queueRequestSchema, request.body).kind));
    })
    .get('/queue', async (request, response) => {
      response.json(await queue.status((await requireCaller(request, tokens)).id));
    })
    .delete('/queue', async (request, response) => {
      response.json(await queue.leave((await requireCaller(request, tokens)).id));
    });
