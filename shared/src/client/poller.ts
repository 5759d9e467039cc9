// Stands in for the socket. A poll tells how everything stands, with the reactions since the last
// one, and counts the player as present. States between two polls are never seen.
import type { Poll, PollAnswer, ServerMessage, Subject } from '../contracts/live';
import type { ProblemCode } from '../problems';
import type { Api } from './api';
import { codeOf, isPassing, retryDelay } from './retry';
import type { Watches } from './watches';

export interface Poller {
  /** Polls after so many milliseconds, and then at its own pace. */
  start: (afterMs?: number) => void;
  stop: () => void;
}

interface PollerOptions {
  api: Api;
  watches: Watches;
  onAsk: (subjects: Subject[]) => void;
  /** With the server's time, once all that is watched is up to date. */
  onAnswer: (now: string) => void;
  onFailure: (code: ProblemCode) => void;
}

/** A party of 200 then makes 12,000 of the 30,000 requests that an address has in a minute. */
const everyMs = 1000;
const screenEveryMs = 250;
const calmlyEveryMs = 5000;

/** The server keeps a poller present, and their place in the queue, for this long. */
const keptMs = 15_000;

/** Whether a watch has failed in a way that makes it worth asking for again. */
export const failedForNow = (message: ServerMessage): boolean =>
  message.type === 'error' && (isPassing(message.code) || message.code === 'internal-error');

export function createPoller({ api, watches, onAsk, onAnswer, onFailure }: PollerOptions): Poller {
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Counts up, so that the answer to a poll that has been called off is known as such. */
  let round = 0;
  let failures = 0;
  let since: string | undefined;

  /** Asking again for what was refused would use up the address's allowance of new watches. */
  const wanted = (): Subject[] =>
    watches.subjects().filter((subject) => !watches.last(subject, 'error'));

  /** A party's room is large, and seldom changes. */
  function knownRooms(subjects: Subject[]): Poll['rooms'] {
    const known = subjects.flatMap((subject) => {
      const room = watches.last(subject, 'room')?.room;
      return room?.party ? [{ code: room.code, version: room.version }] : [];
    });
    return known.length > 0 ? known : undefined;
  }

  function paceFor(subjects: Subject[]): number {
    if (subjects.some((subject) => 'screenCode' in subject)) return screenEveryMs;
    return watches.isCalm() ? calmlyEveryMs : everyMs;
  }

  /** A poll cannot say that a place has just gone, but two in a row do. */
  function withDropped(message: ServerMessage, now: string): ServerMessage {
    if (message.type !== 'queue' || message.queue.status !== 'idle' || !since) return message;
    const wasWaiting = watches.last({ queue: true }, 'queue')?.queue.status === 'waiting';
    const wasKept = failures === 0 && Date.parse(now) - Date.parse(since) < keptMs;
    return { ...message, dropped: wasWaiting && wasKept };
  }

  function take({ messages, now }: PollAnswer): ProblemCode | undefined {
    for (const message of messages)
      if (!failedForNow(message)) watches.tellIfNew(withDropped(message, now));
    since = now;
    if (messages.some(failedForNow)) return 'service-unavailable';
    failures = 0;
    onAnswer(now);
    return undefined;
  }

  async function poll(own: number): Promise<void> {
    const watch = wanted();
    if (watch.length === 0) return;
    onAsk(watch);
    const failure = await api('POST /live/polls', {
      body: { watch, since, rooms: knownRooms(watch) },
    })
      .then((answer) => (own === round ? take(answer) : undefined))
      .catch(codeOf);
    if (own !== round) return;
    const paceMs = paceFor(watch);
    start(failure ? Math.max(paceMs, retryDelay(failures++)) : paceMs);
    if (failure) onFailure(failure);
  }

  function start(afterMs = 0): void {
    clearTimeout(timer);
    const own = ++round;
    timer = setTimeout(() => void poll(own), afterMs);
  }

  return {
    start,
    stop() {
      clearTimeout(timer);
      round++;
      since = undefined;
    },
  };
}
