import type { Player } from '@reverse-hangman/shared/contracts/player';
import { addressOf } from '@reverse-hangman/shared/node/callers';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import type { Identity } from '@reverse-hangman/shared/node/tokens';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { tournamentsApi } from '@reverse-hangman/shared/routes/tournaments';
import type { Request, Router } from 'express';
import { presentIdOf } from '../live/feed';
import type { Scene } from './journal';
import { standingOf } from './present';
import { tableOf } from './table';
import type { Tournaments } from './tournaments';

interface Call {
  code: string;
  caller: Player | null;
  identity: Identity | null;
  request: Request;
}

export function tournamentRoutes(
  { make, actions, presenter, lists }: Tournaments,
  kit: Kit,
): Router {
  const find = ({ code, caller, request }: Call): Promise<Scene> =>
    actions.find(code, caller, addressOf(request));
  const visit = async (call: Call): Promise<Scene> =>
    actions.visit(await find(call), presentIdOf(call.identity));

  return routerFor(tournamentsApi, kit, {
    'POST /tournaments': async ({ caller, body, key, request }) =>
      presenter.show(await make(caller, body, { key, address: addressOf(request) }), caller),

    'GET /tournaments'({ caller, query }) {
      if (!query.mine) return lists.open(caller, query);
      if (caller) return lists.of(caller, query);
      throw new ProblemError('unauthenticated', 'To list your own tournaments, send your token.');
    },

    'GET /tournaments/:code': async (call) => presenter.show(await visit(call), call.caller),

    async 'GET /tournaments/:code/results'(call) {
      const scene = await visit(call);
      const table = tableOf(scene.arena);
      const page = await pageByOffset(call.query, ({ skip, take }) =>
        table.slice(skip, skip + take),
      );
      return { ...page, items: page.items.map((placed) => standingOf(scene, placed)) };
    },

    'POST /tournaments/:code/players': async (call) =>
      presenter.show(await actions.join(await find(call), call.caller), call.caller),

    'DELETE /tournaments/:code/players': async (call) =>
      actions.pause(await find(call), call.caller),

    'DELETE /tournaments/:code': async (call) => actions.remove(await find(call), call.caller),
  });
}
