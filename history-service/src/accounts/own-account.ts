import { dayMs } from '@reverse-hangman/shared/games/daily';
import { badToken } from '@reverse-hangman/shared/node/callers';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { ownAccountApi } from '@reverse-hangman/shared/routes/own-account';
import type { Router } from 'express';
import { isAdmin } from '../admin/router';
import type { Archive } from '../games/archive';
import { isLinkTo } from '../oidc/links';
import { mustSignInAgain } from './ownership';
import { waysInOf } from './ways-in';

export const ownAccountRoutes = ({ database, now }: Archive, kit: Kit, issuer?: URL): Router =>
  routerFor(ownAccountApi, kit, {
    'GET /accounts/me': async ({ caller, identity }) => {
      const account = await database.account.findUnique({ where: { id: caller.id } });
      if (!account) throw badToken();
      const waysIn = waysInOf(account);
      const isNew = now() - account.createdAt.getTime() < 7 * dayMs;
      return {
        admin: isAdmin(account),
        waysIn: isLinkTo(issuer, waysIn.provider) ? waysIn : { ...waysIn, provider: null },
        suggestRecoveryCodes: isNew && waysIn.password && !waysIn.recoveryCodes,
        mustSignInAgain: mustSignInAgain(account, identity, now()),
      };
    },
  });
