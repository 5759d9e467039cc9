import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { defineScript, type Redis } from '@reverse-hangman/shared/node/redis';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { LastOutage, Outage } from '../uptime';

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
  /** The last time without any heartbeat, or in which the clocks jumped. */
  lastOutage: LastOutage;
  leave(): Promise<void>;
}

export const beatMs = 500;

const beatsKey = 'rh:{replicas}:beats';
const stateKey = 'rh:{replicas}:state';

/** A replica that is silent for this long has gone. */
const lapseMs = 3000;

/** If all are silent for this long, nobody could play. */
const outageMs = 2000;

/** Far more than a heartbeat is ever late. */
const clockGapMs = 10_000;

const refusals = {
  secret:
    'Another server is using this Redis with a different AUTH_SECRET, so give all replicas the same one, or stop them all before you change it.',
  clock:
    "This machine's clock differs from that of the other servers on this Redis, and would time out their games; set it right.",
};

type Heard = [id: string, recoveries: number, from: string | null, until: string, living: string[]];

// A shorter silence is an outage too if the caller was failing to get through for all of it.
// A newcomer waits out a silence, to learn whether the others are late or dead.
const beatScript = defineScript<'wait' | keyof typeof refusals | Heard>(`
local id, spareId, seal, callersNow, failingMs = ARGV[1], ARGV[2], ARGV[3], ARGV[4], tonumber(ARGV[5])
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now - ${lapseMs})
redis.call('ZREMRANGEBYSCORE', KEYS[1], now + ${lapseMs}, '+inf')
local state = redis.call('HMGET', KEYS[2], 'seal', 'beatAt', 'skew')
local isFirst = redis.call('ZCARD', KEYS[1]) == 0 or not state[1]
local isAlone = redis.call('ZCARD', KEYS[1]) == 1 and redis.call('ZSCORE', KEYS[1], id)
local silentMs = now - (state[2] or 0)
local skew = callersNow - now
local hasJumped = state[3] and math.abs(skew - state[3]) > ${clockGapMs}
local differs = not isFirst and (state[1] ~= seal and 'secret' or hasJumped and not isAlone and 'clock')
if id == '' and not isFirst and silentMs > ${beatMs} and (differs or silentMs <= ${outageMs}) then return 'wait' end
if differs then return differs end
if isFirst or hasJumped or silentMs > ${outageMs} or (failingMs > 0 and silentMs >= failingMs) then
  redis.call('HSET', KEYS[2], 'awakeSince', callersNow, 'asleepSince', state[2] and state[2] + (state[3] or skew) or '')
end
if not redis.call('ZSCORE', KEYS[1], id) then id = spareId end
redis.call('ZADD', KEYS[1], now, id)
redis.call('HSET', KEYS[2], 'seal', seal, 'beatAt', now, 'skew', skew)
local recoveries = redis.call('HINCRBY', KEYS[2], 'recoveries', failingMs > 0 and 1 or 0)
local outage = redis.call('HMGET', KEYS[2], 'asleepSince', 'awakeSince')
return { id, recoveries, outage[1], outage[2], redis.call('ZRANGE', KEYS[1], 0, -1) }`);

/** Keeps out whoever has another `seal`, which stands for the secret, or another time. */
export function createRoster(redis: Redis, seal: string): Roster {
  const events = new EventEmitter<RosterEvents>();
  let id = '';
  let living = new Set<string>();
  let recoveries = 0;
  let outage: Outage = { from: null, until: 0 };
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
      [id, randomUUID(), seal, sentAt, failingMs],
    );
    if (answer === 'wait') return sleep(beatMs / 5).then(beatNow);
    if (typeof answer === 'string') {
      const refusal = refusals[answer];
      throw id ? new ProblemError('service-unavailable', refusal) : new StartupError(refusal);
    }

    const before = { id, living, recoveries };
    [id, recoveries] = answer;
    outage = { from: Number(answer[2]) || null, until: Number(answer[3]) };
    living = new Set(answer[4]);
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
    async lastOutage() {
      while (failingSince !== null || Math.abs(Date.now() - heardAt) > outageMs) await beat();
      return outage;
    },
    async leave() {
      redis.off('close', noteFailure);
      await redis.zrem(beatsKey, id);
    },
  };
}
