// The games that a question is about.
import { opponentSchema } from '@reverse-hangman/shared/contracts/game';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { StatsQuery } from '@reverse-hangman/shared/contracts/stats';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { chunksOf } from '../database/database';
import { gamesShared } from '../database/sql';
import type { Archive } from './archive';

/** The times from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

/** Within the dates that both databases take, and a whole number of every period of the totals. */
export const allTime: Span = { start: 0, end: 2_880_000 * dayMs };

const clamped = (time: number): number => Math.min(Math.max(time, allTime.start), allTime.end);

export const during = ({ start, end }: Span): { finishedAt: { gte: Date; lt: Date } } => ({
  finishedAt: { gte: new Date(start), lt: new Date(end) },
});

export type Filters = Partial<Omit<StatsQuery, 'cursor' | 'limit'>>;

export interface Selection {
  /** What Game, Seat and Round must have in these columns. */
  columns: Pick<Filters, 'kind' | 'dictionary' | 'opponent' | 'level' | 'ranked'>;
  span: Span;
  player: string | undefined;
  callerId: string | undefined;
  /** With another player as the `opponent`: the ids of the games between the two. */
  meetings: string[] | undefined;
}

export interface Question<Query extends Filters = Filters> {
  query: Query;
  findCaller: () => Promise<Player | null>;
}

export async function selectionFor(
  { reader }: Archive,
  { query, findCaller }: Question,
): Promise<Selection> {
  const { kind, dictionary, opponent, level, ranked, player, from, to } = query;
  const rival = opponentSchema.safeParse(opponent).success ? undefined : opponent;
  if (rival !== undefined && player === undefined) {
    throw new ProblemError(
      'invalid-request',
      `opponent: must be one of ${opponentSchema.options.join(', ')}, or with "player" another player's id.`,
    );
  }
  const span = {
    start: from ? clamped(from.getTime()) : allTime.start,
    end: to ? clamped(to.getTime() + 1) : allTime.end,
  };
  const seats = { playerId: player, own: true, ...during(span) };
  return {
    columns: { kind, dictionary, opponent: rival ? undefined : opponent, level, ranked },
    span,
    player,
    callerId: (await findCaller())?.id,
    meetings: rival ? await gamesShared(reader, seats, rival, 'opposed') : undefined,
  };
}

/** A condition for each statement that it takes to cover these games, or any game. */
export const among = (gameIds: string[] | undefined): { gameId?: { in: string[] } }[] =>
  gameIds ? chunksOf(gameIds).map((ids) => ({ gameId: { in: ids } })) : [{}];

export function requireOwnWords({ player, callerId }: Selection): void {
  if (player !== undefined && player !== callerId) {
    throw new ProblemError('forbidden', "A player's favourite words are for that player alone.");
  }
}
