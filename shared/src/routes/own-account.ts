import * as z from 'zod';
import type { Routes } from './route';

const ownAccountSchema = z
  .object({
    admin: z.boolean().describe('Whether its sessions may use the routes under `/admin`.'),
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
