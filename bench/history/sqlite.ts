import type { Database } from '../../history-service/src/database/database';
import type { Bulk } from './fill';

export function sqliteBulk(database: Database): Bulk {
  const run = (statement: string): Promise<unknown> => database.$executeRawUnsafe(statement);
  async function set(...pragmas: string[]): Promise<void> {
    for (const pragma of pragmas) await database.$queryRawUnsafe(`PRAGMA ${pragma}`);
  }
  return {
    run,
    async withoutIndexes(table, work) {
      const indexes = await database.$queryRaw<{ name: string; sql: string }[]>`
        SELECT name, sql FROM sqlite_schema
        WHERE type = 'index' AND tbl_name = ${table} AND sql IS NOT NULL`;
      for (const { name } of indexes) await run(`DROP INDEX ${name}`);
      await work();
      for (const { sql } of indexes) await run(sql);
    },
    async inBulk(work) {
      await set('synchronous = OFF', 'cache_size = -1000000', 'temp_store = MEMORY');
      const result = await work();
      await set('synchronous = FULL', 'cache_size = -2000', 'wal_checkpoint(TRUNCATE)');
      return result;
    },
  };
}
