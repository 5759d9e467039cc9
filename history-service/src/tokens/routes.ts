import { limits } from '@reverse-hangman/shared/limits';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { tokensApi } from '@reverse-hangman/shared/routes/tokens';
import type { Router } from 'express';
import type { Archive } from '../games/archive';
import { createPersonalTokens } from './personal-tokens';

export function tokenRoutes(archive: Archive, kit: Kit): Router {
  const personal = createPersonalTokens(archive, kit.tokens);
  // Every service remembers an ended token for a year.
  const making = createThrottle(kit.counters, 'new tokens', limits.tokensPerDay, 86_400_000);

  return routerFor(tokensApi, kit, {
    async 'POST /tokens'({ identity, body, key, response }) {
      if (kit.rateLimited) await making.take(identity.player.id);
      response.set('Cache-Control', 'no-store');
      return personal.issue(identity, body, key);
    },
    'GET /tokens': ({ caller, query }) =>
      pageByOffset(query, async ({ skip, take }) =>
        (await personal.list(caller.id)).slice(skip, skip + take),
      ),
    'DELETE /tokens/:id': ({ caller, id }) => personal.end(caller.id, id),
  });
}
