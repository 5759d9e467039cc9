import * as z from 'zod';
import { dateSchema, idSchema, timeSchema } from './basics';
import { gameKindSchema, levelSchema, opponentSchema } from './game';
import { historyQuerySchema } from './history';

export const exportQuerySchema = historyQuerySchema.omit({ cursor: true, limit: true }).extend({
  format: z.enum(['ndjson', 'csv'], 'must be "ndjson" or "csv"').default('ndjson'),
  rows: z
    .enum(['games', 'rounds'], 'must be "games" or "rounds"')
    .default('games')
    .describe('A line for each game, or for each round of each game.'),
});
export type ExportQuery = z.infer<typeof exportQuerySchema>;

const actorSchema = z.enum(['person', 'computer', 'bot']);

/** A line of an export with `rows=rounds`. */
export const exportedRoundSchema = z.object({
  gameId: idSchema,
  kind: gameKindSchema,
  finishedAt: timeSchema,
  round: z.int().describe('Counts from 1.'),
  word: z
    .string()
    .nullable()
    .describe(
      "Null for a word that is kept out of public lists, but for the game's own players, and where there was none.",
    ),
  wordmaster: actorSchema.nullable().describe('Null where there was no word.'),
  guesser: actorSchema
    .nullable()
    .describe('Who made the first guess, or had the Hashi board. Null if there was none.'),
  guesses: z.array(z.string()).describe('In order.'),
  hits: z.array(z.string()).describe('The guesses that were in the word.'),
  outcome: z.string(),
  points: z.int().describe('In Hashi: the minutes begun, at most 60, or 0 if it was not solved.'),
  dictionary: idSchema
    .nullable()
    .describe('`own-list` for an uploaded list. Null in a game without words.'),
  level: levelSchema.nullable().describe("The computer's, in a game against it."),
});
export type ExportedRound = z.infer<typeof exportedRoundSchema>;

/** It takes no player and no time of day, by which a round could be traced. */
export const countedRoundsQuerySchema = exportQuerySchema
  .pick({ kind: true, level: true, ranked: true, format: true })
  .extend({
    dictionary: idSchema.optional(),
    opponent: opponentSchema.optional(),
    from: dateSchema.transform((date) => new Date(`${date}T00:00:00.000Z`)).optional(),
    to: dateSchema.transform((date) => new Date(`${date}T23:59:59.999Z`)).optional(),
  });
export type CountedRoundsQuery = z.infer<typeof countedRoundsQuerySchema>;

const lettersSchema = z.array(z.string()).nullable();

export const countedRoundSchema = exportedRoundSchema
  .omit({ gameId: true, finishedAt: true })
  .extend({
    date: dateSchema.describe('The day on which its game ended, in UTC.'),
    opponent: opponentSchema,
    ranked: z.boolean(),
    word: z
      .string()
      .nullable()
      .describe('Null for a word that is kept out of public lists, and where there was none.'),
    guesses: lettersSchema.describe('In order. Null wherever `word` is.'),
    hits: lettersSchema.describe('The guesses that were in the word. Null wherever `word` is.'),
  })
  .meta({ id: 'CountedRound' });
export type CountedRound = z.infer<typeof countedRoundSchema>;
