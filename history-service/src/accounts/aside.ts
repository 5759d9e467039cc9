// A restore must not undo a ban, a new password, a deletion or a ruling on a word. What the database
// that it replaces knows of them waits in a table that no migration makes, until a server has
// brought it back.
import { allOf, columnsOf, quoted, type Driver, type Value } from '../backup/tables';

export const asideTable = '_accounts_aside';

const tables = [
  'Account',
  'Revocation',
  'Erasure',
  'Succession',
  'SignUpInvitation',
  'AdminAct',
  'WordRuling',
] as const;

/** The table that a row is from. The one row of `Restore` comes last, and says that all are there. */
export type Source = (typeof tables)[number] | 'Restore';

/** Damage may be the very reason for the restore. What could be read still counts. */
async function rowsOf(driver: Driver, table: string): Promise<{ rows: object[]; whole: boolean }> {
  const rows: object[] = [];
  try {
    if (!(await driver.tables()).includes(table)) return { rows, whole: true };
    const columns = await columnsOf(driver, table);
    for await (const values of driver.select(`SELECT * FROM ${quoted(table)}`)) {
      const cells = columns.map(({ name, type }, index) => {
        const value = values[index];
        return [name, type === 'time' && value ? driver.parseTime(value as string) : value];
      });
      rows.push(Object.fromEntries(cells) as object);
    }
    return { rows, whole: true };
  } catch {
    return { rows, whole: false };
  }
}

/** The database's own character set may not hold every name. */
const bytesOf = (row: object): Buffer => Buffer.from(JSON.stringify(row));

const rowsAtOnce = 1000;

/**
 * To be called before a restore drops the tables. `madeAt` is the time of the backup, and `from` the
 * database that has the accounts. Gives the tables that could not be read to their end.
 */
export async function setAccountsAside(
  driver: Driver,
  madeAt: string,
  from: Driver = driver,
): Promise<string[]> {
  const unread: string[] = [];
  async function keep(source: Source, rows: object[]): Promise<void> {
    const values = rows.map((row, nth): Value[] => [source, nth, bytesOf(row)]);
    while (values.length > 0)
      await driver.insertRows(asideTable, ['source', 'nth', 'data'], values.splice(0, rowsAtOnce));
  }

  await driver.run(`CREATE TABLE IF NOT EXISTS ${asideTable} (
    source VARCHAR(16) NOT NULL, nth INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (source, nth))`);
  const earlier = await allOf(
    driver.select(`SELECT 1 FROM ${asideTable} WHERE source = 'Restore'`),
  );
  // After an earlier restore that no server has followed, the tables hold nothing but a backup.
  if (earlier.length === 0) {
    await driver.run(`DELETE FROM ${asideTable}`);
    for (const table of tables) {
      const { rows, whole } = await rowsOf(from, table);
      await keep(table, rows);
      if (!whole) unread.push(table);
    }
  }
  await driver.insert(`REPLACE INTO ${asideTable} VALUES ('Restore', 0, ?)`, [
    bytesOf({ from: Date.parse(madeAt), to: Date.now() }),
  ]);
  return unread;
}
