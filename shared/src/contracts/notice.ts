// What the server tells one player, on whatever page they are. No notice holds a secret.
import * as z from 'zod';
import { idSchema, timeSchema } from './basics';
import { gameKindSchema } from './game';
import { playerSchema } from './player';
import { ratingChangeSchema } from './ratings';

const common = {
  id: idSchema.describe('Stays the same for as long as the notice is kept.'),
  at: timeSchema,
};

export const noticeSchema = z
  .discriminatedUnion('type', [
    z
      .object({
        ...common,
        type: z.literal('rating'),
        kind: gameKindSchema,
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
        code: z.string(),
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
        code: z.string(),
        from: playerSchema,
      })
      .describe('Somebody who played a challenge of yours has sent you one back.'),
  ])
  .meta({ id: 'Notice', description: 'Ignore a type that you do not know.' });
export type Notice = z.infer<typeof noticeSchema>;

export const noticeListSchema = z.object({
  items: z.array(noticeSchema).describe('All your current notices, the newest first.'),
});

export const noticesMessageSchema = z
  .object({ type: z.literal('notices'), ...noticeListSchema.shape })
  .describe('When you begin to watch `me`, and on each change.');
