import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { admin } from '../testing/admins';
import { guest, guesses, word } from '../testing/players';
import { scratchFolder } from '../testing/processes';
import { serveHere } from '../testing/server';
import { account } from '../testing/sockets';

const DATA_DIR = scratchFolder();
const { url } = await serveHere({ DATA_DIR, RATE_LIMIT: 'on' });
const head = await admin(url, { DATA_DIR });
const kind = 'reverse-hangman';

const queue = async () => (await head.get('/admin/reports').expect(200)).body.items;
const settle = ({ id }, remedy) => head.post(`/admin/reports/${id}/settlement`, { remedy });
const check = async (typed) =>
  (await head.post('/words/check', { word: typed, listOnly: true })).body;

/** Reports it as a new guest, and gives the one entry that this makes. */
async function reported(report) {
  await (await guest(url)).post('/reports', report).expect(204);
  const entries = await queue();
  expect(entries).toHaveLength(1);
  return entries[0];
}

test("a guest's name is found in their room, gathers its complaints, and is taken away", async () => {
  const [rude, ada, ben] = [await guest(url, 'Rudeness'), await guest(url), await guest(url)];
  const { code } = (await rude.post('/rooms', { kind }).expect(201)).body;
  const report = { about: 'name', playerId: rude.id, place: { type: 'room', id: code } };
  await Promise.all([
    ada.post('/reports', { ...report, comment: '<b>No</b>' }).expect(204),
    ada.post('/reports', { ...report, comment: '<b>No</b>' }).expect(204),
    ben.post('/reports', report).expect(204),
  ]);

  const [entry, ...others] = await queue();
  expect(others).toEqual([]);
  expect(entry).toMatchObject({ text: 'Rudeness', reporters: 2, comments: ['<b>No</b>'] });
  expect(JSON.stringify(entry)).not.toContain(ada.id);
  await settle(entry, 'ban').expect(400);
  await settle(entry, 'take-name').expect(200);
  await eventually(async () =>
    expect((await ada.get(`/rooms/${code}`).expect(200)).text).not.toContain('Rudeness'),
  );
  expect(await queue()).toEqual([]);
});

test('a guest is also found in a game that is not over', async () => {
  const rude = await guest(url, 'Newcomer');
  await rude.start();
  const entry = await reported({ about: 'name', playerId: rude.id });
  expect(entry.text).toBe('Newcomer');
  await settle(entry, 'dismiss').expect(200);
});

test('a clue comes without its word, and a ban takes it down', async () => {
  const troll = await account(url, 'Troll');
  const words = [{ word: 'clock', clue: 'Something nasty' }];
  const { code } = (await troll.post('/challenges', { kind, words }).expect(201)).body;
  const entry = await reported({ about: 'clue', code });
  expect(entry).toMatchObject({ text: 'Something nasty', owner: { name: 'Troll' } });
  expect(JSON.stringify(entry)).not.toContain('clock');

  await settle(entry, 'ban').expect(200);
  await head.post('/reports', { about: 'clue', code }).expect(404);
  expect((await head.get(`/admin/accounts/${troll.id}`)).body.bannedAt).not.toBeNull();
  const [last] = (await head.get('/admin/log')).body.items;
  expect(last).toMatchObject({ act: 'uphold-report', by: { name: 'Head' } });
});

test('a dismissed title does not come back, and a second admin is told how it ended', async () => {
  const host = await account(url, 'Hostess');
  const terms = { kind, minutes: 30, title: 'Friday club' };
  const { code } = (await host.post('/tournaments', terms).expect(201)).body;
  const report = { about: 'title', place: { type: 'tournament', id: code } };
  const entry = await reported(report);
  expect((await head.get('/admin/overview')).body.openReports).toBe(1);

  await settle(entry, 'dismiss').expect(200);
  await settle(entry, 'close').expect(200, { remedy: 'dismiss' });
  await head.post('/reports', report).expect(204);
  expect(await queue()).toEqual([]);
  expect((await host.get(`/tournaments/${code}`)).body.title).toBe('Friday club');
});

test('a list is removed, a meaning hidden and a word allowed', async () => {
  const ada = await guest(url);
  const { id } = (await ada.post('/dictionaries?language=en&name=Mine', 'planet')).body;
  await settle(await reported({ about: 'list', id }), 'close').expect(200);
  await ada.get(`/dictionaries/${id}`).expect(404);

  const meaning = await reported({ about: 'meaning', dictionary: 'en', word: 'Clock' });
  expect(meaning.text).toBe((await check('clock')).definition);
  await settle(meaning, 'hide-meaning').expect(200);
  await settle(await reported({ about: 'word', dictionary: 'en', word: 'zorble' }), 'allow');
  await eventually(async () => {
    expect((await check('clock')).definition).toBeUndefined();
    expect((await check('zorble')).exists).toBe(true);
  });
});

test('a player has twenty tries an hour', async () => {
  const ada = await guest(url);
  const report = () => ada.post('/reports', { about: 'name', playerId: 'nobody' });
  for (let nth = 0; nth < 20; nth++) await report().expect(404);
  await report().expect(429);
});

test('a word that is blocked leaves the statistics and the file of rounds', async () => {
  const ada = await guest(url);
  await ada.play(await ada.start(), word('planet'), guesses('plan'), { type: 'resign' });
  const shown = async () =>
    (await head.get('/stats/words')).text + (await head.get('/stats/rounds?format=csv')).text;
  await eventually(async () => expect((await head.get('/stats/words')).text).toContain('planet'));
  expect((await shown()).match(/planet/g)).toHaveLength(2);

  await settle(await reported({ about: 'meaning', dictionary: 'en', word: 'planet' }), 'block');
  expect(await shown()).not.toContain('planet');
});
