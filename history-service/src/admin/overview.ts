import { readBackupRuns } from '@reverse-hangman/shared/node/backup-runs';
import type { Home } from '@reverse-hangman/shared/node/notes';
import {
  overviewApi,
  type liveStatusInternalApi,
  type wordsStatusInternalApi,
} from '@reverse-hangman/shared/routes/admin-overview';
import type { Router } from 'express';
import { countOpenReports } from '../reports/complaints';
import { keepCensus } from './census';
import { adminRouterFor, type Desk } from './desk';

export function overviewRoutes(desk: Desk, home: Home): Router {
  const readCensus = keepCensus(desk.archive, desk.kit.logger);
  const games = desk.games<typeof liveStatusInternalApi>();
  const words = desk.words<typeof wordsStatusInternalApi>();

  return adminRouterFor(overviewApi, desk, {
    'GET /admin/overview': async () => ({
      ...(await readCensus()),
      openReports: await countOpenReports(desk.archive.database),
    }),
    'GET /admin/overview/backups': () => readBackupRuns(home),
    'GET /admin/overview/games': () => games('GET /status/games'),
    'GET /admin/overview/words': () => words('GET /status/words'),
  });
}
