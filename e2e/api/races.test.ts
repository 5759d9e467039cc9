import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { ponder, reaches, solving } from '../testing/hashi';
import { guest } from '../testing/players';
import { serveHere } from '../testing/server';
import { account, gather, guests, watch } from '../testing/sockets';

const server = await serveHere({ LOG_LEVEL: 'trace' });
const { url } = server;
const boardId = '7x7m2:2b2b3g2e5g3e5g2b2b4';
const solution = solving(boardId);
const begun = { view: { phase: 'playing' } };

test("three race for places, and nobody gets the host's board early or another's bridges", async () => {
  const [ada, ben, cy, onlooker] = await guests(url, 'Ada', 'Ben', 'Cy', 'Di');
  const options = { kind: 'hashi', visibility: 'public', settings: { boardId } };
  const room = await gather([ada, ben, cy], options);
  const path = `/rooms/${room.code}`;
  expect((await ada.get(path)).body.settings.boardId).toBe(boardId);

  const outsiders = [ben, onlooker];
  const lines = await Promise.all(
    outsiders.map((one) => watch(one, { roomCode: room.code }, { rooms: true })),
  );
  const game = { id: (await ada.post(`${path}/start`).expect(200)).body.gameId };
  for (const line of lines) line.send({ type: 'watch', gameId: game.id });

  async function allTheyGet() {
    const paths = [path, '/rooms', '/games', `/games/${game.id}`, `/history/${game.id}`];
    const answers = await Promise.all(
      outsiders.flatMap((one) => [
        ...paths.map((address) => one.get(address)),
        one.attempt(game, { type: 'hint' }),
        one.attempt(game, { ...solution[0], count: 3 }),
      ]),
    );
    await Promise.all(lines.map((line) => line.drain()));
    return [room, ...answers.map(({ body }) => body), ...lines.flatMap((line) => line.received)];
  }

  // On a slow machine the countdown may end while they read.
  const early = (await allTheyGet()).map((one) => JSON.stringify(one));
  const before = early.filter((text) => !text.includes('"phase":"playing"')).join();
  expect(before).toContain('"phase":"countdown"');
  expect(before).not.toMatch(/m2:|"n":|"from"/);

  await reaches(ben, game, { view: { boardId } });
  await ada.play(game, solution.slice(1));
  expect(await cy.play(game, solution)).toMatchObject({ status: 'playing', toMove: [0, 1] });
  expect(JSON.stringify(await allTheyGet())).not.toContain('"from"');
  const { body: late } = await cy.attempt(game, solution[0]).expect(409);
  expect(late.detail).toBe('Your part in this game is over. The others play on.');
  await cy.post('/rooms', { kind: 'hashi' }).expect(201);

  await ada.play(game, solution[0]);
  const { result, view } = await ben.play(game, solution);
  expect(result).toEqual({ winners: [2], reason: 'solved' });
  expect(view.racers.map(({ place }) => place)).toEqual([2, 3, 1]);
  await eventually(() => onlooker.get(`/history/${game.id}`).expect(200));
  expect(server.log).not.toContain(boardId);
});

test('a room takes ten, and its settings go to a board and back', async () => {
  const [ada, ...others] = await guests(url, ...Array(11).fill(undefined));
  const { code } = await gather([ada, ...others.slice(1)], { kind: 'hashi', settings: {} });
  expect((await others[0].post(`/rooms/${code}/players`)).body.players.at(-1).seat).toBeNull();

  const edit = async (settings) => (await ada.send('patch', `/rooms/${code}`, { settings })).body;
  const race = { timeLimitSeconds: 60, playForPlaces: true };
  for (const [back, width] of [
    [{ boardId: null }, 10],
    [{ width: 7 }, 7],
  ]) {
    await edit({ boardId });
    expect((await edit({ boardId: '3x1m2:1a2' })).reason).toBe('no-solution');
    expect((await edit(race)).settings).toEqual({ ...race, boardId });
    expect((await edit(back)).settings).toEqual({
      ...race,
      width,
      height: width,
      difficulty: 'normal',
    });
  }
});

test('a ranked race ends with the first solution, and moves the ratings', async () => {
  const [eve, fay] = [await account(url, 'Eve'), await account(url, 'Fay')];
  for (const player of [eve, fay]) await player.post('/queue', { kind: 'hashi' });
  const game = await eventually(async () => eve.game((await eve.get('/queue')).body.gameId));
  const { view } = await reaches(eve, game, begun);
  expect(view).toMatchObject({ width: 10, height: 10, difficulty: 'normal' });

  const alone = { kind: 'hashi', opponent: 'none', settings: { boardId: view.boardId } };
  const accomplice = await guest(url);
  expect((await accomplice.post('/games', alone).expect(409)).body.code).toBe('board-in-play');

  await eve.play(game, { type: 'restart' });
  await ponder(view);
  expect((await fay.play(game, solving(view.boardId))).status).toBe('over');
  await eventually(async () =>
    expect((await eve.get('/leaderboards/hashi')).body.items).toMatchObject([
      { id: fay.id, rating: expect.closeTo(1662.3, 1) },
      { id: eve.id, rating: expect.closeTo(1337.7, 1) },
    ]),
  );
});
