import { createLive, type Live } from '@reverse-hangman/shared/client/live';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ServerMessage } from '@reverse-hangman/shared/contracts/live';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { WebSocket } from 'ws';
import type { Connection } from './connection';
import { parsePrintable } from './printable';

/** Keeps the news of a room and its games, or of a game in no room, until a screen asks for it. */
export interface Updates extends Pick<Live, 'move' | 'learn' | 'isLost' | 'serverTime' | 'close'> {
  /** Null once it has closed. */
  room(): Room | null;
  /** Whether there is nothing more to follow. */
  hasEnded(): boolean;
  /** Follows this game in place of the last. */
  follow(gameId: string): void;
  followsGame(): boolean;
  /** The states of that game that have come since the last call. */
  news(): Game[];
  /** Aborts at the next change of the room, the game or the connection. */
  changed(): AbortSignal;
}

export function openUpdates({ url, api, session }: Connection, entered: Room | null): Updates {
  let room = entered;
  let games: Game[] = [];
  let change = new AbortController();
  let stopFollowing: (() => void) | undefined;

  function announce(): void {
    change.abort();
    change = new AbortController();
  }

  function setRoom(next: Room | null): void {
    room &&= next;
    announce();
  }

  function hear(message: ServerMessage): void {
    if (message.type === 'room') setRoom(message.room);
    else if (message.type !== 'error' || message.code === 'not-found') setRoom(null);
  }

  const live = createLive({
    baseUrl: `${url}/api/v1`,
    api,
    token: () => session().token,
    WebSocket,
    parse: parsePrintable,
    onRefused() {
      // The API's refusal tells the connection that its session has ended.
      const leave = (): void => setRoom(null);
      void api('GET /me').then(leave, leave);
    },
  });
  live.subscribe(announce);
  if (entered) {
    live.watch({ roomCode: entered.code }, hear);
    live.learn(entered);
  }

  return {
    ...live,
    room: () => room,
    hasEnded: () => entered !== null && room === null,
    follow(gameId) {
      stopFollowing?.();
      games = [];
      stopFollowing = live.watch({ gameId }, (message) => {
        if (message.type !== 'game') return;
        games.push(message.game);
        announce();
      });
    },
    followsGame: () => stopFollowing !== undefined,
    news: () => games.splice(0),
    changed: () => change.signal,
  };
}
