import { limits } from '@reverse-hangman/shared/limits';
import { createTokens } from '@reverse-hangman/shared/node/tokens';
import { eventually, testSecret } from '@reverse-hangman/shared/node/testing/kit';
import { SignJWT } from 'jose';
import { guesses, visitor, word } from '../testing/players';
import { serveHere } from '../testing/server';
import { begin, dial, guests, watch } from '../testing/sockets';

const server = await serveHere({ RATE_LIMIT: 'on', AUTH_SECRET: testSecret, LOG_LEVEL: 'trace' });
const stranger = visitor(server.url);
const toTheTiebreak = guesses('clabdefghijmnpqrsto');
const throws = (hand) => ({ type: 'tiebreak', move: { type: 'throw', hand } });

/** Ada and Cat choose first; Ben and Dan guess. */
async function twoAgainstTwo() {
  const [ada, ben, cat, dan] = await guests(server.url, 'Ada', 'Ben', 'Cat', 'Dan');
  return { ada, ben, cat, dan, ...(await begin([ada, ben, cat, dan])) };
}

test('a move over the socket is acknowledged, made once, and pushed to everyone', async () => {
  const { ada, ben, game } = await twoAgainstTwo();
  const [adas, bens] = [
    await watch(ada, { gameId: game.id }),
    await watch(ben, { gameId: game.id }),
  ];
  expect(bens.received[0]).toEqual({
    type: 'game',
    game: await ben.game(game.id),
    now: expect.any(String),
  });

  const move = { type: 'move', gameId: game.id, key: 'k1', move: word('clock') };
  adas.send(move);
  adas.send(move);
  await adas.drain();
  expect(adas.all('ack')).toEqual(Array(2).fill({ type: 'ack', key: 'k1', version: 1 }));
  await bens.gets({ type: 'game', game: { version: 1, view: { phase: 'guessing' } } });

  adas.send({ ...move, key: 'k2', move: guesses('z')[0] });
  await adas.gets({ type: 'error', key: 'k2', code: 'not-your-turn' });
  expect(adas.all('error')).toHaveLength(1);
});

test('two teammates who guess at once are each applied or clearly refused', async () => {
  const { ada, ben, dan, game } = await twoAgainstTwo();
  await ada.play(game, word('clock'));
  const atOnce = async (bens, dans) =>
    (await Promise.all([ben.attempt(game, guesses(bens)[0]), dan.attempt(game, guesses(dans)[0])]))
      .map(({ body }) => body.code ?? 'made')
      .sort();

  expect(await atOnce('z', 'x')).toEqual(['made', 'made']);
  expect(await atOnce('q', 'q')).toEqual(['already-guessed', 'made']);
  await ben.play(game, guesses('cl'));
  expect(await atOnce('o', 'k')).toEqual(['made', 'wrong-phase']);
});

test('a team picks its champion, who alone plays, and two throws at once both count', async () => {
  const { ada, ben, cat, dan, game } = await twoAgainstTwo();
  await ada.play(game, word('clock'));
  const { deadline } = await ben.play(game, toTheTiebreak);
  const refusal = async (player, move) => (await player.attempt(game, move)).body.code;

  expect(await refusal(ben, { type: 'champion', playerId: ada.id })).toBe('invalid-request');
  expect(await ben.play(game, { type: 'champion', playerId: dan.id })).toMatchObject({
    deadline,
    view: { tiebreak: { champions: [null, dan.id] } },
  });
  expect(await refusal(ben, throws('rock'))).toBe('not-your-turn');

  await Promise.all([cat.play(game, throws('rock')), dan.play(game, throws('rock'))]);
  expect(await refusal(ada, throws('rock'))).toBe('not-your-turn');
  await Promise.all([cat.play(game, throws('rock')), dan.play(game, throws('paper'))]);
  expect((await ada.game(game.id)).view.rounds).toMatchObject([
    { outcome: 'sweep', tiebreak: { champions: [cat.id, dan.id] } },
  ]);
});

test('a suggestion is for teammates, and goes when its letter is played or the round ends', async () => {
  const { ada, ben, dan, game } = await twoAgainstTwo();
  const suggest = (player, letters) =>
    player.send('put', `/games/${game.id}/suggestions`, { letters });
  await ada.play(game, word('clock'));
  const dans = await watch(dan, { gameId: game.id });

  await suggest(ben, ['X', 'x', 'z', '<b>']).expect(200);
  await dans.gets({
    type: 'game',
    game: { version: 1, suggestions: ['x', 'z'].map((letter) => ({ playerId: ben.id, letter })) },
  });
  expect((await suggest(ada, ['q'])).body.suggestions).toEqual([]);
  expect((await dan.play(game, guesses('z'))).suggestions).toEqual([
    { playerId: ben.id, letter: 'x' },
  ]);
  expect((await dan.play(game, guesses('clo'))).suggestions).toEqual([]);
});

test('all that a guesser and a spectator receive, over REST and the socket, holds no secret', async () => {
  const { ada, ben, cat, dan, room, game } = await twoAgainstTwo();
  const subjects = [{ gameId: game.id }, { roomCode: room.code }, { rooms: true }];
  const lines = {
    ben: await watch(ben, ...subjects),
    stranger: await watch(stranger, ...subjects),
    ada: await watch(ada, ...subjects),
  };
  const answers = { ben: [], stranger: [], ada: [] };
  async function lookAround() {
    for (const [name, client] of Object.entries({ ben, stranger, ada })) {
      for (const path of [
        `/games/${game.id}`,
        '/games',
        `/rooms/${room.code}`,
        `/history/${game.id}`,
        '/stats/words',
      ]) {
        const { text, headers } = await client.get(path);
        answers[name].push(text, headers);
      }
      await lines[name].drain();
    }
  }
  const allOf = (name) =>
    JSON.stringify([answers[name], lines[name].received]).replaceAll('\\', '');

  await cat.play(game, word('clock'));
  await lookAround();
  await dan.send('put', `/games/${game.id}/suggestions`, { letters: ['y'] }).expect(200);
  await lookAround();
  for (const move of [word('house'), { type: 'bank' }, ...toTheTiebreak])
    answers.ben.push((await ben.attempt(game, move)).text);
  await ada.play(game, throws('scissors'));
  await lookAround();
  const seen = { ben: allOf('ben'), stranger: allOf('stranger'), ada: allOf('ada') };

  const [{ salt, definition }] = (await dan.play(game, throws('rock'))).view.rounds;
  const secrets = new RegExp(`clock|${salt}|${definition}|"scissors"`);
  expect(seen.ada).toMatch('"secret":"clock"');
  expect(seen.ben).toMatch('"letter":"y"');
  for (const text of [seen.ben, seen.stranger, server.log]) expect(text).not.toMatch(secrets);
  for (const text of [seen.ada, seen.stranger]) expect(text).not.toMatch('"letter":"y"');
  const versions = lines.ada.all('game').map((message) => message.game.version);
  expect(versions).toEqual([...new Set(versions)]);
});

test("nor do they get Hangman's word or what the boxes hold, until one is opened", async () => {
  const [ada, ben] = await guests(server.url, 'Ada', 'Ben');
  const { room, game } = await begin([ada, ben], { kind: 'hangman', settings: { powerUps: true } });
  const subjects = [{ gameId: game.id }, { roomCode: room.code }];
  const lines = [await watch(ben, ...subjects), await watch(stranger, ...subjects)];
  const secret = 'juxtapose';
  const { view } = await ada.play(game, word(secret));

  const answers = [];
  const refused = [word('house'), ...guesses('7q'), { type: 'box', box: 10 }];
  for (const move of [{ type: 'box', box: 1 }, ...guesses(secret[view.superBlank]), ...refused]) {
    answers.push((await ben.attempt(game, move)).body);
    lines[0].send({ type: 'move', gameId: game.id, key: `k${answers.length}`, move });
    await lines[0].drain();
  }
  for (const client of [ben, stranger])
    for (const path of [`/games/${game.id}`, '/games', `/history/${game.id}`])
      answers.push((await client.get(path)).body);
  for (const line of lines) await line.gets({ type: 'game', game: { view: { phase: 'boxes' } } });
  const seen = JSON.stringify([answers, lines.map(({ received }) => received)]) + server.log;

  const { contents } = (await ben.play(game, { type: 'box', box: 1 })).view.opened;
  const held = contents.filter(Boolean).map((powerUp) => `"${powerUp}"`);
  expect(held).toHaveLength(3);
  expect(seen.replaceAll('\\', '')).not.toMatch(new RegExp([secret, ...held].join('|')));
});

test('everyone sees who is connected, and the preset reactions', async () => {
  const { ada, ben, game } = await twoAgainstTwo();
  const react = (player, reaction) => player.post(`/games/${game.id}/reactions`, { reaction });
  const [adas, bens] = [
    await watch(ada, { gameId: game.id }),
    await watch(ben, { gameId: game.id }),
  ];
  await watch(stranger, { gameId: game.id });
  await adas.gets({ type: 'presence', connected: [ada.id, ben.id], spectators: 1 });
  bens.send({ type: 'unwatch', gameId: game.id });
  await adas.gets({ type: 'presence', connected: [ada.id], spectators: 1 });

  await react(ben, 'you stink').expect(400);
  await react((await guests(server.url, 'Eve'))[0], 'wow').expect(403);
  for (let count = 0; count < 5; count++) await react(ben, 'wow').expect(204);
  await react(ben, 'wow').expect(429).expect('Retry-After', /\d/);
  await adas.gets({ type: 'reaction', playerId: ben.id, reaction: 'wow' });
});

describe('misuse is refused, and a game on other sockets does not notice', () => {
  let bystander, table;
  beforeEach(async () => {
    table = await twoAgainstTwo();
    bystander = await watch(table.ben, { gameId: table.game.id });
  });
  async function expectPlayToGoOn() {
    await table.ada.play(table.game, word('clock'));
    await bystander.gets({ type: 'game', game: { version: 1 } });
  }

  test('a forged or an expired token', async () => {
    const claims = {
      aud: 'player',
      sub: table.ada.id,
      name: 'Ada',
      guest: true,
      jti: 'j',
      gen: 0,
      exp: 1,
    };
    const expired = await new SignJWT(claims)
      .setProtectedHeader({ alg: 'HS256' })
      .sign(Buffer.from(testSecret));
    for (const token of [expired, await createTokens('forged').forPlayer(table.ada)]) {
      const line = await dial(server.url);
      line.send({ type: 'hello', token });
      line.send({ type: 'watch', gameId: table.game.id });
      expect(await line.closed).toBe(4401);
      expect(line.received).toMatchObject([{ type: 'error', code: 'unauthenticated' }]);
    }
    await expectPlayToGoOn();
  });

  test("malformed messages, and moves for another's seat", async () => {
    const line = await dial(server.url);
    const move = {
      type: 'move',
      gameId: table.game.id,
      key: 'k',
      move: { ...word('house'), seat: 0 },
    };
    const refusals = [
      [{ type: 'watch', gameId: table.game.id }, 'unauthenticated'],
      [{ type: 'hello', token: table.dan.token }],
      [{ type: 'hello' }, 'invalid-request'],
      ['{"type":', 'invalid-request'],
      ['null', 'invalid-request'],
      [{ type: 'shout' }, 'invalid-request'],
      [{ type: 'watch' }, 'invalid-request'],
      [{ type: 'watch', gameId: 'nothing' }, 'not-found'],
      [{ ...move, move: 7 }, 'invalid-request'],
      [move, 'forbidden'],
    ];
    for (const [message] of refusals) line.send(message);
    await line.drain();
    expect(line.all('error').map(({ code }) => code)).toEqual(
      refusals.flatMap(([, code]) => code ?? []),
    );
    await expectPlayToGoOn();
  });

  test('an oversized message', async () => {
    const line = await watch(table.dan);
    line.send('x'.repeat(limits.socketMessageBytes + 1));
    expect(await line.closed).toBe(1009);
    await expectPlayToGoOn();
  });

  test('spectators who come and go as fast as they may', async () => {
    const crowd = await Promise.all(Array.from({ length: 10 }, () => watch(stranger)));
    for (const line of crowd) {
      for (let count = 0; count < 40; count++)
        line.send({ type: count % 2 ? 'watch' : 'unwatch', gameId: table.game.id });
    }
    await bystander.gets({ type: 'presence', spectators: 10 });
    expect(bystander.all('presence').length).toBeLessThan(20);
    await expectPlayToGoOn();
  });

  test('a flood of messages', async () => {
    const line = await watch(table.dan);
    for (let count = 0; count < 2000; count++) line.send({ type: 'ping' });
    expect(await line.closed).toBe(1008);
    expect(line.all('error')).toMatchObject([{ code: 'rate-limited' }]);
    await expectPlayToGoOn();
  });
});

test('the server itself ends the game of a team that keeps running out of time', async () => {
  const [ada, ben] = await guests(server.url, 'Ada', 'Ben');
  const { game } = await begin([ada, ben], { settings: { moveSeconds: 1 } });
  await ada.play(game, word('clock'));
  await eventually(async () =>
    expect((await stranger.get(`/history/${game.id}`)).body.result).toEqual({
      winners: [0],
      reason: 'timeout',
    }),
  );
});

test('a client that offers HTTP/2 with an Upgrade header gets a plain answer', async () => {
  const headers = { Connection: 'Upgrade, HTTP2-Settings', Upgrade: 'h2c', 'HTTP2-Settings': '' };
  expect((await stranger.post('/words/check', { word: 'clock' }).set(headers)).body.exists).toBe(
    true,
  );
  await expect(dial(`${server.url}/elsewhere`)).rejects.toThrow('404');
});
