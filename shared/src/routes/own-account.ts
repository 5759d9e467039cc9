import * as z from 'zod';
import { waysInSchema } from '../contracts/ways-in';
import type { Routes } from './route';

const ownAccountSchema = z
  .object({
    admin: z.boolean().describe('Whether its sessions may use the routes under `/admin`.'),
    waysIn: waysInSchema,
    suggestRecoveryCodes: z
      .boolean()
      .describe('It is under a week old, and has a password but no codes.'),
    mustSignInAgain: z
      .boolean()
      .describe('It has no password, and this session is too old to stand in for one.'),
  })
  .meta({ id: 'OwnAccount' });

export const ownAccountApi = {
  'GET /accounts/me': {
    id: 'getOwnAccount',
    summary: 'Read what only you can know of your account',
    token: 'account',
    answers: { 200: ['As it stands now.', ownAccountSchema] },
  },
} satisfies Routes;
