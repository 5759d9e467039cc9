import { readFile } from 'node:fs/promises';
import { openToAll } from '@reverse-hangman/shared/node/open-to-all';
import type { ApiDocument } from '@reverse-hangman/shared/openapi/format';
import { Router } from 'express';

/** The build puts it beside the bundled code. */
const builtDocument = new URL('openapi.json', import.meta.url);

export const openApiRoutes = (): Router =>
  Router()
    .use('/openapi.json', openToAll)
    .get('/openapi.json', async (request, response) => {
      const document = JSON.parse(await readFile(builtDocument, 'utf8')) as ApiDocument;
      response.json({ ...document, servers: [{ url: request.baseUrl }] });
    });
