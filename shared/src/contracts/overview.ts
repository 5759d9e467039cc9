import * as z from 'zod';
import { timeSchema } from './basics';

const censusSchema = z.object({
  at: timeSchema.describe('When these were counted.'),
  accounts: z.int(),
  banned: z.int(),
  bots: z.int(),
  games: z.int().describe('Finished ones.'),
  gamesLastDay: z.int(),
  playersLastDay: z.int().describe('Who finished a game in the last 24 hours, guests too.'),
  historyBytes: z.int().describe("With MySQL, that server's estimate."),
});
export type Census = z.infer<typeof censusSchema>;

export const overviewSchema = z
  .object({
    census: censusSchema.nullable().describe('Null until the first count has ended.'),
    counting: z.boolean().describe('Whether newer figures are on their way.'),
    openReports: z.int(),
  })
  .meta({ id: 'Overview' });
export type Overview = z.infer<typeof overviewSchema>;

export const liveStatusSchema = z
  .object({
    playing: z.int().describe('Games that are not over, slow ones too.'),
    rooms: z.int(),
    undelivered: z.int().describe('The outbox: finished games that the history does not have yet.'),
    bytes: z.int().nullable().describe('Of the store of live games. Null if Redis does not tell.'),
  })
  .meta({ id: 'LiveStatus' });

const outsideStatusSchema = z.object({
  api: z.enum(['dictionary', 'wiktionary']),
  failing: z.boolean().describe('Whether the last call failed.'),
  answered: z.int(),
  failed: z.int(),
});
export type OutsideStatus = z.infer<typeof outsideStatusSchema>;

export const wordsStatusSchema = z
  .object({
    outside: z
      .array(outsideStatusSchema)
      .describe(
        'Those that are on, with the calls of one process since its start. Calls about secret words are left out.',
      ),
    uploadBytes: z.int(),
    uploadRoomBytes: z.int().describe('The most that all uploads may take.'),
    freeBytes: z.int().nullable().describe('On the disk of `DATA_DIR`, if it can tell.'),
  })
  .meta({ id: 'WordsStatus' });
