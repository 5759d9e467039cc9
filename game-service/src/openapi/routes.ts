import { readFile } from 'node:fs/promises';
import { openToAll } from '@reverse-hangman/shared/node/open-to-all';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { documentApi } from '@reverse-hangman/shared/routes/live';
import { Router } from 'express';

/** The build puts it beside the bundled code. */
const builtDocument = new URL('openapi.json', import.meta.url);

export const openApiRoutes = (kit: Kit): Router =>
  Router()
    .use('/openapi.json', openToAll)
    .use(
      routerFor(documentApi, kit, {
        'GET /openapi.json': async ({ request }) => ({
          ...(JSON.parse(await readFile(builtDocument, 'utf8')) as object),
          servers: [{ url: request.baseUrl }],
        }),
      }),
    );
