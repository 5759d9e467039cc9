// The time from sending a move to its arrival on the opponent's socket, with 200 games in play,
// beside a bare relay that judges and stores nothing.
// npm run bench:latency [-- MS_BETWEEN_MOVES]
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import type { ClientMessage, ServerMessage } from '@reverse-hangman/shared/contracts/live';
import { WebSocket } from 'ws';
import { seededRandom } from '../game-service/src/games/random';
import { percentile, plainMove, start, type Started } from './server-process';

type Match = GameOf<'reverse-hangman'>;

/** Makes one move, and resolves when the opponent has it. */
type Step = () => Promise<void>;

const gameCount = 200;
const warmUpMs = 5000;
const measuredMs = 30_000;
const paceMs = Number(process.argv[2] ?? 1000);

const bareRelay = `const pairs = new Map();
  const server = new (require('ws').WebSocketServer)({ port: 0, host: '127.0.0.1' }, () =>
    console.log('http://127.0.0.1:' + server.address().port + '/'));
  server.on('connection', (socket, { url }) => {
    pairs.set(url, [...(pairs.get(url) ?? []), socket]);
    socket.on('message', (data) => pairs.get(url).forEach((one) => one.send(data)));
  });`;

const sockets: WebSocket[] = [];

async function dial(server: Started, path: string): Promise<WebSocket> {
  const socket = new WebSocket(server.url.replace('http', 'ws') + path);
  sockets.push(socket);
  await once(socket, 'open');
  return socket;
}

const send = (socket: WebSocket | undefined, message: ClientMessage): void =>
  socket?.send(JSON.stringify(message));

const gameAfter = (socket: WebSocket | undefined, version: number): Promise<Match> =>
  new Promise((resolve) => {
    socket?.on('message', function listener(data: Buffer) {
      const message = JSON.parse(data.toString()) as ServerMessage;
      if (message.type !== 'game' || message.game.version <= version) return;
      socket.off('message', listener);
      resolve(message.game as Match);
    });
  });

async function relayedGame(server: Started, index: number): Promise<Step> {
  const [mover, opponent] = [await dial(server, String(index)), await dial(server, String(index))];
  return async () => {
    mover.send('x'.repeat(1500));
    await once(opponent, 'message');
  };
}

async function realGame(server: Started): Promise<Step> {
  const [host, guest] = [await server.api().createGuest(), await server.api().createGuest()];
  const { code } = await server
    .api(host.token)
    .createRoom({ kind: 'reverse-hangman', settings: { rounds: 20 } });
  await server.api(guest.token).joinRoom(code);
  const gameId = String((await server.api(host.token).startRoom(code)).gameId);
  let game = (await server.api().getGame(gameId)) as Match;

  const seats: WebSocket[] = [];
  for (const { token } of [host, guest]) {
    seats.push(await dial(server, 'api/v1/live'));
    send(seats.at(-1), { type: 'hello', token });
    send(seats.at(-1), { type: 'watch', gameId });
    send(seats.at(-1), { type: 'watch', roomCode: code });
  }
  return async () => {
    const [seat = 0] = game.toMove;
    send(seats[seat], { type: 'move', gameId, key: String(game.version), move: plainMove(game) });
    game = await gameAfter(seats[1 - seat], game.version);
  };
}

async function measure(
  server: Started,
  open: (server: Started, index: number) => Promise<Step>,
): Promise<object> {
  const steps: Step[] = [];
  while (steps.length < gameCount) steps.push(await open(server, steps.length));

  const random = seededRandom(1);
  const from = performance.now() + warmUpMs;
  const times: number[] = [];
  await Promise.all(
    steps.map(async (step) => {
      while (performance.now() < from + measuredMs) {
        await sleep(2 * paceMs * random());
        const before = performance.now();
        await step();
        if (before > from) times.push(performance.now() - before);
      }
    }),
  );
  for (const socket of sockets.splice(0)) socket.terminate();
  await server.stop();
  return {
    moves: times.length,
    'p50, ms': percentile(times, 50),
    'p99, ms': percentile(times, 99),
    'worst, ms': percentile(times, 100),
  };
}

setTimeout(() => process.exit(1), 4 * (warmUpMs + measuredMs)).unref();
console.log(`${gameCount} games, each with a move every ${paceMs} ms on average`);
console.table({
  'bare ws relay': await measure(await start(['-e', bareRelay]), relayedGame),
  'reverse-hangman serve': await measure(await start(['dist/cli.js', 'serve']), realGame),
});
