// What becomes of a player's games. An account stands for a guest whom it took over, and for itself
// under a new name. A deleted account's games stay, and stay in everybody's totals.
import { randomUUID } from 'node:crypto';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Connection, Prisma, Seat } from '../database/database';
import { insertRows } from '../database/sql';
import type { Archive } from '../games/archive';
import { atTimesOf, nobody } from '../games/rows';
import { rateGuestGames } from '../ratings/solo';
import { eraseReports, passOnReports } from '../reports/complaints';
import { recountPlayers } from '../stats/totals';
import { playerColumns, playerOf } from './player';

/** From this write on, games that arrive are the account's, and the other services hear of it. */
export function beginSuccession(
  connection: Connection,
  playerId: string,
  accountId: string,
): Prisma.PrismaPromise<unknown> {
  const data = { accountId, at: new Date(), done: false };
  return connection.succession.upsert({
    where: { playerId },
    create: { playerId, ...data },
    update: data,
  });
}

/** By id: the account that stands for each of these players, or null if it has been deleted. */
export async function successorsOf(
  connection: Connection,
  playerIds: string[],
): Promise<Map<string, Player | null>> {
  const where = { playerId: { in: [...new Set(playerIds)] } };
  const successions = await connection.succession.findMany({ where });
  const accounts = await connection.account.findMany({
    where: { id: { in: successions.map(({ accountId }) => accountId) } },
    select: playerColumns,
  });
  const players = new Map(accounts.map((account) => [account.id, playerOf(account)]));
  const successors = new Map<string, Player | null>(
    successions.map(({ playerId, accountId }) => [playerId, players.get(accountId) ?? null]),
  );
  for (const { playerId } of await connection.erasure.findMany({ where }))
    successors.set(playerId, null);
  return successors;
}

async function recastRounds(
  transaction: Connection,
  playerId: string,
  newId: string,
  seats: Seat[],
): Promise<void> {
  if (seats.length === 0) return;
  const games = { ...atTimesOf(seats), gameId: { in: seats.map(({ gameId }) => gameId) } };
  for (const column of ['wordmasterId', 'guesserId']) {
    await transaction.round.updateMany({
      where: { [column]: playerId, ...games },
      data: { [column]: newId },
    });
  }
}

/**
 * Gives a player's part in some games to an account. `seats` are all of the player's in those games.
 * Where there is no account, or it has a part of its own, the player gets no name and an id for that
 * game alone, so that games cannot be tied to the person or to each other.
 */
export async function handOver(
  transaction: Connection,
  playerId: string,
  accountId: string | undefined,
  seats: Seat[],
): Promise<void> {
  const met = accountId
    ? await transaction.seat.findMany({ where: { playerId: accountId, ...atTimesOf(seats) } })
    : [];
  const isGained = ({ gameId }: Seat): boolean =>
    accountId !== undefined && !met.some((seat) => seat.gameId === gameId);
  const aliases = new Map(seats.map(({ gameId }) => [gameId, randomUUID()]));
  const recast = seats.map((seat) =>
    accountId && isGained(seat)
      ? { ...seat, playerId: accountId }
      : { ...seat, playerId: aliases.get(seat.gameId) ?? nobody, own: false },
  );

  await transaction.seat.deleteMany({ where: { playerId, gameId: { in: [...aliases.keys()] } } });
  await recountPlayers(transaction, seats, recast);
  await insertRows(transaction, 'Seat', recast);
  await recastRounds(transaction, playerId, accountId ?? nobody, seats.filter(isGained));
  await recastRounds(
    transaction,
    playerId,
    nobody,
    seats.filter((seat) => !isGained(seat)),
  );
  await transaction.guest.deleteMany({ where: { id: playerId } });
}

/** A challenge's maker, and who gave one of its words, has no seat in its games. */
async function handOverChallenges(transaction: Connection, playerId: string): Promise<void> {
  const heir = (await successorsOf(transaction, [playerId])).get(playerId)?.id ?? nobody;
  await transaction.challenge.updateMany({ where: { makerId: playerId }, data: { makerId: heir } });
  await transaction.round.updateMany({
    where: { wordmasterId: playerId },
    data: { wordmasterId: heir },
  });
}

const seatsAtOnce = 50;

/** Goes a few games at a time, so that a running server gets its writes in between. */
async function handOverAll({ write }: Archive, playerId: string): Promise<void> {
  async function step(transaction: Connection): Promise<boolean> {
    const oldest = await transaction.seat.findMany({
      where: { playerId },
      select: { finishedAt: true },
      orderBy: { finishedAt: 'asc' },
      take: seatsAtOnce,
    });
    if (oldest.length === 0) return false;
    const seats = await transaction.seat.findMany({ where: { playerId, ...atTimesOf(oldest) } });
    const account = (await successorsOf(transaction, [playerId])).get(playerId);
    await handOver(transaction, playerId, account?.id, seats);
    return true;
  }
  while (await write(step));
  await write((transaction) => handOverChallenges(transaction, playerId));
}

/** Takes up again where a crash left off, as does `finishErasure`. */
export async function finishSuccession(archive: Archive, playerId: string): Promise<void> {
  const { database, write } = archive;
  const succession = await database.succession.findUnique({ where: { playerId, done: false } });
  if (!succession) return;

  const { accountId } = succession;
  if (accountId !== playerId) await handOverAll(archive, playerId);
  await write(async (transaction) => {
    const guestNames = await transaction.guest.deleteMany({ where: { id: playerId } });
    if (accountId !== playerId || guestNames.count > 0)
      await rateGuestGames(transaction, accountId);
    if (accountId !== playerId) await passOnReports(transaction, playerId, accountId);
    await transaction.succession.updateMany({ where: { playerId }, data: { done: true } });
  });
}

export async function finishErasure(archive: Archive, playerId: string): Promise<void> {
  await handOverAll(archive, playerId);
  await archive.database.adminAct.updateMany({
    where: { accountId: playerId },
    data: { subject: '' },
  });
  await eraseReports(archive.database, playerId);
  await archive.database.erasure.update({ where: { playerId }, data: { done: true } });
}
