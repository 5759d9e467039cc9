import {
  accountDeletionSchema,
  credentialsSchema,
  newAccountSchema,
  passwordChangeSchema,
  takeoverSchema,
} from '../../contracts/account';
import { myDataSchema } from '../../contracts/history';
import {
  guestRenameSchema,
  keptSessionsSchema,
  newGuestSchema,
  playerSchema,
  sessionSchema,
} from '../../contracts/player';
import type { Errors, Topic } from '../route';

const ada = { name: 'Ada', password: 'a long password' };
const wrongPassword: Errors = { forbidden: "The password is wrong, or the token is a guest's." };

export const guests: Topic = {
  name: 'Guests',
  description: 'A guest needs no sign-up, and can play everything but ranked games.',
  routes: {
    createGuest: {
      call: 'POST /guests',
      summary: 'Get a token as a guest',
      body: [newGuestSchema, { name: 'Ada' }],
      answers: { 201: ['The new guest.', sessionSchema] },
    },
    renameGuest: {
      call: 'PATCH /guests/me',
      summary: "Change a guest's name",
      token: 'required',
      body: [guestRenameSchema, { name: 'Ben' }],
      answers: { 200: ['The same guest, with a new token.', sessionSchema] },
      errors: { forbidden: 'An account keeps its name.' },
    },
    getMe: {
      call: 'GET /me',
      summary: 'Check a token',
      token: 'required',
      answers: { 200: ['The guest or account whose token it is.', playerSchema] },
    },
    keepSession: {
      call: 'PUT /cookies',
      summary: 'Keep a session in a cookie, and renew it',
      description:
        'For browsers, which may clear what a page has stored. There is one cookie for a guest and one for an account. Only `GET /cookies` reads them.',
      token: 'required',
      answers: {
        200: [
          'The same session. A token over 30 days old is replaced by a new one.',
          sessionSchema,
        ],
      },
    },
    restoreSessions: {
      call: 'GET /cookies',
      summary: 'Get back the sessions that cookies have kept',
      answers: { 200: ['Null where none was kept, or it has ended.', keptSessionsSchema] },
    },
  },
};

export const accounts: Topic = {
  name: 'Accounts',
  description: 'An account has a name of its own, a password and ratings.',
  routes: {
    signUp: {
      call: 'POST /accounts',
      summary: 'Sign up',
      description:
        "With a guest's token, the account takes over that guest's id and games, and the token ends. If the answer is lost, the same call signs in: at any time with that token, and within an hour without one.",
      token: 'optional',
      body: [newAccountSchema, ada],
      answers: { 201: ['The account, signed in.', sessionSchema] },
      errors: { 'name-taken': 'Another account has the name, or one that looks like it.' },
    },
    signIn: {
      call: 'POST /sessions',
      summary: 'Sign in',
      body: [credentialsSchema, ada],
      answers: { 201: ['A new token.', sessionSchema] },
      errors: {
        unauthenticated: 'The name or the password is wrong.',
        forbidden: 'The host has banned this account.',
      },
    },
    signOut: {
      call: 'DELETE /sessions/current',
      summary: 'Sign out',
      token: 'account',
      answers: { 204: ['This token has ended, now or earlier.'] },
    },
    changePassword: {
      call: 'PUT /accounts/me/password',
      summary: 'Change your password',
      description: 'If the answer is lost, the same call with the same token gives a new one.',
      token: 'account',
      body: [
        passwordChangeSchema,
        { currentPassword: ada.password, password: 'a longer password' },
      ],
      answers: { 200: ['A new token. Every other has ended.', sessionSchema] },
      errors: wrongPassword,
    },
    takeOverGuest: {
      call: 'POST /accounts/me/guests',
      summary: "Take over a guest's games and lists",
      description:
        "Finished games, with their statistics and streaks, are the account's by the answer. Unfinished games, seats and lists follow within seconds. Where both played, the guest's part becomes anonymous. Safe to repeat.",
      token: 'account',
      body: [takeoverSchema, { token: 'the token of the guest' }],
      answers: { 204: ["The guest's tokens have ended."] },
      errors: { forbidden: "The caller is a guest, or `token` is no guest's or has ended." },
    },
    downloadMyData: {
      call: 'GET /accounts/me/data',
      summary: 'Download your data',
      token: 'account',
      answers: { 200: ['A file with the account and all its games.', myDataSchema] },
    },
    deleteAccount: {
      call: 'DELETE /accounts/me',
      summary: 'Delete your account',
      description: 'Safe to repeat.',
      token: 'account',
      body: [accountDeletionSchema, { password: ada.password }],
      answers: { 204: ['Every token has ended. The games stay, under the name "Anonymous".'] },
      errors: wrongPassword,
    },
  },
};
