// What is said on one socket. Its messages are answered one at a time, in order.
import { randomUUID } from 'node:crypto';
import type { Duplex } from 'node:stream';
import { closeCodes } from '@reverse-hangman/shared/close-codes';
import {
  clientMessageSchema,
  subjectSchema,
  type ClientMessage,
  type ServerMessage,
  type Subject,
} from '@reverse-hangman/shared/contracts/live';
import { limits } from '@reverse-hangman/shared/limits';
import { badToken } from '@reverse-hangman/shared/node/callers';
import { requireAdmitted } from '@reverse-hangman/shared/node/door';
import { parse } from '@reverse-hangman/shared/parse';
import { problemFrom } from '@reverse-hangman/shared/node/problem-responses';
import type { Kit } from '@reverse-hangman/shared/node/service';
import type { Throttle } from '@reverse-hangman/shared/node/throttle';
import type { Identity } from '@reverse-hangman/shared/node/tokens';
import { within } from '@reverse-hangman/shared/within';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { requireScope } from '@reverse-hangman/shared/scopes';
import type { WebSocket } from 'ws';
import type { Engine } from '../engine/engine';
import {
  errorMessage,
  feedOf,
  presentIdOf,
  requireMayWatch,
  type Feeds,
  type StopWatching,
  type Watcher,
} from './feed';
import { createEncoder } from './encoder';
import type { RightOfWay } from './give-way';

export interface Connection {
  /** Pings a socket that has fallen silent. Drops one that stays so, or has still not said hello. */
  beat(): void;
  /** Hangs up if the token has expired or been revoked since the hello. */
  checkToken(): boolean;
  /** Answers what it has already heard, and then hangs up. */
  close(): void;
  /** Resolves once it has closed and let go of all that it watched. */
  ended: Promise<void>;
}

export interface SocketParts {
  engine: Engine;
  feeds: Feeds;
  kit: Kit;
  /** Null while rate limits are off. Watches count by address, the others by socket. */
  throttles: Record<'watches' | 'roomWatches' | 'moves' | 'messages', Throttle> | null;
  countMove: (outcome: 'acknowledged' | 'refused' | 'failed') => void;
  giveWay: RightOfWay['giveWay'];
}

export async function countWatch(
  throttles: SocketParts['throttles'],
  feed: keyof Feeds,
  address: string,
): Promise<void> {
  await throttles?.watches.take(address);
  if (feed === 'room') await throttles?.roomWatches.take(address);
}

/** These bound a socket's memory, so they hold even when rate limits are off. */
const maxUnanswered = { messages: 1000, bytes: 4 * 1024 * 1024 };
const maxUnsentBytes = 1024 * 1024;

const lastAnswersMs = 2000;

/** In beats since a socket was last heard. Any message counts, so one in a game needs no ping. */
const silence = { ping: 2, drop: 3 };
const beatsForHello = 2;

const ownFaults = ['internal-error', 'service-unavailable', 'dictionary-unavailable'];

/** Undefined unless it is JSON. */
function readJson(data: Buffer): unknown {
  try {
    return JSON.parse(data.toString());
  } catch {
    return undefined;
  }
}

export function connect(
  socket: WebSocket,
  stream: Duplex,
  address: string,
  parts: SocketParts,
): Connection {
  const { engine, feeds, kit, throttles, countMove, giveWay } = parts;
  const socketId = randomUUID();
  const watches = new Map<string, StopWatching>();
  const unanswered = { messages: 0, bytes: 0 };
  let answered = Promise.resolve();
  let identity: Identity | null = null;
  /** Null until the hello. */
  let watcher: Watcher | null = null;
  let encoder = createEncoder({});
  let beats = 0;
  let silentBeats = 0;
  let isClosing = false;

  function send(message: ServerMessage): void {
    const text = encoder.textOf(message);

    // A mover's game and `ack` then share one system call.
    if (stream.writableCorked === 0) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    if (socket.bufferedAmount > maxUnsentBytes) socket.terminate();
    else socket.send(text);
  }

  function hangUp(problem: ProblemError, code: number): void {
    send(errorMessage(problem));
    socket.close(code);
  }

  function hangUpOnFlood(): void {
    const detail = 'Too many messages. Reconnect, and send fewer.';
    hangUp(new ProblemError('rate-limited', detail), closeCodes.misuse);
  }

  function checkToken(): boolean {
    const hasEnded = identity !== null && kit.tokens.hasEnded(identity);
    if (hasEnded) hangUp(badToken(), closeCodes.unauthenticated);
    return !hasEnded;
  }

  async function hello({ token, ...wishes }: ClientMessage & { type: 'hello' }): Promise<void> {
    if (watcher) throw new ProblemError('invalid-request', 'This socket has said hello already.');
    encoder = createEncoder(wishes);
    identity = token ? await kit.tokens.identify(token) : null;
    const player = identity?.player ?? null;
    if (token && !player) hangUp(badToken(), closeCodes.unauthenticated);
    else watcher = { id: presentIdOf(identity) ?? socketId, player, address, send };
  }

  /** Watching a thing again sends how it stands again. */
  async function watch(subject: Subject, who: Watcher): Promise<void> {
    const [feed, key] = feedOf(subject);
    requireMayWatch(kit.site, feed, identity);
    const earlier = watches.get(`${feed} ${key}`);
    if (!earlier && watches.size >= limits.watchesPerSocket) {
      const detail = `A socket watches at most ${limits.watchesPerSocket} things.`;
      throw new ProblemError('too-large', detail);
    }
    encoder.forget(`${feed} ${key}`);
    watches.set(`${feed} ${key}`, await feeds[feed](key, who));
    await earlier?.();
  }

  async function unwatch(subject: Subject): Promise<void> {
    const name = feedOf(subject).join(' ');
    const stop = watches.get(name);
    watches.delete(name);
    await stop?.();
    encoder.forget(name);
  }

  /** The game itself reaches the mover as it does everybody, by a watch, before the `ack`. */
  async function play({ gameId, move, key }: ClientMessage & { type: 'move' }): Promise<void> {
    if (!identity) throw new ProblemError('unauthenticated', 'To move, say hello with a token.');
    try {
      requireAdmitted(kit.site, 'players', identity.player);
      requireScope(identity.scope, 'play');
      const { game } = await engine.play(gameId, identity.player, move, { key, address });
      send({ type: 'ack', key, version: game.version });
      countMove('acknowledged');
    } catch (error) {
      const problem = problemFrom(error, kit.logger.child({ gameId, key }));
      countMove(ownFaults.includes(problem.code) ? 'failed' : 'refused');
      throw problem;
    }
  }

  async function answer(json: unknown): Promise<void> {
    if (json === undefined)
      throw new ProblemError('invalid-request', 'A message must be valid JSON.');
    const message = parse(clientMessageSchema, json);
    if (message.type === 'hello') return hello(message);
    if (!watcher) throw new ProblemError('unauthenticated', 'Send {"type":"hello"} first.');

    switch (message.type) {
      case 'move':
        return play(message);
      case 'watch':
      case 'unwatch': {
        const { type, ...subject } = message;
        const named = parse(subjectSchema, subject);
        if (type === 'unwatch') return unwatch(named);
        await countWatch(throttles, feedOf(named)[0], address);
        return watch(named, watcher);
      }
      case 'ping':
        send({ type: 'pong', now: new Date().toISOString() });
    }
  }

  /** Too many of a player's moves are refused, as by REST. Too much of anything else hangs up. */
  async function hear(data: Buffer): Promise<void> {
    const json = readJson(data);
    const { type, key } = Object(json) as Record<string, unknown>;
    const isMove = type === 'move' && identity !== null;
    try {
      if (!isMove) await throttles?.messages.take(socketId);
    } catch {
      hangUpOnFlood();
      return;
    }

    try {
      if (isMove) await throttles?.moves.take(socketId);
      if (checkToken()) await answer(json);
    } catch (error) {
      const about =
        type === 'watch'
          ? { subject: subjectSchema.safeParse(json).data }
          : { key: typeof key === 'string' ? key : undefined };
      send(errorMessage(problemFrom(error, kit.logger), about));
    }
  }

  socket.on('pong', () => (silentBeats = 0));
  // Raised for a frame that breaks the protocol or the size limit; the library then closes.
  socket.on('error', (error) => kit.logger.debug({ err: error }, 'A socket failed'));
  socket.on('message', (data: Buffer) => {
    if (isClosing || socket.readyState !== socket.OPEN) return;
    silentBeats = 0;
    unanswered.messages++;
    unanswered.bytes += data.length;
    if (unanswered.messages > maxUnanswered.messages || unanswered.bytes > maxUnanswered.bytes) {
      hangUpOnFlood();
      return;
    }
    answered = answered.then(async () => {
      await giveWay();
      await hear(data);
      unanswered.messages--;
      unanswered.bytes -= data.length;
    });
  });

  async function clearUp(): Promise<void> {
    await answered;
    await Promise.all(Array.from(watches.values(), async (stop) => stop()));
  }

  return {
    checkToken,
    beat() {
      if (++silentBeats >= silence.drop) {
        socket.terminate();
        return;
      }
      if (++beats > beatsForHello && !watcher) socket.close(closeCodes.misuse);
      checkToken();
      if (silentBeats === silence.ping) socket.ping();
    },
    close() {
      isClosing = true;
      void within(lastAnswersMs, answered, () => undefined).then(() =>
        socket.close(closeCodes.goingAway),
      );
    },
    ended: new Promise((resolve) => socket.once('close', resolve))
      .then(clearUp)
      .catch((error: unknown) => kit.logger.error({ err: error }, 'A socket was not cleared up')),
  };
}
