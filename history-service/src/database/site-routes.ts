import { Router } from 'express';
import { markPaired } from './site-mark';
import type { ServedDatabase } from './vouched';

/** For game-service, which delivers only to the history that its games belong to. */
export const siteRoutes = ({ database, check }: ServedDatabase): Router =>
  Router()
    .get('/site', async (_request, response) => void response.json(await check()))
    .put('/site/paired', async (_request, response) => {
      await markPaired(database);
      response.json(await check());
    });
