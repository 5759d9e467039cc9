import { setTimeout } from 'node:timers/promises';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import { createConnection } from 'mysql2';
import { connectionFailure, connectionOptions, lockTables, targetOf } from '../database/mysql';
import { allOf, quoted, type Driver } from './tables';

/** MySQL takes a moment to notice that a server has stopped. */
const looksForOthers = 5;

export async function mysqlDriver(url: URL): Promise<Driver> {
  const target = targetOf(url);
  const streaming = createConnection({ ...connectionOptions(url), dateStrings: true });
  const connection = streaming.promise();
  const failure = (error: unknown): StartupError =>
    new StartupError(`MySQL at ${url.host} failed (${(error as Error).message}).`);

  // A lost connection tells neither a stream of rows nor, between queries, anybody else.
  let reading: { destroy(error: Error): void } | undefined;
  streaming.on('error', (error: Error) => reading?.destroy(error));

  async function* select(sql: string): AsyncGenerator<unknown[]> {
    try {
      const rows = streaming.query({ sql, rowsAsArray: true }).stream({ highWaterMark: 16 });
      reading = rows;
      yield* rows as AsyncIterable<unknown[]>;
    } catch (error) {
      throw failure(error);
    }
  }

  async function run(sql: string, values?: unknown[]): Promise<void> {
    await connection.query(sql, values).catch((error: unknown) => {
      throw failure(error);
    });
  }

  // `information_schema.processlist` fails while any client's query holds an emoji or raw bytes.
  async function othersConnected(): Promise<boolean> {
    const [own] = (await allOf(select('SELECT DATABASE()'))).flat();
    const clients = await allOf(select('SHOW PROCESSLIST'));
    return clients.filter(([, , , database]) => database === own).length > 1;
  }

  await connection.connect().catch((error: unknown) => {
    throw connectionFailure(error, target);
  });
  // Whoever reads the backup may be slow, and MySQL gives up on a reader after a minute.
  await run('SET SESSION net_write_timeout = 3600');

  return {
    run,
    select,
    insert: run,
    insertRows: (table, columns, rows) =>
      run(`INSERT INTO ${quoted(table)} (${columns.map(quoted).join()}) VALUES ?`, [rows]),
    tables: async () => (await allOf(select('SHOW TABLES'))).map(String),
    columnsOf: async (table) =>
      (await allOf(select(`SHOW COLUMNS FROM ${quoted(table)}`))).map(([name, type]) => [
        String(name),
        String(type),
      ]),
    parseTime: (stored) => new Date(`${stored.replace(' ', 'T')}Z`).toISOString(),
    makeTime: (iso) => iso.replace('T', ' ').replace('Z', ''),
    freeze: () =>
      run(`SET TRANSACTION ISOLATION LEVEL REPEATABLE READ;
        START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY`),
    async takeOver() {
      for (let looks = 1; await othersConnected(); looks++) {
        if (looks === looksForOthers) {
          throw new StartupError(
            `A server or another client is using the database "${target.database}" in MySQL at ${url.host}; stop it first.`,
          );
        }
        await setTimeout(200);
      }
      await lockTables(connection);
      // The driver escapes values with backslashes, whatever mode the server has.
      await run("SET SESSION foreign_key_checks = 0, sql_mode = 'STRICT_ALL_TABLES'");
    },
    close: () => streaming.destroy(),
  };
}
