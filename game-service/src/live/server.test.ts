import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { limits } from '@reverse-hangman/shared/limits';
import { eventually, host, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { patched } from '@reverse-hangman/shared/patch';
import { Router } from 'express';
import WebSocket from 'ws';
import { createEngine } from '../engine/engine';
import { openStore } from '../store/open';
import { thinkingWorld } from '../thinking/testing/world';
import { startLiveServer } from './server';

const [ada, ben] = ['ada', 'ben'].map((id) => ({ id, name: id, guest: true }));
const kit = testKit({ rateLimited: true });
let folder, store, engine, live, service, gameId;

async function start(periods) {
  const parts = { engine, feeds: { game: engine.feed }, kit: { ...kit, ...testKit() } };
  live = startLiveServer(parts, periods);
  service = await host({ routes: Router(), socket: live }, parts.kit);
}

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
  store = await openStore(folder, null);
  engine = createEngine(thinkingWorld({ store: store.games }));
  const seats = [ada, ben].map((player) => ({ players: [player], computer: null }));
  const table = { kind: 'reverse-hangman', opponent: 'online', settings: {}, seats };
  gameId = (await engine.start(table)).id;
});
afterEach(async () => {
  await service.close();
  await store.close();
  rmSync(folder, { recursive: true });
});

/** With a player, it says hello and watches the game. */
async function dial(player, { patches, ...options } = {}) {
  const token = player && (await kit.tokens.forPlayer(player));
  const socket = new WebSocket(`${service.url.replace('http', 'ws')}/api/v1/live`, options);
  const received = [];
  const line = {
    received,
    closed: new Promise((resolve) => socket.once('close', resolve)),
    send: (message) => socket.send(JSON.stringify(message)),
    gets: (expected) =>
      eventually(() =>
        expect(received.findLast(({ type }) => type === expected.type)).toMatchObject(expected),
      ),
    /** Sends the moves without a pause, and gives the answer to the last. */
    async move(id, moves) {
      const keys = moves.map(() => crypto.randomUUID());
      moves.forEach((move, nth) => line.send({ type: 'move', gameId: id, key: keys[nth], move }));
      while (received.at(-1)?.key !== keys.at(-1)) await once(socket, 'message');
      return received.at(-1);
    },
  };
  socket.on('message', (text) => received.push(JSON.parse(text)));
  await once(socket, 'open');
  if (player) {
    line.send({ type: 'hello', token, patches });
    line.send({ type: 'watch', gameId });
    await line.gets({ type: 'game' });
  }
  return line;
}

describe('a socket', () => {
  const hashiAlone = async () => {
    const settings = { boardId: '3x3m2:1a3e2' };
    return (await engine.create(ada, { kind: 'hashi', opponent: 'none', settings })).id;
  };

  test('gets the game once for its own move, before the ack', async () => {
    await start();
    const line = await dial(ada);
    await line.move(gameId, [{ type: 'word', word: 'clock' }]);
    expect(line.received.filter(({ type }) => type !== 'presence')).toMatchObject([
      { type: 'game', game: { version: 0 } },
      { type: 'game', game: { version: 1 } },
      { type: 'ack', version: 1 },
    ]);
  });

  test('that asks for patches can rebuild each state that the others get whole', async () => {
    await start();
    const seen = (line) => line.received.filter(({ type }) => type === 'game' || type === 'patch');
    const early = await dial(ben, { patches: true });
    const whole = await dial(ben);
    const adas = await dial(ada, { patches: true });
    await adas.move(gameId, [{ type: 'word', word: 'clock' }]);
    const late = await dial(ben, { patches: true });
    const guesses = Array.from('zoq', (letter) => ({ type: 'guess', letter }));
    await whole.move(gameId, guesses);
    await eventually(() => expect([seen(early).length, seen(late).length]).toEqual([5, 4]));
    expect(JSON.stringify(adas.received)).toContain('clock');
    expect(JSON.stringify([early.received, late.received])).not.toContain('clock');

    await whole.move(gameId, [{ type: 'resign' }]);
    const states = seen(whole).map(({ game }) => game);
    function rebuilt(line) {
      const [{ game }, ...changes] = seen(line);
      return changes.reduce((all, { patch }) => [...all, patched(all.at(-1), patch)], [game]);
    }
    await eventually(() => expect(rebuilt(early)).toEqual(states));
    await eventually(() => expect(rebuilt(late)).toEqual(states.slice(1)));

    early.send({ type: 'watch', gameId });
    await early.gets({ type: 'game', game: states.at(-1) });
  });

  test('may move as often as REST allows, and beyond that is told to wait, and stays open', async () => {
    await start();
    const [line, id] = [await dial(ada), await hashiAlone()];
    expect(await line.move(id, Array(200).fill({ type: 'restart' }))).toMatchObject({
      version: 200,
    });
    for (let sent = 200; sent < 6000; sent += 200) await line.move(id, Array(200).fill(null));
    expect(line.received.at(-1).code).toBe('invalid-request');

    expect(await line.move(id, [{ type: 'restart' }])).toMatchObject({
      code: 'rate-limited',
      retryAfterSeconds: expect.any(Number),
    });
    line.send({ type: 'ping' });
    await line.gets({ type: 'pong' });
  });

  test('takes a move as large as a request body', async () => {
    await start();
    const move = { type: 'word', word: '' };
    move.word = 'x'.repeat(limits.bodyBytes - JSON.stringify(move).length);
    const { code, message } = await engine.move(gameId, ada, move).catch((error) => error);
    expect(await (await dial(ada)).move(gameId, [move])).toMatchObject({ code, detail: message });
  });

  test('that has gone silent is dropped, and so is one that never says hello', async () => {
    await start({ beatMs: 1000 });
    const bens = await dial(ben);
    const [mute, shy] = [await dial(ada, { autoPong: false }), await dial(null)];
    await mute.gets({ type: 'presence', connected: ['ada', 'ben'] });

    expect([await mute.closed, await shy.closed]).toEqual([1006, 1008]);
    await bens.gets({ type: 'presence', connected: ['ben'] });
  });

  test('that keeps talking need answer no ping', async () => {
    await start({ beatMs: 1000 });
    const talker = await dial(ben, { autoPong: false });
    const talking = setInterval(() => talker.send({ type: 'ping' }), 200);
    const mute = await dial(ada, { autoPong: false });
    await mute.closed.finally(() => clearInterval(talking));
    expect(await talker.move(gameId, [{ type: 'resign' }])).toMatchObject({ type: 'ack' });
  });
});

describe('a poll', () => {
  const poll = (player, since, ...others) =>
    live.poll(player && { player }, '127.0.0.1', { watch: [{ gameId }, ...others], since });

  test('gives what a watch begins with, for each viewer, and an error for what is not there', async () => {
    await start();
    await engine.move(gameId, ada, { type: 'word', word: 'clock' });
    expect((await poll(ada, undefined, { gameId: 'none' })).messages).toMatchObject([
      { type: 'game', game: { view: { secret: 'clock' } } },
      { type: 'presence', connected: ['ada'] },
      { type: 'error', code: 'not-found', subject: { gameId: 'none' } },
    ]);
    expect(JSON.stringify([await poll(ben), await poll(null)])).not.toContain('clock');
  });

  test('counts its caller as present, once, until the polls have stopped for a while', async () => {
    await start({ pollKeptMs: 1500 });
    const adas = await dial(ada);
    await Promise.all([poll(ben), poll(ben), poll(null)]);
    expect((await poll(null)).messages[1]).toMatchObject({ spectators: 1 });
    await adas.gets({ type: 'presence', connected: ['ada', 'ben'], spectators: 1 });
    await adas.gets({ type: 'presence', connected: ['ada'], spectators: 0 });
  });

  test('brings each reaction once', async () => {
    await start();
    let { now } = await poll(ben);
    const heard = [];
    async function pollAgain() {
      const answer = await poll(ben, now);
      heard.push(...answer.messages.flatMap(({ reaction }) => reaction ?? []));
      now = answer.now;
      return heard;
    }

    for (const reaction of ['wow', 'wow']) await engine.react(gameId, ada, reaction);
    await eventually(async () => expect(await pollAgain()).toEqual(['wow', 'wow']));
    expect(await pollAgain()).toEqual(['wow', 'wow']);
  });
});
