import { createChannel, type CatchUp, type Channel } from './channel';
import { createPresence, type Presence } from './presence';
import { ownUptime, type AwakeSince } from './uptime';

/** Joins the sockets of all replicas. Each name is to be asked for once; events are plain JSON. */
export interface Hub {
  /** Between replicas an event may be lost or overtaken, which `catchUp` makes good. */
  channel<Event>(name: string, catchUp: CatchUp<Event>): Channel<Event>;
  presence(name: string): Presence;
  uptime(now: () => number): AwakeSince;
  /** Calls back when another replica has gone, and its sockets with it. */
  onReplicaLost(listener: () => void): void;
  checkReady(): Promise<void>;
  close(): Promise<void>;
}

/** For a server of one process. */
export const localHub: Hub = {
  channel: createChannel,
  presence: createPresence,
  uptime: ownUptime,
  onReplicaLost: () => undefined,
  checkReady: () => Promise.resolve(),
  close: () => Promise.resolve(),
};
