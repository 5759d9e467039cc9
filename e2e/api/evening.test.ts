import { serveHere } from '../testing/server';
import { begin, gather, guests } from '../testing/sockets';

let url;
beforeAll(async () => ({ url } = await serveHere()));

test("a room keeps the evening's score across its games, and for one who leaves and comes back", async () => {
  const [ada, ben, cat] = await guests(url, 'Ada', 'Ben', 'Cat');
  const { room, game } = await begin([ada, ben], { kind: 'rock-paper-scissors', settings: {} });
  const path = `/rooms/${room.code}`;
  const evening = async () =>
    (await ada.get(path)).body.evening.map(({ playerId, games, wins }) => [playerId, games, wins]);
  expect(await evening()).toEqual([]);
  await ada.play(game, { type: 'resign' });
  expect(await evening()).toEqual([
    [ben.id, 1, 1],
    [ada.id, 1, 0],
  ]);

  await ben.send('delete', `${path}/players/${ben.id}`).expect(200);
  await cat.post(`${path}/players`).expect(200);
  await ada.send('patch', path, { kind: 'ghost' }).expect(200);
  await cat.play({ id: (await ada.post(`${path}/start`)).body.gameId }, { type: 'resign' });
  expect(await evening()).toEqual([
    [ada.id, 2, 1],
    [cat.id, 1, 0],
  ]);
  await ben.post(`${path}/players`).expect(200);
  expect(await evening()).toEqual([
    [ben.id, 1, 1],
    [ada.id, 2, 1],
    [cat.id, 1, 0],
  ]);
});

test('the host shuffles the teams evenly, and who watches stays out', async () => {
  const players = await guests(url, 'Ada', 'Ben', 'Cat', 'Dan', 'Eve');
  const [ada, ben, , , eve] = players;
  const path = `/rooms/${(await gather(players)).code}`;
  await eve.send('patch', `${path}/players/${eve.id}`, { seat: null }).expect(200);
  await ben.send('patch', `${path}/players/${ben.id}`, { seat: 0 }).expect(200);
  await ben.post(`${path}/shuffle`).expect(403);

  const matesOf = (seats) => seats.map((seat) => seat === seats[0]);
  let before = [0, 0, 0, 1, null];
  for (let times = 0; times < 10; times++) {
    const seats = (await ada.post(`${path}/shuffle`).expect(200)).body.players.map(
      ({ seat }) => seat,
    );
    expect([...seats.slice(0, 4).sort(), seats[4]]).toEqual([0, 0, 1, 1, null]);
    expect(matesOf(seats)).not.toEqual(matesOf(before));
    before = seats;
  }
});
