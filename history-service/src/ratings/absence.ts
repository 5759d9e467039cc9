// A rating is stored as its last game left it, and grows less certain as it is read.
import { dayMs } from '@reverse-hangman/shared/games/daily';
import type { Connection, Database } from '../database/database';
import type { Archive } from '../games/archive';
import { afterAbsence, isProvisional, type Glicko } from '@reverse-hangman/shared/glicko';

const dayOf = (time: number): number => Math.floor(time / dayMs);

/** When each player's last rated game of a kind ended. */
export async function lastPlayed(
  connection: Connection,
  kind: string,
  playerIds: string[],
): Promise<Map<string, number>> {
  const latest = await connection.ratingChange.groupBy({
    by: ['playerId', 'kind'],
    where: { playerId: { in: playerIds }, kind },
    _max: { id: true },
  });
  const rows = await connection.ratingChange.findMany({
    select: { playerId: true, at: true },
    where: { id: { in: latest.flatMap(({ _max }) => _max.id ?? []) } },
  });
  return new Map(rows.map(({ playerId, at }) => [playerId, at.getTime()]));
}

/** A slow game takes weeks. Counted in days, somebody who is always in one would stay provisional. */
const daysInPeriod = (kind: string): number => (kind === 'slow' ? 7 : 1);

/** The whole UTC days without a game make up the rating periods that the player has missed. */
export const asOf = (time: number, kind: string, rating: Glicko, playedAt = time): Glicko =>
  afterAbsence(rating, Math.max(dayOf(time) - dayOf(playedAt) - 1, 0) / daysInPeriod(kind));

/** Stored ratings, with the deviation that they have by now. */
export async function aged<Row extends Glicko & { playerId: string; kind: string }>(
  connection: Connection,
  rows: Row[],
  now: number,
): Promise<Row[]> {
  const played = new Map<string, Map<string, number>>();
  for (const kind of new Set(rows.map((row) => row.kind))) {
    const playerIds = rows.filter((row) => row.kind === kind).map(({ playerId }) => playerId);
    played.set(kind, await lastPlayed(connection, kind, playerIds));
  }
  return rows.map((row) => ({
    ...row,
    ...asOf(now, row.kind, row, played.get(row.kind)?.get(row.playerId)),
  }));
}

const ratingsAtOnce = 200;

/** Brings the stored mark, by which the leaderboard is ordered, up to the day. */
async function markProvisional(
  database: Database,
  now: number,
  stopping: AbortSignal,
): Promise<void> {
  let last: { playerId: string; kind: string } | undefined;
  do {
    const rows = await database.rating.findMany({
      where: last && {
        playerId: { gte: last.playerId },
        OR: [{ playerId: { gt: last.playerId } }, { kind: { gt: last.kind } }],
      },
      orderBy: [{ playerId: 'asc' }, { kind: 'asc' }],
      take: ratingsAtOnce,
    });
    for (const row of await aged(
      database,
      rows.filter((one) => !isProvisional(one)),
      now,
    )) {
      const { playerId, kind, games } = row;
      if (row.provisional === isProvisional(row)) continue;
      // A game that has been rated meanwhile has set the mark itself.
      await database.rating.updateMany({
        where: { playerId, kind, games },
        data: { provisional: isProvisional(row) },
      });
    }
    last = rows[ratingsAtOnce - 1];
  } while (last && !stopping.aborted);
}

/** A job that has work once a day. */
export function ageingOfRatings({
  database,
  now,
}: Archive): (stopping: AbortSignal) => Promise<void> {
  let markedOn: number | undefined;
  return async (stopping) => {
    const time = now();
    if (markedOn === dayOf(time)) return;
    await markProvisional(database, time, stopping);
    markedOn = dayOf(time);
  };
}
