import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { createLogger } from '@reverse-hangman/shared/node/logger';
import { pack } from '@reverse-hangman/shared/node/packing';
import { seededRandom } from '../../game-service/src/games/random';
import { chunksOf, type Database } from '../../history-service/src/database/database';
import { createArchive } from '../../history-service/src/games/archive';
import { rebuildTotals } from '../../history-service/src/stats/rebuild';
import { migratePackedGames } from '../../history-service/src/upgrade/packed-games';
import { someGame, year } from './games';
import { anyOf, type Contents, type Site } from './site';

/** The first day after the year that has no games yet, counted from 0. */
export async function firstFreeDay(database: Database): Promise<number> {
  const { finishedAt } = await database.game.findFirstOrThrow({ orderBy: { finishedAt: 'desc' } });
  return Math.floor((finishedAt.getTime() - year.start - year.ms) / dayMs) + 1;
}

/** New games of the stored players, on the nth day after their year. */
export function laterGames(contents: Contents, count: number, day: number): GameRecord[] {
  const random = seededRandom(10 + day);
  const spread = (ids: string[]): string[] =>
    Array.from({ length: ids.length * contents.copies }, () => anyOf(contents, ids, random));
  const { heavy, accounts, everybody } = contents.people;
  const people = { heavy: spread(heavy), accounts: spread(accounts), everybody: spread(everybody) };
  const start = year.start + year.ms + day * dayMs;
  return Array.from({ length: count }, (_, index) => someGame(people, start + 2 * index, random));
}

async function perSecond(count: number, work: () => Promise<unknown>): Promise<number> {
  const before = performance.now();
  await work();
  return Math.round(count / ((performance.now() - before) / 1000));
}

/** The first release's tables, with their keys. */
const packedTables = [
  `PackedGame (finishedAt BIGINT, id VARCHAR(64) UNIQUE, kind VARCHAR(32), listed BOOLEAN,
    heldUntil BIGINT, summary TEXT, facts MEDIUMBLOB, PRIMARY KEY (finishedAt, id))`,
  `PackedReplay (finishedAt BIGINT, gameId VARCHAR(64), replay MEDIUMBLOB,
    PRIMARY KEY (finishedAt, gameId))`,
];

/** Games a second that join the full tables, as the last of a migration do. */
export async function measureMigration(database: Database, games: GameRecord[]): Promise<number> {
  for (const table of packedTables)
    await database.$executeRawUnsafe(`CREATE TABLE IF NOT EXISTS ${table}`);
  const archive = createArchive(database, Date.now);
  await archive.write(async (transaction) => {
    for (const { summary, listed, replay, ...facts } of games) {
      const time = Date.parse(summary.finishedAt);
      const players = summary.seats.flatMap((team) => team.players.map(({ id }) => id));
      await transaction.$executeRaw`INSERT INTO PackedGame VALUES (${time}, ${summary.id},
        ${summary.kind}, ${listed}, NULL, ${JSON.stringify(summary)}, ${pack({ ...facts, players })})`;
      await transaction.$executeRaw`
        INSERT INTO PackedReplay VALUES (${time}, ${summary.id}, ${Buffer.from(replay, 'base64')})`;
    }
  });
  return perSecond(games.length, () => migratePackedGames(archive, createLogger('warn')));
}

/** Games a second, with all their moves, over HTTP and one call after another. */
export async function measureIntake(
  site: Site,
  games: GameRecord[],
  atOnce: number,
): Promise<number> {
  const bodies = chunksOf(games, atOnce).map((some) => JSON.stringify(some));
  const headers = { Authorization: `Bearer ${await site.tokens.forService()}` };
  return perSecond(games.length, async () => {
    for (const body of bodies) {
      const response = await fetch(`${site.url}/internal/games`, { method: 'POST', headers, body });
      const text = await response.text();
      if (response.status !== 201) throw new Error(text);
    }
  });
}

const exportMs = 15_000;

/** Exports the listed games for a while, and notes the most memory that the server held. */
export async function measureExport(site: Site): Promise<Record<string, number>> {
  const resident = [site.residentMb()];
  const before = performance.now();
  const { body } = await fetch(`${site.url}/api/v1/history/export`);
  let games = 0;
  for await (const chunk of body as AsyncIterable<Uint8Array>) {
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) games++;
    if (games > resident.length * 2500) resident.push(site.residentMb());
    if (performance.now() - before > exportMs) break;
  }
  return {
    games,
    'a second': Math.round(games / ((performance.now() - before) / 1000)),
    'MB before': Math.round(resident[0] ?? 0),
    'most MB': Math.round(Math.max(...resident)),
  };
}

/** Games a second. Fails unless the copied totals are those that the service's own counting gives. */
export async function measureRebuild(database: Database): Promise<number> {
  const sums = async (): Promise<string> =>
    JSON.stringify(
      await Promise.all([
        database.dayTotal.aggregate({ _count: true, _sum: { games: true, players: true } }),
        database.playTotal.aggregate({ _count: true, _sum: { count: true } }),
        database.wordTotal.aggregate({ _count: true, _sum: { count: true, points: true } }),
      ]),
    );
  const copied = await sums();
  const rate = await perSecond(await database.game.count(), () =>
    rebuildTotals(database, () => undefined),
  );
  const counted = await sums();
  if (counted !== copied) throw new Error(`The totals were ${copied}, and are now ${counted}.`);
  return rate;
}
