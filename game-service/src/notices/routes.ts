import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { noticesApi } from '@reverse-hangman/shared/routes/notices';
import type { Router } from 'express';
import type { Notices } from './notices';

export const noticeRoutes = (notices: Notices, kit: Kit): Router =>
  routerFor(noticesApi, kit, {
    'GET /notices': async ({ caller }) => ({ items: await notices.of(caller.id) }),
    'DELETE /notices/:id': ({ caller, id }) => notices.withdraw(caller.id, id),
  });
