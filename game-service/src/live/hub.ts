import { readFile, writeFile } from 'node:fs/promises';
import { startJob } from '@reverse-hangman/shared/node/job';
import { dataFile } from '@reverse-hangman/shared/node/data-dir';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { endOf, ownOutages, type AwakeSince, type LastOutage } from './uptime';

/** Passes events to those who listen under the same key. */
export interface Channel<Event> {
  publish(key: string, event: Event): void;
  /** Resolves, once events are heard, to the function that stops listening. */
  subscribe(key: string, listener: (event: Event) => void): Promise<() => void>;
}

/** Gives events that tell how things stand under a key. Listeners ignore what they know already. */
export type CatchUp<Event> = (key: string) => Promise<Event[]>;

export function createChannel<Event>(): Channel<Event> {
  const listeners = new Map<string, Set<(event: Event) => void>>();
  return {
    publish(key, event) {
      for (const listener of listeners.get(key) ?? []) listener(event);
    },
    subscribe(key, listener) {
      const group = listeners.get(key) ?? new Set();
      listeners.set(key, group.add(listener));
      return Promise.resolve(() => {
        if (group.delete(listener) && group.size === 0) listeners.delete(key);
      });
    },
  };
}

/** Who watches what. A person with two tabs is there until both have gone. */
export interface Presence {
  /** Gives the function to call, once, on leaving. Neither of them fails. */
  enter(place: string, personId: string): Promise<() => Promise<void>>;
  at(place: string): Promise<string[]>;
}

export function createPresence(): Presence {
  const places = new Map<string, Set<{ personId: string }>>();
  return {
    enter(place, personId) {
      const visit = { personId };
      const visits = places.get(place) ?? new Set();
      places.set(place, visits.add(visit));
      return Promise.resolve(() => {
        if (visits.delete(visit) && visits.size === 0) places.delete(place);
        return Promise.resolve();
      });
    },
    at: (place) =>
      Promise.resolve([...new Set(Array.from(places.get(place) ?? [], (visit) => visit.personId))]),
  };
}

/** Joins the sockets of all replicas. Each name is to be asked for once; events are plain JSON. */
export interface Hub {
  /** Between replicas an event may be lost or overtaken, which `catchUp` makes good. */
  channel<Event>(name: string, catchUp: CatchUp<Event>): Channel<Event>;
  presence(name: string): Presence;
  uptime(now: () => number): AwakeSince;
  lastOutage(now: () => number): LastOutage;
  /** Calls back when another replica has gone, and its sockets with it. */
  onReplicaLost(listener: () => void): void;
  checkReady(): Promise<void>;
  close(): Promise<void>;
}

/** For a server of one process. */
export const localHub: Hub = {
  channel: createChannel,
  presence: createPresence,
  uptime: (now) => endOf(ownOutages(now)),
  lastOutage: ownOutages,
  onReplicaLost: () => undefined,
  checkReady: () => Promise.resolve(),
  close: () => Promise.resolve(),
};

/** The same, but it notes each second that it runs, so that the next knows how long the outage was. */
export async function openOwnHub(dataDir: string, logger: Logger): Promise<Hub> {
  const file = dataFile(dataDir, 'last-ran');
  // It is written without a wait for the disk. If that loses it, players only get more time.
  const ranAt = Number(await readFile(file, 'utf8').catch(() => '')) || null;
  const lastOutage = ownOutages(Date.now, ranAt);
  const noting = startJob('Noting the time', 1000, logger, async () => {
    await lastOutage();
    await writeFile(file, String(Date.now()));
  });
  return {
    ...localHub,
    uptime: () => endOf(lastOutage),
    lastOutage: () => lastOutage,
    close: () => noting.stop(),
  };
}
