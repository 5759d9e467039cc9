import { idSchema } from '../contracts/basics';
import { noticeListSchema, readMarksSchema } from '../contracts/notice';
import { newSubscriptionSchema, pushKeySchema, subscriptionSchema } from '../contracts/push';
import { limits } from '../limits';
import type { Routes } from './route';

export const noticesApi = {
  'GET /notices': {
    id: 'listNotices',
    admits: 'players',
    summary: 'List your notices',
    description:
      'A socket that watches `{"me": true}` gets the same list on each change. ' +
      'A notice is kept for an hour if it is about a live game, and else for days.',
    token: 'required',
    answers: { 200: ['The newest first.', noticeListSchema] },
  },
  'POST /notices/read': {
    id: 'markNoticesRead',
    admits: 'players',
    summary: 'Mark notices as read',
    description: 'They stay in the list, and are no longer pushed.',
    token: 'required',
    body: readMarksSchema,
    example: {},
    answers: { 204: ['They are read on all your devices.'] },
  },
  'DELETE /notices/:id': {
    id: 'dismissNotice',
    admits: 'players',
    summary: 'Dismiss a notice',
    token: 'required',
    answers: { 204: ['It is gone on all your devices, or was already.'] },
  },
} satisfies Routes;

const ofSession = { token: 'required', scope: 'session' } as const;

export const pushApi = {
  'GET /push/key': {
    id: 'getPushKey',
    admits: 'players',
    summary: "Read the site's key for Web Push",
    ...ofSession,
    answers: { 200: ['It never changes.', pushKeySchema] },
  },
  'POST /push/subscriptions': {
    id: 'subscribeToPush',
    admits: 'players',
    limit: { name: 'push subscriptions', perMinute: 300 },
    summary: 'Have your notices pushed to a browser',
    description:
      'The subscription ends when the token does, so repeat this with each new one. ' +
      'A browser belongs to the player who subscribed it last. ' +
      `Beyond ${limits.pushSubscriptions} browsers, the one that was subscribed first is dropped.\n\n` +
      "A push holds JSON with `title`, `body`, `language`, `path`, `unread`, the notice's `at`, and its id as `tag`.",
    ...ofSession,
    body: newSubscriptionSchema,
    example: {
      endpoint: 'https://push.example.org/4f9a',
      keys: {
        p256dh:
          'BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4',
        auth: 'BTBZMqHH6r4Tts7J_aSIgg',
      },
      language: 'de',
    },
    answers: { 201: ['The same endpoint gives the same id.', subscriptionSchema] },
    errors: { forbidden: 'The endpoint is not at a push service that this site sends to.' },
  },
  'DELETE /push/subscriptions/:id': {
    id: 'unsubscribeFromPush',
    admits: 'players',
    summary: 'Stop pushing to a browser',
    ...ofSession,
    params: { id: idSchema.describe("A subscription's `id`.") },
    answers: { 204: ['None of your notices goes there now.'] },
  },
} satisfies Routes;
