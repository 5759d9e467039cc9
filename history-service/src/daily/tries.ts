import type { DailyDay, DailyTriesQuery, DailyTry } from '@reverse-hangman/shared/contracts/daily';
import type { BoardOutline } from '@reverse-hangman/shared/contracts/history';
import { closeOf, startOf } from '@reverse-hangman/shared/games/daily';
import type { Connection } from '../database/database';
import { atTimesOf, byGame } from '../games/rows';

const timeIn = (board: string | null): number | null =>
  board === null ? null : ((JSON.parse(board) as BoardOutline).racers[0]?.timeMs ?? null);

/** In the order of their ends. An account that has taken a guest over may have two for one day. */
export async function readTries(
  connection: Connection,
  { kind, dictionary, first, last, players }: DailyTriesQuery,
): Promise<DailyTry[]> {
  const seats = await connection.seat.findMany({
    where: {
      playerId: { in: players },
      finishedAt: { gte: new Date(startOf(first)) },
      daily: { gte: first, lte: last },
      own: true,
      kind,
      dictionary,
    },
    select: { playerId: true, finishedAt: true, gameId: true },
  });
  const where = atTimesOf(seats);
  const games = await connection.game.findMany({ where });
  const roundsOf = byGame(await connection.round.findMany({ where }));
  const playerIn = new Map(seats.map(({ gameId, playerId }) => [gameId, playerId]));

  games.sort((a, b) => a.finishedAt.getTime() - b.finishedAt.getTime());
  return games.flatMap(({ id: gameId, daily: date, finishedAt, board, tooFast }) => {
    const playerId = playerIn.get(gameId);
    if (playerId === undefined || date === null) return [];
    // A word that was given up leaves no round.
    const { outcome, points } = roundsOf(gameId)[0] ?? { outcome: 'resigned', points: 0 };
    const late = finishedAt.getTime() >= closeOf(date);
    const result = { outcome, points, timeMs: timeIn(board), late };
    return { playerId, date, gameId, result, tooFast };
  });
}

/** The word lists may have changed since, so that the day's seed would now give another word. */
export async function wordPlayedOn(
  connection: Connection,
  { kind, dictionary, date }: DailyDay,
): Promise<string | null> {
  const finishedAt = { gte: new Date(startOf(date)), lt: new Date(closeOf(date)) };
  const seat = await connection.seat.findFirst({
    where: { finishedAt, daily: date, metDaily: true, kind, dictionary },
    select: { finishedAt: true, gameId: true },
    orderBy: { finishedAt: 'asc' },
  });
  const round = seat && (await connection.round.findFirst({ where: seat }));
  return round?.word ?? null;
}
