import { gameRecordSchema, historyQuerySchema } from '@reverse-hangman/shared/contracts/history';
import { callerOf } from '@reverse-hangman/shared/node/callers';
import { jsonBody, parse } from '@reverse-hangman/shared/node/input';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { Router } from 'express';
import type { Database } from '../database/database';
import { storeGame } from './intake';
import { listGames, readGame } from './queries';

/** Room for the longest game there can be: hundreds of drawn throws, each with all before it. */
const maxRecordBytes = 16 * 1024 * 1024;

export const historyRoutes = (database: Database, { tokens }: Kit): Router =>
  Router()
    .get('/history', async (request, response) => {
      const query = parse(historyQuerySchema, request.query);
      response.json(await listGames(database, query, await callerOf(request, tokens)));
    })
    .get('/history/:id', async (request, response) => {
      response.json(await readGame(database, request.params.id));
    });

export const intakeRoutes = (database: Database): Router =>
  Router().post('/games', jsonBody(maxRecordBytes), async (request, response) => {
    const stored = await storeGame(database, parse(gameRecordSchema, request.body));
    response.status(stored ? 201 : 200).json({ stored });
  });
