import { setTimeout as sleep } from 'node:timers/promises';
import { createConnection, type Connection, type RowDataPacket } from 'mysql2/promise';
import startMysql, { server } from '../../scripts/jest/start-mysql.js';
import type { Run } from './fill';

export interface OwnMysql {
  /** Gives its address, and a connection for filling it, which keeps no binary log. */
  newDatabase(): Promise<{ url: string; run: Run }>;
  /** Does work with more memory and no redo log, and then goes back to the settings for serving. */
  inBulk(work: () => Promise<void>): Promise<void>;
  stop(): Promise<void>;
}

/** As in docker-compose.yml. */
const servingBytes = 512 * 1024 ** 2;
const fillingBytes = 2 * 1024 ** 3;

export async function startOwnMysql(): Promise<OwnMysql> {
  await startMysql();
  const uri = String(process.env.TEST_MYSQL_URL);
  const admin = await createConnection({ uri, allowPublicKeyRetrieval: true });
  const fillers: Connection[] = [];

  async function resize(bytes: number): Promise<void> {
    await admin.query(`SET GLOBAL innodb_buffer_pool_size = ${bytes}`);
    for (let seconds = 0; seconds < 600; seconds++) {
      await sleep(1000);
      const [[status]] = await admin.query<RowDataPacket[]>(
        "SHOW STATUS LIKE 'Innodb_buffer_pool_resize_status_code'",
      );
      if (status?.Value === '0') return;
    }
    throw new Error('MySQL did not resize its buffer pool.');
  }

  return {
    async newDatabase() {
      const name = `bench${fillers.length}`;
      await admin.query(`CREATE DATABASE ${name}`);
      const url = `${uri}/${name}`;
      const filler = await createConnection({ uri: url });
      fillers.push(filler);
      await filler.query(`SET sql_log_bin = 0, transaction_isolation = 'READ-COMMITTED',
        sort_buffer_size = ${fillingBytes / 8}`);
      return { url, run: (statement) => filler.query(statement) };
    },
    async inBulk(work) {
      await resize(fillingBytes);
      await admin.query('ALTER INSTANCE DISABLE INNODB REDO_LOG');
      await work();
      await admin.query('ALTER INSTANCE ENABLE INNODB REDO_LOG');
      await resize(servingBytes);
    },
    async stop() {
      for (const connection of [admin, ...fillers]) connection.destroy();
      await server.stop?.();
    },
  };
}
