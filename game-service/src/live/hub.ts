import { readFile, writeFile } from 'node:fs/promises';
import { startJob } from '@reverse-hangman/shared/node/job';
import { dataFile } from '@reverse-hangman/shared/node/data-dir';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { createChannel, type CatchUp, type Channel } from './channel';
import { createPresence, type Presence } from './presence';
import { endOf, ownOutages, type AwakeSince, type LastOutage } from './uptime';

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
