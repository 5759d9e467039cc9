import * as z from 'zod';
import { idSchema } from './basics';
import { gameKindSchema } from './game';
import { historyQuerySchema } from './history';

export const statsQuerySchema = historyQuerySchema.extend({
  kind: gameKindSchema.default('reverse-hangman'),
  dictionary: idSchema.optional(),
});
export type StatsQuery = z.infer<typeof statsQuerySchema>;
export type StatsQueryInput = z.input<typeof statsQuerySchema>;

export const wordStatsQuerySchema = statsQuerySchema.extend({
  sort: z.enum(['count', 'hardest']).default('count'),
});
export type WordStatsQuery = z.infer<typeof wordStatsQuerySchema>;
export type WordStatsQueryInput = z.input<typeof wordStatsQuerySchema>;

export interface WordStat {
  word: string;
  count: number;
  /** What its guessers scored. */
  averagePoints: number;
}

export interface LetterStat {
  letter: string;
  count: number;
}
