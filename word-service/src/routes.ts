import { addressOf, callerOf, requireCaller } from '@reverse-hangman/shared/node/callers';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { wordsApi, wordsInternalApi } from '@reverse-hangman/shared/routes/words';
import type { Router } from 'express';
import type { Asker } from './asker';
import type { Catalogue } from './catalogue';
import type { Check } from './check';
import { openOwnList } from './lists/own-list';
import { listRoutes } from './lists/routes';
import type { Uploads } from './lists/uploads';

export const publicRoutes = (
  catalogue: Catalogue,
  check: Check,
  uploads: Uploads,
  kit: Kit,
): Router =>
  routerFor(wordsApi, kit, {
    'POST /words/check': async ({ body: { dictionary, ...query }, request }) => {
      // It needs no token, so one that has ended counts as none.
      const player = query.listOnly ? null : await callerOf(request, kit.tokens).catch(() => null);
      const asker: Asker = { purpose: 'public', player: player?.id, address: addressOf(request) };
      return check(await catalogue.open(dictionary), { ...query, asker });
    },
    'GET /dictionaries': async ({ query, findCaller, request }) => {
      const caller = await (query.mine ? requireCaller(request, kit.tokens) : findCaller());
      const all = await (caller && query.mine ? uploads.ownedBy(caller.id) : catalogue.list());
      return pageByOffset(query, ({ skip, take }) => all.slice(skip, skip + take));
    },
    'GET /dictionaries/:id': async ({ id }) => (await catalogue.open(id)).about,
  }).use(listRoutes(catalogue, uploads, kit));

export const internalRoutes = (
  catalogue: Catalogue,
  check: Check,
  uploads: Uploads,
  kit: Kit,
): Router =>
  routerFor(wordsInternalApi, kit, {
    'GET /dictionaries/:id': async ({ id }) => (await catalogue.open(id)).about,
    'POST /words/check': async ({ body: { dictionary, revealed, player, address, ...query } }) => {
      const asker: Asker = { purpose: revealed ? 'revealed' : 'secret', player, address };
      return check(await catalogue.open(dictionary), { ...query, asker });
    },
    'POST /dictionaries/:id/listed': async ({ id, body }) => {
      const dictionary = await catalogue.open(id);
      const query = { listOnly: true, asker: { purpose: 'secret' } } as const;
      return Promise.all(body.words.map((word) => check(dictionary, { ...query, word })));
    },
    'GET /players/:id/dictionaries': ({ id }) => uploads.ownedBy(id),
    'GET /dictionaries/:id/entries': async ({ id, query }) =>
      (await openOwnList(catalogue, id)).entries({ ...query, limit: 5000 }),
    'GET /dictionaries/:id/lexicon': async ({ id }) => (await catalogue.open(id)).lexicon(),
    'GET /dictionaries/:id/forms': async ({ id }) =>
      (await catalogue.open(id)).forms?.() ?? Buffer.alloc(0),
    'GET /dictionaries/:id/categories/:category': async ({ id, category }) => {
      const entries = await (await catalogue.open(id)).category?.(category);
      if (!entries) throw new ProblemError('not-found', 'The dictionary has no such category.');
      return entries;
    },
  });
