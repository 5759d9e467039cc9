import { randomUUID } from 'node:crypto';
import { noteInFolder } from '@reverse-hangman/shared/node/notes';
import type { Redis } from '@reverse-hangman/shared/node/redis';
import {
  knownSiteId,
  siteIdName,
  strangeHistory,
  type HistoryMark,
} from '@reverse-hangman/shared/node/site';
import type { Database } from './database';
import { siteTable } from './migrations';
import { nameOf, type Place } from './open';
import type { Numeric } from './sql';

export async function readMark(database: Database): Promise<HistoryMark | null> {
  const [row] = await database.$queryRawUnsafe<{ id: string; paired: Numeric }[]>(siteTable.select);
  return row ? { id: row.id, paired: Number(row.paired) === 1 } : null;
}

export async function markPaired(database: Database): Promise<void> {
  await database.$executeRaw`UPDATE _site SET paired = 1`;
}

async function makeId(database: Database): Promise<string> {
  const id = randomUUID();
  try {
    await database.$executeRaw`INSERT INTO _site VALUES (1, ${id}, 0)`;
    return id;
  } catch (error) {
    // Another replica may have been first.
    const mark = await readMark(database);
    if (mark) return mark.id;
    throw error;
  }
}

/**
 * Gives the site's id, or refuses a history that the folder or Redis does not know. The history gets
 * a new id before they do, so a first start may be cut short anywhere.
 */
export async function joinSite(
  database: Database,
  place: Place,
  redis: Redis | null,
): Promise<string> {
  const known = await knownSiteId({ redis, dataDir: place.DATA_DIR });
  const id = (await readMark(database))?.id ?? (known === null ? await makeId(database) : null);
  if (id === null || (known ?? id) !== id) throw strangeHistory(nameOf(place));

  // With both, the service keeps nothing in a folder, and may have none.
  if (place.DATABASE_URL && redis) return id;
  const note = noteInFolder(place.DATA_DIR, siteIdName);
  if ((await note.read()) === id) return id;
  await note.write(id).catch((error: unknown) => {
    // On MySQL the service can do without it.
    if (!place.DATABASE_URL) throw error;
  });
  return id;
}
