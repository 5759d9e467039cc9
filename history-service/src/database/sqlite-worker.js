// The thread on which ReaderAdapter reads.
import Sqlite from 'libsql';

/** @type {Sqlite.Database | undefined} */
let sqlite;

/**
 * Answers as libsql's client would, which is what Prisma's adapter expects.
 * @param {{ file: string, sql: string, args: unknown[] }} query
 * @returns {object}
 */
export default function read({ file, sql, args }) {
  try {
    if (!sqlite) {
      sqlite = new Sqlite(file);
      sqlite.exec('PRAGMA busy_timeout = 5000; PRAGMA query_only = 1');
    }
    const statement = sqlite.prepare(sql).raw(true);
    const columns = statement.columns();
    return {
      columns: columns.map(({ name }) => name),
      columnTypes: columns.map(({ type }) => type ?? ''),
      rows: statement.all(args.map((arg) => (typeof arg === 'boolean' ? Number(arg) : arg))),
    };
  } catch (error) {
    // An error that is thrown to another thread loses its codes.
    const { message, code, rawCode } = /** @type {Record<string, unknown>} */ (error);
    return { failure: { message, code, rawCode } };
  }
}
