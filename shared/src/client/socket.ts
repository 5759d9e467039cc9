// One WebSocket, from its opening until it closes or falls silent.
import type { Game } from '../contracts/game';
import type { ClientMessage, ServerMessage } from '../contracts/live';
import type { Room } from '../contracts/room';
import { patched } from '../patch';
import { ProblemError } from '../problems';

/** What the browser's class and that of `ws` have in common. */
export interface WebSocketLike {
  readonly readyState: number;
  send(text: string): void;
  close(): void;
  addEventListener(type: 'open' | 'error', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'close', listener: (event: { code: number }) => void): void;
}

type MoveMessage = ClientMessage & { type: 'move' };

export interface Socket {
  /** Says nothing before the socket is open: the greeting has to cover that time. */
  send: (message: ClientMessage) => void;
  /** Gives the version that it led to, or null if the socket ends first. A refusal is thrown. */
  move: (message: MoveMessage) => Promise<number | null>;
  /** Asks for a sign of life now, without waiting for the next one to be due. */
  check: () => void;
  /** Hangs up, without calling `onEnd`. */
  close: () => void;
}

interface SocketOptions {
  greeting: () => ClientMessage[];
  /** Whether a lost connection may go unnoticed for longer. */
  isCalm: () => boolean;
  parse: (text: string) => unknown;
  /** Hears all but the answers to moves, and each game and room whole. */
  onMessage: (message: ServerMessage) => void;
  /** With the close code, unless it fell silent. */
  onEnd: (code?: number) => void;
}

interface Unanswered {
  isSlow: boolean;
  resolve: (version: number | null) => void;
  reject: (refusal: ProblemError) => void;
}

const readyStates = { connecting: 0, open: 1 };

const openingMs = 6000;

/** How long the server may be silent before it is asked for a sign of life. */
const quietMs = { afterMove: 1000, usually: 4000, calm: 30_000 };
const pongMs = 4000;

/** The server answers in order, and may have to ask outside dictionaries about a word. */
const pongBehindWordMs = 15_000;

export function openSocket(webSocket: WebSocketLike, options: SocketOptions): Socket {
  const moves = new Map<string, Unanswered>();
  /** As each was last sent, which is what a patch applies to. */
  const games = new Map<string, Game>();
  const rooms = new Map<string, Room>();
  let isClosed = false;
  let awaitsAnswer = true;
  let timer = setTimeout(end, openingMs);

  function send(message: ClientMessage): void {
    if (message.type === 'unwatch' && 'gameId' in message) games.delete(message.gameId);
    if (message.type === 'unwatch' && 'roomCode' in message) rooms.delete(message.roomCode);
    if (webSocket.readyState === readyStates.open) webSocket.send(JSON.stringify(message));
  }

  function close(): void {
    isClosed = true;
    for (const { resolve } of moves.values()) resolve(null);
    // Browsers log an error for a socket that is closed as it opens, so that is left to the timer.
    if (webSocket.readyState !== readyStates.connecting) end();
  }

  function end(code?: number): void {
    clearTimeout(timer);
    webSocket.close();
    if (isClosed) return;
    close();
    options.onEnd(code);
  }

  function ping(): void {
    clearTimeout(timer);
    awaitsAnswer = true;
    const isBehindWord = [...moves.values()].some(({ isSlow }) => isSlow);
    timer = setTimeout(end, isBehindWord ? pongBehindWordMs : pongMs);
    send({ type: 'ping' });
  }

  function pingAfter(ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(ping, ms);
  }

  function receive(message: ServerMessage): void {
    if (message.type === 'game') games.set(message.game.id, message.game);
    if (message.type === 'patch') {
      const { gameId, patch, now } = message;
      // It may have been on its way when the watch ended. The next watch begins with a whole game.
      const known = games.get(gameId);
      if (known) receive({ type: 'game', game: patched(known, patch) as Game, now });
      return;
    }
    if (message.type === 'room') rooms.set(message.room.code, message.room);
    if (message.type === 'room-patch') {
      const known = rooms.get(message.roomCode);
      if (known) receive({ type: 'room', room: patched(known, message.patch) as Room });
      return;
    }

    const key = 'key' in message ? (message.key ?? '') : '';
    const move = moves.get(key);
    moves.delete(key);
    if (!move) options.onMessage(message);
    else if (message.type === 'ack') move.resolve(message.version);
    else if (message.type === 'error')
      move.reject(new ProblemError(message.code, message.detail, message));
  }

  webSocket.addEventListener('open', () => {
    if (isClosed) {
      end();
      return;
    }
    options.greeting().forEach(send);
    ping();
  });
  webSocket.addEventListener('message', ({ data }) => {
    if (isClosed) return;
    awaitsAnswer = false;
    pingAfter(options.isCalm() ? quietMs.calm : quietMs.usually);
    try {
      receive(options.parse(String(data)) as ServerMessage);
    } catch {
      // Whatever answers there does not speak our protocol.
      end();
    }
  });
  webSocket.addEventListener('close', ({ code }) => end(code));
  // A close follows. `ws` throws an error that nobody listens for.
  webSocket.addEventListener('error', () => undefined);

  return {
    send,
    move: (message) =>
      new Promise((resolve, reject) => {
        moves.set(message.key, { isSlow: message.move.type === 'word', resolve, reject });
        send(message);
        if (!awaitsAnswer) pingAfter(quietMs.afterMove);
      }),
    check() {
      if (!awaitsAnswer) ping();
    },
    close,
  };
}
