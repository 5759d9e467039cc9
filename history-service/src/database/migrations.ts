// `prisma migrate` needs a native engine. These are applied by hand, in its layout and its ledger.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';

/** The build puts the migrations beside the bundled code. */
export const builtMigrations = fileURLToPath(new URL('migrations', import.meta.url));

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

export type AppliedMigration = Pick<Migration, 'name' | 'checksum'>;

export const ledger = {
  table: '_prisma_migrations',
  create: `CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) NOT NULL PRIMARY KEY,
    checksum VARCHAR(64) NOT NULL,
    finished_at DATETIME,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at DATETIME,
    started_at DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`,
  select: 'SELECT migration_name AS name, checksum FROM _prisma_migrations',
  insert: `INSERT INTO _prisma_migrations (id, migration_name, checksum, finished_at, applied_steps_count)
    VALUES (?, ?, ?, CURRENT_TIMESTAMP, 1)`,
};

/** A table that exists from a restore's first change to its last. */
export const restoreMark = '_unfinished_restore';

/** Migrations make these, and a start drops them, in this order, once it has moved their games on. */
export const packedTables = ['PackedReplay', 'PackedGame'];

/** One row, with the site's id. It is in no migration, and so in no backup. */
export const siteTable = {
  name: '_site',
  create: `CREATE TABLE IF NOT EXISTS _site (
    slot INTEGER NOT NULL PRIMARY KEY,
    id VARCHAR(36) NOT NULL,
    paired INTEGER NOT NULL
  )`,
  select: 'SELECT id, paired FROM _site',
};

export const readMigrations = (folder: string): Migration[] =>
  readdirSync(folder)
    .sort()
    .map((name) => {
      // A checkout on Windows may have other line ends, and must give the same checksum.
      const sql = readFileSync(join(folder, name, 'migration.sql'), 'utf8').replaceAll(
        '\r\n',
        '\n',
      );
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    });

/** Those still to apply. Refuses a database whose past is not the one that this version knows. */
export function pendingMigrations(known: Migration[], applied: AppliedMigration[]): Migration[] {
  for (const { name, checksum } of applied) {
    const migration = known.find((candidate) => candidate.name === name);
    if (!migration) {
      throw new StartupError(
        `The database was migrated by a newer version of Reverse Hangman (${name}).`,
      );
    }
    if (migration.checksum !== checksum) {
      throw new StartupError(
        `The migration ${name} differs from the one that this database has had.`,
      );
    }
  }
  return known.filter(({ name }) => !applied.some((migration) => migration.name === name));
}
