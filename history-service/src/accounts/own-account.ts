import { badToken } from '@reverse-hangman/shared/node/callers';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { ownAccountApi } from '@reverse-hangman/shared/routes/own-account';
import type { Router } from 'express';
import { isAdmin } from '../admin/desk';
import type { Archive } from '../games/archive';

export const ownAccountRoutes = ({ database }: Archive, kit: Kit): Router =>
  routerFor(ownAccountApi, kit, {
    'GET /accounts/me': async ({ caller }) => {
      const account = await database.account.findUnique({ where: { id: caller.id } });
      if (!account) throw badToken();
      return { admin: isAdmin(account) };
    },
  });
