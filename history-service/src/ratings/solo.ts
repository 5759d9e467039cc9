import type { BoardOutline } from '@reverse-hangman/shared/contracts/history';
import { levels } from '@reverse-hangman/shared/games/levels';
import { levelRatings, movesSoloRating } from '@reverse-hangman/shared/games/solo';
import { rate } from '@reverse-hangman/shared/glicko';
import type { Connection, Prisma, Seat } from '../database/database';
import { asOf } from './absence';
import { readStandings, storeStandings } from './update';

const kind = 'solo';

const scores: Partial<Record<string, number>> = { win: 1, draw: 0.5, loss: 0 };

/** Whoever gives a board by its ID or number may know its solution. */
async function withoutGivenBoards(connection: Connection, seats: Seat[]): Promise<Seat[]> {
  const races = seats.filter(({ kind }) => kind === 'hashi').map(({ gameId }) => gameId);
  if (races.length === 0) return seats;
  const games = await connection.game.findMany({
    select: { id: true, board: true },
    where: { id: { in: races } },
  });
  const given = games.filter(({ board }) => board && (JSON.parse(board) as BoardOutline).imported);
  return seats.filter(({ gameId }) => !given.some(({ id }) => id === gameId));
}

/**
 * Moves the accounts' solo ratings by those of these seats that were played against the computer,
 * in the order given. The caller holds the write lock.
 */
export async function rateSoloGames(transaction: Connection, seats: Seat[]): Promise<void> {
  const own = seats.filter((seat) => seat.own && movesSoloRating(seat));
  const played = await withoutGivenBoards(transaction, own);
  if (played.length === 0) return;
  const playerIds = played.map(({ playerId }) => playerId);
  const standings = await readStandings(transaction, kind, playerIds);

  const changes: Prisma.RatingChangeCreateManyInput[] = [];
  for (const { playerId, gameId, finishedAt: at, ...seat } of played) {
    const standing = standings.get(playerId);
    const level = levels.find((one) => one === seat.level);
    const score = scores[seat.result ?? ''];
    if (!standing || !level || score === undefined) continue;
    const before = asOf(at.getTime(), kind, standing, standing.playedAt);
    const after = rate(before, [
      { opponent: { rating: levelRatings[level], deviation: 0 }, score },
    ]);
    const games = standing.games + 1;
    standings.set(playerId, { ...standing, ...after, games, playedAt: at.getTime() });
    const { rating, deviation } = after;
    changes.push({ gameId, playerId, kind, at, before: before.rating, rating, deviation });
  }
  await storeStandings(transaction, kind, standings, changes);
}

const guestGamesRated = 100;

/** Rates the latest games that an account's player has played as a guest. */
export async function rateGuestGames(transaction: Connection, playerId: string): Promise<void> {
  const seats = await transaction.seat.findMany({
    where: { playerId, opponent: 'computer' },
    orderBy: { finishedAt: 'desc' },
    take: guestGamesRated,
  });
  const rated = await transaction.ratingChange.findMany({
    select: { gameId: true },
    where: { playerId, gameId: { in: seats.map(({ gameId }) => gameId) } },
  });
  const unrated = seats.filter((seat) => !rated.some(({ gameId }) => gameId === seat.gameId));
  await rateSoloGames(transaction, unrated.reverse());
}
