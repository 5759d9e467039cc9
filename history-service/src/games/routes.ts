import { createHash } from 'node:crypto';
import { requireAdmitted } from '@reverse-hangman/shared/node/door';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { historyApi } from '@reverse-hangman/shared/routes/history';
import { Router } from 'express';
import { sendDownload, sendText } from '../export/download';
import { exportText } from '../export/export';
import type { Archive } from './archive';
import { gameText, listGames, readGame } from './queries';
import { selectionFor } from './selection';
import { inTurn } from './turns';

export function historyRoutes(archive: Archive, kit: Kit): Router {
  const routes = routerFor(historyApi, kit, {
    'GET /history': async (call) =>
      listGames(archive, await selectionFor(archive, call), call.query),
    'GET /history/export': async (call) => {
      const { query, response } = call;
      const text = exportText(archive.reader, await selectionFor(archive, call), query);
      await sendDownload(response, `${query.rows}.${query.format}`, text, kit.logger);
    },
    'GET /history/:id': async ({ id, findCaller, request, response }) => {
      const caller = await findCaller();
      const game = await readGame(archive, id, caller?.id);
      // A challenge's board has been refused by now, but to its player and its maker.
      requireAdmitted(
        kit.site,
        'readers',
        caller,
        (guestId) => game.replay.playerIds.includes(guestId) || Boolean(game.head.challenge),
      );
      const hash = createHash('sha1')
        .update(JSON.stringify([game.head, game.hidesClues]))
        .update(game.replay.packed);
      response.set('ETag', `W/"${hash.digest('base64url')}"`);
      if (request.fresh) response.status(304).end();
      else await sendText(response.type('json'), gameText(game), kit.logger);
    },
  });
  return Router().use('/history', inTurn).use(routes);
}
