import { closeCodes } from '@reverse-hangman/shared/close-codes';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ClientMessage, ServerMessage } from '@reverse-hangman/shared/contracts/live';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { WebSocket } from 'ws';
import type { Connection } from './connection';
import { parsePrintable } from './printable';

/** A room and its games, or one game that is in no room, as they change, over a socket that mends itself. */
export interface Live {
  /** Null once it has closed. */
  room(): Room | null;
  /** Whether there is nothing more to follow. */
  hasEnded(): boolean;
  /** Takes a room that came by REST, unless a newer one is known. */
  learn(room: Room): void;
  /** Follows this game in place of the last. */
  watch(gameId: string): void;
  /** The states of that game that have come since the last call. */
  news(): Game[];
  /** Aborts at the next change of the room or the game. */
  changed(): AbortSignal;
  isLost(): boolean;
  /** The server's time. */
  now(): number;
  close(): void;
}

const retryMs = { first: 250, most: 3000 };
const heartbeatMs = 5000;

export function openLive(server: Connection, entered: Room | null): Live {
  const roomCode = entered?.code;
  let room = entered;
  let gameId: string | null = null;
  let games: Game[] = [];
  let change = new AbortController();
  let aheadMs = 0;
  let failures = 0;
  let silentBeats = 0;
  let retry: NodeJS.Timeout | undefined;
  let isClosed = false;
  let socket = dial();

  function announce(): void {
    change.abort();
    change = new AbortController();
  }

  function send(message: ClientMessage): void {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function learn(next: Room): void {
    if (room && next.version >= room.version) room = next;
  }

  function receive(message: ServerMessage): void {
    failures = silentBeats = 0;
    if ('now' in message) aheadMs = Date.parse(message.now) - Date.now();
    const isGone =
      message.type === 'error' &&
      message.code === 'not-found' &&
      'roomCode' in (message.subject ?? {});
    if (message.type === 'game' && message.game.id === gameId) games.push(message.game);
    else if (message.type === 'room') learn(message.room);
    else if (message.type === 'room-closed' || isGone) room = null;
    else return;
    announce();
  }

  function dial(): WebSocket {
    silentBeats = 0;
    return new WebSocket(`${server.url.replace(/^http/, 'ws')}/api/v1/live`)
      .on('open', () => {
        send({ type: 'hello', token: server.session().token });
        if (roomCode) send({ type: 'watch', roomCode });
        if (gameId) send({ type: 'watch', gameId });
      })
      .on('message', (data: Buffer) => {
        try {
          receive(parsePrintable(data.toString()) as ServerMessage);
        } catch {
          socket.terminate();
        }
      })
      .on('error', () => undefined)
      .on('close', (code) => {
        if (isClosed) return;
        const waitMs = Math.min(retryMs.first * 2 ** failures++, retryMs.most);
        if (code === closeCodes.unauthenticated) room = null;
        else retry = setTimeout(() => (socket = dial()), waitMs);
        announce();
      });
  }

  // A line that has died without a word is only found by asking.
  const heartbeat = setInterval(() => {
    if (++silentBeats > 2) socket.terminate();
    else send({ type: 'ping' });
  }, heartbeatMs);

  return {
    room: () => room,
    hasEnded: () => entered !== null && room === null,
    learn,
    watch(id) {
      if (gameId) send({ type: 'unwatch', gameId });
      gameId = id;
      games = [];
      send({ type: 'watch', gameId });
    },
    news: () => games.splice(0),
    changed: () => change.signal,
    isLost: () => failures > 0,
    now: () => Date.now() + aheadMs,
    close() {
      isClosed = true;
      clearTimeout(retry);
      clearInterval(heartbeat);
      socket.terminate();
    },
  };
}
