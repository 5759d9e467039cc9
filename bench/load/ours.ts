// Our server, played through the client that the website and the terminal use.
import type { Api } from '@reverse-hangman/shared/client/api';
import { createLive } from '@reverse-hangman/shared/client/live';
import { newKey } from '@reverse-hangman/shared/client/retry';
import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import type { ServerMessage } from '@reverse-hangman/shared/contracts/live';
import type { NewRoomInput, Room } from '@reverse-hangman/shared/contracts/room';
import { moveSecondsRange } from '@reverse-hangman/shared/games/clock';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { WebSocket } from 'ws';
import { start, type Started } from '../server-process';
import type { Contender, Pair, Witness } from './contender';
import { post } from './post';
import { startRedis } from './redis';
import type { ScriptedMove } from './script';

/**
 * - `socket`: the client's own way.
 * - `polls`: its way where WebSockets are blocked. It moves by REST, and polls once a second.
 * - `rest`: it moves by REST and listens on the socket, so that the opponent waits for no poll.
 */
type Path = 'socket' | 'polls' | 'rest';

type Match = GameOf<'reverse-hangman'>;

interface Seated {
  move: (move: ScriptedMove) => void;
  close: () => void;
  score: () => number[];
}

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

/** A client whose socket is slow goes on by REST, and the figures would be those of another path. */
function noRest(fail: Witness['fail']): Api {
  function refuse(name: string, ..._input: unknown[]): Promise<never> {
    if (name === 'POST /games/:id/moves') fail('a client has lost its socket.');
    return Promise.reject(new ProblemError('service-unavailable', 'Wait for the socket.'));
  }
  return Object.assign(refuse, { bytes: refuse });
}

/** Watches the room, its game and the player's notices. One's own move counts once it is answered. */
async function takeSeat(
  server: Started,
  { token, seat, path }: { token: string; seat: number; path: Path },
  room: Room,
  { saw, fail }: Witness,
): Promise<Seated> {
  const id = String(room.gameId);
  const api = server.api(token);
  const live = createLive({
    baseUrl: `${server.url}api/v1`,
    token: () => token,
    ...(path === 'polls' ? { api } : { api: noRest(fail), WebSocket }),
  });
  let game: Match | undefined;
  let isAnswered = true;

  function report(): void {
    if (game && isAnswered) saw(seat, game.version);
  }

  await new Promise<void>((resolve) => {
    function hear(message: ServerMessage): void {
      if (message.type === 'error') fail(`${message.code}: ${message.detail}`);
      if (message.type !== 'game') return;
      game = message.game as Match;
      report();
      resolve();
    }
    for (const subject of [{ me: true } as const, { roomCode: room.code }, { gameId: id }])
      live.watch(subject, hear);
  });

  const send = (move: ScriptedMove): Promise<unknown> =>
    path === 'rest'
      ? api('POST /games/:id/moves', { id, body: move, key: newKey(), query: { steps: true } })
      : live.move({ id, opponent: 'online' }, move);

  return {
    move(move) {
      isAnswered = false;
      send(move).then(
        () => {
          isAnswered = true;
          report();
        },
        (error: unknown) => fail(String(error)),
      );
    },
    score: () => game?.view.score ?? [],
    close: live.close,
  };
}

export async function pairOn(
  server: Started,
  moveSeconds: number = moveSecondsRange.max,
  path: Path = 'socket',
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
      send: ({ seat, move }) => seats[seat]?.move(move),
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

export const embedded = onEmbeddedStore('ours', 'socket');
export const byRest = onEmbeddedStore('ours, moving by REST', 'rest');
export const byPolls = onEmbeddedStore('ours, without WebSockets', 'polls');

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
