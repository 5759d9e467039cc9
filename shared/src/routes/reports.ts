import * as z from 'zod';
import { pageQuerySchema } from '../contracts/page';
import { newReportSchema, reportSchema, settlementSchema } from '../contracts/report';
import { limits } from '../limits';
import { adminErrors, forAdmins } from './admin';
import { pageOf, type Contracts, type Routes } from './route';

export const reportsApi = {
  'POST /reports': {
    id: 'report',
    admits: 'players',
    limit: { name: 'reports', perMinute: 120 },
    summary: 'Report a name, a text or a missing word',
    description:
      'The server looks the text up itself. Nobody is told who reported it. Safe to repeat.',
    token: 'required',
    body: newReportSchema,
    example: { about: 'word', dictionary: 'en', word: 'rizz' },
    answers: { 204: ['The admins have it, or have settled it lately.'] },
    errors: {
      'not-found': 'There is no such player, text or dictionary.',
      'not-a-letter': "The word is not written in the dictionary's alphabet.",
      'wrong-phase': 'The dictionary has the word already.',
      'rate-limited': `You have made ${limits.reportsAnHour} reports in an hour, or ${limits.openReports} are waiting.`,
    },
  },
} satisfies Routes;

export const adminReportsApi = {
  'GET /admin/reports': {
    id: 'listReports',
    summary: 'List the open reports',
    ...forAdmins,
    query: pageQuerySchema,
    answers: { 200: ['The oldest first.', pageOf(reportSchema)] },
  },
  'POST /admin/reports/:id/settlement': {
    id: 'settleReport',
    summary: 'Settle a report',
    ...forAdmins,
    params: { id: z.coerce.number<number>().pipe(z.int32()).describe("The report's `id`.") },
    body: settlementSchema,
    example: { remedy: 'dismiss' },
    answers: { 200: ['How it is settled. If it was already, nothing is done.', settlementSchema] },
    errors: { ...adminErrors, 'not-found': 'There is no such report.' },
  },
} satisfies Routes;

/** What game-service answers under `/internal`. */
export const guestNamesInternalApi = {
  'GET /players/:id/name': {
    answers: { 200: ['As their latest game has it.', z.object({ name: z.string().nullable() })] },
  },
} satisfies Contracts;
