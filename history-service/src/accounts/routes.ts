import { clientOf } from '@reverse-hangman/shared/client/api';
import { connectNeighbour } from '@reverse-hangman/shared/node/neighbour';
import { jsonBody } from '@reverse-hangman/shared/node/input';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { accountsApi } from '@reverse-hangman/shared/routes/accounts';
import type { exportsInternalApi } from '@reverse-hangman/shared/routes/game-internal';
import { actsOn } from '../admin/acts';
import { Router } from 'express';
import { sendDownload } from '../export/download';
import type { Archive } from '../games/archive';
import { readPreferences } from '../preferences/preferences';
import { readProfile, soloChangesOf } from '../ratings/queries';
import { complaintsOf } from '../reports/complaints';
import type { Settings } from '../settings';
import { createPersonalTokens } from '../tokens/personal-tokens';
import { createAccounts } from './accounts';
import { createDoor, strangerOf } from './door';
import { challengesOf } from './my-challenges';
import { myData } from './my-data';
import { listsOf } from './my-lists';
import { createOwnership, requireFreshSignIn } from './ownership';
import { waysInOf } from './ways-in';

export function accountRoutes(
  archive: Archive,
  kit: Kit,
  neighbours: Pick<Settings, 'WORD_SERVICE_URL' | 'GAME_SERVICE_URL'>,
): Router {
  const { tokens, logger } = kit;
  const [words, games] = [neighbours.WORD_SERVICE_URL, neighbours.GAME_SERVICE_URL].map((url) =>
    url ? connectNeighbour(url, tokens) : undefined,
  );
  const features = games && clientOf<typeof exportsInternalApi>(games);
  const personalTokens = createPersonalTokens(archive, tokens);
  const accounts = createAccounts(archive, kit);
  const { admitAccount, admitClaim, welcome, browsers } = createDoor(kit);
  const { accountOf } = createOwnership(archive, kit);

  const routes = routerFor(accountsApi, kit, {
    'POST /accounts': async ({ identity, body, request, response }) =>
      welcome(response, await accounts.signUp(body, identity, strangerOf(request))),
    'POST /sessions': async ({ body, response }) => {
      const account = await accounts.find(body.name);
      const from = await admitClaim(response, account);
      return welcome(response, await accounts.signIn(account, body, from));
    },
    'DELETE /sessions/current': async ({ identity, response }) => {
      await admitAccount({ identity, response });
      // It may have signed in longer ago than its cookie lasts.
      if (!tokens.hasEnded(identity)) browsers.remember(response, identity);
      await accounts.signOut(identity);
    },
    'PUT /accounts/me/password': [
      admitAccount,
      // Only a repeat counts against the address, and by then the browser's mark has ended.
      async ({ identity, body, request, response }) =>
        welcome(response, await accounts.changePassword(identity, body, strangerOf(request))),
    ],
    'POST /accounts/me/guests': [
      admitAccount,
      ({ identity, body }) => accounts.takeOver(identity, body.token),
    ],
    'GET /accounts/me/data': async ({ caller, identity, response }) => {
      await admitAccount({ identity, response });
      const account = await accountOf(identity);
      requireFreshSignIn(account, identity, archive.now());
      const fields = {
        account: await readProfile(archive.database, caller.id),
        waysIn: waysInOf(account),
        settings: await readPreferences(archive.database, caller.id),
        tokens: await personalTokens.list(caller.id),
        adminActs: await actsOn(archive.database, caller.id),
        reports: await complaintsOf(archive.database, caller.id),
        soloRatingChanges: await soloChangesOf(archive.database, caller.id),
        ...(await features?.('GET /players/:id/data', { id: caller.id })),
      };
      const text = myData(archive, fields, {
        lists: words && (await listsOf(words, caller.id)),
        challenges: games && (await challengesOf(games, caller.id)),
      });
      await sendDownload(response, 'reverse-hangman.json', text, logger);
    },
    'DELETE /accounts/me': [
      admitAccount,
      ({ identity, body }) => accounts.remove(identity, body.password),
    ],
  });
  return Router().use(['/accounts', '/sessions'], jsonBody()).use(routes);
}
