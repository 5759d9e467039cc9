import { pageQuerySchema } from '@reverse-hangman/shared/contracts/page';
import { wordQuerySchema } from '@reverse-hangman/shared/contracts/words';
import { jsonBody, parse } from '@reverse-hangman/shared/node/input';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import { Router } from 'express';
import { checkWord } from './check';
import { describe, findDictionary, type OpenDictionary } from './dictionary';

const checkRoute = (dictionaries: OpenDictionary[]): Router =>
  Router().post('/words/check', jsonBody(), async (request, response) => {
    const query = parse(wordQuerySchema, request.body);
    response.json(await checkWord(findDictionary(dictionaries, query.dictionary), query));
  });

export const publicRoutes = (dictionaries: OpenDictionary[]): Router =>
  Router()
    .use(checkRoute(dictionaries))
    .get('/dictionaries', async (request, response) => {
      const page = await pageByOffset(parse(pageQuerySchema, request.query), ({ skip, take }) =>
        dictionaries.slice(skip, skip + take).map(describe),
      );
      response.json(page);
    });

/** game-service checks words here too, so that it shares no rate limit with anybody. */
export const internalRoutes = (dictionaries: OpenDictionary[]): Router =>
  Router()
    .use(checkRoute(dictionaries))
    .get('/dictionaries/:id', (request, response) => {
      response.json(describe(findDictionary(dictionaries, request.params.id)));
    })
    .get('/dictionaries/:id/lexicon', async (request, response) => {
      const lexicon = await findDictionary(dictionaries, request.params.id).lexicon();
      response.type('text/plain').end(lexicon);
    });
