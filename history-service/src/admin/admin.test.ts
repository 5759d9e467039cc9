import { dayMs } from '@reverse-hangman/shared/games/daily';
import { limits } from '@reverse-hangman/shared/limits';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { accountCalls, password } from '../accounts/testing/calls';
import { openDatabase } from '../database/open';
import { insertRows } from '../database/sql';
import { migrations } from '../testing/database';
import { record, startHistory } from '../testing/history';
import { forgetOldActs } from './log';
import { command, newAdmin } from './testing/admins';

let history, head, database;
const { send, signUp, signIn, works, guestToken } = accountCalls(() => history);
const asHead = (method, path, body) => send(method, `/admin${path}`, head.token, body);
const join = async (name) => (await signUp(name)).body;
const statusFor = async (token) => (await send('get', '/admin/log', token)).status;
const log = async () =>
  (await asHead('get', '/log')).body.items.map(({ by, act, account, subject }) => [
    by && by.name,
    act,
    account.name,
    subject,
  ]);

beforeEach(async () => {
  history = await startHistory();
  head = await newAdmin(history);
  database = await openDatabase(history.settings, migrations, { isCommand: true });
});
afterEach(() => Promise.all([history.close(), database.$disconnect()]));

test('a promotion and a demotion hold at once, for the session that the account has', async () => {
  const { token } = await join('Ada');
  const standing = async () => [
    await statusFor(token),
    (await send('get', '/accounts/me', token)).body.admin,
  ];
  expect(await standing()).toEqual([403, false]);
  await command(history, (all) => all.promote('ada'));
  expect(await standing()).toEqual([200, true]);
  await command(history, (all) => all.demote('ada'));
  expect(await standing()).toEqual([403, false]);
});

test("nobody, a guest, an admin's personal token and a banned admin have no power", async () => {
  const personal = await send('post', '/tokens', head.token, { name: 'Any', scope: 'play' });
  expect(await statusFor(null)).toBe(401);
  expect(await statusFor(await guestToken('ben'))).toBe(403);
  expect(await statusFor(personal.body.token)).toBe(403);
  await command(history, (all) => all.ban('Head'));
  expect(await statusFor(head.token)).toBe(401);
});

test('a bot cannot become an admin, nor an admin a bot', async () => {
  await send('post', '/accounts', null, { name: 'Robo', password, bot: true });
  await expect(command(history, (all) => all.promote('Robo'))).rejects.toThrow('is a bot');
  await expect(command(history, (all) => all.markAsBot('Head'))).rejects.toThrow('Demote');
});

test("the page changes no admin's account", async () => {
  const other = await newAdmin(history, 'Deputy');
  for (const { player, token } of [head, other]) {
    for (const call of ['put ban', 'put bot', 'put name', 'post password']) {
      const [method, part] = call.split(' ');
      await asHead(method, `/accounts/${player.id}/${part}`, { name: 'Other' }).expect(403);
    }
    expect(await statusFor(token)).toBe(200);
  }
});

test('each act is done and logged once, though it is sent twice at a time', async () => {
  const { player, token } = await join('Ada');
  const twice = (method, part, body) =>
    Promise.all(
      [1, 2].map(() =>
        asHead(method, `/accounts/${player.id}/${part}`, body)
          .set('Idempotency-Key', 'k')
          .expect(200),
      ),
    );
  await twice('put', 'ban');
  expect((await signIn('Ada')).status).toBe(403);
  await eventually(async () => expect(await works(token)).toBe(false));
  await twice('delete', 'ban');
  await twice('put', 'name', { name: 'Eve' });
  const [first, second] = (await twice('post', 'password')).map(({ body }) => body.password);
  expect(second).toBe(first);
  expect((await signIn('Eve')).status).toBe(401);
  expect((await signIn('Eve', first)).status).toBe(201);
  await twice('put', 'bot');

  expect(await log()).toEqual([
    ['Head', 'mark-bot', 'Eve', ''],
    ['Head', 'reset-password', 'Eve', ''],
    ['Head', 'rename', 'Eve', 'Ada → Eve'],
    ['Head', 'unban', 'Eve', ''],
    ['Head', 'ban', 'Eve', ''],
    [null, 'promote', 'Head', ''],
  ]);
  expect(JSON.stringify(await database.adminAct.findMany())).not.toContain(first);
  const another = await asHead('post', `/accounts/${player.id}/password`).set(
    'Idempotency-Key',
    'l',
  );
  expect(another.body.password).not.toBe(first);
});

test('a deleted account is in the log without its names', async () => {
  const deputy = await newAdmin(history, 'Deputy');
  const { player } = await join('Ada');
  await send('put', `/admin/accounts/${player.id}/name`, deputy.token, { name: 'Eve' });
  const eve = (await signIn('Eve')).body;
  expect((await send('get', '/accounts/me/data', eve.token)).body.adminActs).toEqual([
    { at: expect.any(String), act: 'rename', subject: 'Ada → Eve' },
  ]);
  for (const { token } of [deputy, eve])
    await send('delete', '/accounts/me', token, { password }).expect(204);
  expect((await asHead('get', '/log')).body.items[0]).toMatchObject({
    by: { name: null },
    act: 'rename',
    account: { name: null },
    subject: '',
  });
});

test('the log is paged, and forgets an act after a year', async () => {
  await newAdmin(history, 'Deputy');
  const { next } = (await asHead('get', '/log?limit=1')).body;
  expect((await asHead('get', `/log?limit=1&cursor=${next}`)).body).toMatchObject({
    items: [{ account: { name: 'Head' } }],
    next: null,
  });
  for (const [days, left] of [
    [-1, 2],
    [1, 0],
  ]) {
    await forgetOldActs({ database, now: () => Date.now() + (limits.adminLogDays + days) * dayMs });
    expect(await log()).toHaveLength(left);
  }
});

async function pagesOf(query) {
  const pages = [];
  for (let cursor = ''; cursor !== null;) {
    const { body } = await asHead('get', `/accounts?${query}${cursor}`).expect(200);
    pages.push(body.items.map(({ name }) => name));
    cursor = body.next && `&cursor=${body.next}`;
  }
  return pages;
}

test('a search finds any part of a name, and the name itself first', async () => {
  for (const name of ['Ada', 'Abadan', 'Nevada', 'A_a', 'Öda']) await join(name);
  await command(history, (all) => all.ban('Nevada'));
  expect(await pagesOf('name=ADA&limit=1')).toEqual([['Ada'], ['Abadan'], ['Nevada']]);
  expect(await pagesOf('name=a_')).toEqual([['A_a']]);
  expect(await pagesOf(`name=${encodeURIComponent('ÖD')}`)).toEqual([['Öda']]);
  expect(await pagesOf('name=ada&only=banned')).toEqual([['Nevada']]);
  expect(await pagesOf('only=admin')).toEqual([['Head']]);
  expect((await pagesOf('limit=4')).map((page) => page.length)).toEqual([4, 2]);
  await asHead('get', '/accounts?name=%00').expect(400);
});

test('a search goes on where one request has had to stop', async () => {
  const edge = limits.namesSearchedAtOnce;
  const rows = Array.from({ length: edge + 2 }, (_, nth) => {
    const name = `a${String(nth).padStart(6, '0')}${[edge - 1, edge].includes(nth) ? 'x' : ''}`;
    return {
      id: name,
      name,
      nameKey: name,
      passwordHash: '',
      generation: 1,
      createdAt: new Date(),
    };
  });
  await database.$transaction((all) => insertRows(all, 'Account', rows), { timeout: 60_000 });
  expect(await pagesOf('name=x')).toEqual([[rows[edge - 1].name], [rows[edge].name]]);
});

test('the overview counts accounts and games, though both neighbours are away', async () => {
  await join('Ada');
  await command(history, (all) => all.ban('Ada'));
  await history.store(record(), record({ at: new Date(Date.now() - 1000).toISOString() }));
  await eventually(async () =>
    expect((await asHead('get', '/overview')).body.census).toMatchObject({
      accounts: 2,
      banned: 1,
      bots: 0,
      games: 2,
      gamesLastDay: 1,
      playersLastDay: 2,
    }),
  );
  for (const part of ['games', 'words']) await asHead('get', `/overview/${part}`).expect(503);
});
