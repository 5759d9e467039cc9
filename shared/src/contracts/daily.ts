import * as z from 'zod';
import { dailyKinds } from '../games/daily';
import { limits } from '../limits';
import { dateSchema, dictionaryIdSchema, idSchema, timeSchema } from './basics';
import { playerSchema } from './player';

export const dailyKindSchema = z.enum(dailyKinds);

export const dailyQuerySchema = z.object({
  dictionary: dictionaryIdSchema.describe(
    "The word's language, as the id of its bundled dictionary. Hashi has one board for all.",
  ),
});

export const dayQuerySchema = dailyQuerySchema.extend({
  date: dateSchema
    .optional()
    .describe('A day in UTC. Without it, the one that `GET /daily` names.'),
});

/** One challenge a day: a game, and its language if it has words. */
const seriesSchema = z.object({
  kind: dailyKindSchema,
  dictionary: idSchema.nullable().describe("The word's language. Null in a game without words."),
});
export type Series = z.infer<typeof seriesSchema>;

const statusSchema = z.enum(['open', 'playing', 'over']);

const resultCountSchema = z.object({ outcome: z.string(), points: z.int(), count: z.int() });
export type ResultCount = z.infer<typeof resultCountSchema>;

export const dailyChallengeSchema = seriesSchema.extend({
  date: dateSchema.describe(
    'Today in UTC. Until 01:00 it is yesterday, for a caller whose try of that day is unfinished.',
  ),
  endsAt: timeSchema.describe('When the next challenge takes its place.'),
  status: statusSchema.describe("How the caller's one try stands."),
  gameId: idSchema.nullable(),
  streak: z
    .int()
    .nullable()
    .describe(
      'Days in a row that the caller has played to the end in any language, up to today or yesterday. ' +
        'Null while the history cannot be reached.',
    ),
  results: z
    .array(resultCountSchema)
    .nullable()
    .describe(
      'How everybody has done in this language, the best first. Null while the history cannot ' +
        'be reached. With `PUBLIC_DATA=off` it is empty for all but accounts.',
    ),
});
export type DailyChallenge = z.infer<typeof dailyChallengeSchema>;

const tryResultSchema = z
  .object({
    outcome: z.string().describe('`resigned` for a try that was given up.'),
    points: z.int().describe('In Hashi, the minutes begun.'),
    timeMs: z.int().nullable().describe('For a board that was solved.'),
    late: z.boolean().describe('It ended after its day had closed, and so counts for nothing.'),
  })
  .meta({ id: 'DailyResult' });
export type TryResult = z.infer<typeof tryResultSchema>;

const pastTrySchema = z.object({
  date: dateSchema,
  gameId: idSchema,
  result: tryResultSchema.nullable().describe('Null while it is unfinished.'),
});
export type PastTry = z.infer<typeof pastTrySchema>;

export const dailyArchiveSchema = seriesSchema
  .extend({
    first: dateSchema.describe(
      `The earliest day that can be played: ${limits.archiveDays} days ago.`,
    ),
    last: dateSchema.describe('The latest: yesterday, or until 01:00 UTC the day before.'),
    tries: z.array(pastTrySchema).describe("The caller's on these days, the latest first."),
  })
  .meta({ id: 'DailyArchive' });
export type DailyArchive = z.infer<typeof dailyArchiveSchema>;

const tableRowSchema = z.object({
  player: playerSchema,
  status: statusSchema.describe('How their one try stands.'),
  result: tryResultSchema.nullable().describe('Once it is over.'),
  place: z
    .int()
    .nullable()
    .describe(
      'Equal results share one. Null for a try that was given up, late or too fast to be true.',
    ),
});
export type TableRow = z.infer<typeof tableRowSchema>;

export const dailyTableSchema = seriesSchema
  .extend({
    date: dateSchema,
    rows: z.array(tableRowSchema).describe('The caller and all their friends, the best first.'),
  })
  .meta({ id: 'DailyTable' });
export type DailyTable = z.infer<typeof dailyTableSchema>;

/** Between the services, a game without words names no dictionary. */
export const dailyDaySchema = z.object({
  kind: dailyKindSchema,
  dictionary: idSchema.optional(),
  date: dateSchema,
});
export type DailyDay = z.infer<typeof dailyDaySchema>;

export const dailyTriesQuerySchema = dailyDaySchema.omit({ date: true }).extend({
  first: dateSchema,
  last: dateSchema,
  players: z.array(idSchema).min(1),
});
export type DailyTriesQuery = z.infer<typeof dailyTriesQuerySchema>;

/** Between the services: one player's try at one day. */
export interface DailyTry extends PastTry {
  playerId: string;
  /** Faster than a person can be. */
  tooFast: boolean;
}

export const dailyStandingQuerySchema = dailyDaySchema.extend({ player: idSchema.optional() });
export type DailyStandingQuery = z.infer<typeof dailyStandingQuerySchema>;

/** Between the services: what history knows of one day's challenge. One given up counts nowhere. */
export interface DailyStanding {
  /** The days in a row that the player finished in any language, ending with the day before `date`. */
  streakBefore: number;
  /** Whether they have finished that of `date`, in any language. */
  met: boolean;
  /** Whether the player's own game of that date is among the `results` yet. */
  counted: boolean;
  results: ResultCount[];
}
