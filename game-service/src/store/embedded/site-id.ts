import { existsSync } from 'node:fs';
import { refusalFor } from '@reverse-hangman/shared/node/sqlite-faults';
import type { SiteStore } from '../site-store';
import { openSnapshot } from './database';
import type { Commit } from './group-commit';
import { statementsOn, type Statements } from './statements';

const selectSql = 'SELECT id FROM site';

export function siteIdIn({ reader, writer }: Statements, commit: Commit): SiteStore['siteId'] {
  const select = reader(selectSql);
  const replace = writer('REPLACE INTO site (rowid, id) VALUES (1, ?)');
  return {
    read: () => new Promise((resolve) => resolve(select()[0] ?? null)),
    write: (id) => commit(() => void replace(id)),
  };
}

/** Whether or not a server is using the file. */
export function embeddedSiteId(file: string): string | null {
  if (!existsSync(file)) return null;
  const database = openSnapshot(file);
  try {
    const { reader } = statementsOn(database);
    const hasTable = reader("SELECT name FROM sqlite_schema WHERE name = 'site'")().length > 0;
    return hasTable ? (reader(selectSql)()[0] ?? null) : null;
  } catch (error) {
    throw refusalFor(error, file);
  } finally {
    database.exec('ROLLBACK');
    database.close();
  }
}
