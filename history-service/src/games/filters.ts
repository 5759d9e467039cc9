import { ProblemError } from '@reverse-hangman/shared/problems';
import { raw, sql, type Sql } from '../database/sql';
import type { Span } from './span';

export const within = (column: string, { start, end }: Span): Sql =>
  sql`${raw(column)} >= ${start} AND ${raw(column)} < ${end}`;

export function requireOwnWords(player: string | undefined, callerId: string | undefined): void {
  if (player !== undefined && player !== callerId) {
    throw new ProblemError('forbidden', "A player's favourite words are for that player alone.");
  }
}
