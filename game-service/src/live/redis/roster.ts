import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { defineScript, type Redis } from '@reverse-hangman/shared/node/redis';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';

interface RosterEvents {
  /** This replica had been given up, and is back under a new id. */
  rejoined: [];
  /** Some replica has reached Redis again, and may have failed to publish meanwhile. */
  recovered: [];
  lost: [];
}

/** The replicas that are alive, by their heartbeats. An id that has lapsed never comes back. */
export interface Roster {
  events: EventEmitter<RosterEvents>;
  ownId(): string;
  beat(): Promise<void>;
  /** Those of these replicas that have gone. */
  goneAmong(ids: string[]): Promise<string[]>;
  /** When the first heartbeat came after a time without any. */
  awakeSince(): Promise<number>;
  leave(): Promise<void>;
}

export const beatMs = 500;

const beatsKey = 'rh:{replicas}:beats';
const stateKey = 'rh:{replicas}:state';

/** A replica that is silent for this long has gone. */
const lapseMs = 3000;

/** If all are silent for this long, nobody could play. */
const outageMs = 2000;

const refusals = {
  secret:
    'Another server is using this Redis with a different AUTH_SECRET, so give all replicas the same one, or stop them all before you change it.',
  history:
    'Another server is using this Redis with a different history, and each would get only some of the finished games, so give all replicas the same DATABASE_URL.',
};

type Heard = [id: string, recoveries: number, awakeSince: string, living: string[]];

// A shorter silence is an outage too if the caller was failing to get through for all of it.
// A newcomer waits out a silence, to learn whether the others are late or dead.
const beatScript = defineScript<'wait' | keyof typeof refusals | Heard>(`
local id, spareId, seal, callersNow, failingMs = ARGV[1], ARGV[2], ARGV[3], ARGV[4], tonumber(ARGV[5])
local history = ARGV[6]
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now - ${lapseMs})
local state = redis.call('HMGET', KEYS[2], 'seal', 'beatAt', 'history')
local isFirst = redis.call('ZCARD', KEYS[1]) == 0 or not state[1]
local silentMs = now - (state[2] or 0)
local differs = not isFirst and (state[1] ~= seal and 'secret' or state[3] ~= history and 'history')
if id == '' and not isFirst and silentMs > ${beatMs} and (differs or silentMs <= ${outageMs}) then return 'wait' end
if differs then return differs end
if isFirst or silentMs > ${outageMs} or (failingMs > 0 and silentMs >= failingMs) then
  redis.call('HSET', KEYS[2], 'awakeSince', callersNow)
end
if not redis.call('ZSCORE', KEYS[1], id) then id = spareId end
redis.call('ZADD', KEYS[1], now, id)
redis.call('HSET', KEYS[2], 'seal', seal, 'beatAt', now, 'history', history)
local recoveries = redis.call('HINCRBY', KEYS[2], 'recoveries', failingMs > 0 and 1 or 0)
return { id, recoveries, redis.call('HGET', KEYS[2], 'awakeSince'), redis.call('ZRANGE', KEYS[1], 0, -1) }`);

/** Keeps out whoever has another `seal`, which stands for the secret, or another `history`. */
export function createRoster(redis: Redis, seal: string, history: string): Roster {
  const events = new EventEmitter<RosterEvents>();
  let id = '';
  let living = new Set<string>();
  let recoveries = 0;
  let awakeSince = 0;
  let heardAt = 0;
  let failingSince: number | null = null;
  let underWay: Promise<void> | null = null;

  const noteFailure = (): void => void (failingSince ??= Date.now());
  redis.on('close', noteFailure);

  async function beatNow(): Promise<void> {
    const sentAt = Date.now();
    const failingMs = failingSince === null ? 0 : Math.max(sentAt - failingSince, 1);
    const answer = await beatScript(
      redis,
      [beatsKey, stateKey],
      [id, randomUUID(), seal, sentAt, failingMs, history],
    );
    if (answer === 'wait') return sleep(beatMs / 5).then(beatNow);
    if (typeof answer === 'string') throw new StartupError(refusals[answer]);

    const before = { id, living, recoveries };
    [id, recoveries] = answer;
    [awakeSince, living] = [Number(answer[2]), new Set(answer[3])];
    [heardAt, failingSince] = [sentAt, null];
    if (id !== before.id) events.emit('rejoined');
    if (recoveries !== before.recoveries) events.emit('recovered');
    if ([...before.living].some((other) => !living.has(other))) events.emit('lost');
  }

  const beat = (): Promise<void> =>
    (underWay ??= beatNow()
      .catch((error: unknown) => {
        noteFailure();
        throw error;
      })
      .finally(() => (underWay = null)));

  return {
    events,
    beat,
    ownId: () => id,
    async goneAmong(ids) {
      const unknown = [...new Set(ids)].filter((other) => !living.has(other));
      if (unknown.length === 0) return [];
      const beats = await redis.zmscore(beatsKey, ...unknown);
      return unknown.filter((_other, index) => beats[index] === null);
    },
    async awakeSince() {
      while (failingSince !== null || Date.now() - heardAt > outageMs) await beat();
      return awakeSince;
    },
    async leave() {
      redis.off('close', noteFailure);
      await redis.zrem(beatsKey, id);
    },
  };
}
