import { createApi } from '@reverse-hangman/shared/client/api';
import { createLive } from '@reverse-hangman/shared/client/live';
import { untilAnswered } from '@reverse-hangman/shared/client/retry';
import { startRelay } from '@reverse-hangman/shared/client/testing/relay';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { ProblemError } from '@reverse-hangman/shared/problems';
import WebSocket from 'ws';
import { guesses, word } from '../testing/players';
import { scratchFolder, startServer } from '../testing/processes';
import { serveHere } from '../testing/server';
import { account, begin, guests } from '../testing/sockets';

const { url } = await serveHere();

const open = [];
afterEach(() => open.splice(0).forEach((one) => one.close()));

/** A player's client, behind a relay of its own. `calls` are those that it makes by REST. */
async function connect({ token, url: serverUrl }, webSockets, options) {
  const relay = await startRelay(serverUrl, webSockets);
  const baseUrl = `${relay.url}/api/v1`;
  const rest = createApi({ baseUrl, token: () => token });
  const calls = [];
  const heard = [];
  const losses = [];
  let losesMove = false;
  const live = createLive({
    baseUrl,
    token: () => token,
    async api(name, input) {
      calls.push({ name, ...input });
      const answer = await rest(name, input);
      if (!losesMove || !name.endsWith('/moves')) return answer;
      losesMove = false;
      throw new ProblemError('service-unavailable', '');
    },
    WebSocket,
    ...options,
  });
  live.subscribe(() => losses.push(live.isLost()));
  open.push(live, relay);

  const all = (type) => heard.filter((message) => message.type === type);
  const called = (name) => calls.filter((call) => call.name === name);
  return {
    ...live,
    relay,
    losses,
    loseNextMove: () => (losesMove = true),
    all,
    called,
    watch: (subject) => live.watch(subject, (message) => heard.push(message)),
    gets: (expected) => eventually(() => expect(all(expected.type).at(-1)).toMatchObject(expected)),
    versions: () => all('game').map(({ game }) => game.version),
    restMoves: () => called('POST /games/:id/moves'),
    /** Waits until a poll that began after now has been answered. */
    async polled() {
      const before = called('POST /live/polls').length;
      await eventually(() => expect(called('POST /live/polls').length).toBeGreaterThan(before + 1));
    },
  };
}

/** Ann has chosen *clock*, and Bob, who is to guess, watches the game through a client. */
async function duel(webSockets, serverUrl = url) {
  const [ann, bob] = await guests(serverUrl, 'Ann', 'Bob');
  const { room, game } = await begin([ann, bob]);
  await ann.play(game, word('clock'));
  const client = await connect(bob, webSockets);
  client.watch({ gameId: game.id });
  await client.gets({ type: 'game', game: { version: 1 } });
  const guess = (letter, key) => client.move(game, { type: 'guess', letter }, key);
  return { ann, bob, room, game, client, guess };
}

describe.each([
  ['passed', 0],
  ['refused', 3],
  ['hanging', 3],
])('where WebSockets are %s', (webSockets, movesByRest) => {
  test('a mover hears each state once, and of no lost connection', async () => {
    const { bob, game, client, guess } = await duel(webSockets);
    expect(await guess('z')).toMatchObject([{ version: 2, view: { guessed: ['z'] } }]);
    await expect(guess('z')).rejects.toMatchObject({ code: 'already-guessed' });
    await guess('q');
    await bob.play(game, guesses('x'));
    await client.gets({ type: 'game', game: { version: 4 } });

    expect(client.versions()).toEqual([1, 2, 3, 4]);
    expect(client.restMoves()).toHaveLength(movesByRest);
    expect(client.losses).toEqual([]);
    expect(Math.abs(client.serverTime() - Date.now())).toBeLessThan(60_000);
  });
});

test.each(['passed', 'refused'])(
  'where WebSockets are %s, a player is present, and gets suggestions and each reaction once',
  async (webSockets) => {
    const [ann, bob, cat, dan] = await guests(url, 'Ann', 'Bob', 'Cat', 'Dan');
    const { room, game } = await begin([ann, bob, cat, dan]);
    await ann.play(game, word('clock'));
    const client = await connect(bob, webSockets);
    client.watch({ gameId: game.id });
    client.watch({ roomCode: room.code });
    await client.gets({ type: 'presence', connected: [bob.id] });
    await client.gets({ type: 'room', room: { players: [{}, { connected: true }, {}, {}] } });

    for (const player of [ann, ann, cat])
      await player.post(`/games/${game.id}/reactions`, { reaction: 'well-played' }).expect(204);
    await client.gets({ type: 'reaction', playerId: cat.id });
    await dan.send('put', `/games/${game.id}/suggestions`, { letters: ['q'] }).expect(200);
    await client.gets({ type: 'game', game: { version: 1, suggestions: [{ letter: 'q' }] } });
    expect(client.all('reaction')).toHaveLength(3);
  },
);

test.each(['passed', 'refused'])(
  'where WebSockets are %s, a player gets their notices',
  async (webSockets) => {
    const { ann, bob, room, game, client } = await duel(webSockets);
    client.watch({ me: true });
    await client.gets({ type: 'notices', items: [] });
    await bob.play(game, { type: 'resign' });
    await ann.post(`/rooms/${room.code}/rematch`, {}).expect(200);
    await client.gets({ type: 'notices', items: [{ type: 'rematch', from: { name: 'Ann' } }] });
  },
);

test('a move whose answer is lost with its socket is made once', async () => {
  const { bob, game, client, guess } = await duel('passed');
  client.relay.loseAnswers();
  const answer = guess('z');
  await eventually(async () => expect((await bob.game(game.id)).version).toBe(2));
  client.relay.recover();

  expect(await answer).toMatchObject([{ version: 2, view: { guessed: ['z'] } }]);
  expect((await bob.game(game.id)).version).toBe(2);
});

test('a move that got no answer at all, and is made again, is played once', async () => {
  const { bob, game, client, guess } = await duel('refused');
  client.loseNextMove();
  await expect(guess('z')).rejects.toMatchObject({ code: 'service-unavailable' });

  expect(await guess('z')).toMatchObject([{ version: 2, view: { guessed: ['z'] } }]);
  await expect(guess('z')).rejects.toMatchObject({ code: 'already-guessed' });
  expect((await bob.game(game.id)).version).toBe(2);
});

test('through a restart, it tells of the loss, repeats the move and catches up', async () => {
  const DATA_DIR = scratchFolder();
  const first = await startServer({ DATA_DIR });
  const { client, guess } = await duel('passed', first.url);
  await first.kill();
  const delays = [];
  const onDelay = (code) => delays.push(code);
  const answer = untilAnswered((key) => guess('z', key), { isWanted: () => true, onDelay });
  await eventually(() =>
    expect([client.isLost(), delays[0]]).toEqual([true, 'service-unavailable']),
  );
  await expect(guess('q')).rejects.toMatchObject({ code: 'service-unavailable' });

  await startServer({ DATA_DIR, PORT: new URL(first.url).port });
  expect(await answer).toMatchObject([{ version: 2 }]);
  const keys = client.restMoves().flatMap(({ body, key }) => (body.letter === 'z' ? key : []));
  expect(new Set(keys).size).toBe(1);
  await eventually(() => expect(client.losses).toEqual([true, false]));
});

test('it goes back to the socket once that gets through', async () => {
  const { bob, game, client, guess } = await duel('refused');
  client.relay.webSockets = 'passed';
  // A socket begins by telling how the game stands.
  await eventually(() => expect(client.versions()).toEqual([1, 1]));
  await guess('z');
  await bob.play(game, guesses('q'));
  await client.gets({ type: 'game', game: { version: 3 } });
  expect(client.restMoves()).toEqual([]);
});

test("a game against the computer moves by REST, whose answer has the computer's replies", async () => {
  const [ann] = await guests(url, 'Ann');
  const game = await ann.start({ opponent: 'computer', level: 'easy' });
  const client = await connect(ann, 'passed');
  const states = await client.move(game, { ...word('clock'), turn: game.turn });
  expect(states.length).toBeGreaterThan(1);
  expect(states.map(({ version }) => version)).toEqual(states.map((_state, index) => index + 1));
});

test.each(['passed', 'refused'])(
  'where WebSockets are %s, a token that is not valid is reported',
  async (webSockets) => {
    const refused = [];
    const onRefused = (token) => refused.push(token);
    const client = await connect({ url, token: 'expired' }, webSockets, { onRefused });
    client.watch({ rooms: true });
    await eventually(() => expect(refused).toContain('expired'));
  },
);

describe('a poller', () => {
  const statusOf = async (player) => (await player.get('/queue')).body.status;

  async function waiting(name) {
    const player = await account(url, name);
    const client = await connect(player, 'refused');
    const stop = client.watch({ queue: true });
    await player.post('/queue', { kind: 'reverse-hangman' });
    await client.gets({ type: 'queue', queue: { status: 'waiting' } });
    return { player, client, stop };
  }

  test('hears once that another device has given up their place in the queue', async () => {
    const { player, client } = await waiting('Eve');
    await player.send('delete', '/queue');
    await client.gets({ type: 'queue', dropped: true });
    await client.polled();
    expect(client.all('queue').at(-1).dropped).toBe(true);
  });

  test('gives up their place with the watch', async () => {
    const { player, client, stop } = await waiting('Fay');
    stop();
    await eventually(async () => expect(await statusOf(player)).toBe('idle'));
    expect(client.called('DELETE /queue')).toHaveLength(1);
  });

  test('asks once for what is not there', async () => {
    const client = await connect({ url }, 'refused');
    client.watch({ rooms: true });
    client.watch({ roomCode: 'CCCCCC' });
    await client.gets({ type: 'error', code: 'not-found' });
    await client.polled();
    expect(client.called('POST /live/polls').at(-1).body.watch).toEqual([{ rooms: true }]);
  });
});
