import * as z from 'zod';
import { idSchema, timeSchema } from './basics';
import { gameKindSchema, levelSchema } from './game';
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
