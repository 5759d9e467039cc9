import { statSync } from 'node:fs';
import Sqlite from 'libsql';
import { emptyDatabase, migrations } from '../testing/database';
import { record, startHistory } from '../testing/history';
import { openDatabase, sqliteFile } from './open';
import { checkpointAlone } from './sqlite';

const onSqlite = async () => ({ DATA_DIR: (await emptyDatabase()).DATA_DIR });

test.each([
  ['a server', false, 1000],
  ['a command', true, 0],
])(
  '%s syncs in full, also on the connection that follows a busy one',
  async (_, isCommand, pages) => {
    const place = await onSqlite();
    const database = await openDatabase(place, migrations, { isCommand });
    await database.$queryRawUnsafe('PRAGMA busy_timeout = 0');
    const other = new Sqlite(sqliteFile(place));
    other.exec('BEGIN IMMEDIATE');
    await expect(database.$executeRaw`UPDATE WriteLock SET id = id`).rejects.toThrow();
    other.close();

    const values = [];
    for (const name of ['synchronous', 'fullfsync', 'checkpoint_fullfsync', 'wal_autocheckpoint'])
      values.push(Number(Object.values((await database.$queryRawUnsafe(`PRAGMA ${name}`))[0])[0]));
    expect(values).toEqual([2, 1, 1, pages]);
    await database.$disconnect();
  },
);

test('one server uses the file, and a command checkpoints only while that cannot commit', async () => {
  const place = await onSqlite();
  const history = await startHistory(place);
  await expect(startHistory(place)).rejects.toThrow(/^Another server is using /);

  const size = () => statSync(sqliteFile(place)).size;
  const before = size();
  const command = await openDatabase(place, migrations, { isCommand: true });
  await command.$executeRaw`CREATE TABLE large AS SELECT zeroblob(5000000)`;
  expect(size()).toBe(before);
  checkpointAlone(sqliteFile(place));
  expect(size()).toBeGreaterThan(5_000_000);
  await history.store(record());
  await Promise.all([command.$disconnect(), history.close()]);
});
