import { idSchema } from '@reverse-hangman/shared/contracts/basics';
import { dictionariesQuerySchema, wordQuerySchema } from '@reverse-hangman/shared/contracts/words';
import { callerOf, requireCaller } from '@reverse-hangman/shared/node/callers';
import { jsonBody, parse } from '@reverse-hangman/shared/node/input';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { Router } from 'express';
import type { Catalogue } from './catalogue';
import { checkWord } from './check';
import type { LanguageFacts } from './language-facts';
import { listRoutes } from './lists/routes';
import type { Uploads } from './lists/uploads';

/** game-service has these too, so that it shares no rate limit with anybody. */
const lookUpRoutes = (catalogue: Catalogue, facts: LanguageFacts): Router =>
  Router()
    .post('/words/check', jsonBody(), async (request, response) => {
      const query = parse(wordQuerySchema, request.body);
      response.json(await checkWord(await catalogue.open(query.dictionary), query, facts));
    })
    .get('/dictionaries/:id', async (request, response) => {
      response.json((await catalogue.open(parse(idSchema, request.params.id, 'id'))).about);
    });

export const publicRoutes = (
  catalogue: Catalogue,
  facts: LanguageFacts,
  uploads: Uploads,
  kit: Kit,
): Router =>
  Router()
    .use(lookUpRoutes(catalogue, facts))
    .get('/dictionaries', async (request, response) => {
      const query = parse(dictionariesQuerySchema, request.query);
      const caller = await (query.mine ? requireCaller : callerOf)(request, kit.tokens);
      const all = await (caller && query.mine ? uploads.ownedBy(caller.id) : catalogue.list());
      response.json(await pageByOffset(query, ({ skip, take }) => all.slice(skip, skip + take)));
    })
    .use(listRoutes(catalogue, uploads, kit));

export const internalRoutes = (catalogue: Catalogue, facts: LanguageFacts): Router =>
  Router()
    .use(lookUpRoutes(catalogue, facts))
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
