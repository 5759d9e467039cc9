// The messages of the WebSocket at /api/v1/live.
import * as z from 'zod';
import type { Reaction } from '../games/reactions';
import { limits } from '../limits';
import type { ProblemCode } from '../problems';
import { idSchema } from './basics';
import { moveEnvelopeSchema, moveKeySchema, type Game } from './game';
import type { QueueStatus } from './queue';
import type { Room } from './room';

/** What a socket can watch: a game, a room, the list of public rooms, or its place in the queue. */
export const subjectSchema = z.union(
  [
    z.object({ gameId: idSchema }),
    z.object({ roomCode: z.string().max(limits.idLength) }),
    z.object({ rooms: z.literal(true) }),
    z.object({ queue: z.literal(true) }),
  ],
  'must name a gameId or a roomCode, or have rooms or queue set to true',
);
export type Subject = z.infer<typeof subjectSchema>;

export const clientMessageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), token: z.string().nullish() }),
  z.looseObject({ type: z.literal(['watch', 'unwatch']) }),
  z.object({
    type: z.literal('move'),
    gameId: idSchema,
    key: moveKeySchema,
    move: moveEnvelopeSchema,
  }),
  z.object({ type: z.literal('ping') }),
]);

export type ClientMessage =
  | Exclude<z.infer<typeof clientMessageSchema>, { type: 'watch' | 'unwatch' }>
  | ({ type: 'watch' | 'unwatch' } & Subject);

/** `now` is the server's time, by which to read a deadline on a device whose own clock is wrong. */
export type ServerMessage =
  | { type: 'game'; game: Game; now: string }
  | { type: 'presence'; gameId: string; connected: string[]; spectators: number }
  | { type: 'reaction'; gameId: string; playerId: string; reaction: Reaction }
  | { type: 'room'; room: Room }
  | { type: 'room-closed'; roomCode: string }
  | { type: 'rooms'; items: Room[] }
  /** `dropped` if the player's place has just gone, without a match. */
  | { type: 'queue'; queue: QueueStatus; dropped: boolean }
  | { type: 'ack'; key: string; version: number }
  | { type: 'pong'; now: string }
  /** With the `key` of a refused move, or the `subject` of a refused watch. */
  | { type: 'error'; code: ProblemCode; detail: string; key?: string; subject?: Subject };
