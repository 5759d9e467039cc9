import { setTimeout as sleep } from 'node:timers/promises';
import { createPool, type RowDataPacket } from 'mysql2/promise';
import { startMysqlServer } from '../../scripts/jest/mysql-server.js';
import type { Bulk } from './fill';

export interface OwnMysql extends Bulk {
  url: string;
  stop(): Promise<void>;
}

/** As in docker-compose.yml. Otherwise MySQL serves with its own settings, and so is durable. */
const servingBytes = 512 * 1024 ** 2;
const fillingBytes = 3 * 1024 ** 3;

export async function startOwnMysql(folder: string): Promise<OwnMysql> {
  const server = await startMysqlServer({ durable: true, folder });
  const pool = createPool({
    uri: server.url,
    multipleStatements: true,
    allowPublicKeyRetrieval: true,
  });
  await pool.query('CREATE DATABASE IF NOT EXISTS bench');

  const run = (statement: string): Promise<unknown> =>
    pool.query(`USE bench; SET sql_log_bin = 0, transaction_isolation = 'READ-COMMITTED',
      sort_buffer_size = 256e6 DIV 1, tmp_table_size = 512e6 DIV 1,
      innodb_ddl_buffer_size = 256e6 DIV 1; ${statement}`);

  async function resize(bytes: number): Promise<void> {
    await pool.query(`SET GLOBAL innodb_buffer_pool_size = ${bytes}`);
    for (let seconds = 0; seconds < 600; seconds++) {
      await sleep(1000);
      const [[status]] = await pool.query<RowDataPacket[]>(
        "SHOW STATUS LIKE 'Innodb_buffer_pool_resize_status_code'",
      );
      if (status?.Value === '0') return;
    }
    throw new Error('MySQL did not resize its buffer pool.');
  }

  await resize(servingBytes);
  return {
    url: `${server.url}/bench`,
    run,
    async withoutIndexes(table, work) {
      const [[row]] = await pool.query<RowDataPacket[]>(`SHOW CREATE TABLE bench.${table}`);
      const keys = [...String(row?.['Create Table']).matchAll(/^ {2}KEY (\S+) (.*\))/gm)];
      await run(`ALTER TABLE ${table} ${keys.map(([, name]) => `DROP KEY ${name}`).join()}`);
      await work();
      await run(`ALTER TABLE ${table} ${keys.map(([key]) => `ADD ${key}`).join()}`);
      await run(`ANALYZE TABLE ${table}`);
    },
    async inBulk(work) {
      await resize(fillingBytes);
      await run(
        'SET GLOBAL innodb_doublewrite = DETECT_ONLY; ALTER INSTANCE DISABLE INNODB REDO_LOG',
      );
      const result = await work();
      await run('ALTER INSTANCE ENABLE INNODB REDO_LOG; SET GLOBAL innodb_doublewrite = ON');
      await resize(servingBytes);
      return result;
    },
    async stop() {
      await server.kill();
      await pool.end().catch(() => undefined);
    },
  };
}
