import {
  accountDeletionSchema,
  credentialsSchema,
  newAccountSchema,
  passwordChangeSchema,
  revocationsQuerySchema,
} from '@reverse-hangman/shared/contracts/account';
import { callerOf, requireAccount } from '@reverse-hangman/shared/node/callers';
import { jsonBody, parse } from '@reverse-hangman/shared/node/input';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { Router } from 'express';
import type { Database } from '../database/database';
import { sendDownload } from '../export/download';
import type { Archive } from '../games/archive';
import { readProfile } from '../ratings/queries';
import { createAccounts } from './accounts';
import { myData } from './my-data';
import { listRevocations } from './revocations';

/** Most of these hash a password, which is slow on purpose. A class of thirty still fits. */
const requestsPerMinute = 180;

export function accountRoutes(
  archive: Archive,
  { tokens, counters, rateLimit, logger }: Kit,
): Router {
  const accounts = createAccounts(archive, tokens, counters);

  return Router()
    .use(['/accounts', '/sessions'], rateLimit('accounts', requestsPerMinute), jsonBody())
    .post('/accounts', async (request, response) => {
      const caller = await callerOf(request, tokens);
      response
        .status(201)
        .json(await accounts.signUp(parse(newAccountSchema, request.body), caller));
    })
    .post('/sessions', async (request, response) => {
      response
        .status(201)
        .json(await accounts.signIn(parse(credentialsSchema, request.body), String(request.ip)));
    })
    .delete('/sessions/current', async (request, response) => {
      await accounts.signOut(await requireAccount(request, tokens));
      response.status(204).end();
    })
    .put('/accounts/me/password', async (request, response) => {
      const identity = await requireAccount(request, tokens);
      response.json(
        await accounts.changePassword(identity, parse(passwordChangeSchema, request.body)),
      );
    })
    .get('/accounts/me/data', async (request, response) => {
      const profile = await readProfile(
        archive.database,
        (await requireAccount(request, tokens)).player.id,
      );
      await sendDownload(response, 'reverse-hangman.json', myData(archive, profile), logger);
    })
    .delete('/accounts/me', async (request, response) => {
      const identity = await requireAccount(request, tokens);
      await accounts.remove(identity, parse(accountDeletionSchema, request.body).password);
      response.status(204).end();
    });
}

export const revocationRoutes = (database: Database): Router =>
  Router().get('/revocations', async (request, response) => {
    response.json(
      await listRevocations(database, parse(revocationsQuerySchema, request.query).since),
    );
  });
