import { openToAll } from '@reverse-hangman/shared/node/open-to-all';
import type { ApiDocument } from '@reverse-hangman/shared/openapi/format';
import { Router } from 'express';

/** The document is loaded and built when it is first asked for, as most servers never are. */
export function openApiRoutes(): Router {
  let document: ApiDocument | undefined;

  return Router()
    .use('/openapi.json', openToAll)
    .get('/openapi.json', async (request, response) => {
      document ??= (await import('@reverse-hangman/shared/openapi/document')).describeApi();
      response.json({ ...document, servers: [{ url: request.baseUrl }] });
    });
}
