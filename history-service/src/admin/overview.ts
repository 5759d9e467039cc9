import { readBackupRuns } from '@reverse-hangman/shared/node/backup-runs';
import type { Home } from '@reverse-hangman/shared/node/notes';
import {
  overviewApi,
  type liveStatusInternalApi,
  type wordsStatusInternalApi,
} from '@reverse-hangman/shared/routes/admin-overview';
import type { Router } from 'express';
import { countOpenReports } from '../reports/complaints';
import type { CensusKeeper } from './census';
import type { AdminParts } from './parts';
import { adminRouterFor } from './router';

export function overviewRoutes(parts: AdminParts, home: Home, census: CensusKeeper): Router {
  const games = parts.games<typeof liveStatusInternalApi>();
  const words = parts.words<typeof wordsStatusInternalApi>();

  return adminRouterFor(overviewApi, parts, {
    'GET /admin/overview': async () => ({
      ...(await census.read()),
      openReports: await countOpenReports(parts.archive.database),
    }),
    'GET /admin/overview/backups': () => readBackupRuns(home),
    'GET /admin/overview/games': () => games('GET /status/games'),
    'GET /admin/overview/words': () => words('GET /status/words'),
  });
}
