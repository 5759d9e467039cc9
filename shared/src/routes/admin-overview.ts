// Each service's part of the overview is a request of its own, so that none waits for another.
import { backupRunsSchema } from '../contracts/backups';
import { liveStatusSchema, overviewSchema, wordsStatusSchema } from '../contracts/overview';
import { forAdmins } from './admin';
import type { Contracts, Routes } from './route';

export const overviewApi = {
  'GET /admin/overview': {
    id: 'getOverview',
    summary: 'See how the site is doing',
    description:
      'Accounts and games are counted in the background. On a large site, the answer has the last count.',
    ...forAdmins,
    answers: { 200: ['What the history knows.', overviewSchema] },
  },
  'GET /admin/overview/games': {
    id: 'getLiveStatus',
    summary: 'See how the live games are doing',
    ...forAdmins,
    answers: { 200: ['What game-service knows.', liveStatusSchema] },
  },
  'GET /admin/overview/words': {
    id: 'getWordsStatus',
    summary: 'See how the dictionaries are doing',
    ...forAdmins,
    answers: { 200: ['What word-service knows.', wordsStatusSchema] },
  },
  'GET /admin/overview/backups': {
    id: 'getBackupRuns',
    summary: 'See how the scheduled backups are doing',
    ...forAdmins,
    answers: { 200: ['The last that worked, and the last that failed.', backupRunsSchema] },
  },
} satisfies Routes;

export const liveStatusInternalApi = {
  'GET /status/games': { answers: { 200: ['For the admin page.', liveStatusSchema] } },
} satisfies Contracts;

export const wordsStatusInternalApi = {
  'GET /status/words': { answers: { 200: ['For the admin page.', wordsStatusSchema] } },
} satisfies Contracts;
