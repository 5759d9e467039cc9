import { createHash } from 'node:crypto';
import { exportQuerySchema } from '@reverse-hangman/shared/contracts/export';
import { gameRecordSchema, historyQuerySchema } from '@reverse-hangman/shared/contracts/history';
import { callerOf } from '@reverse-hangman/shared/node/callers';
import { jsonBody, parseKnown } from '@reverse-hangman/shared/node/input';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { hiddenListId } from '@reverse-hangman/shared/word-lists';
import { Router } from 'express';
import { Counter } from 'prom-client';
import * as z from 'zod';
import { exportText } from '../export/export';
import { sendDownload, sendText } from '../export/download';
import type { Archive } from './archive';
import { parseFilters } from './filters';
import { storeGames } from './intake';
import { dictionaryOf, gameText, listGames, readGame } from './queries';
import { readReplay } from './replay';
import { inTurn, turnFor } from './turns';

/** Room for the longest game there has been: a race of 40,000 moves. */
const maxDeliveryBytes = 4 * 1024 * 1024;
const deliverySchema = z.compile(z.array(gameRecordSchema).max(50));

const exportsPerMinute = 10;

export const historyRoutes = (archive: Archive, { tokens, rateLimit, logger }: Kit): Router =>
  Router()
    .use('/history', inTurn)
    .get('/history', async (request, response) => {
      const query = parseFilters(historyQuerySchema, request);
      response.json(await listGames(archive, query, (await callerOf(request, tokens))?.id));
    })
    .get('/history/export', rateLimit('exports', exportsPerMinute), async (request, response) => {
      const query = parseFilters(exportQuerySchema, request);
      const text = exportText(archive.database, query, (await callerOf(request, tokens))?.id);
      await sendDownload(response, `${query.rows}.${query.format}`, text, logger);
    })
    .get('/history/:id', async (request, response) => {
      const caller = await callerOf(request, tokens);
      const game = await readGame(archive, request.params.id, caller?.id);
      const hash = createHash('sha1').update(JSON.stringify(game.head)).update(game.replay);
      response.set('ETag', `W/"${hash.digest('base64url')}"`);
      if (request.fresh) response.status(304).end();
      else await sendText(response.type('json'), gameText(game), logger);
    });

export function internalGameRoutes(archive: Archive, { metrics }: Kit): Router {
  const taken = new Counter({
    name: 'rh_history_games_stored_total',
    help: 'Finished games taken into the history.',
    registers: [metrics],
  });
  const duplicates = new Counter({
    name: 'rh_history_games_duplicate_total',
    help: 'Finished games that were delivered again, and ignored.',
    registers: [metrics],
  });

  return (
    Router()
      // The body is one record or an array of them, which is stored whole or not at all.
      .post('/games', jsonBody(maxDeliveryBytes), async (request, response) => {
        const records = parseKnown(deliverySchema, [request.body].flat());
        const stored = await storeGames(archive, records);
        taken.inc(stored);
        duplicates.inc(records.length - stored);
        response.status(stored > 0 ? 201 : 200).json({ stored });
      })
      // The coach needs no moves, but an upload's id, which the public settings hide.
      .get('/history/:id', async (request, response) => {
        const { head, replay } = await readGame(archive, request.params.id, undefined);
        if (head.settings.dictionary === hiddenListId)
          head.settings.dictionary = await dictionaryOf(archive, head.id);
        const { moves, view } = await readReplay(replay);
        while (!(await moves.next()).done) await turnFor(request);
        response.json({ ...head, view: view() });
      })
  );
}
