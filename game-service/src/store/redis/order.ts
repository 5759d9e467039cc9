import type { Redis } from '@reverse-hangman/shared/node/redis';
import type { Range } from '@reverse-hangman/shared/node/paging';
import { fromEachShard, type Shard } from './shards';

let latest = 0;

/** The time in microseconds, never the same twice. It puts what is in different shards in order. */
export const nextInstant = (): number => (latest = Math.max(latest + 1, Date.now() * 1000));

/** Redis gives names and their values in one flat list. */
export const pairsOf = (flat: string[]): [string, string][] =>
  flat.flatMap((name, at) => (at % 2 === 0 ? [[name, flat[at + 1] ?? '']] : []));

/** A page of the members of a sorted set that every shard has a part of, the highest score first. */
export async function highestFirst(
  redis: Redis,
  keyIn: (shard: Shard) => string,
  { skip, take }: Range,
): Promise<string[]> {
  const parts = await fromEachShard((shard) =>
    redis.zrevrange(keyIn(shard), 0, skip + take - 1, 'WITHSCORES'),
  );
  return parts
    .flatMap(pairsOf)
    .map(([member, score]) => ({ member, score: Number(score) }))
    .sort((a, b) => b.score - a.score || (a.member < b.member ? 1 : -1))
    .slice(skip, skip + take)
    .map(({ member }) => member);
}
