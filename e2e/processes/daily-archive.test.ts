import { languages } from '@reverse-hangman/shared/letters/alphabet';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { clockAhead } from '../testing/clock';
import { guest, visitor } from '../testing/players';
import { scratchFolder, startServer } from '../testing/processes';
import { account } from '../testing/sockets';

const DATA_DIR = scratchFolder();
const serverAt = (time, secret = 'a') =>
  startServer({
    ...clockAhead(Date.parse(time) - Date.now()),
    AUTH_SECRET: secret.repeat(32),
    DATA_DIR,
  });

let server = await serverAt('2027-03-10T12:00:00Z');
const people = [];
for (const name of ['Ada', 'Ben', 'Cat', 'Dan', 'Eve'])
  people.push(await account(server.url, name));
const [ada, ben, cat, dan, eve] = people;

async function moveTo(time, secret) {
  await server.kill();
  server = await serverAt(time, secret);
  for (const one of people) one.url = server.url;
}

const path = '/daily/reverse-hangman';
const start = async (player, query = '') =>
  (await player.post(`${path}?${query}`).expect(201)).body;
const today = async (player, query = '') => (await player.get(`/daily?${query}`)).body.items[0];
const table = async (player, query = '') =>
  (await player.get(`${path}/friends?${query}`).expect(200)).body;
const archive = async (player, query = '') =>
  (await player.get(`${path}/archive?${query}`).expect(200)).body;
const recorded = (player, { id }) => eventually(() => player.get(`/history/${id}`).expect(200));
const wordIn = ({ view }) => view.rounds[0].word;
const giveUp = (player, game) => player.play(game, { type: 'resign' });

let english, german, board;

test('every bundled language deals a word, and nothing else does', async () => {
  const player = await guest(server.url);
  const ids = new Set();
  for (const dictionary of languages) {
    const game = await start(player, `dictionary=${dictionary}`);
    expect(game).toMatchObject({ settings: { dictionary }, view: { phase: 'guessing' } });
    ids.add(game.id);
  }
  expect(ids.size).toBe(languages.length);
  expect(ids).toContain((await player.post(path).expect(200)).body.id);

  const { body: list } = await player.post('/dictionaries').type('text').send('planet');
  for (const dictionary of [list.id, 'en-medical', 'xx']) {
    const { body } = await player.post(`${path}?dictionary=${dictionary}`).expect(400);
    expect(body).toMatchObject({ code: 'invalid-request', reason: 'no-daily' });
  }
});

test('a language has its own word, try and results, and all share the streak', async () => {
  german = await ada.finish(await start(ada, 'dictionary=de'));
  await recorded(ada, german);
  expect(await today(ada, 'dictionary=de')).toMatchObject({
    dictionary: 'de',
    status: 'over',
    streak: 1,
    results: [{ count: 1 }],
  });
  expect(await today(ada)).toMatchObject({ status: 'open', streak: 1, results: [] });
  expect(wordIn(await giveUp(ben, await start(ben, 'dictionary=de')))).toBe(wordIn(german));

  english = await ada.finish(await start(ada));
  expect(wordIn(english)).not.toBe(wordIn(german));
  expect(await today(ada)).toMatchObject({ streak: 1, results: [{ count: 1 }] });
});

test('the table has friends alone, equal results share a place, and it tells no word or game', async () => {
  for (const other of [ben, cat, dan, eve]) await ada.send('put', `/friends/${other.id}`);
  for (const friend of [ben, cat, dan]) await friend.send('put', `/friends/${ada.id}`);
  await eve.finish(await start(eve));
  await recorded(ben, await ben.finish(await start(ben)));
  await start(dan);
  board = (await ada.post('/daily/hashi')).body;

  const { outcome, points } = english.view.rounds[0];
  const result = { outcome, points, timeMs: null, late: false };
  const row = ({ id, name }, status, result = null, place = null) => ({
    player: { id, name, guest: false },
    status,
    result,
    place,
  });
  expect(await table(ada)).toEqual({
    kind: 'reverse-hangman',
    dictionary: 'en',
    date: '2027-03-10',
    rows: [
      row(ada, 'over', result, 1),
      row(ben, 'over', result, 1),
      row(dan, 'playing'),
      row(cat, 'open'),
    ],
  });
  expect((await table(ben, 'dictionary=de')).rows).toMatchObject([
    { player: { name: 'Ada' }, place: 1 },
    { player: { name: 'Ben' }, place: null, result: { outcome: 'resigned' } },
  ]);
});

test('a day joins the archive only when nobody can finish it any more', async () => {
  await moveTo('2027-03-11T00:30:00Z');
  expect(await archive(cat)).toMatchObject({ first: '2026-03-11', last: '2027-03-09' });
  for (const kind of ['reverse-hangman', 'hashi'])
    for (const date of ['2026-03-10', '2027-03-10', '2027-03-12'])
      await cat.post(`/daily/${kind}?date=${date}`).expect(404);
  await cat.post(`${path}?date=2027-02-30`).expect(400);
  await dan.post(`${path}?date=2027-03-10`).expect(200);
  await dan.post(`${path}?date=2027-03-11`).expect(404);
  await start(cat, 'date=2026-03-11');
});

test("a past day gives that day's word and board once, and counts for nothing", async () => {
  await moveTo('2027-03-11T01:00:01Z');
  const late = await cat.finish(await start(cat, 'date=2027-03-10'));
  expect(wordIn(late)).toBe(wordIn(english));
  expect((await cat.post('/daily/hashi?date=2027-03-10')).body.view.boardId).toBe(
    board.view.boardId,
  );
  await recorded(cat, late);
  expect(await today(cat)).toMatchObject({ status: 'open', streak: 0, results: [] });
  expect((await table(cat, 'date=2027-03-10')).rows).toMatchObject([
    { player: { name: 'Ada' }, place: 1 },
    { player: { name: 'Cat' }, place: null, result: { late: true } },
  ]);
  expect((await archive(cat)).tries).toMatchObject([
    { date: '2027-03-10', gameId: late.id, result: { late: true } },
    { date: '2026-03-11', result: null },
  ]);
  expect((await archive(cat, 'dictionary=de')).tries).toEqual([]);
  for (const player of [ada, cat]) await player.post(`${path}?date=2027-03-10`).expect(409);
});

test('the try of an account that took a guest over is its own', async () => {
  const player = await guest(server.url);
  const game = await player.finish(await start(player, 'date=2027-03-01'));
  await recorded(player, game);
  const { body } = await player.post('/accounts', { name: 'Fay', password: 'long enough' });
  const fay = visitor(server.url, body.token);
  expect((await archive(fay)).tries).toMatchObject([{ gameId: game.id }]);
  await fay.post(`${path}?date=2027-03-01`).expect(409);
});

test('a day keeps the word that was played, though its seed now gives another', async () => {
  await moveTo('2027-03-12T12:00:00Z', 'b');
  const player = await guest(server.url);
  const game = await start(player, 'date=2027-03-10&dictionary=de');
  expect(wordIn(await giveUp(player, game))).toBe(wordIn(german));
});
