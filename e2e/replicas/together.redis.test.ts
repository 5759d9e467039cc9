import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { coachApi } from '@reverse-hangman/shared/routes/games';
import { guesses, guest, visitor, word } from '../testing/players';
import { account, begin, gather, watch } from '../testing/sockets';
import { at, startFleet } from './testing/fleet';

const fleet = await startFleet();
const replicas = await Promise.all([1, 2].map(() => fleet.startReplica({ RATE_LIMIT: 'on' })));
const [one, two] = replicas;

const apart = () => Promise.all([guest(one.url, 'Ada'), guest(two.url, 'Ben')]);
const atBoth = (player, call) => Promise.all(replicas.map((replica) => call(at(replica, player))));
const statuses = (answers) => answers.map(({ status }) => status).sort();

test('a room is found, joined and played across two replicas', async () => {
  const [ada, ben] = await apart();
  const list = await watch(ben, { rooms: true });
  const { code } = await gather([ada], { visibility: 'public' });
  await list.gets({ type: 'rooms', items: [{ code }] });

  const adas = await watch(ada, { roomCode: code });
  await ben.post(`/rooms/${code}/players`, {}).expect(200);
  const bens = await watch(ben, { roomCode: code });
  await adas.gets({ type: 'room', room: { players: [{ connected: true }, { connected: true }] } });

  await ada.post(`/rooms/${code}/start`).expect(200);
  const { gameId } = (await bens.gets({ type: 'room', room: { status: 'playing' } })).room;
  for (const line of [adas, bens]) line.send({ type: 'watch', gameId });
  await watch(visitor(two.url), { gameId });
  await adas.gets({ type: 'presence', connected: [ada.id, ben.id], spectators: 1 });

  await ada.play({ id: gameId }, word('clock'));
  await bens.gets({ type: 'game', game: { version: 1 } });
  await ben.play({ id: gameId }, guesses('z'));
  await adas.gets({ type: 'game', game: { view: { guessed: ['z'] } } });
  expect(JSON.stringify(bens.received)).not.toContain('clock');

  await ben.post(`/games/${gameId}/reactions`, { reaction: 'wow' }).expect(204);
  await adas.gets({ type: 'reaction', playerId: ben.id });
  await ben.play({ id: gameId }, { type: 'resign' });
  await adas.gets({ type: 'room', room: { status: 'lobby' } });
  expect(bens.all('reaction')).toHaveLength(1);
  await eventually(() => visitor(fleet.history.url).get(`/history/${gameId}`).expect(200));
});

test('throws made at the same moment on two replicas both count', async () => {
  const [ada, ben] = await apart();
  for (let match = 0; match < 5; match++) {
    const { game } = await begin([ada, ben], { kind: 'rock-paper-scissors', settings: {} });
    await Promise.all([
      ada.play(game, { type: 'throw', hand: 'rock' }),
      ben.play(game, { type: 'throw', hand: 'paper' }),
    ]);
    expect(await ada.game(game.id)).toMatchObject({ version: 2, result: { winners: [1] } });
  }
});

test('a move sent to both under one key is made once, and both answers show it', async () => {
  const [ada] = await apart();
  const game = await ada.play(await ada.start(), word('strawberry'));
  for (const [made, move] of guesses('strawb').entries()) {
    const answers = await atBoth(ada, (client) =>
      client.attempt(game, move).set('Idempotency-Key', `key-${made}`),
    );
    expect(answers.map(({ body }) => body.version)).toEqual([made + 2, made + 2]);
    if (answers[0].body.view.phase !== 'guessing') break;
  }
});

test('a room started on both has one game, and a rematch asked for on both begins', async () => {
  const [ada, ben] = await apart();
  const { code } = await gather([ada, ben]);
  const starts = await atBoth(ada, (host) => host.post(`/rooms/${code}/start`));
  expect(statuses(starts)).toEqual([200, 409]);
  const { gameId } = (await ben.get(`/rooms/${code}`)).body;
  expect((await ada.get('/games')).body.items).toMatchObject([{ id: gameId }]);

  await ada.play({ id: gameId }, { type: 'resign' });
  await Promise.all([ada, ben].map((player) => player.post(`/rooms/${code}/rematch`).expect(200)));
  const { body: room } = await ada.get(`/rooms/${code}`);
  expect(room).toMatchObject({ status: 'playing', players: [{ seat: 1 }, { seat: 0 }] });
  expect((await ada.game(room.gameId)).yourSeats).toEqual([1]);
});

test('a notice from one replica reaches a socket and a poller at the other, and a poller is present', async () => {
  const [ada, ben] = await apart();
  const line = await watch(ben, { me: true });
  const { room, game } = await begin([ada, ben]);
  await ben.play(game, { type: 'resign' });
  await ada.post(`/rooms/${room.code}/rematch`).expect(200);
  const notices = await line.gets({
    type: 'notices',
    items: [{ type: 'rematch', gameId: game.id }],
  });

  const poll = { watch: [{ me: true }, { roomCode: room.code }] };
  expect((await ben.post('/live/polls', poll).expect(200)).body.messages).toContainEqual(notices);
  expect((await ada.get(`/rooms/${room.code}`)).body.players).toMatchObject([
    { id: ada.id, connected: false },
    { id: ben.id, connected: true },
  ]);
});

test('the daily challenge started on both is one game, with one word', async () => {
  const [ada] = await apart();
  const answers = await atBoth(ada, (client) => client.post('/daily/reverse-hangman'));
  expect(statuses(answers)).toEqual([200, 201]);
  const { id } = answers[0].body;
  expect(answers.map(({ body }) => body)).toMatchObject([
    { id, version: 0 },
    { id, version: 0 },
  ]);
});

test('players who queue on different replicas are paired, but not one who has cancelled', async () => {
  const [ada, ben, cat] = await Promise.all(
    ['Ada', 'Ben', 'Cat'].map(async (name, index) =>
      at(replicas[index % 2], await account(fleet.history.url, name)),
    ),
  );
  const enqueue = (player) => player.post('/queue', { kind: 'reverse-hangman' }).expect(200);
  const [adas, bens, cats] = await Promise.all(
    [ada, ben, cat].map((player) => watch(player, { queue: true })),
  );
  await enqueue(cat);
  expect((await at(two, cat).send('delete', '/queue')).body.status).toBe('idle');
  await cats.gets({ type: 'queue', dropped: true });

  await Promise.all([ada, ben].map(enqueue));
  const { queue } = await adas.gets({ type: 'queue', queue: { status: 'matched' } });
  await bens.gets({ type: 'queue', queue });
  expect((await cat.get('/queue')).body.status).toBe('idle');
});

test('a throttle and a rate limit are each one allowance for all replicas', async () => {
  const [ada, ben] = await apart();
  const { game } = await begin([ada, ben]);
  const reactions = [];
  for (let round = 0; round < 3; round++) {
    const react = (client) => client.post(`/games/${game.id}/reactions`, { reaction: 'wow' });
    reactions.push(...(await atBoth(ada, react)));
  }
  expect(statuses(reactions)).toEqual([204, 204, 204, 204, 204, 429]);

  const reviews = await Promise.all(
    Array.from({ length: 70 }, () =>
      atBoth(ada, (client) => client.get(`/games/${game.id}/analysis`)),
    ),
  );
  const limit = coachApi['GET /games/:id/analysis'].limit.perMinute;
  expect(statuses(reviews.flat()).filter((status) => status !== 429)).toHaveLength(limit);
});

test('each replica reports the games of all', async () => {
  const playingAt = async ({ url }) =>
    Number(/^rh_games_playing (\d+)$/m.exec(await (await fetch(`${url}/metrics`)).text())[1]);
  const before = await playingAt(two);
  await (await guest(one.url)).start();
  expect(await Promise.all(replicas.map(playingAt))).toEqual([before + 1, before + 1]);
});

test('a replica with another secret is told so, and does not start', async () => {
  const stranger = fleet.runReplica({ AUTH_SECRET: 'another secret, every bit as long as that' });
  expect(await stranger.closed).toBe(1);
  expect(stranger.stderr).toMatch(
    /^Another server is using this Redis with a different AUTH_SECRET/,
  );
});
