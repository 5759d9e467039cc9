import * as z from 'zod';
import { dateSchema, idSchema } from './basics';
import { gameKindSchema } from './game';
import { difficultySchema } from '../games/hashi/contract';
import { historyQuerySchema } from './history';

export const statsQuerySchema = historyQuerySchema.extend({
  kind: gameKindSchema.default('reverse-hangman'),
  dictionary: idSchema.optional(),
});
export type StatsQuery = z.infer<typeof statsQuerySchema>;
export type StatsQueryInput = Omit<z.input<typeof statsQuerySchema>, 'ranked'> & {
  ranked?: boolean;
};

export const wordStatsQuerySchema = statsQuerySchema.extend({
  sort: z.enum(['count', 'hardest']).default('count'),
  minCount: z.coerce
    .number<number>()
    .int()
    .min(1)
    .default(1)
    .describe('Leaves out the words that were chosen fewer times than this.'),
});
export type WordStatsQuery = z.infer<typeof wordStatsQuerySchema>;

export const timeStatsQuerySchema = statsQuerySchema.extend({
  kind: gameKindSchema.default('hashi'),
});

export const recordQuerySchema = statsQuerySchema
  .omit({ cursor: true, limit: true })
  .extend({ player: idSchema });

export const wordStatSchema = z.object({
  word: z.string(),
  count: z.int(),
  averagePoints: z.number().describe('What its guessers scored.'),
});
export type WordStat = z.infer<typeof wordStatSchema>;

export const firstLetterStatSchema = z.object({ letter: z.string(), count: z.int() });
export type FirstLetterStat = z.infer<typeof firstLetterStatSchema>;

export const letterStatSchema = z.object({
  letter: z.string(),
  count: z.int().describe('How often it was guessed.'),
  hits: z.int().describe('How often it was then in the word.'),
});
export type LetterStat = z.infer<typeof letterStatSchema>;

export const outcomeStatSchema = z.object({
  outcome: z.string(),
  count: z.int(),
  tiebreaks: z.int().optional().describe('How many of them a tiebreak settled, if any.'),
});
export type OutcomeStat = z.infer<typeof outcomeStatSchema>;

export const dayStatSchema = z.object({
  date: dateSchema.describe('In UTC. A day without a game is left out.'),
  games: z.int(),
  players: z.int().describe('How many different people finished a game.'),
});
export type DayStat = z.infer<typeof dayStatSchema>;

export const timeStatSchema = z.object({
  width: z.int(),
  height: z.int(),
  difficulty: difficultySchema,
  count: z.int().describe('How often such a board was solved.'),
  averageMs: z.int(),
  bestMs: z.int(),
});
export type TimeStat = z.infer<typeof timeStatSchema>;

export const playerRecordSchema = z.object({
  games: z.int(),
  wins: z
    .int()
    .describe('A game alone, on one device or called off is neither won, drawn nor lost.'),
  draws: z.int(),
  losses: z.int(),
  roundsGuessed: z.int(),
  pointsScored: z
    .int()
    .describe('In the rounds guessed. Hashi has a round for each board, and no points.'),
  wordsChosen: z.int(),
  pointsConceded: z.int().describe('What was scored on the words chosen.'),
});
export type PlayerRecord = z.infer<typeof playerRecordSchema>;
