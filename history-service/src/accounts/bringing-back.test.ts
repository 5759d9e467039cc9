import { cpSync } from 'node:fs';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { newAdmin } from '../admin/testing/admins';
import { allOf } from '../backup/tables';
import { openDatabase } from '../database/open';
import { administerAccounts, openHistorySnapshot, openHistoryTarget } from '../service';
import { accountCalls, password } from './testing/calls';
import { emptyDatabase, migrations } from '../testing/database';
import { record, startHistory } from '../testing/history';

let history;
const { send, signUp, signIn, works, guestToken, namesIn } = accountCalls(() => history);
beforeEach(async () => (history = await startHistory()));
afterEach(() => history.close());

const tokenOf = async (name) =>
  (await signUp(name, await guestToken(name.toLowerCase())).expect(201)).body.token;

async function backUp() {
  const madeAt = new Date().toISOString();
  const snapshot = await openHistorySnapshot(history.settings, migrations);
  const batches = await allOf(snapshot.batches());
  snapshot.close();
  return { madeAt, layout: snapshot.layout, batches };
}

async function restore({ madeAt, layout, batches }, settings, { cutShort = false } = {}) {
  const target = await openHistoryTarget(settings, migrations);
  await target.begin(madeAt);
  await target.reset(layout);
  if (!cutShort) {
    for (const batch of batches) await target.write(batch);
    await target.finish();
  }
  target.close();
}

/** SQLite's driver holds a closed file until it is collected, so this process goes on with a copy. */
async function letGo(settings) {
  if (settings.DATABASE_URL) return settings;
  const copy = await emptyDatabase();
  cpSync(settings.DATA_DIR, copy.DATA_DIR, { recursive: true });
  return copy;
}

test('into an empty database, a restore ends what was signed in since the backup', async () => {
  const ada = await tokenOf('Ada');
  const backup = await backUp();
  const [lost, guest] = [await tokenOf('Ben'), await guestToken('cat')];
  await history.close();
  const settings = await emptyDatabase();
  await restore(backup, settings);
  history = await startHistory(settings);

  const newOwner = await tokenOf('Ben');
  expect(await Promise.all([ada, lost, guest, newOwner].map(works))).toEqual([
    true,
    false,
    true,
    true,
  ]);
});

test('a restore over a database undoes no change to an account, even if it is cut short once', async () => {
  const [ada, ben, cat] = await Promise.all(['Ada', 'Ben', 'Cat', 'Dan', 'Eve'].map(tokenOf));
  const signedOut = (await signIn('Ada')).body.token;
  await history.store(record({ id: 'game', players: ['cat', 'eve', 'guest', 'fay'] }));
  const backup = await backUp();

  const [guest, fayAsGuest] = [await guestToken('guest'), await guestToken('fay')];
  const fay = await tokenOf('Fay');
  await send('delete', '/sessions/current', signedOut).expect(204);
  await send('post', '/accounts/me/guests', ada, { token: guest }).expect(204);
  const change = { currentPassword: password, password: 'battery staple' };
  await send('put', '/accounts/me/password', ben, change).expect(200);
  await send('delete', '/accounts/me', cat, { password }).expect(204);
  await administerAccounts(
    history.settings,
    async (accounts) => {
      await accounts.ban('Dan');
      await accounts.markAsBot('Eve');
      await accounts.rename('Eve', 'Ève ნინო');
    },
    migrations,
  );

  await history.close();
  const first = await letGo(history.settings);
  await restore(backup, first, { cutShort: true });
  const settings = await letGo(first);
  await restore(backup, settings);
  history = await startHistory(settings);

  const alive = await Promise.all([ada, fayAsGuest, signedOut, ben, cat, fay, guest].map(works));
  expect(alive).toEqual([true, true, false, false, false, false, false]);
  await signIn('Ben').expect(401);
  expect(await works((await signIn('Ben', 'battery staple')).body.token)).toBe(true);
  await signIn('Cat').expect(401);
  await signIn('Dan').expect(403);
  expect((await signIn('Ève ნინო').expect(201)).body.player.bot).toBe(true);
  await eventually(async () =>
    expect(await namesIn('game')).toEqual(['Anonymous', 'Ève ნინო', 'Ada', 'fay 🙂']),
  );
});

test('a restore revives no demoted admin, and keeps the log of what came after the backup', async () => {
  const [ada, ben] = await Promise.all(['Ada', 'Ben'].map(tokenOf));
  const command = (work) => administerAccounts(history.settings, work, migrations);
  await command((accounts) => accounts.promote('Ada'));
  const backup = await backUp();
  await command((accounts) => accounts.demote('Ada').then(() => accounts.promote('Ben')));

  await history.close();
  const settings = await letGo(history.settings);
  await restore(backup, settings);
  history = await startHistory(settings);

  await send('get', '/admin/log', ada).expect(403);
  const { items } = (await send('get', '/admin/log', ben)).body;
  expect(items.map(({ act, account }) => `${act} ${account.name}`)).toEqual([
    'promote Ben',
    'demote Ada',
    'promote Ada',
  ]);
});

test('a restore keeps the rulings on words that were made, turned round or undone since', async () => {
  const { token } = await newAdmin(history);
  const database = await openDatabase(history.settings, migrations, { isCommand: true });
  const rule = (ruling, word) =>
    database.wordRuling.create({
      data: { dictionary: 'en', language: 'en', letters: word, word, ruling, at: new Date() },
    });
  const undo = ({ id }) => send('delete', `/admin/words/${id}`, token).expect(204);
  await rule('hide-meaning', 'clock');
  const [undone, turned] = [await rule('block', 'clock'), await rule('allow', 'yeet')];
  const backup = await backUp();

  await undo(undone);
  await database.wordRuling.delete({ where: { id: turned.id } });
  await rule('block', 'yeet');
  await rule('block', 'garden');
  await database.$disconnect();
  await history.close();
  const settings = await letGo(history.settings);
  await restore(backup, settings);
  history = await startHistory(settings);

  const { items } = (await send('get', '/admin/words', token)).body;
  expect(items.map(({ ruling, word }) => `${ruling} ${word}`)).toEqual([
    'block garden',
    'block yeet',
    'hide-meaning clock',
  ]);
});
