import { idSchema } from '@reverse-hangman/shared/contracts/basics';
import { listOptionsSchema } from '@reverse-hangman/shared/contracts/word-lists';
import {
  addressOf,
  badToken,
  requireCaller,
  requireIdentity,
} from '@reverse-hangman/shared/node/callers';
import { parse } from '@reverse-hangman/shared/node/input';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { Router, type Request } from 'express';
import type { Catalogue } from '../catalogue';
import { fileIn, refuseAudibly } from './file-body';
import { isOwnList } from './own-list';
import type { Uploader, Uploads } from './uploads';

// By address, since guests are free to make. Both leave room for a class of thirty.
const previewsPerMinute = 300;
const uploadsPerHour = 120;

export function listRoutes(catalogue: Catalogue, uploads: Uploads, kit: Kit): Router {
  const throttle = createThrottle(
    kit.counters,
    'lists from this address',
    uploadsPerHour,
    3_600_000,
  );

  /** A file counts once for each megabyte that it begins. */
  async function charge(address: string, file: Buffer): Promise<void> {
    if (kit.rateLimited) await throttle.take(address, Math.ceil(file.length / 2 ** 20));
  }

  async function uploaderOf(request: Request): Promise<Uploader> {
    const identity = await requireIdentity(request, kit.tokens);
    return {
      player: identity.player.id,
      address: addressOf(request),
      requireSession() {
        if (kit.tokens.hasEnded(identity)) throw badToken();
      },
    };
  }

  return Router()
    .post(
      '/dictionaries/preview',
      kit.rateLimit('previews', previewsPerMinute),
      async (request, response) => {
        const caller = await uploaderOf(request);
        const options = parse(listOptionsSchema, request.query);
        response.json(await uploads.preview(caller, await fileIn(request, response), options));
      },
    )
    .post('/dictionaries', async (request, response) => {
      const caller = await uploaderOf(request);
      const options = parse(listOptionsSchema, request.query);
      const file = await fileIn(request, response);
      await charge(caller.address, file);
      response.status(201).json(await uploads.add(caller, file, options));
    })
    .get('/dictionaries/:id/words', async (request, response) => {
      const list = await catalogue.open(parse(idSchema, request.params.id, 'id'));
      if (!isOwnList(list))
        throw new ProblemError('not-found', 'Only an own list hands out its words.');
      response.type('text/plain').end(await list.words());
    })
    .delete('/dictionaries/:id', async (request, response) => {
      const caller = await requireCaller(request, kit.tokens);
      const { about } = await catalogue.open(parse(idSchema, request.params.id, 'id'));
      await uploads.remove(about.id, caller.id);
      response.status(204).end();
    })
    .use(refuseAudibly);
}
