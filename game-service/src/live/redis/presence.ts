import { defineScript, type Redis } from '@reverse-hangman/shared/node/redis';
import type { Presence } from '../hub';
import type { Roster } from './roster';

export interface SharedPresence extends Presence {
  /** Writes what Redis has missed, and renews what would soon expire there. */
  mend(): Promise<void>;
}

/** Clears away the places that only replicas now gone have been at. */
const keptMs = 3_600_000;
const renewAfterMs = keptMs / 3;

const placesAtOnce = 500;

const writeScript = defineScript<number>(`
if ARGV[2] == '' then return redis.call('HDEL', KEYS[1], ARGV[1]) end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
return redis.call('PEXPIRE', KEYS[1], ${keptMs})`);

/** A place is a hash, in which each replica keeps the list of its own visitors. */
export function presenceOnRedis(redis: Redis, roster: Roster, name: string): SharedPresence {
  const places = new Map<string, Set<{ personId: string }>>();
  const unwritten = new Set<string>();
  let renewedAt = Date.now();

  const keyOf = (place: string): string => `rh:presence:${name}:${place}`;
  const ownAt = (place: string): string[] => [
    ...new Set(Array.from(places.get(place) ?? [], (visit) => visit.personId)),
  ];

  async function write(place: string): Promise<void> {
    const own = ownAt(place);
    unwritten.delete(place);
    await writeScript(
      redis,
      [keyOf(place)],
      [roster.ownId(), own.length > 0 ? JSON.stringify(own) : ''],
    ).catch(() => unwritten.add(place));
  }

  function renew(): void {
    renewedAt = Date.now();
    for (const place of places.keys()) unwritten.add(place);
  }
  roster.events.on('rejoined', renew);

  return {
    async enter(place, personId) {
      const visit = { personId };
      const visits = places.get(place) ?? new Set();
      places.set(place, visits.add(visit));
      await write(place);
      return () => {
        if (visits.delete(visit) && visits.size === 0) places.delete(place);
        return write(place);
      };
    },

    async at(place) {
      const lists = await redis.hgetall(keyOf(place));
      const gone = await roster.goneAmong(Object.keys(lists));
      if (gone.length > 0) await redis.hdel(keyOf(place), ...gone);
      const others = Object.entries(lists)
        .filter(([replica]) => replica !== roster.ownId() && !gone.includes(replica))
        .flatMap(([, list]) => JSON.parse(list) as string[]);
      return [...new Set([...ownAt(place), ...others])];
    },

    async mend() {
      if (Date.now() - renewedAt > renewAfterMs) renew();
      const due = [...unwritten];
      while (due.length > 0) await Promise.all(due.splice(0, placesAtOnce).map(write));
    },
  };
}
