import * as z from 'zod';
import { idSchema } from './basics';
import { rankedKindSchema } from './ratings';

export const queueRequestSchema = z.object({ kind: rankedKindSchema });

export const queueStatusSchema = z.object({
  /** `matched` for as long as the ranked game goes on. */
  status: z.enum(['idle', 'waiting', 'matched']),
  gameId: idSchema.nullable(),
  /** Whether the wait has grown long enough to offer an unrated game against the computer. */
  offerComputer: z.boolean(),
});
export type QueueStatus = z.infer<typeof queueStatusSchema>;
