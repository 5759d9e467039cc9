// The messages of the WebSocket at /api/v1/live, and the poll that stands in for it.
import * as z from 'zod';
import { limits } from '../limits';
import type { Patch } from '../patch';
import { idSchema, timeSchema } from './basics';
import { challengeSchema } from './challenge';
import { gameSchema, moveEnvelopeSchema, moveKeySchema, reactionSchema } from './game';
import { noticesMessageSchema } from './notice';
import { screenSchema } from './party';
import { problemSchema } from './problem';
import { queueStatusSchema } from './queue';
import { roomSchema } from './room';
import { tournamentSchema } from './tournament';

/**
 * A game, a room, a challenge, a party's big screen, a tournament, the list of public rooms, or
 * one's own place in the queue or notices.
 */
export const subjectSchema = z.union(
  [
    z.object({ gameId: idSchema }),
    z.object({ roomCode: z.string().max(limits.idLength) }),
    z.object({ challengeCode: z.string().max(limits.idLength) }),
    z.object({ screenCode: z.string().max(limits.idLength) }),
    z.object({ tournamentCode: z.string().max(limits.idLength) }),
    z.object({ rooms: z.literal(true) }),
    z.object({ queue: z.literal(true) }),
    z.object({ me: z.literal(true) }),
  ],
  'must name a gameId, roomCode, challengeCode, screenCode or tournamentCode, or have rooms, queue or me set to true',
);
export type Subject = z.infer<typeof subjectSchema>;

const hello = z
  .object({
    type: z.literal('hello'),
    token: z.string().nullish(),
    patches: z.boolean().optional().describe('Whether a change to a game may come as a `patch`.'),
    roomPatches: z
      .boolean()
      .optional()
      .describe("Whether a change to a party's room may come as a `room-patch`."),
  })
  .describe('The first message. It has no answer if all is well.');
const watching = { type: z.literal(['watch', 'unwatch']) };
const move = z
  .object({
    type: z.literal('move'),
    gameId: idSchema,
    key: moveKeySchema.describe('Works as an `Idempotency-Key`.'),
    move: moveEnvelopeSchema,
  })
  .describe('Answered with `ack` or `error`. If you watch the game, it comes before the `ack`.');
const ping = z.object({ type: z.literal('ping') });

/** Leaves the subject of a watch to be parsed apart, so that a fault in it gets a clear error. */
export const clientMessageSchema = z.discriminatedUnion('type', [
  hello,
  z.looseObject(watching),
  move,
  ping,
]);

export const wholeClientMessageSchema = z
  .union([hello, z.object(watching).and(subjectSchema), move, ping])
  .meta({ id: 'ClientMessage' });
export type ClientMessage = z.infer<typeof wholeClientMessageSchema>;

const now = timeSchema.describe("The server's time. Read a deadline against it, not your clock.");

const patchSchema = z
  .union([z.object({ to: z.unknown() }), z.array(z.array(z.unknown()))])
  .describe(
    'Either `{"to": value}`, or a list of `[key, patch]` for the fields or items that have changed.',
  ) as z.ZodType<Patch>;

export const serverMessageSchema = z
  .discriminatedUnion('type', [
    z
      .object({ type: z.literal('game'), game: gameSchema, now })
      .describe('When you begin to watch a game, and on each change.'),
    z
      .object({ type: z.literal('patch'), gameId: idSchema, patch: patchSchema, now })
      .describe('In place of `game`, if you asked: how it differs from the last on this socket.'),
    z.object({
      type: z.literal('presence'),
      gameId: idSchema,
      connected: z.array(idSchema).describe('The players who are watching the game.'),
      spectators: z.int(),
    }),
    z.object({
      type: z.literal('reaction'),
      gameId: idSchema,
      playerId: idSchema,
      ...reactionSchema.shape,
    }),
    z.object({ type: z.literal('room'), room: roomSchema }),
    z
      .object({ type: z.literal('room-patch'), roomCode: z.string(), patch: patchSchema })
      .describe('In place of `room`, if you asked: how it differs from the last on this socket.'),
    z.object({ type: z.literal('room-closed'), roomCode: z.string() }),
    z
      .object({ type: z.literal('challenge'), challenge: challengeSchema, now })
      .describe(
        'When you begin to watch a challenge, when it changes, and as results come ' +
          'in. Once it is deleted, you get the error `not-found`.',
      ),
    z
      .object({ type: z.literal('screen'), screen: screenSchema, now })
      .describe("A party's big screen, if you watch its challenge's code as `screenCode`."),
    z
      .object({ type: z.literal('tournament'), tournament: tournamentSchema, now })
      .describe(
        'When you begin to watch a tournament, when you are paired, and as its table changes.',
      ),
    z.object({
      type: z.literal('rooms'),
      items: z.array(roomSchema).describe('The newest 50 public rooms.'),
    }),
    z.object({
      type: z.literal('queue'),
      queue: queueStatusSchema,
      dropped: z.boolean().describe('Whether your place has just gone, without a match.'),
    }),
    noticesMessageSchema,
    z.object({ type: z.literal('ack'), key: z.string(), version: z.int() }),
    z.object({ type: z.literal('pong'), now }),
    z.object({
      type: z.literal('error'),
      ...problemSchema.pick({ code: true, detail: true, reason: true }).shape,
      retryAfterSeconds: z.int().optional().describe('With `rate-limited`.'),
      key: z.string().optional().describe('Of a refused move.'),
      subject: subjectSchema.optional().describe('Of a refused watch.'),
    }),
  ])
  .meta({ id: 'ServerMessage' });
export type ServerMessage = z.infer<typeof serverMessageSchema>;

export const pollSchema = z.strictObject({
  watch: z.array(subjectSchema).max(limits.watchesPerSocket),
  since: timeSchema
    .optional()
    .describe('The `now` of your last poll, to get the reactions that have come since.'),
  rooms: z
    .array(roomSchema.pick({ code: true, version: true }))
    .max(limits.watchesPerSocket)
    .optional()
    .describe('Rooms that you have. One that is still at this version is left out of the answer.'),
});
export type Poll = z.infer<typeof pollSchema>;

export const pollAnswerSchema = z.object({
  messages: z
    .array(serverMessageSchema)
    .describe('What a socket would get on beginning to watch each of them, errors too.'),
  now,
});
export type PollAnswer = z.infer<typeof pollAnswerSchema>;
