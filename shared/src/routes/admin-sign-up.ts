import { idSchema } from '../contracts/basics';
import { pageQuerySchema } from '../contracts/page';
import {
  issuedSignUpInvitationSchema,
  newSignUpInvitationSchema,
  signUpInvitationSchema,
} from '../contracts/sign-up';
import { limits } from '../limits';
import { adminErrors, forAdmins } from './admin';
import { pageOf, type Routes } from './route';

export const adminSignUpApi = {
  'POST /admin/sign-up-invitations': {
    id: 'createSignUpInvitation',
    limit: { name: 'sign-up invitations', perMinute: 120 },
    summary: 'Invite people to sign up',
    description: 'It works while the site has `SIGN_UP=invite`.',
    ...forAdmins,
    key: 'For a safe retry: the same request with the same key gives the same invitation.',
    body: newSignUpInvitationSchema,
    example: { note: 'Class 7b', uses: 30, days: 7 },
    answers: { 201: ['The invitation, with its code.', issuedSignUpInvitationSchema] },
  },
  'GET /admin/sign-up-invitations': {
    id: 'listSignUpInvitations',
    summary: 'List the invitations to sign up',
    description: `Each is kept for ${limits.signUpKeptDays} days after it has expired.`,
    ...forAdmins,
    query: pageQuerySchema,
    answers: { 200: ['The newest first.', pageOf(signUpInvitationSchema)] },
  },
  'DELETE /admin/sign-up-invitations/:id': {
    id: 'withdrawSignUpInvitation',
    summary: 'Withdraw an invitation to sign up',
    description: 'The accounts that it has made stay. Safe to repeat.',
    ...forAdmins,
    params: { id: idSchema.describe("The invitation's `id`, which is not its code.") },
    answers: { 204: ['It makes no more accounts.'] },
    errors: { ...adminErrors, 'not-found': 'There is no such invitation.' },
  },
} satisfies Routes;
