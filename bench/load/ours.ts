import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import type { ClientMessage, ServerMessage } from '@reverse-hangman/shared/contracts/live';
import type { NewRoomInput, Room } from '@reverse-hangman/shared/contracts/room';
import { moveSecondsRange } from '@reverse-hangman/shared/games/clock';
import type { WebSocket } from 'ws';
import { start, type Started } from '../server-process';
import type { Contender, Pair, Witness } from './contender';
import { post } from './post';
import { startRedis } from './redis';
import { dial } from './socket';

interface Seated {
  awaitAck: () => void;
  socket: WebSocket;
  score: () => number[];
}

export const send = (socket: WebSocket | undefined, message: ClientMessage): void =>
  socket?.send(JSON.stringify(message));

export const newGuest = async (server: Started): Promise<string> =>
  (await post<{ token: string }>(`${server.url}api/v1/guests`, {})).token;

export async function startInRoom(
  { url }: Started,
  [host, guest]: string[],
  room: NewRoomInput,
): Promise<Room> {
  const { code } = await post<Room>(`${url}api/v1/rooms`, room, host);
  await post(`${url}api/v1/rooms/${code}/players`, {}, guest);
  return post(`${url}api/v1/rooms/${code}/start`, {}, host);
}

/** Watches the room and its game, as the website does. One's own move counts once acknowledged. */
async function takeSeat(
  server: Started,
  token: string,
  room: Room,
  seat: number,
  { saw, fail }: Witness,
): Promise<Seated> {
  const socket = await dial(server, 'api/v1/live', fail);
  let game: GameOf<'reverse-hangman'> | undefined;
  let isAcknowledged = true;
  await new Promise<void>((resolve) => {
    socket.on('message', (data: Buffer) => {
      const message = JSON.parse(data.toString()) as ServerMessage;
      if (message.type === 'error') fail(`${message.code}: ${message.detail}`);
      if (message.type === 'ack') isAcknowledged = true;
      if (message.type === 'game') {
        if (!game) resolve();
        game = message.game as GameOf<'reverse-hangman'>;
      }
      if (game && isAcknowledged) saw(seat, game.version);
    });
    send(socket, { type: 'hello', token });
    send(socket, { type: 'watch', roomCode: room.code });
    send(socket, { type: 'watch', gameId: String(room.gameId) });
  });
  return { socket, score: () => game?.view.score ?? [], awaitAck: () => (isAcknowledged = false) };
}

export async function pairOn(
  server: Started,
  moveSeconds: number = moveSecondsRange.max,
): Promise<Pair> {
  const tokens = [await newGuest(server), await newGuest(server)];
  return async (witness) => {
    const room = await startInRoom(server, tokens, {
      kind: 'reverse-hangman',
      settings: { moveSeconds },
    });
    const gameId = String(room.gameId);
    const seats = await Promise.all(
      tokens.map((token, seat) => takeSeat(server, token, room, seat, witness)),
    );
    return {
      send({ seat, move }, number) {
        seats[seat]?.awaitAck();
        send(seats[seat]?.socket, { type: 'move', gameId, key: String(number), move });
      },
      score: () => seats[0]?.score() ?? [],
      close: () => seats.forEach(({ socket }) => socket.close()),
    };
  };
}

const serve = ['dist/cli.js', 'serve'];

export const embedded: Contender = {
  name: 'ours',
  async start(nodeArgs) {
    const server = await start([...nodeArgs, ...serve]);
    return { server, pair: () => pairOn(server), stop: server.stop };
  },
};

export const onRedis: Contender = {
  name: 'ours on Redis',
  async start(nodeArgs) {
    const redis = await startRedis();
    const server = await start([...nodeArgs, ...serve], { REDIS_URL: redis.url });
    return {
      server,
      storePid: redis.pid,
      pair: () => pairOn(server),
      stop: () => server.stop().then(redis.stop),
    };
  },
};
