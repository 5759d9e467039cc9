import { dailyStandingQuerySchema } from '@reverse-hangman/shared/contracts/daily';
import { parse } from '@reverse-hangman/shared/node/input';
import { Router } from 'express';
import type { Database } from '../database/database';
import { readStanding } from './results';

export const dailyRoutes = (database: Database): Router =>
  Router().get('/daily', async (request, response) => {
    response.json(await readStanding(database, parse(dailyStandingQuerySchema, request.query)));
  });
