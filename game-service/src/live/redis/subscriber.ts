import type { Logger } from '@reverse-hangman/shared/node/logger';
import type { Redis } from '@reverse-hangman/shared/node/redis';
import { lacksRight } from '@reverse-hangman/shared/node/redis-outages';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import type { Cluster, Redis as Server } from 'ioredis';

/** A connection that hears sharded channels, so that in a cluster a message stays on one shard. */
export interface Subscriber {
  /** Never fails: what cannot be subscribed to now is left for `mend`. One listener a channel. */
  add(channel: string, listener: (text: string) => void): Promise<void>;
  remove(channel: string): void;
  /** Subscribes to all that is wanted and not heard. True if there was any. */
  mend(): Promise<boolean>;
  /** Whether it is connected, and its user still has the right to channels. */
  canHear(): Promise<boolean>;
  close(): void;
}

const channelsAtOnce = 500;

/** A subscriber sends next to nothing, so only a ping shows that its connection has died. */
const pingMs = 2000;

/** Nothing listens to it. */
const trialChannel = 'rh:events:trial';

const duplicate = (redis: Redis): Redis =>
  redis.isCluster
    ? (redis as Cluster).duplicate([], { lazyConnect: true, shardedSubscribers: true })
    : (redis as Server).duplicate({ lazyConnect: true, autoResubscribe: false });

export async function connectSubscriber(redis: Redis, logger: Logger): Promise<Subscriber> {
  const connection = duplicate(redis);
  const listeners = new Map<string, (text: string) => void>();
  const unheard = new Set<string>();

  connection.on('error', (error) => logger.debug({ err: error }, 'The subscriber failed'));
  connection.on('smessage', (channel: string, text: string) => listeners.get(channel)?.(text));
  connection.on('close', () => listeners.forEach((_listener, channel) => unheard.add(channel)));
  await connection.connect();

  const isAllowed = (): Promise<boolean> =>
    Promise.all([redis.spublish(trialChannel, ''), connection.ssubscribe(trialChannel)]).then(
      () => true,
      (error: unknown) => !lacksRight(error as Error),
    );
  if (!(await isAllowed())) {
    connection.disconnect();
    throw new StartupError(
      'The user in REDIS_URL may not use channels, which replicas talk over; give it "&rh:*" and "+@pubsub".',
    );
  }

  const isConnected = (): boolean => connection.status === 'ready';
  const pinging = setInterval(() => {
    if (isConnected() && !connection.isCluster) connection.ping().catch(() => undefined);
  }, pingMs);

  async function subscribe(channel: string): Promise<void> {
    if (!listeners.has(channel)) return;
    unheard.delete(channel);
    await connection
      .ssubscribe(channel)
      .catch(() => listeners.has(channel) && unheard.add(channel));
  }

  return {
    canHear: async () => isConnected() && (await isAllowed()),
    add(channel, listener) {
      listeners.set(channel, listener);
      return subscribe(channel);
    },
    remove(channel) {
      listeners.delete(channel);
      unheard.delete(channel);
      // If this fails, the connection has taken its subscriptions with it.
      connection.sunsubscribe(channel).catch(() => undefined);
    },
    async mend() {
      if (!isConnected() || unheard.size === 0) return false;
      const due = [...unheard];
      while (due.length > 0) await Promise.all(due.splice(0, channelsAtOnce).map(subscribe));
      return true;
    },
    close() {
      clearInterval(pinging);
      connection.disconnect();
    },
  };
}
