// What the server tells one player, on whatever page they are. No notice holds a secret.
import * as z from 'zod';
import { limits } from '../limits';
import { thingTypes } from '../things';
import { idSchema, timeSchema } from './basics';
import { daysSchema, gameKindSchema } from './game';
import { playerSchema } from './player';
import { ratingChangeSchema } from './ratings';

const common = {
  id: idSchema.describe(
    'It comes again, with a later `at`, for a new occasion such as your next turn.',
  ),
  at: timeSchema,
  read: z.boolean().optional().describe('True once you have marked it as read.'),
};

const ofGame = {
  ...common,
  gameId: idSchema,
  kind: gameKindSchema,
  from: playerSchema.describe('Your opponent.'),
};
const deadline = timeSchema.describe("The game's, which an outage puts off.");
const ofInvitation = {
  ...common,
  invitationId: idSchema,
  kind: gameKindSchema,
  from: playerSchema,
};

export const noticeSchema = z
  .discriminatedUnion('type', [
    z
      .object({
        ...common,
        type: z.literal('rating'),
        kind: gameKindSchema,
        slow: z.literal(true).optional().describe('It is your slow rating that has moved.'),
        ...ratingChangeSchema.pick({ gameId: true, before: true, rating: true, deviation: true })
          .shape,
      })
      .describe('A ranked game of yours has been rated.'),
    z
      .object({
        ...common,
        type: z.literal('rematch'),
        kind: gameKindSchema,
        roomCode: z.string(),
        gameId: idSchema.describe("The room's last game. To accept, give it as `after`."),
        from: playerSchema,
      })
      .describe('Another side wants a rematch. It is withdrawn once that begins or is dropped.'),
    z
      .object({
        ...common,
        type: z.literal('challenge-played'),
        challengeCode: z.string(),
        title: z.string().nullable(),
        from: playerSchema.describe('Who finished it last.'),
        playerCount: z.int(),
      })
      .describe(
        'Somebody has finished a challenge of yours. Each challenge has one, which is renewed.',
      ),
    z
      .object({
        ...common,
        type: z.literal('challenge-received'),
        challengeCode: z.string(),
        from: playerSchema,
      })
      .describe('Somebody who played a challenge of yours has sent you one back.'),
    z
      .object({ ...ofGame, type: z.literal('your-turn'), deadline })
      .describe('A slow game waits for you. It is withdrawn when your turn ends.'),
    z
      .object({ ...ofGame, type: z.literal('time-low'), deadline })
      .describe('Your time in a slow game is running out. It is withdrawn when your turn ends.'),
    z
      .object({
        ...ofGame,
        type: z.literal('game-over'),
        outcome: z.enum(['win', 'draw', 'loss', 'called-off']),
      })
      .describe('A slow game has ended, and not by a move of yours.'),
    z
      .object({
        ...ofInvitation,
        type: z.literal('invited'),
        days: daysSchema.nullable(),
        rated: z.boolean(),
      })
      .describe('It is withdrawn once the invitation is no longer open.'),
    z
      .object({
        ...ofInvitation,
        type: z.literal('invitation-accepted'),
        days: daysSchema.nullable(),
        gameId: idSchema,
      })
      .describe('A game that you offered has begun.'),
    z
      .object({ ...ofInvitation, type: z.literal('invitation-declined') })
      .describe('The player whom you invited has said no.'),
    z
      .object({
        ...common,
        type: z.literal(['friend-request', 'friend-accepted']),
        from: playerSchema,
      })
      .describe('Somebody asks to be your friend, or has said yes.'),
    z
      .object({
        ...common,
        type: z.literal('tournament-begins'),
        tournamentCode: z.string(),
        title: z.string().nullable(),
      })
      .describe('A tournament that you have joined has begun.'),
    z
      .object({ ...ofGame, type: z.literal('paired'), tournamentCode: z.string() })
      .describe('Your next game of a tournament has begun. It is withdrawn when that ends.'),
    z
      .object({
        ...common,
        type: z.literal('closed'),
        thing: z.enum(thingTypes),
        thingId: idSchema,
      })
      .describe(
        'An admin has closed something that you made or take part in, or removed your list.',
      ),
  ])
  .meta({ id: 'Notice', description: 'Ignore a type that you do not know.' });
export type Notice = z.infer<typeof noticeSchema>;

export const noticeListSchema = z.object({
  items: z.array(noticeSchema).describe('All your current notices, the newest first.'),
});

export const readMarksSchema = z.object({
  ids: z.array(idSchema).max(limits.pageSize).optional().describe('Without it, all of them.'),
  until: timeSchema
    .optional()
    .describe('The `at` of the newest that you have seen. Any that is newer stays unread.'),
});
export type ReadMarks = z.infer<typeof readMarksSchema>;

export const noticesMessageSchema = z
  .object({ type: z.literal('notices'), ...noticeListSchema.shape })
  .describe('When you begin to watch `me`, and on each change.');
