import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { oneAtATime } from '../one-at-a-time';
import type { GameEvent, Outboxes } from '../store/store';

interface Subscriber<Type extends GameEvent['type']> {
  /** One lower-case word, under which its events are stored. */
  name: string;
  types: Type[];
  /** Only the games of this type of origin, if given. */
  origin?: string;
  /** Only the events that pass this, if given. The others are not even stored for it. */
  only?: (event: GameEvent) => boolean;
  /**
   * Gets each event at least once, a game's in their order, on one replica at a time. If it throws,
   * that game's events wait and are offered again. No other game or subscriber waits for them.
   */
  handle(event: GameEvent & { type: Type }): Promise<void>;
}

/** A replica that stores an event delivers it at once. This is for failures and dead replicas. */
const retryMs = 2000;
const renewLeaseMs = 2000;
const eventsAtOnce = 100;

/** With this many held up, the subscriber is down, and those behind them need not be tried. */
const mostHeldUp = 1000;

/** Call it before the server takes moves: only the events from then on are kept for the subscriber. */
export function subscribe<Type extends GameEvent['type']>(
  store: Outboxes,
  logger: Logger,
  subscriber: Subscriber<Type>,
): Job {
  const { name, types, origin, only = () => true } = subscriber;
  const wants = (event: GameEvent): event is GameEvent & { type: Type } =>
    types.some((type) => type === event.type) &&
    (!origin || origin === event.origin?.type) &&
    only(event);
  const outbox = store.outboxFor(name, wants);
  const inOrder = oneAtATime();
  /** By game. */
  const failures = new Map<string, Error>();
  let retryAt = 0;

  async function offer(event: GameEvent): Promise<void> {
    if (failures.has(event.gameId)) return;
    try {
      // An earlier version of the subscriber may have wanted more.
      if (wants(event)) await subscriber.handle(event);
      await outbox.markDelivered(event.id);
    } catch (cause) {
      failures.set(event.gameId, new Error(`The event ${event.id} was not handled.`, { cause }));
    }
  }

  /** Gives the oldest events that are not held up, if there are any. */
  async function nextEvents(): Promise<GameEvent[]> {
    for (let take = eventsAtOnce; ; take *= 2) {
      const oldest = await outbox.undelivered({ skip: 0, take });
      const free = oldest.filter(({ gameId }) => !failures.has(gameId));
      if (free.length > 0 || oldest.length < take || take > mostHeldUp) return free;
    }
  }

  /**
   * Says whether there may be more. The lease is let go each time, since a replica that has found
   * it taken counts on the holder to look again.
   */
  async function deliverSome(): Promise<boolean> {
    const { lease } = outbox;
    if (lease && !(await lease.take())) return false;
    const renewing = setInterval(() => void lease?.take().catch(() => false), renewLeaseMs);
    try {
      const events = await nextEvents();
      await Promise.all(events.map((event) => inOrder(event.gameId, () => offer(event))));
      return events.length > 0;
    } finally {
      clearInterval(renewing);
      await lease?.release();
    }
  }

  const job = startJob(`Delivering events to ${name}`, retryMs, logger, async (stopping) => {
    // Each new event wakes the job, and a busy server must not retry as often as that.
    if (performance.now() >= retryAt) {
      failures.clear();
      retryAt = performance.now() + retryMs / 2;
    }
    while (!stopping.aborted && (await deliverSome()));
    for (const failure of failures.values()) throw failure;
  });
  store.onMessage(name, job.wake);
  return job;
}
