import {
  accountDeletionSchema,
  credentialsSchema,
  newAccountSchema,
  passwordChangeSchema,
} from '../../contracts/account';
import { myDataSchema } from '../../contracts/history';
import { guestRenameSchema, newGuestSchema, sessionSchema } from '../../contracts/player';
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
        "With a guest's token, the account takes over that guest's id and games, and the token ends.",
      token: 'optional',
      body: [newAccountSchema, ada],
      answers: { 201: ['The account, signed in.', sessionSchema] },
      errors: { 'name-taken': 'Another account has the name.' },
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
      answers: { 204: ['This token has ended.'] },
    },
    changePassword: {
      call: 'PUT /accounts/me/password',
      summary: 'Change your password',
      token: 'account',
      body: [
        passwordChangeSchema,
        { currentPassword: ada.password, password: 'a longer password' },
      ],
      answers: { 200: ['A new token. Every other has ended.', sessionSchema] },
      errors: wrongPassword,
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
      token: 'account',
      body: [accountDeletionSchema, { password: ada.password }],
      answers: { 204: ['Every token has ended. The games stay, under the name "Anonymous".'] },
      errors: wrongPassword,
    },
  },
};
