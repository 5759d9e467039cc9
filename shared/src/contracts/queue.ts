import * as z from 'zod';
import { idSchema } from './basics';
import { rankedKindSchema } from './ratings';

export const queueRequestSchema = z.object({ kind: rankedKindSchema });

export const queueStatusSchema = z
  .object({
    status: z
      .enum(['idle', 'waiting', 'matched'])
      .describe('`matched` for as long as the ranked game goes on.'),
    gameId: idSchema.nullable(),
    offerComputer: z
      .boolean()
      .describe(
        'Whether the wait has grown long enough to offer an unrated game against the computer.',
      ),
  })
  .meta({ id: 'QueueStatus' });
export type QueueStatus = z.infer<typeof queueStatusSchema>;
