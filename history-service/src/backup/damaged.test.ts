import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { accountCalls, password } from '../accounts/testing/calls';
import { sqliteFile } from '../database/open';
import {
  administerAccounts,
  openHistorySnapshot,
  openHistoryTarget,
  openHistoryToReplace,
} from '../service';
import { emptyDatabase, migrations, provider } from '../testing/database';
import { record, startHistory } from '../testing/history';
import { allOf } from './tables';

(provider === 'sqlite' ? describe : describe.skip)('a damaged history.sqlite', () => {
  let history, backup, used, pageOf;
  const { send, signUp, signIn } = accountCalls(() => history);

  beforeAll(async () => {
    history = await startHistory();
    used = history.settings;
    await signUp('Ada').expect(201);
    const { token } = (await signUp('Ben').expect(201)).body;
    await history.store(record({ id: 'game' }));
    const snapshot = await openHistorySnapshot(used, migrations);
    const { layout } = snapshot;
    backup = { madeAt: new Date().toISOString(), layout, batches: await allOf(snapshot.batches()) };
    snapshot.close();

    const sqlite = new Sqlite(sqliteFile(used));
    sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    pageOf = Object.fromEntries(
      sqlite.prepare('SELECT name, rootpage FROM sqlite_schema').raw().all(),
    );
    // These two are in the log alone, as after a crash.
    await administerAccounts(used, (accounts) => accounts.ban('Ada'), migrations);
    await send('delete', '/accounts/me', token, { password }).expect(204);
    used = await copyOf(used);
    await history.close();
  });

  /** SQLite's driver holds a closed file until it is collected, so this process goes on with a copy. */
  async function copyOf({ DATA_DIR }) {
    const copy = await emptyDatabase();
    cpSync(DATA_DIR, copy.DATA_DIR, { recursive: true });
    return copy;
  }

  async function withOverwritten(table) {
    const settings = await copyOf(used);
    const start = (pageOf[table] - 1) * 4096;
    const file = sqliteFile(settings);
    writeFileSync(file, readFileSync(file).fill('x', start, start + 4096));
    return settings;
  }

  async function restore(settings, told = []) {
    const target = await openHistoryToReplace(settings, (one) => told.push(one), migrations);
    await target.begin(backup.madeAt);
    await target.reset(backup.layout);
    for (const batch of backup.batches) await target.write(batch);
    await target.joinSite('site');
    writeFileSync(join(settings.DATA_DIR, 'site-id'), 'site');
    await target.finish();
    target.close();
    history = await startHistory(await copyOf(settings));
    return told;
  }

  async function expectRestored(statuses) {
    expect((await history.get('/history/game')).status).toBe(200);
    expect([(await signIn('Ada')).status, (await signIn('Ben')).status]).toEqual(statuses);
    await history.close();
  }

  test('is refused, unless it is to be replaced', async () => {
    await expect(openHistoryTarget(await withOverwritten('Game'), migrations)).rejects.toThrow(
      /is damaged; leave it in place for a restore/,
    );
  });

  test('is kept, and gives the restore its later bans and deletions', async () => {
    const settings = await withOverwritten('Game');
    const before = readFileSync(sqliteFile(settings));
    const told = await restore(settings);
    await expectRestored([403, 401]);

    const kept = readdirSync(settings.DATA_DIR).filter((name) => name.includes('damaged'));
    expect(kept).toEqual([expect.stringMatching(/\.damaged-\d{8}T\d{6}Z$/), `${kept[0]}-wal`]);
    expect(readFileSync(join(settings.DATA_DIR, kept[0])).equals(before)).toBe(true);
    expect(told).toEqual([expect.stringContaining(kept[0])]);
  });

  test('gives them also to a restore that was cut short', async () => {
    const settings = await withOverwritten('Game');
    (await openHistoryToReplace(settings, () => undefined, migrations)).close();
    await expect(startHistory(await copyOf(settings))).rejects.toThrow(/restore has not finished/);
    await restore(await copyOf(settings));
    await expectRestored([403, 401]);
  });

  test('that cannot be read at all is replaced, with a word on what that undoes', async () => {
    const settings = await emptyDatabase();
    writeFileSync(sqliteFile(settings), 'no database'.repeat(1000));
    expect((await restore(settings))[1]).toMatch(/not be read whole: Account, .* may be undone/);
    await expectRestored([201, 201]);
  });
});
