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
import { sendDownload } from '../export/download';
import type { Archive } from './archive';
import { parseFilters } from './filters';
import { storeGames } from './intake';
import { dictionaryOf, listGames, readGame } from './queries';

/** Room for the longest game there can be: hundreds of drawn throws, each with all before it. */
const maxDeliveryBytes = 16 * 1024 * 1024;
const deliverySchema = z.compile(z.array(gameRecordSchema).max(1000));

const exportsPerMinute = 10;

export const historyRoutes = (archive: Archive, { tokens, rateLimit, logger }: Kit): Router =>
  Router()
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
      response.json(await readGame(archive, request.params.id, caller?.id));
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
      // The coach needs an upload's id, which the public settings hide.
      .get('/history/:id', async (request, response) => {
        const game = await readGame(archive, request.params.id, undefined);
        if (game.settings.dictionary === hiddenListId)
          game.settings.dictionary = await dictionaryOf(archive, game.id);
        response.json(game);
      })
  );
}
