import { isDeepStrictEqual } from 'node:util';
import type { RankedKind } from '@reverse-hangman/shared/games/ranked';
import { defineScript, type Redis } from '@reverse-hangman/shared/node/redis';
import type { Identity } from '@reverse-hangman/shared/node/tokens';
import { leaseOn } from '../store/redis/outbox';

export interface Ticket {
  rating: number;
  since: number;
}

export interface Waiting extends Ticket, Identity {
  kind: RankedKind;
  seenAt: number;
  offerComputer: boolean;
  /** While their game is being made, nobody else may touch the ticket until this time. */
  heldUntil: number;
}

/** Null stands for no ticket. */
export type Swap = [playerId: string, before: Waiting | null, after: Waiting | null];

/** The tickets of all who wait, one for each player. */
export interface Tickets {
  of(playerId: string): Promise<Waiting | null>;
  all(): Promise<Waiting[]>;
  count(): Promise<number>;
  /** Compare and set: false, with nothing changed, unless each ticket is as it was read. */
  swap(...swaps: Swap[]): Promise<boolean>;
  /** Whether the pairing is this replica's job. It stays so for as long as it keeps asking. */
  isPairer: () => Promise<boolean>;
}

/** For a server of one process. After a restart, players join again. */
export function ticketsInMemory(): Tickets {
  const tickets = new Map<string, Waiting>();
  return {
    of: (playerId) => Promise.resolve(tickets.get(playerId) ?? null),
    all: () => Promise.resolve([...tickets.values()]),
    count: () => Promise.resolve(tickets.size),
    swap(...swaps) {
      if (!swaps.every(([id, before]) => isDeepStrictEqual(tickets.get(id) ?? null, before)))
        return Promise.resolve(false);
      for (const [id, , after] of swaps) {
        if (after) tickets.set(id, after);
        else tickets.delete(id);
      }
      return Promise.resolve(true);
    },
    isPairer: () => Promise.resolve(true),
  };
}

const ticketsKey = 'rh:{queue}:tickets:1';
const pairerKey = 'rh:{queue}:pairer';

/** The pairer drops stale tickets. This is for when no replica is left to do so. */
const keptMs = 5 * 60_000;

const swapScript = defineScript<number>(`
for i = 1, #ARGV, 3 do
  if (redis.call('HGET', KEYS[1], ARGV[i]) or 'null') ~= ARGV[i + 1] then return 0 end
end
for i = 1, #ARGV, 3 do
  if ARGV[i + 2] == 'null' then redis.call('HDEL', KEYS[1], ARGV[i])
  else redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 2]) end
end
redis.call('PEXPIRE', KEYS[1], ${keptMs})
return 1`);

const parseTicket = (json: string): Waiting => JSON.parse(json) as Waiting;

/** A pairer that has been silent for `leaseMs` is taken over. */
export function ticketsOnRedis(redis: Redis, leaseMs = 2000): Tickets {
  return {
    async of(playerId) {
      const json = await redis.hget(ticketsKey, playerId);
      return json === null ? null : parseTicket(json);
    },
    all: async () => (await redis.hvals(ticketsKey)).map(parseTicket),
    count: () => redis.hlen(ticketsKey),
    async swap(...swaps) {
      const values = swaps.flatMap(([id, before, after]) => [
        id,
        JSON.stringify(before),
        JSON.stringify(after),
      ]);
      return (await swapScript(redis, [ticketsKey], values)) === 1;
    },
    isPairer: leaseOn(redis, pairerKey, leaseMs).take,
  };
}
