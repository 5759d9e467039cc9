import { parse } from '@reverse-hangman/shared/node/input';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Request } from 'express';
import type * as z from 'zod';
import { raw, sql, type Sql } from '../database/sql';
import type { Span } from './span';

/** Reads a query string by its contract, and refuses filters that contradict themselves. */
export function parseFilters<Query extends { from?: Date; to?: Date }>(
  schema: z.ZodType<Query>,
  { query }: Request,
): Query {
  const repeated = Object.keys(query).find((name) => Array.isArray(query[name]));
  if (repeated !== undefined) {
    throw new ProblemError('invalid-request', `${repeated}: must be given only once.`);
  }
  const filters = parse(schema, query);
  if (filters.from && filters.to && filters.from > filters.to) {
    throw new ProblemError('invalid-request', 'from: must not be later than "to".');
  }
  return filters;
}

export const within = (column: string, { start, end }: Span): Sql =>
  sql`${raw(column)} >= ${start} AND ${raw(column)} < ${end}`;

export function requireOwnWords(player: string | undefined, callerId: string | undefined): void {
  if (player !== undefined && player !== callerId) {
    throw new ProblemError('forbidden', "A player's favourite words are for that player alone.");
  }
}
