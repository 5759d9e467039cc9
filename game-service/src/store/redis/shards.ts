/** Part of the stored format: with another number, no stored game would be found. */
const shardCount = 16;

/** A shard's keys share a hash tag, so one script may touch them all. */
export interface Shard {
  /** Hash: `revision`, `game`, `players`, and for each idempotency key its move's number. */
  game(id: string): string;
  /** List. */
  moves(id: string): string;
  /** Exists for the moment in which an online game gathers its players. */
  starting(id: string): string;
  /** Sorted set: a player's open games in this shard, the one last played first. */
  open(playerId: string): string;
  /** The id of the online game that the player last joined, whichever shard that is in. */
  online(playerId: string): string;
  /** Sorted set, by spelling: `<player> <game>` for every seat in a game, finished ones too. */
  seated: string;
  /** Set of game ids. */
  playing: string;
  /** Sorted set: game ids by wake time. */
  clocks: string;
  /** Sorted set: the id of every game, by when it expires. */
  expiries: string;
  /** Stream: the id of each finished game, and the time and size of its record. */
  outbox: string;
  /** Hash: each of those records, and the id of its entry in the stream. */
  records: string;
  /** Hash: `version`, `room`, `opened`. */
  room(code: string): string;
  /** Sorted set: the code of every room, by wake time. */
  rooms: string;
  /** Sorted set: room codes by when they opened. */
  findable: string;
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
    seated: `${prefix}:seated`,
    playing: `${prefix}:playing`,
    clocks: `${prefix}:clocks`,
    expiries: `${prefix}:expiries`,
    outbox: `${prefix}:outbox`,
    records: `${prefix}:records`,
    room: (code) => `${prefix}:room:${code}`,
    rooms: `${prefix}:rooms`,
    findable: `${prefix}:findable`,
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
