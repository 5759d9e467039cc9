import { closeCodes } from '../close-codes';
import { jsonObjectSchema } from '../contracts/basics';
import { serverMessageSchema, wholeClientMessageSchema } from '../contracts/live';
import { limits } from '../limits';
import type { Routes } from './route';

export const socketApi = {
  'GET /live': {
    id: 'openSocket',
    summary: 'Open a WebSocket',
    description:
      'Each message is JSON: you send a `ClientMessage`, and get a `ServerMessage`. ' +
      `Say \`hello\` first, then \`watch\` up to ${limits.watchesPerSocket} things.\n\n` +
      `The server closes with ${closeCodes.goingAway} when it shuts down, ` +
      `${closeCodes.misuse} for a flood or a missing hello, ` +
      `1009 for a message over ${limits.socketMessageBytes / 1024} KB, ` +
      `and ${closeCodes.unauthenticated} when the token is not valid or has ended. ` +
      'It drops a socket that answers no WebSocket ping for 15 s.',
    socket: { send: wholeClientMessageSchema, receive: serverMessageSchema },
    answers: { 101: ['The socket is open.'] },
    errors: { 'not-found': 'The request did not ask for a WebSocket.' },
  },
} satisfies Routes;

export const documentApi = {
  'GET /openapi.json': {
    id: 'getOpenApi',
    summary: 'Read this document',
    etag: true,
    answers: { 200: ['OpenAPI 3.1, open to any origin.', jsonObjectSchema] },
  },
} satisfies Routes;
