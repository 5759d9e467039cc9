import * as z from 'zod';
import { idSchema } from './basics';
import { rankedKindSchema } from './ratings';

export const queueRequestSchema = z.object({ kind: rankedKindSchema });

export const queueStatusSchema = z
  .object({
    status: z
      .enum(['idle', 'waiting', 'matched'])
      .describe('`matched` for as long as the ranked game goes on.'),
    kind: rankedKindSchema.nullable().describe('The game that you wait for, or were matched in.'),
    gameId: idSchema.nullable(),
    offerComputer: z
      .boolean()
      .describe(
        'Whether the wait has grown long enough to offer an unrated game against the computer.',
      ),
    pausedSeconds: z
      .int()
      .describe('How long until you may join again, after calling off many games. Otherwise 0.'),
  })
  .meta({ id: 'QueueStatus' });
export type QueueStatus = z.infer<typeof queueStatusSchema>;
