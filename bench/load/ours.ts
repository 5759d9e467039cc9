import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import type { ClientMessage, ServerMessage } from '@reverse-hangman/shared/contracts/live';
import type { NewRoomInput, Room } from '@reverse-hangman/shared/contracts/room';
import { moveSecondsRange } from '@reverse-hangman/shared/games/clock';
import type { WebSocket } from 'ws';
import { start, type Started } from '../server-process';
import type { Contender, Pair, Witness } from './contender';
import { post } from './post';
import { startRedis } from './redis';
import type { ScriptedMove } from './script';
import { dial } from './socket';

/** The website and the terminal move by REST, and listen on the socket. A program may do both there. */
type Path = 'rest' | 'socket';

type Match = GameOf<'reverse-hangman'>;

interface Seated {
  move: (move: ScriptedMove, key: string) => void;
  close: () => void;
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
  { token, seat, path }: { token: string; seat: number; path: Path },
  room: Room,
  { saw, fail }: Witness,
): Promise<Seated> {
  const gameId = String(room.gameId);
  const socket = await dial(server, 'api/v1/live', fail);
  let game: Match | undefined;
  let isAcknowledged = true;

  function hear(news: { game?: Match; isAnswer: boolean }): void {
    if (news.game && news.game.version >= (game?.version ?? 0)) game = news.game;
    isAcknowledged ||= news.isAnswer;
    if (game && isAcknowledged) saw(seat, game.version);
  }

  await new Promise<void>((resolve) => {
    socket.on('message', (data: Buffer) => {
      const message = JSON.parse(data.toString()) as ServerMessage;
      if (message.type === 'error') fail(`${message.code}: ${message.detail}`);
      const news = message.type === 'game' ? (message.game as Match) : undefined;
      hear({ game: news, isAnswer: message.type === 'ack' });
      if (news) resolve();
    });
    send(socket, { type: 'hello', token });
    send(socket, { type: 'watch', roomCode: room.code });
    send(socket, { type: 'watch', gameId });
  });

  return {
    move(move, key) {
      isAcknowledged = false;
      if (path === 'socket') {
        send(socket, { type: 'move', gameId, key, move });
        return;
      }
      post<Match>(`${server.url}api/v1/games/${gameId}/moves?steps=true`, move, token, key).then(
        (answer) => hear({ game: answer, isAnswer: true }),
        (error: unknown) => fail(String(error)),
      );
    },
    score: () => game?.view.score ?? [],
    close: () => socket.close(),
  };
}

export async function pairOn(
  server: Started,
  moveSeconds: number = moveSecondsRange.max,
  path: Path = 'rest',
): Promise<Pair> {
  const tokens = [await newGuest(server), await newGuest(server)];
  return async (witness) => {
    const room = await startInRoom(server, tokens, {
      kind: 'reverse-hangman',
      settings: { moveSeconds },
    });
    const seats = await Promise.all(
      tokens.map((token, seat) => takeSeat(server, { token, seat, path }, room, witness)),
    );
    return {
      send: ({ seat, move }, number) => seats[seat]?.move(move, String(number)),
      score: () => seats[0]?.score() ?? [],
      close: () => seats.forEach(({ close }) => close()),
    };
  };
}

const serve = ['dist/cli.js', 'serve'];

const onEmbeddedStore = (name: string, path: Path): Contender => ({
  name,
  async start(nodeArgs) {
    const server = await start([...nodeArgs, ...serve]);
    return { server, pair: () => pairOn(server, undefined, path), stop: server.stop };
  },
});

export const embedded = onEmbeddedStore('ours', 'rest');
export const bySocket = onEmbeddedStore('ours, moving by socket', 'socket');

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
