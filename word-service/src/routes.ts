import { pageQuerySchema } from '@reverse-hangman/shared/contracts/page';
import { wordQuerySchema } from '@reverse-hangman/shared/contracts/words';
import { jsonBody, parse } from '@reverse-hangman/shared/node/input';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import { Router } from 'express';
import type { Catalogue } from './catalogue';
import { checkWord } from './check';
import type { LanguageFacts } from './language-facts';

const checkRoute = (catalogue: Catalogue, facts: LanguageFacts): Router =>
  Router().post('/words/check', jsonBody(), async (request, response) => {
    const query = parse(wordQuerySchema, request.body);
    response.json(await checkWord(await catalogue.open(query.dictionary), query, facts));
  });

export const publicRoutes = (catalogue: Catalogue, facts: LanguageFacts): Router =>
  Router()
    .use(checkRoute(catalogue, facts))
    .get('/dictionaries', async (request, response) => {
      const page = await pageByOffset(
        parse(pageQuerySchema, request.query),
        async ({ skip, take }) => (await catalogue.list()).slice(skip, skip + take),
      );
      response.json(page);
    });

/** game-service checks words here too, so that it shares no rate limit with anybody. */
export const internalRoutes = (catalogue: Catalogue, facts: LanguageFacts): Router =>
  Router()
    .use(checkRoute(catalogue, facts))
    .get('/dictionaries/:id', async (request, response) => {
      response.json((await catalogue.open(request.params.id)).about);
    })
    .get('/dictionaries/:id/lexicon', async (request, response) => {
      const lexicon = await (await catalogue.open(request.params.id)).lexicon();
      response.type('text/plain').end(lexicon);
    });
