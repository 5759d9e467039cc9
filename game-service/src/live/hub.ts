import { createChannel, type Channel } from './channel';
import { createPresence, type Presence } from './presence';

/** Joins the sockets of all replicas. Each name is to be asked for once; events are plain JSON. */
export interface Hub {
  channel<Event>(name: string): Channel<Event>;
  presence(name: string): Presence;
}

/** For a server of one process. */
export const localHub: Hub = { channel: createChannel, presence: createPresence };
