import * as z from 'zod';
import { dailyKinds } from '../games/daily';
import { dateSchema, idSchema, timeSchema } from './basics';

export const dailyKindSchema = z.enum(dailyKinds);

const resultCountSchema = z.object({ outcome: z.string(), points: z.int(), count: z.int() });
export type ResultCount = z.infer<typeof resultCountSchema>;

export const dailyChallengeSchema = z.object({
  kind: dailyKindSchema,
  date: dateSchema.describe(
    'Today in UTC. Until 01:00 it is yesterday, for a caller whose try of that day is unfinished.',
  ),
  endsAt: timeSchema.describe('When the next challenge takes its place.'),
  status: z.enum(['open', 'playing', 'over']).describe("How the caller's one try stands."),
  gameId: idSchema.nullable(),
  streak: z
    .int()
    .nullable()
    .describe(
      'Days in a row that the caller has played to the end, up to today or yesterday. ' +
        'Null while the history cannot be reached.',
    ),
  results: z
    .array(resultCountSchema)
    .nullable()
    .describe('How everybody has done, the best first. Null while the history cannot be reached.'),
});
export type DailyChallenge = z.infer<typeof dailyChallengeSchema>;

export const dailyStandingQuerySchema = z.object({
  kind: dailyKindSchema,
  date: dateSchema,
  player: idSchema.optional(),
});
export type DailyStandingQuery = z.infer<typeof dailyStandingQuerySchema>;

/** Between the services: what history knows of one day's challenge. One given up counts nowhere. */
export interface DailyStanding {
  /** The days in a row that the player finished, ending with the day before `date`. */
  streakBefore: number;
  /** Whether the player's own game of that date is among the `results` yet. */
  counted: boolean;
  results: ResultCount[];
}
