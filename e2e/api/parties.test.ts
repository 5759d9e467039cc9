import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { solving } from '../testing/hashi';
import { beginParty } from '../testing/parties';
import { guesses, guest, visitor } from '../testing/players';
import { serveHere } from '../testing/server';
import { account, gather, guests, watch } from '../testing/sockets';

const resign = { type: 'resign' };
const byPlayers = { party: { source: 'players', count: null } };

let url, ada, ben, cat, dan;
beforeAll(async () => ({ url } = await serveHere()));
beforeEach(async () => ([ada, ben, cat, dan] = await guests(url, 'Ada', 'Ben', 'Cat', 'Dan')));

const tableOf = async ({ path }) =>
  (await ada.get(`${path}/results`).expect(200)).body.items.map(({ player, place, points }) => [
    player.name,
    place,
    points,
  ]);
const statusesIn = ({ players }) =>
  Object.fromEntries(players.map(({ player, status }) => [player.name, status]));

test('a whole party, in which the players give the words, and then another', async () => {
  const party = await beginParty([ada, ben, cat], byPlayers);
  const { path, room, code, board } = party;
  const screen = await watch(visitor(url), { screenCode: code });
  const phone = await watch(cat, { challengeCode: code });
  expect(await party.read(ben)).toMatchObject({
    wordCount: 3,
    party: { phase: 'choosing', wordmaster: { id: ada.id } },
  });
  expect((await ben.post(`${path}/words`, { word: 'clock' })).body.code).toBe('not-your-turn');
  await ada.post(`${path}/words`, { word: 'clock', clue: 'It has hands.' }).expect(200);
  expect((await ada.post(`${path}/games`)).body.code).toBe('wrong-phase');

  const [bens, cats] = [await board(ben), await board(cat)];
  await ben.play(bens, guesses('zc'));
  expect((await cat.play(cats, guesses('z'), resign)).view.word).toBeNull();
  await eventually(() =>
    expect(screen.all('screen').at(-1).screen).toMatchObject({
      blanks: [null, null, null, null, null],
      players: [{ status: 'wordmaster' }, { status: 'guessing', progress: 40 }, { status: 'lost' }],
    }),
  );
  await phone.gets({ type: 'challenge', challenge: { party: { playing: 2, finished: 1 } } });
  expect(JSON.stringify([screen.received, phone.received])).not.toContain('clock');

  const lives = (await ben.play(bens, guesses('lok'))).view.lives;
  await phone.gets({
    type: 'challenge',
    challenge: { words: [{ word: 'clock' }], party: { phase: 'revealed', place: 2 } },
  });
  expect((await cat.game(cats.id)).view.word).toBe('clock');
  const { mostGuessed, players } = (await dan.get(`${path}/screen`)).body;
  expect(mostGuessed.slice(0, 2)).toEqual([
    { letter: 'z', count: 2, hit: false },
    { letter: 'c', count: 1, hit: true },
  ]);
  expect(players[0]).toMatchObject({
    player: { id: ben.id },
    status: 'won',
    gained: lives,
    points: lives,
    place: 1,
  });

  await ada.post(`${path}/next`).expect(200);
  await ben.post(`${path}/words`, { word: 'lamp' }).expect(200);
  await ada.play(await board(ada), guesses('zqlamp'));
  await ada.post(`${path}/next`).expect(200);
  const drawn = (await ada.post(`${path}/next`).expect(200)).body;
  expect(drawn.party).toMatchObject({ phase: 'guessing', number: 3, wordmaster: null, playing: 3 });
  const over = (await ada.post(`${path}/next`).expect(200)).body;
  expect(over).toMatchObject({ status: 'closed', party: { phase: 'over' } });
  expect(over.words).toHaveLength(3);
  expect(await tableOf(party)).toEqual([
    ['Ben', 1, lives],
    ['Ada', 2, lives - 1],
    ['Cat', 3, 0],
  ]);
  await eventually(() => cat.get(`/history/${cats.id}`).expect(200));

  const lobby = (await ben.get(room)).body;
  expect(lobby).toMatchObject({ status: 'lobby', challengeCode: code, ready: true });
  expect(lobby.evening).toEqual([
    { playerId: ben.id, games: 1, wins: 1 },
    { playerId: ada.id, games: 1, wins: 0 },
    { playerId: cat.id, games: 1, wins: 0 },
  ]);
  const starts = await Promise.all(
    [1, 2].map(() => ada.post(`${room}/start`, { after: code }).expect(200)),
  );
  const [first, second] = starts.map(({ body }) => body.challengeCode);
  expect(first).not.toBe(code);
  expect(second).toBe(first);
  expect((await ada.post(`${room}/start`).expect(200)).body).toMatchObject({
    challengeCode: first,
    evening: lobby.evening,
  });
});

test('a latecomer plays from the next word, and a double "next" opens one', async () => {
  const party = await beginParty([ada, ben], { kind: 'reverse-hangman', party: { count: 3 } });
  const { path, room } = party;
  expect((await cat.post(`${path}/games`)).body.code).toBe('forbidden');
  expect((await cat.post(`${room}/players`).expect(200)).body.players[2]).toMatchObject({
    seat: 0,
    waiting: false,
  });
  expect((await cat.post(`${path}/games`)).body.code).toBe('wrong-phase');
  await eventually(async () =>
    expect(statusesIn((await cat.get(`${path}/screen`)).body).Cat).toBe('waiting'),
  );

  const unfinished = await party.board(ben);
  await ben.post(`${path}/next`).expect(403);
  await Promise.all([1, 2, 3].map(() => ada.post(`${path}/next`, { after: 1 }).expect(200)));
  expect((await party.read(cat)).party).toMatchObject({ phase: 'guessing', number: 2, playing: 3 });
  expect((await party.board(cat)).challenge).toMatchObject({ number: 2, sealed: true });
  expect(await ben.game(unfinished.id)).toMatchObject({
    status: 'over',
    challenge: { sealed: false },
  });
});

test('a word does not wait for one who leaves, and a removed player is out of the table', async () => {
  const party = await beginParty([ada, ben, cat, dan]);
  const dans = await party.board(dan);
  await ada.send('delete', `${party.room}/players/${dan.id}`).expect(200);
  await cat.send('delete', `${party.room}/players/${cat.id}`).expect(200);
  await party.reaches({ playing: 2 });
  expect((await dan.play(dans, resign)).view.word).toBeNull();
  expect((await party.read(dan)).you.role).toBe('removed');

  for (const player of [ada, ben]) await player.play(await party.board(player), resign);
  await party.reaches({ phase: 'revealed' });
  expect((await tableOf(party)).map(([name]) => name).sort()).toEqual(['Ada', 'Ben', 'Cat']);
  await cat.post(`${party.room}/players`).expect(200);
  expect((await ada.post(`${party.path}/next`)).body.party.playing).toBe(3);
});

test('a room that closes ends its party, and no later word is shown', async () => {
  const party = await beginParty([ada, ben]);
  const board = await party.board(ben);
  for (const player of [ben, ada])
    await player.send('delete', `${party.room}/players/${player.id}`);
  const { status, words } = await party.reaches({ phase: 'over' });
  expect([status, words.length]).toEqual(['closed', 1]);
  expect((await ben.game(board.id)).status).toBe('over');
});

test("a host who presents an own list plays no word, keeps the list's id, and may join in", async () => {
  const { id } = (await ada.post('/dictionaries?language=en', 'planet, comet, meteor').expect(201))
    .body;
  const party = { source: 'dictionary' };
  const { code } = await gather([ada, ben, cat], {
    kind: 'hangman',
    settings: { dictionary: id },
    party,
  });
  const seat = (to) =>
    ada.send('patch', `/rooms/${code}/players/${ada.id}`, { seat: to }).expect(200);
  await seat(null);
  const room = (await ada.post(`/rooms/${code}/start`)).body;
  const path = `/challenges/${room.challengeCode}`;
  expect(room.settings.dictionary).toBe(id);
  expect((await ada.get(path)).body).toMatchObject({
    wordCount: 3,
    words: [],
    settings: { drawing: 'balloon' },
    party: { playing: 2 },
  });
  expect((await ada.post(`${path}/games`)).body.code).toBe('wrong-phase');
  await seat(0);
  expect((await ada.post(`${path}/next`)).body).toMatchObject({
    you: { canPlay: true },
    party: { playing: 3 },
  });
  await ada.post(`${path}/end`).expect(200);

  await ada.send('patch', `/rooms/${code}`, { hostId: ben.id }).expect(200);
  const seen = [
    await ben.get(path),
    await ben.get(`/rooms/${code}`),
    await ben.send('patch', `/rooms/${code}`, { party: null }).expect(403),
  ];
  expect(seen.map(({ text }) => text).join()).not.toContain(id);
});

test('in Hashi everybody gets the same board', async () => {
  const party = await beginParty([ada, ben], { kind: 'hashi', settings: { width: 5, height: 5 } });
  const [adas, bens] = [await party.board(ada), await party.board(ben)];
  expect(adas.view.boardId).toBe(bens.view.boardId);
  await ben.play(bens, solving(bens.view.boardId));
  await ada.post(`${party.path}/reveal`).expect(200);
  expect(await tableOf(party)).toEqual([
    ['Ben', 1, 1],
    ['Ada', 2, 0],
  ]);
});

test('a host who drops out keeps the role, and a revealed word then has a deadline', async () => {
  const party = await beginParty([ada, ben]);
  const line = await watch(ada, { roomCode: party.roomCode });
  await watch(ben, { roomCode: party.roomCode });
  await ada.post(`${party.path}/reveal`).expect(200);
  line.socket.close();
  await eventually(async () => expect((await party.read(ben)).party.deadline).not.toBeNull());
  expect((await ben.get(party.room)).body.hostId).toBe(ada.id);
  await watch(ada, { roomCode: party.roomCode });
  await party.reaches({ phase: 'revealed', deadline: null });
});

test('a room becomes a party and back, and some games and terms are refused', async () => {
  const { code } = await gather([ada, ben, cat], { kind: 'hashi', settings: {} });
  const edit = async (body) => (await ada.send('patch', `/rooms/${code}`, body)).body;
  const seatsIn = ({ players }) => players.map(({ seat }) => seat);
  const party = { source: 'dictionary' };
  expect((await edit({ party: { source: 'players' } })).detail).toMatch(/^party.source/);
  expect((await edit({ kind: 'ghost', party })).detail).toMatch(/^kind/);
  expect(seatsIn(await edit({ kind: 'hangman', party }))).toEqual([0, 0, 0]);
  expect((await edit({ computers: ['easy'] })).detail).toMatch(/^computers/);
  expect(seatsIn(await edit({ kind: 'reverse-hangman', party: null }))).toEqual([0, 1, 0]);
});

test('200 play from one address under the default limits, and a presenting host is extra', async () => {
  const limited = await serveHere({ RATE_LIMIT: 'on' });
  const [host, extra, ...players] = await Promise.all(
    Array.from({ length: 202 }, () => guest(limited.url, 'Kim')),
  );
  const { code } = await gather([host], {
    kind: 'hangman',
    settings: {},
    party: { source: 'dictionary' },
  });
  const room = `/rooms/${code}`;
  await host.send('patch', `${room}/players/${host.id}`, { seat: null }).expect(200);
  const line = await watch(host, { roomCode: code });
  await Promise.all(players.map((player) => player.post(`${room}/players`).expect(200)));
  expect((await extra.post(`${room}/players`)).body.code).toBe('room-full');
  expect((await host.send('patch', `${room}/players/${host.id}`, { seat: 0 })).body.code).toBe(
    'room-full',
  );
  expect((await host.send('patch', room, { party: null })).body.code).toBe('room-full');

  const { challengeCode, version } = (await host.post(`${room}/start`).expect(200)).body;
  const path = `/challenges/${challengeCode}`;
  const poll = { watch: [{ roomCode: code }], rooms: [{ code, version }] };
  expect((await host.post('/live/polls', poll)).body.messages).toEqual([]);
  expect(line.all('room').length).toBeLessThan(100);
  await Promise.all(
    players.map(async (player) =>
      player.play((await player.post(`${path}/games`).expect(201)).body, guesses('e')),
    ),
  );
  expect((await host.post(`${path}/reveal`).expect(200)).body.party).toMatchObject({
    playing: 200,
    finished: 200,
  });
  const screen = (await host.get(`${path}/screen`)).body;
  expect(screen.mostGuessed).toMatchObject([{ letter: 'e', count: 200 }]);
  expect(new Set(screen.players.map(({ player }) => player.name)).size).toBe(200);
}, 120_000);

test('a board that was over reaches history, though its host deletes their account in mid-word', async () => {
  const host = await account(url, 'Hosting');
  const { board } = await beginParty([host, ben, cat]);
  const { id } = await ben.play(await board(ben), resign);
  await eventually(async () => expect((await ben.game(id)).challenge.sealed).toBe(true));

  await host.send('delete', '/accounts/me', { password: 'long enough' }).expect(204);
  await eventually(() => ben.get(`/history/${id}`).expect(200));
});

test('a wordmaster may give any word of the language, though the party has an own list', async () => {
  const { body: list } = await ada.post('/dictionaries?language=en', 'planet\ngarden\nwindow');
  const options = { ...byPlayers, kind: 'reverse-hangman', settings: { dictionary: list.id } };
  const { path } = await beginParty([ada, ben], options);
  await ada.post(`${path}/words`, { word: 'clock' }).expect(200);
  await ada.send('patch', path, { tableHidden: true }).expect(400);
});
