// How the website, the terminal and the benchmark watch things and make moves. It keeps a socket
// open while anything is watched. Whenever that does not answer, it polls and moves by REST, and
// goes on dialling. It imports types alone from the contracts, which keeps zod out of the website.
import { closeCodes } from '../close-codes';
import type { Game, Move } from '../contracts/game';
import type { ClientMessage, ServerMessage, Subject } from '../contracts/live';
import type { Room } from '../contracts/room';
import type { Api } from './api';
import { createPoller, failedForNow } from './poller';
import { codeOf, isPassing, newKey, retryDelay } from './retry';
import { openSocket, type Socket, type WebSocketLike } from './socket';
import { createWatches, type Listener } from './watches';

export interface Live {
  /** Tells how the subject stands, and then of its changes, until the returned function is called. */
  watch: (subject: Subject, listener: Listener) => () => void;
  /**
   * Gives the states that the move led to, in order: online or in a party that is one, which the game's
   * watchers have heard by then. Other games move by REST, whose answer has the computer's replies, to be paced.
   * A move that got no answer may have been made, so if it comes again next, it keeps its key.
   */
  move: (
    game: Pick<Game, 'id' | 'opponent'> & Partial<Pick<Game, 'challenge'>>,
    move: Move,
    key?: string,
  ) => Promise<Game[]>;
  /** Passes an answer by REST on to its watchers. If news has overtaken it, that is returned instead. */
  learn: <Thing extends Game | Room>(answer: Thing) => Thing;
  /** To be called when there is reason to doubt the connection, or the token may have changed. */
  check: () => void;
  /** In milliseconds. It owes nothing to this device's clock, and is unknown at first. */
  serverTime: () => number | undefined;
  /** Whether what is watched may be out of date: neither the socket nor a poll gets through. */
  isLost: () => boolean;
  /** Hears when `isLost` changes. */
  subscribe: (listener: () => void) => () => void;
  /** Hangs up now, and not a little after the last watch has ended. */
  close: () => void;
}

export interface LiveOptions {
  /** As for `createApi`. */
  baseUrl: string;
  /** It must send `token`. */
  api: Api;
  token: () => string | undefined;
  /** Without it, all goes by REST. */
  WebSocket?: new (url: string) => WebSocketLike;
  onRefused?: (token: string) => void;
  /** Reads a message of the socket. `JSON.parse`, unless given. */
  parse?: (text: string) => unknown;
}

/** A socket that has not answered by then may be hanging in a proxy. */
const headStartMs = 1500;

/** While polls get through, sockets are probably blocked, and are tried no more often than this. */
const blockedRetryMs = 30_000;

/** Bridges the step from one page that watches something to the next. */
const lingerMs = 5000;

export function createLive(options: LiveOptions): Live {
  const { baseUrl, api, token, WebSocket, onRefused, parse = JSON.parse } = options;
  const watches = createWatches();
  const listeners = new Set<() => void>();
  /** By game. */
  const unanswered = new Map<string, { move: string; key: string }>();
  let socket: Socket | undefined;
  let transport: 'none' | 'socket' | 'polls' = 'none';
  let usedToken = token();
  let isLost = false;
  let hasPolledQueue = false;
  let failures = 0;
  let serverAhead: number | undefined;
  let redial: ReturnType<typeof setTimeout> | undefined;
  let linger: ReturnType<typeof setTimeout> | undefined;

  const poller = createPoller({
    api,
    watches,
    onAsk: (subjects) => (hasPolledQueue ||= subjects.some((subject) => 'queue' in subject)),
    onAnswer(now) {
      transport = 'polls';
      setTime(now);
      // The server is back, and its socket may be as well.
      if (isLost && !socket) dial();
      setLost(false);
    },
    onFailure: (code) => (code === 'unauthenticated' ? refused() : setLost(true)),
  });

  const serverTime = (): number | undefined =>
    serverAhead === undefined ? undefined : performance.now() + serverAhead;

  function setTime(now: string): void {
    serverAhead = Date.parse(now) - performance.now();
  }

  function setLost(lost: boolean): void {
    if (isLost === lost) return;
    isLost = lost;
    for (const listener of listeners) listener();
  }

  function hangUp(): void {
    clearTimeout(redial);
    socket?.close();
    socket = undefined;
    if (transport === 'socket') transport = 'none';
  }

  const greeting = (): ClientMessage[] => [
    { type: 'hello', token: usedToken, patches: true, roomPatches: true },
    ...watches.subjects().map((subject) => ({ type: 'watch' as const, ...subject })),
  ];

  function dial(): void {
    hangUp();
    if (!WebSocket || watches.subjects().length === 0) return;
    try {
      const url = `${baseUrl.replace(/^http/, 'ws')}/live`;
      const { isCalm } = watches;
      socket = openSocket(new WebSocket(url), { greeting, isCalm, parse, onMessage, onEnd });
    } catch {
      // A browser's policy forbids sockets.
      fallBack();
    }
  }

  function fallBack(): void {
    hangUp();
    const isBlocked = transport === 'polls' && !isLost;
    if (transport !== 'polls') poller.start();
    transport = 'polls';
    // Scattered, so that a restarted server does not get everybody back at the same moment.
    const waitMs = retryDelay(failures++, isBlocked ? blockedRetryMs : undefined);
    redial = setTimeout(dial, waitMs * (0.75 + Math.random() / 2));
  }

  function onMessage(message: ServerMessage): void {
    if (failedForNow(message)) {
      fallBack();
      return;
    }
    if (transport !== 'socket') poller.stop();
    transport = 'socket';
    if ('now' in message) setTime(message.now);
    // The first pong follows the answers to every watch.
    if (message.type === 'pong') {
      failures = 0;
      setLost(false);
    }
    watches.tell(message);
  }

  function onEnd(code?: number): void {
    // A poll would hang on a network that has fallen silent, and the player should know now.
    if (transport === 'socket' && code === undefined) setLost(true);
    fallBack();
    if (code !== closeCodes.unauthenticated) return;
    // A poll would be refused too, until a sign-out that is under way has changed the token.
    poller.start(retryDelay(Infinity));
    refused();
  }

  function refused(): void {
    if (usedToken) onRefused?.(usedToken);
    if (usedToken === token()) setLost(true);
    else check();
  }

  function check(): void {
    if (usedToken !== token()) {
      usedToken = token();
      watches.forget();
      hangUp();
    }
    if (socket) socket.check();
    else dial();
    if (transport !== 'socket') poller.start(transport === 'none' && socket ? headStartMs : 0);
  }

  function close(): void {
    clearTimeout(linger);
    hangUp();
    poller.stop();
    transport = 'none';
    failures = 0;
    setLost(false);
  }

  /** A socket's place in the queue ends with its watch. A poll keeps it for a while, even so. */
  async function leaveQueue(): Promise<void> {
    // A page that is drawn anew ends its watch and begins another in one go.
    await Promise.resolve();
    if (watches.has({ queue: true })) return;
    hasPolledQueue = false;
    await api('DELETE /queue').catch(() => undefined);
  }

  function unwatch(subject: Subject): void {
    socket?.send({ type: 'unwatch', ...subject });
    if ('queue' in subject && hasPolledQueue) void leaveQueue();
    clearTimeout(linger);
    if (watches.subjects().length === 0) linger = setTimeout(close, lingerMs);
  }

  function learn<Thing extends Game | Room>(answer: Thing): Thing {
    const known = watches.known(answer);
    if (known && known.version >= answer.version) return known;
    const now = new Date(serverTime() ?? Date.now()).toISOString();
    const thing: Game | Room = answer;
    watches.tell(
      'id' in thing ? { type: 'game', game: thing, now } : { type: 'room', room: thing },
    );
    return answer;
  }

  /** Null if it is for REST to send the move, or to say what has become of it. */
  async function moveBySocket(gameId: string, move: Move, key: string): Promise<Game[] | null> {
    if (transport !== 'socket' || !watches.has({ gameId })) return null;
    const version = await socket?.move({ type: 'move', gameId, key, move });
    const game = watches.last({ gameId }, 'game')?.game;
    return game && game.version >= (version ?? Infinity) ? [game] : null;
  }

  async function moveByRest(id: string, body: Move, key: string): Promise<Game[]> {
    const call = { id, body, key, query: { steps: true } };
    const { steps = [], ...game } = await api('POST /games/:id/moves', call);
    return [...steps, learn(game)];
  }

  const move: Live['move'] = async ({ id, opponent, challenge }, wanted, givenKey) => {
    const text = JSON.stringify(wanted);
    const earlier = unanswered.get(id);
    const key = givenKey ?? (earlier?.move === text ? earlier.key : newKey());
    unanswered.delete(id);
    try {
      const isLive = opponent === 'online' || challenge?.sealed;
      const states = isLive ? await moveBySocket(id, wanted, key) : null;
      return states ?? (await moveByRest(id, wanted, key));
    } catch (error) {
      if (isPassing(codeOf(error))) unanswered.set(id, { move: text, key });
      throw error;
    }
  };

  return {
    watch(subject, listener) {
      watches.add(subject, listener);
      clearTimeout(linger);
      check();
      socket?.send({ type: 'watch', ...subject });
      return () => {
        watches.remove(subject, listener);
        if (!watches.has(subject)) unwatch(subject);
      };
    },
    move,
    learn,
    check,
    serverTime,
    isLost: () => isLost,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    close,
  };
}
