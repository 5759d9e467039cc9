import { roomSchema } from '@reverse-hangman/shared/contracts/room';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { guest, plainMove, visitor, word } from '../testing/players';
import { serveHere } from '../testing/server';
import { account, begin, gather, guests, watch } from '../testing/sockets';

const { url } = await serveHere();
const stranger = visitor(url);
const seats = (room) => room.players.map(({ name, seat }) => `${name}:${seat}`).join(' ');
const codeOf = async (answer) => (await answer).body.code;
let ada, ben, cat, dan;
beforeEach(async () => ([ada, ben, cat, dan] = await guests(url, 'Ada', 'Ben', 'Cat', 'Dan')));

test('a room is private at first, and each joiner fills the emptier seat', async () => {
  const room = await gather([ada, ben, cat, dan]);
  expect(roomSchema.parse(room)).toEqual(room);
  expect(room).toMatchObject({
    hostId: ada.id,
    visibility: 'private',
    gameId: null,
    settings: { rounds: 2, moveSeconds: 30 },
  });
  expect(seats(room)).toBe('Ada:0 Ben:1 Cat:0 Dan:1');
  expect(room.code).toMatch(/^[^AEIOU01258BGLQSZ]{6}$/);
  expect((await stranger.get('/rooms')).body.items.map(({ code }) => code)).not.toContain(
    room.code,
  );
});

test('a code in lower case, with a space, joins; joining twice keeps one seat and takes a new name', async () => {
  const { code } = await gather([ada]);
  const typed = `${code.slice(0, 3)}%20${code.slice(3)}`.toLowerCase();
  await ben.post(`/rooms/${typed}/players`).expect(200);
  ben.token = (await ben.send('patch', '/guests/me', { name: '<b>Ben</b>' })).body.token;

  expect(seats((await ben.post(`/rooms/${code}/players`)).body)).toBe('Ada:0 <b>Ben</b>:1');
  expect(await codeOf(ben.post('/rooms/NOROOM/players'))).toBe('not-found');
});

test('the ninth player watches, and the fifth of a team is refused', async () => {
  const more = await guests(url, 'E', 'F', 'G', 'H', 'I');
  const { code } = await gather([ada, ben, cat, dan]);
  await Promise.all(more.map((player) => player.post(`/rooms/${code}/players`).expect(200)));
  const { players } = (await ada.get(`/rooms/${code}`)).body;
  expect(players.map(({ seat }) => seat).sort()).toEqual([0, 0, 0, 0, 1, 1, 1, 1, null]);
  expect(await codeOf(ben.send('patch', `/rooms/${code}/players/${ben.id}`, { seat: 0 }))).toBe(
    'room-full',
  );
});

test('a password keeps out strangers, and hides the game from them', async () => {
  const { room } = await begin([ada, ben], { password: 'sesame', visibility: 'public' });
  const join = (password) => cat.post(`/rooms/${room.code}/players`, { password });
  const outside = await watch(cat, { roomCode: room.code }, { rooms: true });

  expect([await codeOf(join()), await codeOf(join('Sesame'))]).toEqual(['forbidden', 'forbidden']);
  const seen = [
    outside.received,
    (await cat.get(`/rooms/${room.code}`)).body,
    (await cat.get('/rooms')).body,
  ];
  expect(JSON.stringify(seen)).toContain(room.code);
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`${room.gameId}|sesame|scrypt`));
  expect((await join('sesame')).body.gameId).toBe(room.gameId);

  for (let tries = 0; tries < 10; tries++)
    await dan.post(`/rooms/${room.code}/players`, { password: 'guess' }).expect(403);
  await dan.post(`/rooms/${room.code}/players`, { password: 'sesame' }).expect(429);
});

test('the list of public rooms is live', async () => {
  const list = await watch(stranger, { rooms: true });
  const listed = (code) =>
    list
      .all('rooms')
      .at(-1)
      .items.find((room) => room.code === code);
  const { code } = await gather([ada, ben], { visibility: 'public' });
  await eventually(() => expect(listed(code).players).toHaveLength(2));
  await ada.send('patch', `/rooms/${code}`, { visibility: 'private' }).expect(200);
  await eventually(() => expect(listed(code)).toBeUndefined());
});

test('the host alone edits, removes and begins, and a removed player stays out', async () => {
  const path = `/rooms/${(await gather([ada, ben, cat])).code}`;
  for (const attempt of [
    ben.send('patch', path, { settings: { rounds: 6 } }),
    ben.send('patch', `${path}/players/${cat.id}`, { seat: 1 }),
    ben.send('delete', `${path}/players/${cat.id}`),
    ben.post(`${path}/start`),
  ]) {
    expect(await codeOf(attempt)).toBe('forbidden');
  }

  expect((await ada.send('patch', path, { settings: { rounds: 3 } })).body.detail).toMatch(
    /^settings.rounds: /,
  );
  expect(
    (await ada.send('patch', path, { settings: { moveSeconds: 10 } })).body.settings,
  ).toMatchObject({ rounds: 2, moveSeconds: 10 });
  expect(seats((await ada.send('delete', `${path}/players/${ben.id}`)).body)).toBe('Ada:0 Cat:0');
  expect([
    await codeOf(ben.post(`${path}/players`)),
    await codeOf(ada.post(`${path}/start`)),
  ]).toEqual(['forbidden', 'wrong-phase']);

  await cat.send('patch', `${path}/players/${cat.id}`, { seat: 1 }).expect(200);
  const starts = await Promise.all([ada.post(`${path}/start`), ada.post(`${path}/start`)]);
  expect(starts.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await ada.get('/games')).body.items).toHaveLength(1);
});

test('when the host leaves the longest-present player takes over, and an empty room closes', async () => {
  const { code } = await gather([ada, ben, cat]);
  const onlooker = await watch(stranger, { roomCode: code });
  const leave = (player) =>
    player.send('delete', `/rooms/${code}/players/${player.id}`).expect(200);

  expect((await leave(ada)).body.hostId).toBe(ben.id);
  await leave(ben);
  await leave(cat);
  await onlooker.gets({ type: 'room-closed', roomCode: code });
  await stranger.get(`/rooms/${code}`).expect(404);
});

test('when the host closes their last tab, another player is host until they are back', async () => {
  const { code } = await gather([ada, ben]);
  const [first, second, bens] = [
    await watch(ada, { roomCode: code }),
    await watch(ada, { roomCode: code }),
    await watch(ben, { roomCode: code }),
  ];
  first.socket.close();
  await first.closed;
  expect((await ben.get(`/rooms/${code}`)).body.players[0].connected).toBe(true);

  second.socket.close();
  await bens.gets({
    type: 'room',
    room: { hostId: ben.id, players: [{ connected: false }, { connected: true }] },
  });
  await watch(ada, { roomCode: code });
  await bens.gets({ type: 'room', room: { hostId: ada.id } });
});

test('a retry opens no second room, and neither begins nor asks for a second game', async () => {
  const open = () => ada.post('/rooms', { kind: 'reverse-hangman' }).set('Idempotency-Key', 'one');
  const { code } = (await open().expect(201)).body;
  expect((await open().expect(201)).body.code).toBe(code);

  await ben.post(`/rooms/${code}/players`);
  const start = () => ada.post(`/rooms/${code}/start`, { after: null }).expect(200);
  const { gameId } = (await start()).body;
  await ada.play({ id: gameId }, { type: 'resign' });
  expect((await start()).body).toMatchObject({ status: 'lobby', gameId });

  const ask = (player) => player.post(`/rooms/${code}/rematch`, { after: gameId }).expect(200);
  await ask(ada);
  await ada.play({ id: (await ask(ben)).body.gameId }, { type: 'resign' });
  expect((await ask(ben)).body.rematch).toEqual([]);
});

test('a rematch is without a team-mate who has gone, and with a late arrival', async () => {
  const { room, game } = await begin([ada, ben, cat]);
  const [cats, adas] = [
    await watch(cat, { roomCode: room.code }),
    await watch(ada, { roomCode: room.code }),
  ];
  await dan.post(`/rooms/${room.code}/players`);
  await ada.play(game, { type: 'resign' });
  cats.socket.close();
  await adas.gets({ type: 'room', room: { players: [{}, {}, { connected: false }, {}] } });

  for (const player of [ada, ben]) await player.post(`/rooms/${room.code}/rematch`).expect(200);
  const { room: again } = await adas.gets({ type: 'room', room: { status: 'playing' } });
  expect([seats(again), again.players[2].leftOut]).toEqual(['Ada:1 Ben:0 Cat:null Dan:1', 'away']);
});

test('a deleted account is soon gone from a listed room, and from the queue', async () => {
  const zoe = await account(url, 'Zoe');
  const { code } = await gather([zoe, ben], { visibility: 'public' });
  await zoe.post('/queue', { kind: 'ghost' }).expect(200);
  await zoe.send('delete', '/accounts/me', { password: 'long enough' }).expect(204);

  await eventually(async () => {
    const { items } = (await stranger.get('/rooms')).body;
    expect(items.find((room) => room.code === code).hostId).toBe(ben.id);
    expect(JSON.stringify(items)).not.toMatch(new RegExp(`Zoe|${zoe.id}`));
    expect(await (await fetch(`${url}/metrics`)).text()).toContain('rh_queue_waiting 0');
  });
});

test('who is in a game can join nothing else until it ends, and a late arrival watches', async () => {
  const elsewhere = await gather([cat, ben]);
  const { room, game } = await begin([ada, ben]);
  const refusals = [
    ada.post(`/rooms/${elsewhere.code}/players`),
    ada.post('/rooms', { kind: 'reverse-hangman' }),
    cat.post(`/rooms/${elsewhere.code}/start`),
  ];
  expect(await Promise.all(refusals.map(codeOf))).toEqual(Array(3).fill('already-playing'));

  expect(seats((await dan.post(`/rooms/${room.code}/players`)).body)).toBe('Ada:0 Ben:1 Dan:null');
  expect(await codeOf(dan.attempt(game, word('clock')))).toBe('forbidden');
  expect(await codeOf(ben.attempt(game, word('clock')))).toBe('not-your-turn');
  for (const caller of [ada, ben]) {
    expect(await codeOf(caller.send('delete', `/rooms/${room.code}/players/${ben.id}`))).toBe(
      'wrong-phase',
    );
  }

  await ben.play(game, { type: 'resign' });
  await ada.post(`/rooms/${elsewhere.code}/players`).expect(200);
});

test('a rematch begins once both teams have asked, with the sides swapped', async () => {
  const { room, game } = await begin([ada, ben, cat]);
  const ask = (player) => player.post(`/rooms/${room.code}/rematch`);
  expect(await codeOf(ask(ada))).toBe('wrong-phase');
  await ada.play(game, { type: 'resign' });

  await ask(ada);
  expect((await ask(cat)).body).toMatchObject({ status: 'lobby', rematch: [0], gameId: game.id });
  const { body: again } = await ask(ben);
  expect([again.status, seats(again)]).toEqual(['playing', 'Ada:1 Ben:0 Cat:1']);
  expect(await ben.game(again.gameId)).toMatchObject({ version: 0, yourSeats: [0] });
});

test('after a game the host changes to another, which is no rematch and has its own settings', async () => {
  const { room, game } = await begin([ada, ben, cat]);
  const change = (player, edit) => player.send('patch', `/rooms/${room.code}`, edit);
  expect(await codeOf(change(ada, { kind: 'ghost' }))).toBe('wrong-phase');
  await ada.play(game, { type: 'resign' });
  await ben.post(`/rooms/${room.code}/rematch`).expect(200);
  expect(await codeOf(change(ben, { kind: 'ghost' }))).toBe('forbidden');

  const { body: ghost } = await change(ada, { kind: 'ghost', settings: { minLength: 3 } });
  expect(ghost).toMatchObject({ rematch: [], settings: { minLength: 3 } });
  expect(ghost.settings).not.toHaveProperty('rounds');
  expect(seats(ghost)).toBe('Ada:0 Ben:1 Cat:2');
  expect(await codeOf(ben.post(`/rooms/${room.code}/rematch`))).toBe('wrong-phase');
  const { gameId } = (await ada.post(`/rooms/${room.code}/start`).expect(200)).body;
  expect(await cat.game(gameId)).toMatchObject({ kind: 'ghost', yourSeats: [2] });
});

test('the computer fills an empty seat, and moves by itself at a pace to watch', async () => {
  const { code } = await gather([ada]);
  expect(await codeOf(ada.send('patch', `/rooms/${code}`, { computers: ['hard', null] }))).toBe(
    'room-full',
  );
  await ada.send('patch', `/rooms/${code}`, { computers: [null, 'hard'] }).expect(200);
  expect(seats((await ben.post(`/rooms/${code}/players`)).body)).toBe('Ada:0 Ben:0');

  const game = await ada.game((await ada.post(`/rooms/${code}/start`)).body.gameId);
  const line = await watch(ben, { gameId: game.id });
  expect(await ada.play(game, word('clock'))).toMatchObject({
    version: 1,
    toMove: [1],
    deadline: null,
  });
  await eventually(() =>
    expect(line.all('game').at(-1).game.view.guessed.length).toBeGreaterThan(1),
  );
});

test.each([
  [{ visibility: 'public' }, true],
  [{ visibility: 'public', password: 'sesame' }, false],
  [{}, false],
])('a game in a room with %j is listed to strangers: %s', async (options, listed) => {
  let { game } = await begin([ada, ben], options);
  while (game.status === 'playing') {
    const mover = [ada, ben][game.toMove[0]];
    game = await mover.play(game, plainMove(await mover.game(game.id)));
  }
  await eventually(() => stranger.get(`/history/${game.id}`).expect(200));
  expect((await stranger.get(`/history?player=${ada.id}`)).body.items).toHaveLength(Number(listed));
  expect((await stranger.game(game.id)).roomCode !== null).toBe(listed);
});

test('with rate limits on, a class of thirty behind one address plays whole matches at once', async () => {
  const school = await serveHere({ RATE_LIMIT: 'on' });
  const playMatch = async () => {
    const pair = [await guest(school.url), await guest(school.url)];
    const { room, game: fresh } = await begin(pair, { settings: {}, visibility: 'public' });
    let game = fresh;
    await Promise.all(
      pair.map((pupil) => watch(pupil, { gameId: game.id }, { roomCode: room.code })),
    );
    while (game.status === 'playing')
      game = await pair[game.toMove[0]].play(game, plainMove({ ...game, yourSeats: game.toMove }));
    return game.view.rounds.length;
  };
  expect(await Promise.all(Array.from({ length: 15 }, playMatch))).toEqual(Array(15).fill(4));
});
