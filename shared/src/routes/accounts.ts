import {
  confirmationSchema,
  credentialsSchema,
  newAccountSchema,
  passwordChangeSchema,
  takeoverSchema,
} from '../contracts/account';
import { myDataSchema } from '../contracts/history';
import {
  guestRenameSchema,
  keptSessionsSchema,
  newGuestSchema,
  playerSchema,
  sessionSchema,
} from '../contracts/player';
import type { Errors, Limit, Routes } from './route';

/** Most of these calls hash a password, which is slow on purpose. A class of sixty still fits. */
export const accountCalls: Limit = { name: 'accounts', perMinute: 180 };

const ada = { name: 'Ada', password: 'a long password' };
const wrongPassword: Errors = { forbidden: "The password is wrong, or the token is a guest's." };

export const signUpRefusals: Errors = {
  forbidden:
    'The site has `SIGN_UP=closed` (`reason` is `sign-up-closed`) or `SIGN_UP=invite` ' +
    '(`invitation-needed`), and no `invitation` was sent that works: `invitation-unknown`, ' +
    '`invitation-used`, `invitation-expired` or `invitation-withdrawn`.',
};

export const guestsApi = {
  'POST /guests': {
    id: 'createGuest',
    admits: 'anybody',
    limit: { name: 'guests', perMinute: 300 },
    summary: 'Get a token as a guest',
    body: newGuestSchema,
    example: { name: 'Ada' },
    closedErrors: {
      forbidden:
        'The site has `GUESTS=off` (`reason` is `guests-off`), or `GUESTS=invited` and there ' +
        'is no `code` (`code-needed`), or none that is open to guests (`wrong-code`).',
    },
    answers: { 201: ['The new guest.', sessionSchema] },
  },
  'PATCH /guests/me': {
    id: 'renameGuest',
    admits: 'players',
    summary: "Change a guest's name",
    token: 'required',
    scope: 'session',
    body: guestRenameSchema,
    example: { name: 'Ben' },
    answers: { 200: ['The same guest, with a new token.', sessionSchema] },
    errors: {
      forbidden:
        "An account keeps its name. With the reason `name-taken-away`: an admin has taken the guest's.",
    },
  },
  'GET /me': {
    id: 'getMe',
    admits: 'players',
    summary: 'Check a token',
    token: 'required',
    answers: { 200: ['The guest or account whose token it is.', playerSchema] },
  },
  'PUT /cookies': {
    id: 'keepSession',
    admits: 'players',
    summary: 'Keep a session in a cookie, and renew it',
    description:
      'For browsers, which may clear what a page has stored. There is one cookie for a ' +
      'guest and one for an account. Only `GET /cookies` reads them.',
    token: 'required',
    scope: 'session',
    answers: {
      200: ['The same session. A token over 30 days old is replaced by a new one.', sessionSchema],
    },
  },
  'GET /cookies': {
    id: 'restoreSessions',
    admits: 'anybody',
    summary: 'Get back the sessions that cookies have kept',
    answers: { 200: ['Null where none was kept, or it has ended.', keptSessionsSchema] },
  },
} satisfies Routes;

export const accountsApi = {
  'POST /accounts': {
    id: 'signUp',
    admits: 'anybody',
    limit: accountCalls,
    summary: 'Sign up',
    description:
      "With a guest's token, the account takes over that guest's id and games, and " +
      'the token ends. If the answer is lost, the same call signs in: at any time ' +
      'with that token, and within an hour without one.',
    token: 'optional',
    scope: 'session',
    evenIfEnded: true,
    body: newAccountSchema,
    example: ada,
    answers: { 201: ['The account, signed in.', sessionSchema] },
    errors: { 'name-taken': 'Another account has the name, or one that looks like it.' },
    closedErrors: signUpRefusals,
  },
  'POST /sessions': {
    id: 'signIn',
    admits: 'anybody',
    summary: 'Sign in',
    body: credentialsSchema,
    example: ada,
    answers: { 201: ['A new token.', sessionSchema] },
    errors: {
      unauthenticated: 'The name or the password is wrong.',
      forbidden: 'The host has banned this account.',
    },
  },
  'DELETE /sessions/current': {
    id: 'signOut',
    summary: 'Sign out',
    token: 'account',
    scope: 'session',
    evenIfEnded: true,
    answers: { 204: ['This token has ended, now or earlier.'] },
  },
  'PUT /accounts/me/password': {
    id: 'changePassword',
    summary: 'Change your password',
    description: 'If the answer is lost, the same call with the same token gives a new one.',
    token: 'account',
    scope: 'session',
    evenIfEnded: true,
    body: passwordChangeSchema,
    example: { currentPassword: ada.password, password: 'a longer password' },
    answers: { 200: ['A new token. Every other has ended.', sessionSchema] },
    errors: wrongPassword,
  },
  'POST /accounts/me/guests': {
    id: 'takeOverGuest',
    summary: "Take over a guest's games and lists",
    description:
      "Finished games, with their statistics and streaks, are the account's by the " +
      'answer. Unfinished games, seats and lists follow within seconds. ' +
      "Where both played, the guest's part becomes anonymous. Safe to repeat.",
    token: 'account',
    scope: 'session',
    evenIfEnded: true,
    body: takeoverSchema,
    example: { token: 'the token of the guest' },
    answers: { 204: ["The guest's tokens have ended."] },
    errors: { forbidden: "The caller is a guest or a bot, or `token` is no guest's or has ended." },
  },
  'GET /accounts/me/data': {
    id: 'downloadMyData',
    summary: 'Download your data',
    token: 'account',
    scope: 'session',
    streamed: true,
    answers: {
      200: ['A file with all that is kept of the account, but its secrets.', myDataSchema],
    },
    errors: {
      forbidden:
        "The token is a guest's, or an account without a password has not just signed in (`reason` is `sign-in-again`).",
    },
  },
  'DELETE /accounts/me': {
    id: 'deleteAccount',
    summary: 'Delete your account',
    description: 'Safe to repeat.',
    token: 'account',
    scope: 'session',
    evenIfEnded: true,
    body: confirmationSchema,
    example: { password: ada.password },
    answers: { 204: ['Every token has ended. The games stay, under the name "Anonymous".'] },
    errors: wrongPassword,
  },
} satisfies Routes;
