import { closeCodes } from '@reverse-hangman/shared/close-codes';
import type { ClientMessage, ServerMessage, Subject } from '@reverse-hangman/shared/contracts/live';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import { isPassing, retryDelay } from '../api/problems';
import { openLine, type Line } from './line';
import { keyOf, subjectOf } from './subjects';

/** A tab's socket. It is open while something is watched, and mends itself. */
export interface Live {
  /** `hear` is told how the subject stands, again after each reconnection, and of every change. */
  watch: (subject: Subject, hear: Watch['hear']) => () => void;
  /** To be called when there is reason to doubt the socket, or the token may have changed. */
  check: () => void;
  /** In milliseconds. It owes nothing to this device's clock, and is unknown at first. */
  serverTime: () => number | undefined;
  isLost: () => boolean;
  /** Hears when `isLost` changes. */
  subscribe: (listener: () => void) => () => void;
}

interface Watch {
  subject: Subject;
  hear: (message: ServerMessage) => void;
}

interface LiveOptions {
  connect: () => WebSocket;
  token: () => string | undefined;
  onRefused: (token: string) => void;
}

/** Bridges the step from one page that watches something to the next. */
const lingerMs = 5000;

/** A watch that failed like this is worth a new socket, which asks for it again. */
const mayPass = (code: ProblemCode): boolean => isPassing(code) || code === 'internal-error';

export function createLive({ connect, token, onRefused }: LiveOptions): Live {
  const watches = new Set<Watch>();
  const listeners = new Set<() => void>();
  let line: Line | undefined;
  let lineToken: string | undefined;
  let failures = 0;
  let serverAhead: number | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let linger: ReturnType<typeof setTimeout> | undefined;

  const watching = (subject: Subject | undefined): Watch[] =>
    [...watches].filter((watch) => subject && keyOf(watch.subject) === keyOf(subject));

  function countFailures(count: number): void {
    failures = count;
    for (const listener of listeners) listener();
  }

  function hangUp(): void {
    clearTimeout(retry);
    line?.close();
    line = undefined;
  }

  function redial(): void {
    hangUp();
    if (watches.size === 0) return;
    // Scattered, so that a restarted server does not get everybody back at the same moment.
    retry = setTimeout(dial, retryDelay(failures) * (0.75 + Math.random() / 2));
    countFailures(failures + 1);
  }

  function onMessage(message: ServerMessage): void {
    if (message.type === 'error' && mayPass(message.code)) {
      redial();
      return;
    }
    if ('now' in message) serverAhead = Date.parse(message.now) - performance.now();
    // The first pong follows the answers to every watch.
    if (message.type === 'pong' && failures > 0) countFailures(0);
    for (const { hear } of watching(subjectOf(message))) hear(message);
  }

  function onEnd(code?: number): void {
    line = undefined;
    if (code === closeCodes.unauthenticated && lineToken) {
      onRefused(lineToken);
      check();
    } else {
      redial();
    }
  }

  const greeting = (): ClientMessage[] => [
    { type: 'hello', token: lineToken },
    ...Array.from(watches, ({ subject }) => ({ type: 'watch' as const, ...subject })),
  ];

  function dial(): void {
    hangUp();
    if (watches.size === 0) return;
    lineToken = token();
    line = openLine(connect(), { greeting, onMessage, onEnd });
  }

  function check(): void {
    if (line && lineToken === token()) line.check();
    else dial();
  }

  function rest(): void {
    hangUp();
    countFailures(0);
  }

  return {
    watch(subject, hear) {
      const watch = { subject, hear };
      watches.add(watch);
      clearTimeout(linger);
      check();
      line?.send({ type: 'watch', ...subject });
      return () => {
        watches.delete(watch);
        if (watching(subject).length === 0) line?.send({ type: 'unwatch', ...subject });
        if (watches.size === 0) linger = setTimeout(rest, lingerMs);
      };
    },
    check,
    serverTime: () => (serverAhead === undefined ? undefined : performance.now() + serverAhead),
    isLost: () => failures > 0,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
