// Opens the history only if it is sound, and is the site's own.
import type { Redis } from '@reverse-hangman/shared/node/redis';
import { knownSiteId, strangeHistory, type HistoryMark } from '@reverse-hangman/shared/node/site';
import { refusalFor, watchFile, type FileWatch } from '@reverse-hangman/shared/node/sqlite-faults';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Database } from './database';
import { nameOf, openDatabase, sqliteFile, type Place } from './open';
import { orUnreachable } from './outage';
import { joinSite, readMark } from './site-mark';

export interface ServedDatabase {
  database: Database;
  /** For reads that may take long. With SQLite, they then run on another thread. */
  reader: Database;
  /** Fails unless it answers, takes writes, and is still the one that was opened. */
  check: () => Promise<HistoryMark>;
  close(): Promise<void>;
}

interface Watched {
  database: Database;
  watch: FileWatch | null;
  /** Gives what a start or a command is to fail with. */
  explain: (error: unknown) => unknown;
}

async function openWatched(place: Place, migrations: string, isCommand: boolean): Promise<Watched> {
  const onError = (error: unknown): void => void watch?.note(error);
  const database = await openDatabase(place, migrations, { isCommand, onError });
  const watch = place.DATABASE_URL ? null : watchFile(sqliteFile(place));
  return {
    database,
    watch,
    explain: (error) => (watch?.fault() ? refusalFor(watch.fault(), nameOf(place)) : error),
  };
}

export async function openForServer(
  place: Place,
  migrations: string,
  redis: Redis | null,
): Promise<ServedDatabase> {
  const sqlite = place.DATABASE_URL ? null : await import('./sqlite');
  const release = sqlite?.claimSqlite(sqliteFile(place));
  const { database, watch, explain } = await openWatched(place, migrations, false);
  const reader = sqlite?.openSqliteReader(sqliteFile(place), (error) => watch?.note(error));
  async function close(): Promise<void> {
    await reader?.$disconnect();
    await database.$disconnect().finally(release);
  }
  const id = await joinSite(database, place, redis).catch(async (error: unknown) => {
    await close();
    throw explain(error);
  });

  return {
    database,
    reader: reader ?? database,
    close,
    async check() {
      await watch?.check((statement) => database.$executeRawUnsafe(statement));
      const mark = await orUnreachable(readMark(database));
      if (mark?.id === id) return mark;
      throw new ProblemError(
        'service-unavailable',
        "The history database is no longer this site's.",
      );
    },
  };
}

export async function withDatabase<Result>(
  place: Place,
  migrations: string,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const { database, explain } = await openWatched(place, migrations, true);
  try {
    const known = await knownSiteId({ redis: null, dataDir: place.DATA_DIR });
    const mark = await readMark(database);
    // A folder hears of a restore on another machine only when its own server starts.
    const isOwn = known === null || (place.DATABASE_URL ? mark !== null : mark?.id === known);
    if (!isOwn) throw strangeHistory(nameOf(place));
    return await work(database);
  } catch (error) {
    throw explain(error);
  } finally {
    await database.$disconnect();
  }
}
