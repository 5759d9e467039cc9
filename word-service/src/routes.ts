import { idSchema } from '@reverse-hangman/shared/contracts/basics';
import {
  dictionariesQuerySchema,
  gameWordQuerySchema,
  typedTextSchema,
  wordQuerySchema,
} from '@reverse-hangman/shared/contracts/words';
import { addressOf, callerOf, requireCaller } from '@reverse-hangman/shared/node/callers';
import { jsonBody, parse } from '@reverse-hangman/shared/node/input';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { Router } from 'express';
import * as z from 'zod';
import type { Asker } from './asker';
import type { Catalogue } from './catalogue';
import type { Check } from './check';
import { listRoutes } from './lists/routes';
import type { Uploads } from './lists/uploads';

/** game-service has this too, so that it shares no rate limit with anybody. */
const aboutRoute = (catalogue: Catalogue): Router =>
  Router().get('/dictionaries/:id', async (request, response) => {
    response.json((await catalogue.open(parse(idSchema, request.params.id, 'id'))).about);
  });

const batchSchema = z.object({ words: z.array(typedTextSchema).max(100) });

export const publicRoutes = (
  catalogue: Catalogue,
  check: Check,
  uploads: Uploads,
  kit: Kit,
): Router =>
  Router()
    .use(aboutRoute(catalogue))
    .post('/words/check', jsonBody(), async (request, response) => {
      const { dictionary, ...query } = parse(wordQuerySchema, request.body);
      // It needs no token, so one that has ended counts as none.
      const player = query.listOnly ? null : await callerOf(request, kit.tokens).catch(() => null);
      const asker: Asker = { purpose: 'public', player: player?.id, address: addressOf(request) };
      response.json(await check(await catalogue.open(dictionary), { ...query, asker }));
    })
    .get('/dictionaries', async (request, response) => {
      const query = parse(dictionariesQuerySchema, request.query);
      const caller = await (query.mine ? requireCaller : callerOf)(request, kit.tokens);
      const all = await (caller && query.mine ? uploads.ownedBy(caller.id) : catalogue.list());
      response.json(await pageByOffset(query, ({ skip, take }) => all.slice(skip, skip + take)));
    })
    .use(listRoutes(catalogue, uploads, kit));

export const internalRoutes = (catalogue: Catalogue, check: Check, uploads: Uploads): Router =>
  Router()
    .use(aboutRoute(catalogue))
    .post('/words/check', jsonBody(), async (request, response) => {
      const { dictionary, revealed, player, address, ...query } = parse(
        gameWordQuerySchema,
        request.body,
      );
      const asker: Asker = { purpose: revealed ? 'revealed' : 'secret', player, address };
      response.json(await check(await catalogue.open(dictionary), { ...query, asker }));
    })
    .post('/dictionaries/:id/listed', jsonBody(), async (request, response) => {
      const { words } = parse(batchSchema, request.body);
      const dictionary = await catalogue.open(parse(idSchema, request.params.id, 'id'));
      const query = { listOnly: true, asker: { purpose: 'secret' } } as const;
      response.json(await Promise.all(words.map((word) => check(dictionary, { ...query, word }))));
    })
    .get('/players/:id/dictionaries', async (request, response) => {
      response.json(await uploads.ownedBy(request.params.id));
    })
    .get('/dictionaries/:id/lexicon', async (request, response) => {
      const lexicon = await (await catalogue.open(request.params.id)).lexicon();
      response.type('text/plain').end(lexicon);
    })
    .get('/dictionaries/:id/categories/:category', async (request, response) => {
      const dictionary = await catalogue.open(request.params.id);
      const entries = await dictionary.category?.(request.params.category);
      if (!entries) throw new ProblemError('not-found', 'The dictionary has no such category.');
      response.type('text/plain').end(entries);
    });
