import { closeCodes } from '../close-codes';
import { jsonObjectSchema } from '../contracts/basics';
import {
  pollAnswerSchema,
  pollSchema,
  serverMessageSchema,
  wholeClientMessageSchema,
} from '../contracts/live';
import { limits } from '../limits';
import type { Routes } from './route';

export const socketApi = {
  'GET /live': {
    id: 'openSocket',
    admits: 'anybody',
    summary: 'Open a WebSocket',
    description:
      'Each message is JSON: you send a `ClientMessage`, and get a `ServerMessage`. ' +
      `Say \`hello\` first, then \`watch\` up to ${limits.watchesPerSocket} things. ` +
      '`{me: true}` watches your notices. ' +
      'A `read` token cannot move or watch the queue, and does not make its owner count as there. ' +
      'A closed site refuses a watch or a move as it does the route for the same thing, with the same `reason`.\n\n' +
      'A socket may send 6,000 moves a minute; further ones get `rate-limited`, and it stays open. ' +
      'More than 120 other messages in 3 s are a flood.\n\n' +
      `The server closes with ${closeCodes.goingAway} when it shuts down, ` +
      `${closeCodes.misuse} for a flood or a missing hello, ` +
      `1009 for a message over ${limits.socketMessageBytes / 1024} KB, ` +
      `and ${closeCodes.unauthenticated} when the token is not valid or has ended. ` +
      'It drops a socket that neither sends a message nor answers a WebSocket ping for 15 s.',
    socket: { send: wholeClientMessageSchema, receive: serverMessageSchema },
    answers: { 101: ['The socket is open.'] },
    errors: { 'not-found': 'The request did not ask for a WebSocket.' },
  },
} satisfies Routes;

export const pollsApi = {
  'POST /live/polls': {
    id: 'poll',
    admits: 'visitors',
    summary: 'Watch without a socket',
    description:
      'For where WebSockets are blocked. It answers with what a socket would get on beginning to ' +
      'watch these, and counts you as connected to them for 15 s. Poll every second or two.',
    token: 'optional',
    scope: 'read',
    body: pollSchema,
    example: { watch: [{ rooms: true }] },
    answers: { 200: ['How they stand now.', pollAnswerSchema.meta({ id: 'PollAnswer' })] },
  },
} satisfies Routes;

export const documentApi = {
  'GET /openapi.json': {
    id: 'getOpenApi',
    admits: 'anybody',
    summary: 'Read this document',
    etag: true,
    answers: { 200: ['OpenAPI 3.1, open to any origin.', jsonObjectSchema] },
  },
} satisfies Routes;
