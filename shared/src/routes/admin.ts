import { loggedActSchema } from '../contracts/admin';
import { pageQuerySchema } from '../contracts/page';
import { limits } from '../limits';
import { pageOf, type Errors, type Routes } from './route';

/** For a route with `errors` of its own, which must include these. */
export const adminErrors = { forbidden: "The token is not an admin's." } satisfies Errors;

/** The terms of every route under `/admin`. */
export const forAdmins = { token: 'account', scope: 'session', errors: adminErrors } as const;

export const adminApi = {
  'GET /admin/log': {
    id: 'listAdminActs',
    summary: 'Read what admins have done',
    description: `It has the account commands' acts too, and keeps each for ${limits.adminLogDays} days.`,
    ...forAdmins,
    query: pageQuerySchema,
    answers: { 200: ['The newest first.', pageOf(loggedActSchema)] },
  },
} satisfies Routes;
