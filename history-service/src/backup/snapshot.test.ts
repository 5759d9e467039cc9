import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createConnection } from 'mysql2/promise';
import { openDatabase } from '../database/open';
import { checkHistoryLayout, openHistorySnapshot, openHistoryTarget } from '../service';
import { emptyDatabase, migrations, provider } from '../testing/database';
import { record, startHistory } from '../testing/history';
import { allOf } from './tables';

let history, snapshot;
beforeAll(async () => {
  history = await startHistory();
  await history.store(record({ id: 'before' }));
  snapshot = await openHistorySnapshot(history.settings, migrations);
  await history.store(record({ id: 'after' }));
});
afterAll(async () => {
  snapshot.close();
  await history.close();
});

test('a snapshot has every table of the schema, laid out alike on both databases', async () => {
  const schema = readFileSync('history-service/prisma/schema.prisma', 'utf8');
  const models = [...schema.matchAll(/^model (\w+)/gm)].map(([, name]) => name);
  expect(Object.keys(snapshot.layout.tables).sort()).toEqual(models.sort());
  await checkHistoryLayout(snapshot.layout, migrations);
});

test('a snapshot has nothing of a game that was stored after it began', async () => {
  expect(await snapshot.finishedAmong(['before', 'after'])).toEqual(new Set(['before']));
  const text = JSON.stringify(await allOf(snapshot.batches()));
  expect([text.includes('"before"'), text.includes('"after"')]).toEqual([true, false]);
});

test('a database that a server is using cannot be restored into', async () => {
  await expect(openHistoryTarget(history.settings, migrations)).rejects.toThrow(
    /is using .*stop it first/,
  );
});

(provider === 'mysql' ? test : test.skip)(
  "another database's query with raw bytes in it does not hinder a restore",
  async () => {
    const other = await createConnection((await emptyDatabase()).DATABASE_URL);
    const [[{ lock }]] = await other.query('SELECT UUID() AS `lock`');
    const holder = await createConnection(process.env.TEST_MYSQL_URL);
    await holder.query('SELECT GET_LOCK(?, 0)', [lock]);
    const waiting = other.query("SELECT '🙂', GET_LOCK(?, 60)", [lock]);

    (await openHistoryTarget(await emptyDatabase(), migrations)).close();
    await holder.end();
    expect(Object.values((await waiting)[0][0])).toEqual(['🙂', 1]);
    await other.end();
  },
);

test('a later version restores the tables as they were, and then migrates them', async () => {
  const settings = await emptyDatabase();
  const later = join(settings.DATA_DIR, 'migrations');
  cpSync(migrations, later, { recursive: true });
  mkdirSync(join(later, provider, '99990101000000_later'));
  writeFileSync(
    join(later, provider, '99990101000000_later/migration.sql'),
    'ALTER TABLE Game RENAME COLUMN kind TO sort;',
  );

  await checkHistoryLayout(snapshot.layout, later);
  const target = await openHistoryTarget(settings, later);
  await target.begin();
  await target.reset(snapshot.layout);
  for await (const batch of snapshot.batches()) await target.write(batch);
  await target.finish();
  target.close();

  const database = await openDatabase(settings, later);
  expect(await database.$queryRaw`SELECT id, sort FROM Game`).toEqual([
    { id: 'before', sort: 'reverse-hangman' },
  ]);
  await database.$disconnect();
});
