import { finished } from 'node:stream/promises';
import { addressOf, badToken } from '@reverse-hangman/shared/node/callers';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import type { Identity } from '@reverse-hangman/shared/node/tokens';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { listsApi } from '@reverse-hangman/shared/routes/words';
import type { ErrorRequestHandler, Request, Router } from 'express';
import type { Catalogue } from '../catalogue';
import { isOwnList } from './own-list';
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

  return routerFor(listsApi, kit, {
    'POST /dictionaries/preview': ({ identity, file, query, request }) =>
      uploads.preview(uploaderOf(identity, request), file, query),
    'POST /dictionaries': async ({ identity, file, query, request }) => {
      // A file counts once for each megabyte that it begins.
      if (kit.rateLimited)
        await throttle.take(addressOf(request), Math.ceil(file.length / 2 ** 20));
      return uploads.add(uploaderOf(identity, request), file, query);
    },
    'GET /dictionaries/:id/words': async ({ id }) => {
      const list = await catalogue.open(id);
      if (!isOwnList(list))
        throw new ProblemError('not-found', 'Only an own list hands out its words.');
      return list.words();
    },
    'DELETE /dictionaries/:id': async ({ id, caller }) => {
      await uploads.remove((await catalogue.open(id)).about.id, caller.id);
    },
  }).use(refuseAudibly);
}
