import { durably, requireSound } from '@reverse-hangman/shared/node/sqlite';
import { refusalFor } from '@reverse-hangman/shared/node/sqlite-faults';
import { errorCode, StartupError } from '@reverse-hangman/shared/node/startup-error';
import Sqlite from 'libsql';
import { quoted, type Driver } from './tables';

export function sqliteDriver(file: string): Driver {
  const sqlite = new Sqlite(file, { timeout: 1000 });
  let takenOver = false;
  // libsql frees a statement only long after its last use.
  const statements = new Map<string, Sqlite.Statement>();
  function prepared(sql: string): Sqlite.Statement {
    const statement = statements.get(sql) ?? sqlite.prepare(sql);
    statements.set(sql, statement);
    return statement;
  }
  const refusal = (error: unknown): StartupError =>
    errorCode(error) === 'SQLITE_BUSY'
      ? new StartupError(`A server or another command is using ${file}; stop it first.`)
      : refusalFor(error, file);

  function* select(query: string): Iterable<unknown[]> {
    try {
      yield* sqlite.prepare(query).raw().iterate() as Iterable<unknown[]>;
    } catch (error) {
      throw refusal(error);
    }
  }

  const attempt = <Result>(work: () => Result): Promise<Result> =>
    Promise.resolve()
      .then(work)
      .catch((error: unknown) => {
        throw refusal(error);
      });
  const run = (sql: string): Promise<void> => attempt(() => void sqlite.exec(sql));

  return {
    run,
    select,
    insert: (statement, values) => attempt(() => void prepared(statement).run(values)),
    insertRows: (table, columns, rows) =>
      attempt(() => {
        const insert = prepared(
          `INSERT INTO ${quoted(table)} (${columns.map(quoted).join()}) VALUES (${columns.map(() => '?').join()})`,
        );
        sqlite.exec('BEGIN');
        for (const row of rows) insert.run(row);
        sqlite.exec('COMMIT');
      }),
    tables: () =>
      attempt(() => [...select("SELECT name FROM sqlite_schema WHERE type = 'table'")].map(String)),
    columnsOf: (table) =>
      attempt(
        () =>
          [...select(`SELECT name, type FROM pragma_table_info('${table}')`)] as [string, string][],
      ),
    parseTime: (stored) => new Date(stored).toISOString(),
    // Times are compared as text, so they are spelled as Prisma spells them.
    makeTime: (iso) => iso.replace('Z', '+00:00'),
    freeze: () => run('BEGIN; SELECT count(*) FROM sqlite_schema'),
    // In WAL mode every open connection holds a lock that stands in the way of this one.
    async takeOver() {
      await run(`PRAGMA journal_mode = WAL; ${durably} SELECT count(*) FROM sqlite_schema;
        PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;
        PRAGMA foreign_keys = OFF; PRAGMA cache_size = -65536; PRAGMA wal_autocheckpoint = 16384`);
      takenOver = true;
      await attempt(() => requireSound(sqlite, file));
    },
    close() {
      if (sqlite.inTransaction) sqlite.exec('ROLLBACK');
      // libsql closes the file only once its statements are collected, and the lock would last till then.
      if (takenOver)
        sqlite.exec('PRAGMA locking_mode = NORMAL; SELECT count(*) FROM sqlite_schema');
      sqlite.close();
    },
  };
}
