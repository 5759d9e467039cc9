// What makes the site the host's own: its name, its pages and its notice.
import { mkdir } from 'node:fs/promises';
import { pagesFolder } from '@reverse-hangman/shared/node/host-pages';
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { noticeInternalApi, siteApi } from '@reverse-hangman/shared/routes/site';
import type { Router } from 'express';
import type { Documents } from '../store/collections';
import { keepNotice } from './notice';
import { keepPages } from './pages';

interface HostSite {
  routes: Router;
  internalRoutes: Router;
  jobs: Job[];
}

const refreshMs = 2000;

export async function startSite(
  documents: Documents,
  dataDir: string,
  kit: Kit,
): Promise<HostSite> {
  const { name, signUp, guests, publicData } = kit.site;
  const pages = keepPages(dataDir, kit.logger);
  const board = keepNotice(documents, Date.now);
  // The first answer after a restart must be whole. The jobs log whatever keeps failing.
  await Promise.allSettled([
    mkdir(pagesFolder(dataDir), { mode: 0o700 }),
    pages.refresh(),
    board.refresh(),
  ]);

  return {
    routes: routerFor(siteApi, kit, {
      'GET /site': () => ({
        name,
        signUp,
        guests,
        publicData,
        pages: pages.links(),
        notice: board.current(),
      }),
      'GET /site/pages/:name'(call) {
        const page = pages.find(call.name, call.query.language);
        if (!page) throw new ProblemError('not-found', 'There is no such page.');
        return page;
      },
    }),
    internalRoutes: routerFor(noticeInternalApi, kit, {
      'PUT /site/notice': ({ body }) => board.post(body),
      'DELETE /site/notice': async () => ({ withdrawn: await board.withdraw() }),
    }),
    jobs: [
      startJob("Reading the host's pages", refreshMs, kit.logger, pages.refresh),
      startJob("Fetching the site's notice", refreshMs, kit.logger, board.refresh),
    ],
  };
}
