// The first release kept each game as blobs. SQL cannot read those, so its migration only renames
// their tables, and this moves the games on. It comes after every migration, being written for the
// latest tables.
import { setTimeout as pause } from 'node:timers/promises';
import type { GameSummary } from '@reverse-hangman/shared/contracts/history';
import { closeOf } from '@reverse-hangman/shared/games/daily';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { unpack } from '@reverse-hangman/shared/node/packing';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Connection, Database } from '../database/database';
import { packedTables } from '../database/migrations';
import type { Numeric } from '../database/sql';
import type { Archive } from '../games/archive';
import { addGames } from '../games/intake';
import type { FinishedRecord } from '../games/rows';

interface PackedGame {
  id: string;
  listed: Numeric;
  /** Null once it was in the statistics. */
  heldUntil: Numeric | null;
  summary: string;
  facts: Uint8Array;
  replay: Uint8Array;
}

type Facts = Pick<FinishedRecord, 'players' | 'dictionary' | 'rounds' | 'solves'>;

function recordOf({ id, listed, heldUntil, replay, ...packed }: PackedGame): FinishedRecord {
  try {
    const summary = JSON.parse(packed.summary) as GameSummary;
    return {
      ...(unpack(packed.facts) as Facts),
      summary,
      replay,
      listed: Boolean(listed),
      // The release held a daily until midnight, when others may now play it for another hour.
      heldUntil: heldUntil === null || summary.daily === null ? null : closeOf(summary.daily),
    };
  } catch {
    throw new Error(`the row of ${id} in PackedGame is damaged`);
  }
}

const gamesAtOnce = 500;
/** Of replays. Fifty long races would be more than MySQL takes in one statement. */
const bytesAtOnce = 4 * 1024 * 1024;
const reportEveryMs = 10_000;

/** A game leaves the old tables in the transaction that adds it to the new, so any crash is safe. */
async function moveOldest(transaction: Connection): Promise<number> {
  const oldest = await transaction.$queryRaw<{ finishedAt: Numeric; id: string; bytes: Numeric }[]>`
    SELECT g.finishedAt, g.id, LENGTH(r.replay) AS bytes FROM PackedGame g
    LEFT JOIN PackedReplay r ON r.finishedAt = g.finishedAt AND r.gameId = g.id
    ORDER BY g.finishedAt, g.id LIMIT ${gamesAtOnce}`;
  let total = 0;
  const last = oldest.find(({ bytes }) => (total += Number(bytes)) >= bytesAtOnce) ?? oldest.at(-1);
  if (!last) return 0;

  const end = Number(last.finishedAt);
  const games = await transaction.$queryRaw<PackedGame[]>`
    SELECT g.id, g.listed, g.heldUntil, g.summary, g.facts, r.replay FROM PackedGame g
    LEFT JOIN PackedReplay r ON r.finishedAt = g.finishedAt AND r.gameId = g.id
    WHERE g.finishedAt <= ${end} ORDER BY g.finishedAt, g.id`;
  await addGames(transaction, games.map(recordOf));
  for (const table of packedTables)
    await transaction.$executeRawUnsafe(`DELETE FROM ${table} WHERE finishedAt <= ?`, end);
  return games.length;
}

async function gamesLeft(database: Database): Promise<number> {
  const [row] = await database.$queryRaw<{ games: Numeric }[]>`
    SELECT COUNT(*) AS games FROM PackedGame`.catch((error: unknown) => {
    if (/no such table|doesn't exist/.test(String(error))) return [];
    throw error;
  });
  return Number(row?.games ?? 0);
}

/** Returns once all games are across. Replicas that start together take turns at the write lock. */
export async function migratePackedGames(
  { database, write }: Archive,
  logger: Logger,
): Promise<void> {
  const games = await gamesLeft(database);
  for (let left = games; left > 0; left = await gamesLeft(database)) {
    logger.info({ left, of: games }, 'Moving the finished games to the tables of this version');
    const reportAt = performance.now() + reportEveryMs;
    try {
      while ((await write(moveOldest)) > 0 && performance.now() < reportAt);
    } catch (error) {
      // Another replica may hold the lock, or have finished and dropped the tables.
      if (error instanceof ProblemError) await pause(1000);
      else if ((await gamesLeft(database)) > 0) {
        const reason = (error as Error).message.trim().split('\n').at(-1);
        throw new StartupError(
          `The finished games could not all be migrated (${reason}); the next start goes on from here.`,
        );
      }
    }
  }
  if (games > 0) logger.info({ games }, 'All finished games have been moved');
  for (const table of packedTables)
    await database.$executeRawUnsafe(`DROP TABLE IF EXISTS ${table}`);
}
