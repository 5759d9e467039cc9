import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { guesses, guest, visitor, word } from '../testing/players';
import { begin, gather, guests, watch } from '../testing/sockets';
import { at, startFleet } from './testing/fleet';

const fleet = await startFleet();
const [one, doomed] = await Promise.all([fleet.startReplica(), fleet.startReplica()]);
let two;

const timePasses = (deadline) =>
  eventually(() => expect(Date.now()).toBeGreaterThan(Date.parse(deadline)));
const readiness = async ({ url }) => (await fetch(`${url}/readyz`)).status;

test('when a replica is killed, the other keeps its clocks and forgets its sockets', async () => {
  const [host, cat, loner] = await guests(doomed.url, 'Host', 'Cat', 'Loner');
  const [ben, dan] = await guests(one.url, 'Ben', 'Dan');
  const { code } = await gather([host, ben]);
  await watch(host, { roomCode: code });
  await watch(loner, { roomCode: (await gather([loner], { visibility: 'public' })).code });
  const bens = await watch(ben, { roomCode: code });
  expect((await ben.get('/rooms')).body.items).toHaveLength(1);

  const { game } = await begin([cat, dan], { settings: { moveSeconds: 3 } });
  await watch(cat, { gameId: game.id });
  const dans = await watch(dan, { gameId: game.id });
  const { deadline } = await cat.play(game, word('clock'));
  await doomed.kill('SIGKILL');
  two = await fleet.startReplica();

  // The next round may have run out as well by the time that the new replica is up.
  await eventually(() => expect(dans.all('game').at(-1).game.view.rounds[0]?.timedOut).toBe(true));
  const whileGuessing = dans.all('game').filter((message) => message.game.version === 1);
  expect(whileGuessing.map((message) => message.game.deadline)).toEqual([deadline]);
  await dans.gets({ type: 'presence', connected: [dan.id] });
  await bens.gets({ type: 'room', room: { hostId: ben.id, players: [{ connected: false }, {}] } });
  expect((await ben.get('/rooms')).body.items).toEqual([]);
});

test('an outage of Redis costs nobody their time, and open sockets go on after it', async () => {
  two ??= doomed;
  const [ada, ben] = await Promise.all([guest(one.url), guest(two.url)]);
  // The clock starts again with the first replica that is back, and has to outlast the other's wait.
  const { room, game } = await begin([ada, ben], { settings: { moveSeconds: 8 } });
  const adas = await watch(ada, { gameId: game.id }, { roomCode: room.code });
  await watch(ben, { gameId: game.id }, { roomCode: room.code });
  const leaver = await watch(visitor(two.url), { gameId: game.id });
  const { deadline } = await ada.play(game, word('clock'));

  await fleet.redis.kill();
  leaver.socket.close();
  expect((await ben.attempt(game, guesses('z')[0])).body.code).toBe('service-unavailable');
  await eventually(async () => expect(await readiness(one)).toBe(503));
  await timePasses(deadline);
  await fleet.redis.start();

  await eventually(() => at(two, ben).play(game, guesses('z')));
  await eventually(() =>
    expect(adas.all('game').map((message) => message.game.view.guessed)).toContainEqual(['z']),
  );
  await adas.gets({ type: 'presence', connected: [ada.id, ben.id], spectators: 0 });
  await adas.gets({
    type: 'room',
    room: { hostId: ada.id, players: [{ connected: true }, { connected: true }] },
  });
  await eventually(async () => expect(await readiness(one)).toBe(200));
  expect(await Promise.all([one.kill(), two.kill()])).toEqual([0, 0]);
});
