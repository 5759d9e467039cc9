import {
  accountSearchSchema,
  listedAccountSchema,
  newNameSchema,
  newPasswordSchema,
  shownAccountSchema,
} from '../contracts/admin';
import { idSchema } from '../contracts/basics';
import { limits } from '../limits';
import { adminErrors, forAdmins } from './admin';
import { pageOf, type Routes } from './route';

const ofAccount = {
  ...forAdmins,
  params: { id: idSchema.describe("The account's id.") },
  errors: { ...adminErrors, 'not-found': 'There is no such account.' },
} as const;

const change = {
  ...ofAccount,
  errors: {
    ...ofAccount.errors,
    forbidden: "The token is not an admin's, or the account is: only a command changes that.",
  },
  answers: { 200: ['The account as it is now. A repeat changes nothing.', listedAccountSchema] },
} as const;

export const adminAccountsApi = {
  'GET /admin/accounts': {
    id: 'searchAccounts',
    summary: 'Search the accounts',
    description:
      `One request looks through ${limits.namesSearchedAtOnce} names, so a page ` +
      'may be short or empty and still have a `next`.',
    ...forAdmins,
    query: accountSearchSchema,
    answers: { 200: ['By name, but that very name first.', pageOf(listedAccountSchema)] },
  },
  'GET /admin/accounts/:id': {
    id: 'getAccount',
    summary: 'Show an account',
    ...ofAccount,
    answers: { 200: ['What is known of it.', shownAccountSchema] },
  },
  'PUT /admin/accounts/:id/ban': {
    id: 'banAccount',
    summary: 'Ban an account',
    description: 'Its sessions and tokens end, it cannot sign in, and it leaves the leaderboards.',
    ...change,
  },
  'DELETE /admin/accounts/:id/ban': { id: 'unbanAccount', summary: 'Lift a ban', ...change },
  'PUT /admin/accounts/:id/bot': {
    id: 'markAsBot',
    summary: 'Mark an account as a bot, for good',
    description: 'Its sessions and tokens end. Its games leave the statistics in the background.',
    ...change,
  },
  'PUT /admin/accounts/:id/name': {
    id: 'renameAccount',
    summary: 'Rename an account',
    description: 'The name changes in finished games too. Its sessions and tokens end.',
    ...change,
    body: newNameSchema,
    example: { name: 'Ada' },
    errors: { ...change.errors, 'name-taken': "The name is another's, or looks like it." },
  },
  'POST /admin/accounts/:id/password': {
    id: 'resetPassword',
    summary: "Reset an account's password",
    description: 'Its sessions and tokens end.',
    ...change,
    key: 'For a safe retry: the same call with the same key and session gives the same password.',
    answers: { 200: ['The new password, which is shown only here.', newPasswordSchema] },
  },
} satisfies Routes;
