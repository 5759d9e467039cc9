import { setTimeout as sleep } from 'node:timers/promises';
import { createConnection, type RowDataPacket } from 'mysql2/promise';
import startMysql, { server } from '../../scripts/jest/start-mysql.js';

export interface OwnMysql {
  /** Gives its address. */
  newDatabase(): Promise<string>;
  /** Takes away the memory that it was lent for filling. */
  useDefaultSettings(): Promise<void>;
  stop(): Promise<void>;
}

const fillingBytes = 2 * 1024 ** 3;

export async function startOwnMysql(): Promise<OwnMysql> {
  await startMysql();
  const uri = String(process.env.TEST_MYSQL_URL);
  const admin = await createConnection({ uri, allowPublicKeyRetrieval: true });
  let databases = 0;

  async function resize(bytes: number | 'DEFAULT'): Promise<void> {
    await admin.query(
      `SET GLOBAL innodb_buffer_pool_size = ${bytes}, GLOBAL innodb_redo_log_capacity = ${bytes}`,
    );
    for (let seconds = 0; seconds < 600; seconds++) {
      await sleep(1000);
      const [[status]] = await admin.query<RowDataPacket[]>(
        "SHOW STATUS LIKE 'Innodb_buffer_pool_resize_status_code'",
      );
      if (status?.Value === '0') return;
    }
    throw new Error('MySQL did not resize its buffer pool.');
  }

  await resize(fillingBytes);
  return {
    async newDatabase() {
      await admin.query(`CREATE DATABASE bench${++databases}`);
      return `${uri}/bench${databases}`;
    },
    useDefaultSettings: () => resize('DEFAULT'),
    async stop() {
      admin.destroy();
      await server.stop?.();
    },
  };
}
