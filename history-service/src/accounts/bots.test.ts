import { bearer, eventually } from '@reverse-hangman/shared/node/testing/kit';
import { administerAccounts, rebuildStatistics } from '../service';
import { boardRecord } from '../testing/boards';
import { migrations } from '../testing/database';
import { record, round, startHistory } from '../testing/history';
import { accountCalls, password } from './testing/calls';

let history;
const { send, signUp, signIn, works, guestToken, namesIn } = accountCalls(() => history);
beforeEach(async () => (history = await startHistory()));
afterEach(() => history.close());

const signUpBot = (token) =>
  send('post', '/accounts', token, { name: 'Robo', password, bot: true });
const internal = async (method, path, body) =>
  history.http[method](`/internal${path}`)
    .set(bearer(await history.tokens.forService()))
    .send(body);
const rebuild = () => rebuildStatistics(history.settings, () => undefined, migrations);
const markAsBot = (name) =>
  administerAccounts(
    history.settings,
    async (all) => all.recount((await all.markAsBot(name)).id, () => undefined),
    migrations,
  );

const guessedBy = (id, word, fields) =>
  round(word, {
    wordmasterId: null,
    guesserId: id,
    guesses: [{ letter: word[0], hit: true, playerId: id }],
    ...fields,
  });

/** A match against Ada, a board of Hashi and a daily challenge. */
function dayOf(id, word, solveMs) {
  const match = record({
    id: `match-${id}`,
    players: [id, 'ada'],
    listed: true,
    rounds: [
      guessedBy(id, word, { wordmasterId: 'ada' }),
      guessedBy('ada', `${word}s`, { wordmasterId: id }),
    ],
  });
  const daily = record({ players: [id], rounds: [guessedBy(id, 'daily')] });
  Object.assign(daily.summary, { opponent: 'none', daily: '2026-03-01' });
  return [match, boardRecord({ [id]: solveMs }), daily];
}

/** From the totals, and by a range that is read from the games themselves. */
async function everybodysFigures() {
  const figures = {};
  for (const list of ['words', 'letters', 'first-letters', 'outcomes', 'summary', 'times']) {
    figures[list] = await history.items(`/stats/${list}`);
    const range = 'from=2026-03-01T11:59:00Z&to=2026-03-01T12:01:00Z';
    expect(await history.items(`/stats/${list}?${range}`)).toEqual(figures[list]);
  }
  const { results } = (await internal('get', '/daily?kind=reverse-hangman&date=2026-03-01')).body;
  return { ...figures, results };
}

test('a bot is marked in its sessions, its profile, its games and their exports', async () => {
  const { player } = (await signUpBot().expect(201)).body;
  expect(player).toEqual({ id: expect.any(String), name: 'Robo', guest: false, bot: true });
  const { token } = (await signIn('Robo')).body;
  expect((await history.tokens.read(token)).player).toEqual(player);
  expect((await history.get(`/players/${player.id}`)).body.bot).toBe(true);

  await history.store(dayOf(player.id, 'wrench', 9000));
  expect((await history.items('/history'))[0].seats[0].players).toEqual([player]);
  expect((await history.get('/history/export?format=csv')).text).toContain(',Robo (bot),');
  expect((await history.get('/history/export?format=csv&rows=rounds')).text).toMatch(
    /,wrench,person,bot,.*,wrenchs,bot,person,/s,
  );
});

test("a bot takes no guest's games, at its sign-up or later", async () => {
  const guest = await guestToken('gus');
  await history.store(record({ id: 'game', players: ['gus'] }));
  const { token, player } = (await signUpBot(guest).expect(201)).body;
  expect(player.id).not.toBe('gus');

  const { body } = await send('post', '/accounts/me/guests', token, { token: guest }).expect(403);
  expect(body.detail).toMatch(/bot cannot/);
  expect([await works(guest), await namesIn('game')]).toEqual([true, ['gus 🙂']]);
});

test('a sign-up can be repeated, but not to turn a bot into a person or a person into a bot', async () => {
  const guest = await guestToken('gus');
  const { player } = (await signUpBot(guest)).body;
  expect((await signUpBot(guest).expect(201)).body.player).toEqual(player);
  await signUp('Robo').expect(409);
  await signUp('Ada').expect(201);
  await send('post', '/accounts', null, { name: 'Ada', password, bot: true }).expect(409);
});

test("a game with a bot is in its players' own statistics alone, whatever becomes of the bot", async () => {
  const { token, player } = (await signUpBot()).body;
  const [match, ...others] = dayOf(player.id, 'wrench', 9000);
  // Ada is counted among the day's players by her second game.
  await history.store(match);
  await history.store(dayOf('ben', 'clock', 60_000));
  const figures = await everybodysFigures();
  expect(figures).toMatchObject({
    words: [{ word: 'clock' }, { word: 'clocks' }],
    summary: [{ games: 2, players: 2 }],
    times: [{ count: 1, bestMs: 60_000 }],
    results: [{ count: 1 }],
  });

  await history.store(others);
  expect(await everybodysFigures()).toEqual(figures);
  expect((await history.get('/stats/record?player=ada')).body.games).toBe(2);
  expect((await send('get', `/stats/times?player=${player.id}`, token)).body.items).toMatchObject([
    { bestMs: 9000 },
  ]);

  await send('delete', '/accounts/me', token, { password }).expect(204);
  const late = boardRecord({ [player.id]: 9000 });
  late.summary.seats[0].players = [player];
  await history.store(late);
  expect(await everybodysFigures()).toEqual(figures);
  await rebuild();
  expect(await everybodysFigures()).toEqual(figures);
});

test("a challenge's word counts by a person's board, and not at all if a bot chose it", async () => {
  const bot = (await signUpBot()).body.player.id;
  function board(id, number, word, wordmasterId) {
    const challenge = { makerId: 'meg', wordmasterId };
    const game = record({ players: [id], rounds: [guessedBy(id, word)], challenge });
    game.summary.challenge = { code: 'ABC', number, wordCount: 2 };
    return game;
  }
  await internal('put', '/challenges/ABC', { version: 1, open: false });
  await history.store(
    board(bot, 1, 'clock', 'meg'),
    board('ada', 1, 'clock', 'meg'),
    board('ada', 2, 'wrench', bot),
  );
  expect((await everybodysFigures()).words).toMatchObject([{ word: 'clock', count: 1 }]);
});

test('the host marks a script, which leaves the leaderboard and the statistics', async () => {
  const { token, player } = (await signUp('Sly')).body;
  await signUp('Ben', await guestToken('ben'));
  const rated = record({ players: ['ben', player.id], kind: 'ghost', ranked: true });
  await history.store(rated, dayOf('ben', 'clock', 60_000));
  const figures = await everybodysFigures();
  await history.store(dayOf(player.id, 'wrench', 9000));
  expect((await everybodysFigures()).times).toMatchObject([{ bestMs: 9000 }]);

  await markAsBot('sly');
  // This one began before the mark.
  await history.store(boardRecord({ [player.id]: 8000 }));
  expect(await everybodysFigures()).toEqual(figures);
  expect(await history.items('/leaderboards/ghost')).toMatchObject([{ rank: 1, name: 'Ben' }]);
  expect(await history.items('/leaderboards/ghost?bots=true')).toMatchObject([{ name: 'Sly' }]);
  expect((await internal('get', '/revocations')).body.changes).toContainEqual({
    playerId: player.id,
    becomes: { ...player, bot: true },
  });
  await eventually(async () => expect(await works(token)).toBe(false));

  const again = (await signIn('Sly')).body;
  expect(again.player.bot).toBe(true);
  await markAsBot('Sly');
  expect((await send('delete', '/accounts/me', again.token, { password })).status).toBe(204);
});
