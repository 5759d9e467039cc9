import { idSchema } from '../contracts/basics';
import { pageQuerySchema } from '../contracts/page';
import {
  issuedTokenSchema,
  newPersonalTokenSchema,
  personalTokenSchema,
} from '../contracts/personal-token';
import { limits } from '../limits';
import { pageOf, type Routes } from './route';

const signedIn = { token: 'account', scope: 'session' } as const;

export const tokensApi = {
  'POST /tokens': {
    id: 'createToken',
    summary: 'Make a personal token',
    description: 'It lasts a year. A new password, a new name or a ban ends it sooner.',
    ...signedIn,
    key: 'For a safe retry: the same call with the same key and session gives the same token.',
    body: newPersonalTokenSchema,
    example: { name: 'My statistics', scope: 'read' },
    answers: { 201: ['The token, which is shown only here.', issuedTokenSchema] },
    errors: { forbidden: `The caller is a guest, or has ${limits.personalTokens} tokens.` },
  },
  'GET /tokens': {
    id: 'listTokens',
    summary: 'List your personal tokens',
    ...signedIn,
    query: pageQuerySchema,
    answers: { 200: ['Those that work, the newest first.', pageOf(personalTokenSchema)] },
  },
  'DELETE /tokens/:id': {
    id: 'endToken',
    summary: 'End a personal token',
    ...signedIn,
    params: { id: idSchema },
    answers: { 204: ['Within seconds it works nowhere, and its sockets are closed.'] },
    errors: { 'not-found': 'You have no such token, or none any more.' },
  },
} satisfies Routes;
