// The ways in which people use a server, and leave it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Api } from '@reverse-hangman/shared/client/api';
import type { NewGameInput } from '@reverse-hangman/shared/contracts/game';
import { seededRandom } from '../../game-service/src/games/random';
import type { Started } from '../server-process';
import { fail, openMatch } from './match';
import { newGuest, pairOn, startInRoom } from './ours';
import { scripts } from './script';
import { dial, send } from './socket';
import { playComputer } from './thinking';

type Visit = (server: Started) => Promise<unknown>;

const nextScript = scripts();
const random = seededRandom(3);

/** Short, so that an abandoned game runs out well within the soak. */
const moveSeconds = 10;

const guestOn = async (server: Started): Promise<Api> => server.api(await newGuest(server));

const onlineMatch =
  (movesUnplayed: number): Visit =>
  async (server) => {
    const match = await openMatch(await pairOn(server, moveSeconds), nextScript());
    while (match.movesLeft() > movesUnplayed) await match.move();
    match.close();
  };

const computerMatch: Visit = async (server) =>
  playComputer(await guestOn(server), 'medium', random);

const neverMovedIn =
  (game: NewGameInput): Visit =>
  async (server) =>
    (await guestOn(server))('POST /games', { body: game });

/** The socket is cut without a closing handshake. */
async function droppedBeforeMoving(server: Started): Promise<void> {
  const tokens = [await newGuest(server), await newGuest(server)];
  const room = await startInRoom(server, tokens, { kind: 'ghost', settings: { moveSeconds } });
  const socket = await dial(server, 'api/v1/live', fail);
  send(socket, { type: 'hello', token: tokens[0] });
  send(socket, { type: 'watch', roomCode: room.code });
  send(socket, { type: 'watch', gameId: String(room.gameId) });
  await sleep(1000);
  socket.removeAllListeners('close').terminate();
}

async function roomLeft(server: Started): Promise<void> {
  const host = await guestOn(server);
  const { code } = await host('POST /rooms', {
    body: { kind: 'rock-paper-scissors', visibility: 'public' },
  });
  const { token, player } = await server.api()('POST /guests');
  await server.api(token)('POST /rooms/:code/players', { code });
  await server.api(token)('DELETE /rooms/:code/players/:playerId', { code, playerId: player.id });
}

async function hashiResigned(server: Started): Promise<void> {
  const api = await guestOn(server);
  const { id } = await api('POST /games', { body: { kind: 'hashi', opponent: 'none' } });
  await api('POST /games/:id/moves', { id, body: { type: 'hint' }, key: 'hint' });
  await api('POST /games/:id/moves', { id, body: { type: 'resign' }, key: 'resign' });
}

export const visits: Visit[] = [
  onlineMatch(0),
  neverMovedIn({ kind: 'hangman', opponent: 'none' }),
  droppedBeforeMoving,
  onlineMatch(10),
  roomLeft,
  hashiResigned,
  onlineMatch(0),
  neverMovedIn({ kind: 'ghost', opponent: 'computer' }),
  computerMatch,
  neverMovedIn({ kind: 'reverse-hangman', opponent: 'local' }),
];
