import { bearer } from '@reverse-hangman/shared/node/testing/kit';
import { administerAccounts } from '../service';
import { migrations } from '../testing/database';
import { record, startHistory } from '../testing/history';

let history;
beforeAll(async () => (history = await startHistory()));
afterAll(() => history.close());

describe('finding accounts', () => {
  const search = (query) => history.get(`/players?${new URLSearchParams(query)}`);
  const namesFor = async (name) => (await search({ name })).body.items.map((one) => one.name);

  beforeAll(async () => {
    const names = ['Ann', 'anna', 'An_na', 'Änne', 'Hanna', 'Anton', 'Straße', 'Οδυσσέας', 'Robo'];
    for (const name of names) {
      const body = { name, password: 'long enough', bot: name === 'Robo' };
      await history.http.post('/api/v1/accounts').send(body).expect(201);
    }
    await administerAccounts(history.settings, (accounts) => accounts.ban('Anton'), migrations);
  });

  test.each([
    ['an', ['An_na', 'Ann', 'anna']],
    [' ANN ', ['Ann', 'anna']],
    ['a\u0308', ['Änne']],
    ['an_', ['An_na']],
    ['%', []],
    ['_nn', []],
    ['STRASS', ['Straße']],
    ['ΟΔΥΣ', ['Οδυσσέας']],
    ['οδυσσέας', ['Οδυσσέας']],
    ['Anton', []],
    ['🙂', []],
  ])('%j finds %j', async (name, names) => expect(await namesFor(name)).toEqual(names));

  test('a bot is marked, and nothing else of an account is told', async () => {
    expect((await search({ name: 'ro' })).body.items).toEqual([
      { id: expect.any(String), name: 'Robo', guest: false, bot: true },
    ]);
  });

  test('it is paged', async () => {
    const first = (await search({ name: 'an', limit: 2 })).body;
    const second = (await search({ name: 'an', limit: 2, cursor: first.next })).body;
    expect([first.items.length, second]).toMatchObject([
      2,
      { items: [{ name: 'anna' }], next: null },
    ]);
  });

  test.each([
    {},
    { name: ' ' },
    { name: 'a'.repeat(25) },
    { name: 'a\0' },
    { name: 'a', cursor: '!' },
  ])('%j is refused', async (query) => expect((await search(query)).status).toBe(400));
});

test('a score counts the online games that one of the two won, or that they drew', async () => {
  function game(players, winners, { reason = 'score', opponent = 'online', team } = {}) {
    const made = record({ players, result: { winners, reason } });
    made.summary.opponent = opponent;
    if (team) made.summary.seats[0].players.push({ id: team, name: team, guest: true });
    return made;
  }
  await history.store([
    game(['ada', 'ben'], [0]),
    game(['ben', 'ada'], [1]),
    game(['ada', 'ben'], [1]),
    game(['ada', 'ben'], [], { reason: 'draw' }),
    game(['ada', 'ben'], [], { reason: 'called-off' }),
    game(['ada', 'ben', 'cat'], [2]),
    game(['ada', 'eve'], [0], { team: 'ben' }),
    game(['ben', 'cat'], [0]),
  ]);
  const { body } = await history.http
    .post('/internal/players/ada/scores')
    .set(bearer(await history.tokens.forService()))
    .send({ against: ['ben', 'cat', 'dan'] });
  expect(body).toEqual({
    ben: { wins: 2, draws: 1, losses: 1 },
    cat: { wins: 0, draws: 0, losses: 1 },
    dan: { wins: 0, draws: 0, losses: 0 },
  });
});
