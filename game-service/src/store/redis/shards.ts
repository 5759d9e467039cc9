import { defineScript, type Redis } from '@reverse-hangman/shared/node/redis';

/** Part of the stored format: with another number, no stored game would be found. */
const shardCount = 16;

/** A shard's keys share a hash tag, so one script may touch them all. */
export interface Shard {
  /** Hash: `revision`, `game`, `players`, `instant`, and for each idempotency key its move's number. */
  game(id: string): string;
  /** List. */
  moves(id: string): string;
  /** Exists for the moment in which an online game gathers its players. */
  starting(id: string): string;
  /** Sorted set: a player's open games in this shard, the one last played first. */
  open(playerId: string): string;
  /** The id of the online game that the player last joined, whichever shard that is in. */
  online(playerId: string): string;
  /** A lease, held while the player's slow games are counted and a new one is stored. */
  admitting(playerId: string): string;
  /** Sorted set, by spelling: `<player> <game>` for every seat in a game, finished ones too. */
  seated: string;
  /** Set of game ids. */
  playing: string;
  /** Sorted set: game ids by wake time. */
  clocks: string;
  /** Sorted set: the id of every game, by when it expires. */
  expiries: string;
  /** Sorted set, by spelling: `<subscriber> <instant> <bytes> <id>` for each message that waits. */
  waiting: string;
  /** Hash: `body <subscriber> <id>` is a message, and `place <subscriber> <id>` its member there. */
  messages: string;
  /** Hash: `version`, `document`, `created`, `lists`. */
  document(collection: string, id: string): string;
  /** Sorted set: the ids of a collection's documents, by wake time. */
  wakes(collection: string): string;
  /** Sorted set, by spelling: a list, a collection, an instant and an id, a line each. */
  lists: string;
  /** What every key begins with. */
  prefix: string;
}

function makeShard(number: number): Shard {
  // These tags spread evenly over a cluster of two, three, four or eight nodes.
  const prefix = `rh:{${number}/${shardCount}}`;
  return {
    game: (id) => `${prefix}:game:${id}`,
    moves: (id) => `${prefix}:moves:${id}`,
    starting: (id) => `${prefix}:starting:${id}`,
    open: (playerId) => `${prefix}:open:${playerId}`,
    online: (playerId) => `${prefix}:online:${playerId}`,
    admitting: (playerId) => `${prefix}:admitting:${playerId}`,
    seated: `${prefix}:seated`,
    playing: `${prefix}:playing`,
    clocks: `${prefix}:clocks`,
    expiries: `${prefix}:expiries`,
    waiting: `${prefix}:waiting`,
    messages: `${prefix}:messages`,
    document: (collection, id) => `${prefix}:document:${collection}:${id}`,
    wakes: (collection) => `${prefix}:wakes:${collection}`,
    lists: `${prefix}:lists`,
    prefix,
  };
}

export const shards = Array.from({ length: shardCount }, (_, number) => makeShard(number));

export function shardOf(name: string): Shard {
  let hash = 0;
  for (let at = 0; at < name.length; at++) hash = (hash * 131 + name.charCodeAt(at)) % 65_521;
  const number = hash % shardCount;
  return shards[number] ?? makeShard(number);
}

export const fromEachShard = <Value>(read: (shard: Shard) => Promise<Value>): Promise<Value[]> =>
  Promise.all(shards.map(read));

export const sumOverShards = async (count: (shard: Shard) => Promise<number>): Promise<number> =>
  (await fromEachShard(count)).reduce((sum, one) => sum + one);

/** For jobs: a node that is away must not stop the work on all the others. */
export async function fromShardsInReach<Item>(
  read: (shard: Shard) => Promise<Item[]>,
): Promise<Item[]> {
  const answers = await Promise.allSettled(shards.map(read));
  const failures = answers.filter((answer) => answer.status === 'rejected');
  if (failures.length === shardCount) throw failures[0]?.reason;
  return answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
}

export const timerLeaseMs = 3000;

/** After an outage the backlog is shared out, and not taken whole by the first replica to ask. */
const mostAtOnce = 64;

const postponeDue = defineScript<string[]>(`
  local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ${mostAtOnce})
  for _, name in ipairs(due) do redis.call('ZADD', KEYS[1], ARGV[2], name) end
  return due`);

/** Gives what is due and puts it off. It comes due again unless a save sets its time anew. */
export const claimDue = (
  redis: Redis,
  keyIn: (shard: Shard) => string,
  now: number,
): Promise<string[]> =>
  fromShardsInReach((shard) => postponeDue(redis, [keyIn(shard)], [now, now + timerLeaseMs]));

let latest = 0;

/** The time in microseconds, never the same twice. It puts what is in different shards in order. */
export const nextInstant = (): number => (latest = Math.max(latest + 1, Date.now() * 1000));

/** The bounds, in a set that is sorted by spelling, of the members that go on from `start` in ASCII. */
export const startingWith = (start: string): [string, string] => [`[${start}`, `(${start}\x7f`];

/** Redis gives names and their values in one flat list. */
export const pairsOf = (flat: string[]): [string, string][] =>
  flat.flatMap((name, at) => (at % 2 === 0 ? [[name, flat[at + 1] ?? '']] : []));
