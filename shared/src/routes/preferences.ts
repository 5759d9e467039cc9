import { preferencesSchema } from '../contracts/preferences';
import type { Routes } from './route';

export const preferencesApi = {
  'GET /accounts/me/settings': {
    id: 'getSettings',
    summary: 'Read your settings',
    token: 'account',
    answers: { 200: ['Those that have been chosen.', preferencesSchema] },
  },
  'PATCH /accounts/me/settings': {
    id: 'changeSettings',
    summary: 'Change some of your settings',
    description: 'Those that you leave out stay as they are.',
    token: 'account',
    scope: 'session',
    body: preferencesSchema,
    example: { theme: 'dark', drawing: null },
    answers: { 200: ['All that have been chosen.', preferencesSchema] },
  },
} satisfies Routes;
