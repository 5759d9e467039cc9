// How a player's guessing goes over time, by the coach's reviews. It names no word.
import * as z from 'zod';
import { mistakeKindSchema } from './analysis';
import { idSchema, timeSchema } from './basics';

export const progressQuerySchema = z.object({
  player: idSchema.describe('Whose games. Of anybody but yourself, only the public ones count.'),
});

export const coachedGameSchema = z
  .object({
    gameId: idSchema,
    finishedAt: timeSchema,
    accuracy: z.number().min(0).max(100).nullable().describe('Null until it has been reviewed.'),
    mistakes: z.array(mistakeKindSchema).describe('The kind of each, in order.'),
  })
  .meta({ id: 'CoachedGame' });
export type CoachedGame = z.infer<typeof coachedGameSchema>;

export const progressSchema = z
  .object({
    games: z
      .array(coachedGameSchema.extend({ accuracy: z.number().min(0).max(100) }))
      .describe('The latest reviewed games, the newest first.'),
    mistakes: z
      .array(z.object({ kind: mistakeKindSchema, count: z.int() }))
      .describe('The kinds of mistake in those games, the commonest first.'),
    waiting: z.int().describe('How many more games are being reviewed. Ask again for those.'),
  })
  .meta({ id: 'Progress' });
export type Progress = z.infer<typeof progressSchema>;
