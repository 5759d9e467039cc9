import { createHook } from 'node:async_hooks';
import { accountCalls, password } from './testing/calls';
import { record, round, startHistory } from '../testing/history';

let history;
beforeEach(async () => (history = await startHistory()));
afterEach(() => history.close());

const { send, signUp, signIn, works, guestToken } = accountCalls(() => history);

test("signing up keeps the guest's games, and signing in finds them", async () => {
  await history.store(record());
  const guest = await guestToken('ada');
  expect((await signUp('Ada', guest).expect(201)).body.player).toEqual({
    id: 'ada',
    name: 'Ada',
    guest: false,
  });

  const { token } = (await signIn(' ADA ').expect(201)).body;
  expect((await send('get', '/history', token)).body.items).toHaveLength(1);
  expect(await works(guest)).toBe(false);
});

test.each([
  ['Ada', 'aDA'],
  ['Straße', 'STRASSE'],
  ['Zoë', 'ZOE\u0308'],
  ['Ada', 'Ａｄａ'],
])('with %s taken, so is %s, even at the same moment', async (first, second) => {
  const answers = await Promise.all([signUp(first), signUp(second, null, 'another horse')]);
  expect(answers.map(({ body }) => body.code).sort()).toEqual(['name-taken', undefined]);
});

test.each([
  [{ name: '<b>Ada</b>', password }, 400, /^name: /],
  [{ name: 'A', password }, 400, /^name: /],
  [{ name: 'sh1thead', password }, 400, /^name: .*offend/],
  [{ name: 'Guest 1234', password }, 409, /taken/],
  [{ name: 'Gość 1234', password }, 409, /taken/],
  [{ name: 'Ada', password: 'short' }, 400, /^password: .*8/],
  [{ name: 'Ada', password: 'x'.repeat(129) }, 400, /^password: .*128/],
])('signing up with %j is refused', async (body, status, detail) => {
  const { body: problem } = await send('post', '/accounts', null, body).expect(status);
  expect(problem.detail).toMatch(detail);
  expect(problem.reason).toBe(problem.detail.startsWith('name:') ? 'bad-name' : undefined);
});

test('the eleventh wrong password is throttled, however fast they come, and only for that name', async () => {
  await Promise.all([signUp('Ada'), signUp('Ben')]);
  const tries = await Promise.all(Array.from({ length: 12 }, () => signIn('Ada', 'wrong')));
  expect(tries.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429]);
  await signIn('ada').expect(429).expect('Retry-After', /^\d+$/);
  await signIn('Ben').expect(201);
  await signIn('Nobody').expect(401);
});

test.each([
  ['/sessions', { password }, 10],
  ['/sessions/recovery', { password, code: 'wrong' }, 0],
])('neither the work of %s nor its limit tells which names exist', async (path, body, hashes) => {
  await signUp('Ada', null, 'another horse');
  async function guessAt(name) {
    const seen = { hashes: 0, statuses: [] };
    const init = (_id, type) => void (seen.hashes += Number(type === 'SCRYPTREQUEST'));
    const hook = createHook({ init }).enable();
    for (const spelling of [...Array(10).fill(name), name.toUpperCase()])
      seen.statuses.push((await send('post', path, null, { ...body, name: spelling })).status);
    hook.disable();
    return seen;
  }
  const known = await guessAt('Ada');
  expect([known.hashes, known.statuses.at(-1)]).toEqual([hashes, 429]);
  expect(await guessAt('Nobody')).toEqual(known);
});

test('signing out ends that session alone', async () => {
  const [phone, laptop] = [(await signUp('Ada')).body.token, (await signIn('Ada')).body.token];
  await send('delete', '/sessions/current', phone).expect(204);
  expect([await works(phone), await works(laptop)]).toEqual([false, true]);
});

test('a new password ends every old session, and they stay ended after a restart', async () => {
  const guest = await guestToken('ada');
  const old = (await signUp('Ada', guest)).body.token;
  const change = (token, currentPassword) =>
    send('put', '/accounts/me/password', token, { currentPassword, password: 'battery staple' });
  await change(old, 'wrong').expect(403);
  await change(await guestToken('ben'), password).expect(403);
  const { token } = (await change(old, password).expect(200)).body;

  await history.close();
  history = await startHistory(history.settings);
  expect([await works(guest), await works(old), await works(token)]).toEqual([false, false, true]);
  await signIn('Ada').expect(401);
  await signIn('Ada', 'battery staple').expect(201);
});

test('my data is my account and all my games, and no password', async () => {
  const { token } = (await signUp('Ada', await guestToken('ada'))).body;
  await signUp('Ben', await guestToken('ben'));
  await history.store(
    record({ id: 'one', ranked: true }),
    record({ id: 'two', at: '2026-04-01T00:00:00Z' }),
    record({ players: ['ben', 'cat'] }),
  );
  const { body, text, headers } = await send('get', '/accounts/me/data', token).expect(200);

  expect(headers['content-disposition']).toMatch(/^attachment/);
  expect(body).toMatchObject({
    account: { name: 'Ada' },
    games: [
      {
        id: 'one',
        moves: [],
        ratingChanges: expect.arrayContaining([expect.objectContaining({ playerId: 'ada' })]),
      },
      { id: 'two' },
    ],
  });
  expect(text + history.log.join()).not.toMatch(/scrypt|horse/);
});

test("a deleted account's games stay, with nothing in them of who it was, even one that ends later", async () => {
  const { token } = (await signUp('Ada', await guestToken('ada'))).body;
  await signUp('Ben', await guestToken('ben'));
  const moves = [
    {
      seat: 0,
      playerId: 'ada',
      at: '2026-03-01T12:00:00Z',
      move: {},
      changes: { champions: ['ada', 'ben'] },
    },
  ];
  const game = (id) =>
    record({
      id,
      ranked: true,
      listed: true,
      rounds: [round('clock')],
      replay: { opening: {}, moves },
    });
  await history.store(game('before'));

  await send('delete', '/accounts/me', token, { password: 'wrong' }).expect(403);
  await send('delete', '/accounts/me', token, { password }).expect(204);
  await history.store(game('after'));

  const kept = await Promise.all(
    ['before', 'after'].map(async (id) => (await history.get(`/history/${id}`)).body),
  );
  const aliases = kept.map(({ seats }) => seats[0].players[0]);
  expect(JSON.stringify(kept)).not.toMatch(/"ada/i);
  expect(aliases).toMatchObject([
    { name: 'Anonymous', id: kept[0].moves[0].playerId },
    { name: 'Anonymous' },
  ]);
  expect(aliases[0].id).not.toBe(aliases[1].id);
  expect(await history.items('/history?player=ada')).toEqual([]);
  expect(await history.items('/stats/words')).toMatchObject([{ word: 'clock', count: 2 }]);
  expect(await history.items('/leaderboards/reverse-hangman')).toMatchObject([
    { name: 'Ben', games: 1 },
  ]);

  expect([
    await works(token),
    (await signIn('Ada')).status,
    (await history.get('/players/ada')).status,
  ]).toEqual([false, 401, 404]);
  await signUp('Ada').expect(201);
});

test('a guest whose chosen name is taken is still that guest', async () => {
  await signUp('Ada');
  const guest = await guestToken('ben');
  expect([(await signUp('Ada', guest)).body.code, await works(guest)]).toEqual([
    'name-taken',
    true,
  ]);
});
