import { finished } from 'node:stream/promises';
import { addressOf, badToken } from '@reverse-hangman/shared/node/callers';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import type { Identity } from '@reverse-hangman/shared/node/tokens';
import { entriesApi } from '@reverse-hangman/shared/routes/list-entries';
import { listsApi } from '@reverse-hangman/shared/routes/words';
import type { ErrorRequestHandler, Request, Router } from 'express';
import { allWords } from '../all-words';
import type { Catalogue } from '../catalogue';
import { openOwnList } from './own-list';
import type { Uploader, Uploads } from './uploads';

/** By address, since guests are free to make. It leaves room for a class of thirty. */
const uploadsPerHour = 120;

/**
 * Node goes on draining a refused body where the connection stays open. Where it is to be closed,
 * the client would be cut off while sending and never see the refusal, so that has to wait.
 */
const refuseAudibly: ErrorRequestHandler = async (error, request, response, next) => {
  if (!response.shouldKeepAlive) await finished(request.resume()).catch(() => null);
  next(error);
};

export function listRoutes(catalogue: Catalogue, uploads: Uploads, kit: Kit): Router {
  const throttle = createThrottle(
    kit.counters,
    'lists from this address',
    uploadsPerHour,
    3_600_000,
  );

  const uploaderOf = (identity: Identity, request: Request): Uploader => ({
    player: identity.player.id,
    address: addressOf(request),
    requireSession() {
      if (kit.tokens.hasEnded(identity)) throw badToken();
    },
  });

  return routerFor({ ...listsApi, ...entriesApi }, kit, {
    'POST /dictionaries/preview': ({ identity, file, query, request }) =>
      uploads.preview(uploaderOf(identity, request), file, query),
    'POST /dictionaries': async ({ identity, file, query, request }) => {
      // A file counts once for each megabyte that it begins.
      if (kit.rateLimited)
        await throttle.take(addressOf(request), Math.ceil(file.length / 2 ** 20));
      return uploads.add(uploaderOf(identity, request), file, query);
    },
    'GET /dictionaries/:id/words': allWords(catalogue, kit),
    'GET /dictionaries/:id/entries': async ({ id, query }) =>
      (await openOwnList(catalogue, id)).entries(query),
    'PATCH /dictionaries/:id/entries': async ({ id, identity, body, request }) => {
      const { about } = await catalogue.open(id);
      return uploads.edit(uploaderOf(identity, request), about.id, body, async (bytes) => {
        // The whole list is read again, so a big one counts as its megabytes do in a file.
        const megabytes = Math.floor(bytes / 2 ** 20);
        if (kit.rateLimited && megabytes > 0) await throttle.take(addressOf(request), megabytes);
      });
    },
    'DELETE /dictionaries/:id': async ({ id, caller }) => {
      await uploads.remove((await catalogue.open(id)).about.id, caller.id);
    },
  }).use(refuseAudibly);
}
