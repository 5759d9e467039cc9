import { randomUUID } from 'node:crypto';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { gathering, type Redis } from '@reverse-hangman/shared/node/redis';
import { createChannel, type CatchUp, type Channel } from '../hub';
import type { Subscriber } from './subscriber';

export interface SharedChannel<Event> extends Channel<Event> {
  /** Tells this replica's listeners how things stand, under the keys that have waited longest. */
  catchUp(keys: number): Promise<void>;
}

export interface ChannelParts {
  redis: Redis;
  subscriber: Subscriber;
  logger: Logger;
}

const keysAtOnce = 50;

/** A replica's own listeners hear at once, so it signs its messages and skips their echo. */
export function channelOnRedis<Event>(
  { redis, subscriber, logger }: ChannelParts,
  name: string,
  current: CatchUp<Event>,
): SharedChannel<Event> {
  const own = createChannel<Event>();
  const signature = randomUUID();
  const watched = new Map<string, { listeners: number; heard: Promise<void> }>();
  const channelOf = (key: string): string => `rh:events:${name}:${key}`;

  function hear(key: string, text: string): void {
    if (text.startsWith(signature)) return;
    try {
      own.publish(key, JSON.parse(text.slice(signature.length)) as Event);
    } catch (error) {
      // The error's own message may quote the event, and so a secret word.
      logger.error({ channel: name, kind: (error as Error).name }, 'An event was not passed on');
    }
  }

  async function catchUpOn(key: string): Promise<void> {
    const watch = watched.get(key);
    if (!watch) return;
    watched.delete(key);
    watched.set(key, watch);
    for (const event of await current(key)) own.publish(key, event);
  }

  return {
    publish(key, event) {
      own.publish(key, event);
      // The other replicas catch up on what is lost.
      gathering(redis)
        .spublish(channelOf(key), signature + JSON.stringify(event))
        .catch(() => undefined);
    },

    async subscribe(key, listener) {
      const watch = watched.get(key) ?? {
        listeners: 0,
        heard: subscriber.add(channelOf(key), (text) => hear(key, text)),
      };
      watch.listeners++;
      watched.set(key, watch);
      const [stop] = await Promise.all([own.subscribe(key, listener), watch.heard]);

      let hasStopped = false;
      return () => {
        if (hasStopped) return;
        hasStopped = true;
        stop();
        if (--watch.listeners > 0) return;
        watched.delete(key);
        subscriber.remove(channelOf(key));
      };
    },

    async catchUp(keys) {
      const due = [...watched.keys()].slice(0, keys);
      while (due.length > 0) await Promise.all(due.splice(0, keysAtOnce).map(catchUpOn));
    },
  };
}
