import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { noteInFolder, type Home } from '@reverse-hangman/shared/node/notes';
import {
  knownSiteId,
  siteIdName,
  strangeHistory,
  UnsoundData,
} from '@reverse-hangman/shared/node/site';

interface Settings {
  DATA_DIR: string;
  DATABASE_URL?: string;
  AUTH_SECRET?: string;
}

/** A first start makes the secret and the history before all else, so a used folder has had both. */
export function requireWholeFolder({ DATA_DIR, DATABASE_URL, AUTH_SECRET }: Settings): void {
  if (![siteIdName, 'games.sqlite'].some((name) => existsSync(join(DATA_DIR, name)))) return;

  const history = join(DATA_DIR, 'history.sqlite');
  if (!DATABASE_URL && !statSync(history, { throwIfNoEntry: false })?.size)
    throw strangeHistory(history);

  const secret = join(DATA_DIR, 'auth-secret');
  if (AUTH_SECRET || existsSync(secret)) return;
  throw new UnsoundData(
    `${secret} is gone, and without it every guest loses their games`,
    'set AUTH_SECRET as the site had it,',
  );
}

/** A folder that holds neither store gets the id too, so that a start without their settings fails. */
export async function markFolder(home: Home): Promise<void> {
  const id = await knownSiteId(home);
  const note = noteInFolder(home.dataDir, siteIdName);
  if (id !== null && id !== (await note.read())) await note.write(id);
}
