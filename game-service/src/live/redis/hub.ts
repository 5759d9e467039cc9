import { startJob } from '@reverse-hangman/shared/node/job';
import type { Redis } from '@reverse-hangman/shared/node/redis';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Hub } from '../hub';
import { endOf } from '../uptime';
import { channelOnRedis, type SharedChannel } from './channel';
import { presenceOnRedis, type SharedPresence } from './presence';
import { beatMs, createRoster } from './roster';
import { connectSubscriber } from './subscriber';

/** While all seems well, each channel checks so many of its keys, in turn, at these intervals. */
const spotCheck = { keys: 100, everyMs: 2000 };

/** Throws a StartupError if the replicas that run on this Redis have another secret or time. */
export async function openRedisHub(
  redis: Redis,
  { logger, derive }: Pick<Kit, 'logger' | 'derive'>,
): Promise<Hub> {
  const roster = createRoster(redis, derive('replicas').toString('base64url'));
  await roster.beat();
  const subscriber = await connectSubscriber(redis, logger);
  const channels: Pick<SharedChannel<unknown>, 'catchUp'>[] = [];
  const presences: SharedPresence[] = [];
  let fullRounds = 0;

  const catchingUp = startJob('Catching up', spotCheck.everyMs, logger, async () => {
    const keys = fullRounds > 0 ? Infinity : spotCheck.keys;
    fullRounds = Math.max(fullRounds - 1, 0);
    await Promise.all(channels.map((channel) => channel.catchUp(keys)));
  });

  /** The second round finds what the other replicas were still restoring during the first. */
  function catchUpOnAll(): void {
    fullRounds = 2;
    catchingUp.wake();
  }
  roster.events.on('lost', catchUpOnAll).on('recovered', catchUpOnAll);

  const mending = startJob('Restoring presence and subscriptions', beatMs, logger, async () => {
    if (redis.status === 'ready') await Promise.all(presences.map((presence) => presence.mend()));
    if (await subscriber.mend()) catchUpOnAll();
  });
  roster.events.on('rejoined', mending.wake);

  const beating = startJob('Keeping in touch with the replicas', beatMs, logger, () =>
    roster.beat(),
  );

  return {
    channel(name, current) {
      const channel = channelOnRedis({ redis, subscriber, logger }, name, current);
      channels.push(channel);
      return channel;
    },
    presence(name) {
      const presence = presenceOnRedis(redis, roster, name);
      presences.push(presence);
      return presence;
    },
    uptime: () => endOf(roster.lastOutage),
    lastOutage: () => roster.lastOutage,
    onReplicaLost: (listener) => void roster.events.on('lost', listener),
    async checkReady() {
      await roster.lastOutage();
      if (!(await subscriber.canHear()))
        throw new ProblemError('service-unavailable', 'The other replicas cannot be heard.');
    },
    async close() {
      await Promise.all([beating, mending, catchingUp].map((job) => job.stop()));
      subscriber.close();
      // Without Redis, this replica lapses instead.
      await roster.leave().catch(() => undefined);
    },
  };
}
