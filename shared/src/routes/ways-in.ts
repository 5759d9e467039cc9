import * as z from 'zod';
import { confirmationSchema, newAccountSchema, recoverySchema } from '../contracts/account';
import { sessionSchema } from '../contracts/player';
import { limits } from '../limits';
import { accountCalls } from './accounts';
import type { Limit, Routes } from './route';

/** A first sign-in takes six calls, and a class of sixty still fits. */
const providerCalls: Limit = { name: 'oidc', perMinute: 600 };

const confirmation = { password: 'a long password' };
const noProvider = 'The host has set no provider.';

export const recoveryApi = {
  'POST /accounts/me/recovery-codes': {
    id: 'makeRecoveryCodes',
    summary: 'Make recovery codes',
    description:
      'They replace the earlier ones, and do not expire with time. Only their hashes are kept.',
    token: 'account',
    scope: 'session',
    body: confirmationSchema,
    example: confirmation,
    answers: {
      201: [
        'The one time that they are shown.',
        z.object({ codes: z.array(z.string()) }).meta({ id: 'RecoveryCodes' }),
      ],
    },
    errors: { forbidden: "The password is wrong, or the token is a guest's." },
  },
  'POST /sessions/recovery': {
    id: 'recoverPassword',
    summary: 'Set a new password with a recovery code',
    description: 'A code works once. If the answer is lost, the same call signs in.',
    admits: 'anybody',
    body: recoverySchema,
    example: { name: 'Ada', code: 'abcd-efgh-jkmn-pqrs', password: 'a longer password' },
    answers: { 201: ['A new token. Every other has ended, personal ones too.', sessionSchema] },
    errors: {
      forbidden:
        '`reason` is `code-wrong` (also for a wrong name), `code-used`, `code-replaced`, ' +
        '`code-voided` (the host has reset the password since) or `banned`.',
    },
  },
} satisfies Routes;

export const oidcApi = {
  'GET /sessions/oidc': {
    id: 'getProvider',
    summary: "Read which OpenID provider the site's players can sign in with",
    admits: 'anybody',
    answers: {
      200: [
        'It is not asked, so it may be down.',
        z
          .object({
            name: z.string().nullable().describe('Null if the host has set none.'),
            person: z
              .string()
              .nullable()
              .describe('What it calls the person who has just come back from it in this browser.'),
          })
          .meta({ id: 'Provider' }),
      ],
    },
  },
  'POST /sessions/oidc/start': {
    id: 'startProviderVisit',
    limit: providerCalls,
    summary: 'Begin a visit to the provider',
    description: `For the website. A cookie binds the visit to the browser for ${limits.signInMinutes} minutes.`,
    admits: 'anybody',
    body: z.object({
      again: z
        .boolean()
        .optional()
        .describe('Tells the provider to ask who it is, even if it knows the browser.'),
    }),
    example: {},
    answers: {
      200: ['Where to send the browser.', z.object({ url: z.url() }).meta({ id: 'ProviderVisit' })],
    },
    errors: {
      'not-found': noProvider,
      'service-unavailable': 'The provider cannot be reached (`reason` is `oidc-down`).',
    },
  },
  'GET /sessions/oidc/callback': {
    id: 'returnFromProvider',
    limit: providerCalls,
    summary: 'The redirect address, to which the provider sends the browser back',
    admits: 'anybody',
    streamed: true,
    answers: {
      303: [
        "On to the website's `/sign-in/provider`, with `?fault=` if it has failed. " +
          'Otherwise the cookie now says who has come back.',
      ],
    },
  },
  'POST /sessions/oidc': {
    id: 'signInWithProvider',
    limit: providerCalls,
    summary: 'Sign in as the person who has come back from the provider',
    description:
      'A person without an account gets one once `name` is sent. ' +
      "It takes over the caller's id and games if that is a guest. With an account's " +
      'token, the person must be that account. Safe to repeat if the answer is lost.',
    admits: 'anybody',
    token: 'optional',
    scope: 'session',
    evenIfEnded: true,
    body: newAccountSchema.pick({ name: true, invitation: true }).partial(),
    example: { name: 'Ada' },
    answers: {
      200: [
        '`session` is null if the person has no account, and may make one.',
        z.object({ session: sessionSchema.nullable() }).meta({ id: 'ProviderSignIn' }),
      ],
    },
    errors: {
      forbidden:
        '`reason` is `oidc-stale` (nobody has just come back), `oidc-other-account`, `banned`, or one of a refused sign-up.',
      'name-taken': 'Another account has the name, or one that looks like it.',
    },
  },
  'PUT /accounts/me/oidc': {
    id: 'linkProvider',
    limit: accountCalls,
    summary: 'Link the person who has come back from the provider to your account',
    token: 'account',
    scope: 'session',
    body: confirmationSchema,
    example: confirmation,
    answers: { 204: ['That person signs in to this account, in place of any linked before.'] },
    errors: {
      forbidden:
        "The password is wrong, the token is a guest's, or `reason` is `oidc-stale` or `oidc-linked-elsewhere`.",
    },
  },
  'DELETE /accounts/me/oidc': {
    id: 'unlinkProvider',
    limit: accountCalls,
    summary: 'Unlink the provider from your account',
    description: 'Safe to repeat.',
    token: 'account',
    scope: 'session',
    body: confirmationSchema,
    example: confirmation,
    answers: { 204: ['It signs in with its password alone.'] },
    errors: {
      forbidden:
        "The password is wrong, the token is a guest's, or the account has none (`reason` is `no-password`).",
    },
  },
} satisfies Routes;
