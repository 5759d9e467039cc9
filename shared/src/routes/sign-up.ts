import { invitationCheckSchema } from '../contracts/sign-up';
import { accountCalls, signUpRefusals } from './accounts';
import type { Routes } from './route';

export const signUpApi = {
  'POST /accounts/admission': {
    id: 'checkAdmission',
    admits: 'anybody',
    limit: accountCalls,
    summary: 'Ask whether you may sign up',
    description: 'It uses nothing up. It is a POST so that the invitation stays out of logs.',
    body: invitationCheckSchema,
    example: {},
    answers: { 204: ['You may.'] },
    closedErrors: signUpRefusals,
  },
} satisfies Routes;
