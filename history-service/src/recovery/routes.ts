import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { recoveryApi } from '@reverse-hangman/shared/routes/ways-in';
import type { Router } from 'express';
import { createDoor } from '../accounts/door';
import { nameKey } from '../accounts/names';
import type { Archive } from '../games/archive';
import { createRecoveries } from './recovery';

export function recoveryRoutes(archive: Archive, kit: Kit): Router {
  const recoveries = createRecoveries(archive, kit);
  const { admitAccount, admitClaim, welcome } = createDoor(kit);

  return routerFor(recoveryApi, kit, {
    'POST /accounts/me/recovery-codes': [
      admitAccount,
      async ({ identity, body }) => ({
        codes: await recoveries.makeCodes(identity, body.password),
      }),
    ],
    'POST /sessions/recovery': async ({ body, response }) => {
      const where = { nameKey: nameKey(body.name) };
      const account = await archive.database.account.findUnique({ where });
      const from = await admitClaim(response, account);
      return welcome(response, await recoveries.recover(account, body, from));
    },
  });
}
