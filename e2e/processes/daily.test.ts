import { createHmac } from 'node:crypto';
import { dailyChallengeSchema } from '@reverse-hangman/shared/contracts/daily';
import { dailyKinds } from '@reverse-hangman/shared/games/daily';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { dailyGameId, dailySeed } from '../../game-service/src/daily/secrets';
import { clockAhead } from '../testing/clock';
import { guest, visitor } from '../testing/players';
import { scratchFolder, startServer } from '../testing/processes';
import { watch } from '../testing/sockets';

/** A server whose clock starts at this time. */
const serverAt = (time, env) =>
  startServer({
    ...clockAhead(Date.parse(time) - Date.now()),
    AUTH_SECRET: 'a'.repeat(32),
    LOG_LEVEL: 'trace',
    ...env,
  });

const start = async (player) => (await player.post('/daily/reverse-hangman')).body;
const today = async (player) =>
  dailyChallengeSchema.parse((await player.get('/daily').expect(200)).body.items[0]);
const wordOf = async (player) => (await player.finish(await start(player))).view.rounds[0].word;

// The night on which Europe's clocks go forward.
const DATA_DIR = scratchFolder();
let server = await serverAt('2027-03-27T23:30:00Z', { DATA_DIR, TZ: 'Europe/Berlin' });
const ada = await guest(server.url);

test('everybody gets the same word, once, and sees how the others did', async () => {
  const ben = await guest(server.url);
  expect(await today(ada)).toMatchObject({
    date: '2027-03-27',
    endsAt: '2027-03-28T00:00:00.000Z',
    status: 'open',
    streak: 0,
    results: [],
  });

  const answers = await Promise.all([1, 2, 3].map(() => ada.post('/daily/reverse-hangman')));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
  const { body: game } = answers[0];
  expect(game).toMatchObject({ daily: '2027-03-27', toMove: [1], view: { phase: 'guessing' } });
  expect(await today(ada)).toMatchObject({ status: 'playing', gameId: game.id });
  expect((await ada.get(`/games/${game.id}/hint`)).body.code).toBe('forbidden');

  const word = await wordOf(ada);
  expect(await today(ada)).toMatchObject({ status: 'over', streak: 1, results: [{ count: 1 }] });
  expect(await start(ada)).toMatchObject({ id: game.id, status: 'over' });
  expect(await wordOf(ben)).toBe(word);
  await eventually(async () => {
    const { results, streak } = await today(visitor(server.url));
    expect([results.reduce((sum, { count }) => sum + count, 0), streak]).toEqual([2, 0]);
  });
  expect(JSON.stringify(game) + server.stderr).not.toMatch(new RegExp(`"${word}"`));
});

test.each(dailyKinds)('no answer, message or log line of %s holds its seed', async (kind) => {
  const derive = (label) => createHmac('sha256', 'a'.repeat(32)).update(`derive ${label}`).digest();
  const dan = await guest(server.url);
  const { body: game } = await dan.post(`/daily/${kind}`).expect(201);
  // This shows that the test derives as the server does.
  expect(game.id).toBe(dailyGameId(derive, kind, game.daily, dan.id));

  const line = await watch(dan, { gameId: game.id });
  const answers = [game, (await dan.attempt(game, { type: 'bank' })).body];
  answers.push(await dan.play(game, { type: 'resign' }), (await dan.get('/daily')).body);
  answers.push(
    await eventually(async () => (await dan.get(`/history/${game.id}`).expect(200)).body),
  );
  await line.drain();

  const seed = dailySeed(derive, kind, game.daily);
  expect(JSON.stringify([answers, line.received]) + server.stderr).not.toMatch(
    new RegExp(`${Math.abs(seed)}|${seed >>> 0}`),
  );
});

test('giving up uses the try, and starts no streak', async () => {
  const cy = await guest(server.url);
  await cy.play(await start(cy), { type: 'resign' });
  expect(await today(cy)).toMatchObject({ status: 'over', streak: 0 });
});

test("another host's secret gives other words", async () => {
  const other = await serverAt('2027-03-27T23:30:00Z', { AUTH_SECRET: 'b'.repeat(32) });
  expect(await wordOf(await guest(other.url))).not.toBe(await wordOf(ada));
});

test('a game is for its player alone until an hour after midnight in UTC, and a new word goes on with the streak', async () => {
  const { id, view } = await ada.finish(await start(ada));
  const paths = [`/games/${id}`, `/games/${id}/analysis`, `/history/${id}`];
  const statuses = (client) =>
    Promise.all(paths.map(async (path) => (await client.get(path)).status));
  const firstLetters = async (url) => (await visitor(url).get('/stats/first-letters')).body.items;

  await eventually(async () => expect(await statuses(ada)).toEqual([200, 200, 200]));
  expect(await statuses(await guest(server.url))).toEqual([403, 403, 403]);
  expect((await visitor(server.url).get(paths[0])).body.reason).toBe('daily-withheld');
  expect((await watch(visitor(server.url), { gameId: id })).received).toMatchObject([
    { type: 'error', code: 'forbidden' },
    { type: 'pong' },
  ]);
  expect(await firstLetters(server.url)).toEqual([]);

  await server.kill();
  server = await serverAt('2027-03-28T01:00:01Z', { DATA_DIR, TZ: 'America/Los_Angeles' });
  ada.url = server.url;
  expect(await statuses(visitor(ada.url))).toEqual([200, 200, 200]);
  expect(await today(ada)).toMatchObject({
    date: '2027-03-28',
    status: 'open',
    streak: 1,
    results: [],
  });
  await eventually(async () =>
    expect(await firstLetters(ada.url)).toEqual([{ letter: 'q', count: 2 }]),
  );
  expect(await wordOf(ada)).not.toBe(view.rounds[0].word);
  expect((await today(ada)).streak).toBe(2);
});

test('the day on which the clocks go forward is neither cut short nor repeated', async () => {
  async function inBerlinAt(time) {
    await server.kill();
    server = await serverAt(time, { DATA_DIR, TZ: 'Europe/Berlin' });
    ada.url = server.url;
    return today(ada);
  }
  // By Berlin's clocks it is the 29th at both times.
  expect(await inBerlinAt('2027-03-28T22:30:00Z')).toMatchObject({
    date: '2027-03-28',
    endsAt: '2027-03-29T00:00:00.000Z',
    status: 'over',
  });
  expect(await inBerlinAt('2027-03-29T00:00:01Z')).toMatchObject({
    date: '2027-03-29',
    status: 'open',
  });
  await eventually(async () => expect((await today(ada)).streak).toBe(2));
});

test('a try that is begun at 23:59 and finished at 00:01 counts for the day on which it began', async () => {
  const env = { DATA_DIR: scratchFolder() };
  const before = await serverAt('2027-05-01T23:59:00Z', env);
  const [eve, early] = [await guest(before.url), await guest(before.url)];
  const { id: finishedId, view } = await early.finish(await start(early));
  const game = await start(eve);
  await before.kill();
  eve.url = (await serverAt('2027-05-02T00:01:00Z', env)).url;

  for (const path of [`/games/${finishedId}`, `/history/${finishedId}`])
    await eventually(() => eve.get(path).expect(403));
  expect(await today(visitor(eve.url))).toMatchObject({ date: '2027-05-02' });
  expect(await today(eve)).toMatchObject({
    date: '2027-05-01',
    endsAt: '2027-05-02T01:00:00.000Z',
    gameId: game.id,
  });
  expect(await wordOf(eve)).toBe(view.rounds[0].word);
  expect(await today(eve)).toMatchObject({ date: '2027-05-02', status: 'open', streak: 1 });
  await wordOf(eve);
  expect(await today(eve)).toMatchObject({ date: '2027-05-02', status: 'over', streak: 2 });
});
