import {
  accountDeletionSchema,
  credentialsSchema,
  newAccountSchema,
  passwordChangeSchema,
  revocationsQuerySchema,
  takeoverSchema,
} from '@reverse-hangman/shared/contracts/account';
import type { Session } from '@reverse-hangman/shared/contracts/player';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import {
  addressOf,
  accountOnly,
  readIdentity,
  requireAccount,
} from '@reverse-hangman/shared/node/callers';
import { connectNeighbour } from '@reverse-hangman/shared/node/neighbour';
import { jsonBody, parse } from '@reverse-hangman/shared/node/input';
import type { Identity } from '@reverse-hangman/shared/node/tokens';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { Router, type Request, type Response } from 'express';
import type { Account, Database } from '../database/database';
import { sendDownload } from '../export/download';
import type { Archive } from '../games/archive';
import { readProfile } from '../ratings/queries';
import { createAccounts } from './accounts';
import type { Source } from './guessing';
import { createKnownBrowsers } from './known-browsers';
import { myData } from './my-data';
import { listRevocations } from './revocations';

/** Most of these hash a password, which is slow on purpose. A class of sixty still fits. */
const requestsPerMinute = 180;

const strangerOf = (request: Request): Source => ({ kind: 'address', id: addressOf(request) });

export function accountRoutes(archive: Archive, kit: Kit, wordServiceUrl?: string): Router {
  const { tokens, counters, logger } = kit;
  const words = wordServiceUrl ? connectNeighbour(wordServiceUrl, tokens) : null;
  const accounts = createAccounts(archive, tokens, counters);
  const browsers = createKnownBrowsers(kit.derive);
  const limitAddress = kit.rateLimit('accounts', requestsPerMinute);
  const limitOwner = createThrottle(counters, 'requests', requestsPerMinute, 60_000);

  /** A session or a known browser has an allowance apart from its address's, which others can use up. */
  async function admit(response: Response, ownKey?: string): Promise<void> {
    if (ownKey !== undefined) return kit.rateLimited ? limitOwner.take(ownKey) : undefined;
    await new Promise<void>((resolve, reject) => {
      void limitAddress(response.req, response, (error?: unknown) =>
        error instanceof Error ? reject(error) : resolve(),
      );
    });
  }

  /** The token may have ended. */
  async function admitAccount(response: Response): Promise<Identity> {
    const identity = accountOnly(await readIdentity(response.req, tokens), tokens);
    await admit(response, tokens.hasEnded(identity) ? undefined : identity.sessionId);
    return identity;
  }

  function sourceOf(request: Request, account: Account): Source {
    const mark = browsers.markOf(request, account);
    return mark ? { kind: 'browser', id: mark } : strangerOf(request);
  }

  async function welcome(response: Response, status: number, session: Session): Promise<void> {
    const identity = await tokens.read(session.token);
    if (identity) browsers.remember(response, identity);
    response.status(status).json(session);
  }

  return Router()
    .use(['/accounts', '/sessions'], jsonBody())
    .post('/accounts', limitAddress, async (request, response) => {
      const hasToken = request.headers.authorization !== undefined;
      const caller = hasToken ? await readIdentity(request, tokens) : null;
      const credentials = parse(newAccountSchema, request.body);
      await welcome(response, 201, await accounts.signUp(credentials, caller, strangerOf(request)));
    })
    .post('/sessions', async (request, response) => {
      const { name, password } = parse(credentialsSchema, request.body);
      const account = await accounts.find(name);
      const from = account ? sourceOf(request, account) : strangerOf(request);
      await admit(response, from.kind === 'browser' ? from.id : undefined);
      await welcome(response, 201, await accounts.signIn(account, password, from));
    })
    .delete('/sessions/current', async (_request, response) => {
      const identity = await admitAccount(response);
      // It may have signed in longer ago than its cookie lasts.
      if (!tokens.hasEnded(identity)) browsers.remember(response, identity);
      await accounts.signOut(identity);
      response.status(204).end();
    })
    .put('/accounts/me/password', async (request, response) => {
      const identity = await admitAccount(response);
      const change = parse(passwordChangeSchema, request.body);
      // Only a repeat counts against it, and by then the browser's mark has ended.
      const from = strangerOf(request);
      await welcome(response, 200, await accounts.changePassword(identity, change, from));
    })
    .post('/accounts/me/guests', async (request, response) => {
      const identity = await admitAccount(response);
      await accounts.takeOver(identity, parse(takeoverSchema, request.body).token);
      response.status(204).end();
    })
    .get('/accounts/me/data', async (request, response) => {
      const { player, sessionId } = await requireAccount(request, tokens);
      await admit(response, sessionId);
      const profile = await readProfile(archive.database, player.id);
      const lists = await words?.json<Dictionary[]>('GET', `/players/${player.id}/dictionaries`);
      await sendDownload(response, 'reverse-hangman.json', myData(archive, profile, lists), logger);
    })
    .delete('/accounts/me', async (request, response) => {
      const identity = await admitAccount(response);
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
