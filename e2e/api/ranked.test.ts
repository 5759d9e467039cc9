import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { answers, mockDictionary } from '../../word-service/src/testing/mock-dictionary';
import { guest, word } from '../testing/players';
import { serveHere } from '../testing/server';
import { account, gather, watch } from '../testing/sockets';

const api = await mockDictionary();
const { url } = await serveHere({ DICTIONARY_API_URL: api.url });
afterAll(() => api.close());

const enqueue = (player) => player.post('/queue', { kind: 'reverse-hangman' });
const statusOf = async (player) => (await player.get('/queue')).body.status;

test('two accounts are paired, play on the bundled list alone, and leaving loses rating', async () => {
  const [ada, ben] = [await account(url, 'Ada'), await account(url, 'Ben')];
  const line = await watch(ada, { queue: true }, { me: true });
  expect((await enqueue(ada)).body).toEqual({
    status: 'waiting',
    kind: 'reverse-hangman',
    gameId: null,
    offerComputer: false,
    pausedSeconds: 0,
  });
  await enqueue(ada);
  await enqueue(ben);
  const { gameId } = (await line.gets({ type: 'queue', queue: { status: 'matched' } })).queue;
  expect((await ben.get('/queue')).body).toMatchObject({ status: 'matched', gameId });

  const game = await ada.game(gameId);
  expect(game).toMatchObject({
    ranked: true,
    settings: { rounds: 4, moveSeconds: 30, dictionary: 'en' },
  });
  const [first, second] = game.yourSeats[0] === 0 ? [ada, ben] : [ben, ada];
  api.answer = answers.withoutMeanings;
  expect((await first.attempt(game, word('rizzler'))).body.code).toBe('unknown-word');
  expect(api.calls).toEqual([]);
  expect((await enqueue(ada)).body.code).toBe('already-playing');

  await first.play(game, word('clock'));
  await second.play(game, { type: 'guess', letter: 'z' });
  await second.play(game, { type: 'resign' });
  expect(await statusOf(ada)).toBe('idle');
  await eventually(async () =>
    expect((await ada.get('/leaderboards/reverse-hangman')).body.items).toMatchObject([
      { id: first.id, rating: expect.closeTo(1662.3, 1) },
      { id: second.id, rating: expect.closeTo(1337.7, 1) },
    ]),
  );
  const rating = expect.closeTo(first === ada ? 1662.3 : 1337.7, 1);
  await line.gets({ type: 'notices', items: [{ type: 'rating', gameId, before: 1500, rating }] });
});

test('a guest cannot queue, and only a ranked kind has a queue', async () => {
  expect((await enqueue(await guest(url))).body.code).toBe('forbidden');
  expect(
    (await (await account(url, 'Cat')).post('/queue', { kind: 'odds-and-evens' })).body.detail,
  ).toMatch(/^kind: /);
});

test('a place is given up by cancelling, by closing the socket, or by starting another game', async () => {
  const dan = await account(url, 'Dan');
  await enqueue(dan);
  expect((await dan.send('delete', '/queue')).body.status).toBe('idle');

  const line = await watch(dan, { queue: true });
  await enqueue(dan);
  line.socket.close();
  await eventually(async () => expect(await statusOf(dan)).toBe('idle'));

  await enqueue(dan);
  await dan.post(`/rooms/${(await gather([dan, await guest(url)])).code}/start`).expect(200);
  await eventually(async () => expect(await statusOf(dan)).toBe('idle'));
});

test('who calls off a third game within the hour waits to queue again, and their rival does not', async () => {
  const [eve, fay] = [await account(url, 'Eve'), await account(url, 'Fay')];
  const line = await watch(fay, { queue: true });
  for (let count = 0; count < 3; count++) {
    await enqueue(fay).expect(200);
    await line.gets({ type: 'queue', queue: { status: 'waiting' } });
    await enqueue(eve).expect(200);
    const { queue } = await line.gets({ type: 'queue', queue: { status: 'matched' } });
    await eve.play({ id: queue.gameId }, { type: 'resign' });
  }

  const { body, headers } = await enqueue(eve).expect(429);
  expect(body.detail).toMatch(/left several ranked games.* again in 5 min/);
  expect(Number(headers['retry-after'])).toBeGreaterThan(240);
  expect((await eve.get('/queue')).body.pausedSeconds).toBeGreaterThan(240);
  await enqueue(fay).expect(200);
  await fay.send('delete', '/queue');
});
