// Games in Redis: first the scripts, each of which is one atomic step, and then what calls them.
import { defineScript, gathering, type Redis } from '@reverse-hangman/shared/node/redis';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { StoredMove } from '@reverse-hangman/shared/replay';
import { LRUCache } from 'lru-cache';
import { mapInSlices } from '../../in-slices';
import { parseGame } from '../format';
import { historySubscriber, type Message, type WithMessages } from '../messages';
import {
  isExclusive,
  playerIdsOf,
  wakeTimeOf,
  type Change,
  type GameEntry,
  type GameStore,
  type Reseating,
  type StoredGame,
} from '../store';
import { dropPointers, gather, onlineGameIdOf, pointAt } from './online';
import { enqueueInLua } from './outbox';
import {
  claimDue,
  fromEachShard,
  nextInstant,
  pairsOf,
  shardOf,
  shards,
  startingWith,
} from './shards';
import { admit, countSlowGames } from './slow';

/** Every script here takes these keys, and then the open games of each of some players. */
export function keysOf(id: string, playerIds: string[]): string[] {
  const shard = shardOf(id);
  return [
    shard.game(id),
    shard.moves(id),
    shard.starting(id),
    shard.playing,
    shard.clocks,
    shard.expiries,
    shard.waiting,
    shard.messages,
    shard.seated,
    ...playerIds.map((playerId) => shard.open(playerId)),
  ];
}

const keys = `
  local game, moves, starting, playing, clocks, expiries, waiting, messages, seated = unpack(KEYS)
  local open = { unpack(KEYS, 10) }
  local id = ARGV[1]
  local function index(command, ...)
    for _, player in ipairs(cjson.decode(redis.call('HGET', game, 'players') or '[]')) do
      local words = { command, seated, ... }
      table.insert(words, player .. ' ' .. id)
      redis.call(unpack(words))
    end
  end
  local function indexPlayers() index('ZADD', 0) end
  local function unindexPlayers() index('ZREM') end`;

/** The first six values of a script that writes a game. An empty one stands for none. */
const valuesOf = (game: StoredGame, json = JSON.stringify(game)): (string | number)[] => [
  game.id,
  game.revision,
  json,
  game.updatedAt,
  game.expiresAt,
  wakeTimeOf(game) ?? '',
];

/** The last values of a script that takes messages. */
const valuesOfMessages = (messages: Message[]): (string | number)[] => [
  nextInstant(),
  ...messages.flatMap(({ subscriber, id, json }) => [subscriber, id, json]),
];

// A game's messages stay in order even if the clocks of the replicas that write them differ.
const writing = `${keys} ${enqueueInLua}
  local revision, json, updatedAt, expiresAt, wakeAt = unpack(ARGV, 2, 6)
  local function writeGame()
    redis.call('HSET', game, 'revision', revision, 'game', json)
    redis.call('ZADD', expiries, expiresAt, id)
    if wakeAt == '' then redis.call('ZREM', clocks, id) else redis.call('ZADD', clocks, wakeAt, id) end
  end
  local function writeMove(move, key)
    local number = redis.call('RPUSH', moves, move)
    if key ~= '' then redis.call('HSET', game, 'key ' .. key, number) end
  end
  local function writeMessages(from)
    for at = from + 1, #ARGV, 3 do
      local instant = math.max(ARGV[from], (redis.call('HGET', game, 'instant') or 0) + 1)
      redis.call('HSET', game, 'instant', string.format('%.0f', instant))
      enqueue(waiting, messages, instant, unpack(ARGV, at, at + 2))
    end
  end`;

/** Then: the players, the pointer that they were gathered with, a count of moves, each with its key, and messages. */
const insertGame = defineScript<'stored' | 'taken' | 'late'>(`${writing}
  local players, pointer, count = unpack(ARGV, 7, 9)
  if redis.call('EXISTS', game) == 1 then return 'taken' end
  if pointer ~= '' and redis.call('GET', starting) ~= pointer then return 'late' end
  writeGame()
  redis.call('DEL', starting)
  redis.call('HSET', game, 'players', players)
  indexPlayers()
  if #open > 0 then redis.call('SADD', playing, id) end
  for _, games in ipairs(open) do redis.call('ZADD', games, updatedAt, id) end
  for at = 10, 9 + 2 * count, 2 do writeMove(ARGV[at], ARGV[at + 1]) end
  writeMessages(10 + 2 * count)
  return 'stored'`);

/** Then: the move, its key, how many of the players (the first) are out, whether it is over, and messages. */
const updateGame = defineScript<0 | 1>(`${writing}
  local move, key, out, isOver = unpack(ARGV, 7, 10)
  if tonumber(redis.call('HGET', game, 'revision')) ~= revision - 1 then return 0 end
  writeGame()
  if move ~= '' then writeMove(move, key) end
  for at, games in ipairs(open) do
    if at <= tonumber(out) then redis.call('ZREM', games, id)
    else redis.call('ZADD', games, 'XX', updatedAt, id) end
  end
  if isOver == '1' then redis.call('SREM', playing, id) end
  writeMessages(11)
  return 1`);

/** Its two players are the old and the new. Then: their ids, all the game's players, and a record. */
const reseatPlayer = defineScript<'overtaken' | 'stored' | 'opened'>(`${writing}
  local from, to, players, record = unpack(ARGV, 7, 10)
  if tonumber(redis.call('HGET', game, 'revision')) ~= revision - 1 then return 'overtaken' end
  writeGame()
  if record ~= '' and redis.call('HEXISTS', messages, 'body ${historySubscriber} ' .. id) == 1 then
    redis.call('HSET', messages, 'body ${historySubscriber} ' .. id, record)
  end
  if from == to then return 'stored' end

  unindexPlayers()
  redis.call('HSET', game, 'players', players)
  indexPlayers()
  local made, quoted = redis.call('LRANGE', moves, 0, -1), '"' .. from:gsub('%p', '%%%0') .. '"'
  redis.call('DEL', moves)
  for _, move in ipairs(made) do
    redis.call('RPUSH', moves, (move:gsub(quoted, '"' .. to .. '"')))
  end
  local start = 'key ' .. from .. ' '
  for _, field in ipairs(redis.call('HKEYS', game)) do
    if field:sub(1, #start) == start then
      redis.call('HSET', game, 'key ' .. to .. field:sub(#start), redis.call('HGET', game, field))
      redis.call('HDEL', game, field)
    end
  end
  if redis.call('ZREM', open[1], id) == 0 then return 'stored' end
  redis.call('ZADD', open[2], updatedAt, id)
  return 'opened'`);

/** Takes the id of a game that was stored before there was an index of players. */
export const indexGame = defineScript<null>(`${keys}
  indexPlayers()`);

/** Takes the id and the time. A game that has been played since it was found is spared. */
const deleteExpired = defineScript<0 | 1>(`${keys}
  local expiresAt = redis.call('ZSCORE', expiries, id)
  if not expiresAt or tonumber(expiresAt) > tonumber(ARGV[2]) then return 0 end
  unindexPlayers()
  redis.call('DEL', game, moves)
  redis.call('SREM', playing, id)
  for _, index in ipairs({ clocks, expiries, unpack(open) }) do redis.call('ZREM', index, id) end
  return 1`);

/** Takes the id. Gives the hash, the moves, and for each player whether it is open, at one instant. */
export const readWhole = defineScript<[string[], string[], (0 | 1)[]]>(`${keys}
  local isOpen = {}
  for at, games in ipairs(open) do isOpen[at] = redis.call('ZSCORE', games, id) and 1 or 0 end
  return { redis.call('HGETALL', game), redis.call('LRANGE', moves, 0, -1), isOpen }`);

const attemptsToStart = 3;
const expiredAtOnce = 100;
const movesAtOnce = 500;

/** Of JSON. It is enough for some two thousand matches. */
const charactersKept = 6_000_000;

export const storedPlayersOf = async (redis: Redis, id: string): Promise<string[]> =>
  JSON.parse((await redis.hget(shardOf(id).game(id), 'players')) ?? '[]') as string[];

function insert(
  redis: Redis,
  { game, moves, openFor }: GameEntry,
  messages: Message[] = [],
  pointer = '',
): ReturnType<typeof insertGame> {
  return insertGame(redis, keysOf(game.id, openFor), [
    ...valuesOf(game),
    JSON.stringify(playerIdsOf(game)),
    pointer,
    moves.length,
    ...moves.flatMap(({ move, key }) => [JSON.stringify(move), key ?? '']),
    ...valuesOfMessages(messages),
  ]);
}

/** False if its id is taken, or it is online and one of its players is in another. */
async function add(redis: Redis, entry: GameEntry, messages: Message[] = []): Promise<boolean> {
  const { game, openFor } = entry;
  for (let attempt = 0; attempt < attemptsToStart; attempt++) {
    const pointer = isExclusive(game) ? await gather(redis, openFor, game.id) : '';
    if (pointer === null) return false;
    const outcome = await insert(redis, entry, messages, pointer);
    if (outcome !== 'late') return outcome === 'stored';
  }
  throw new ProblemError(
    'service-unavailable',
    'The server is too busy to start a game just now. Try again in a moment.',
  );
}

/** Entries of different instants may show a player in two online games. Neither is dropped. */
export const putGame = async (redis: Redis, entry: GameEntry): Promise<boolean> =>
  (await add(redis, entry)) || (await insert(redis, entry)) === 'stored';

export function redisGames(redis: Redis, withMessages: WithMessages): GameStore {
  /**
   * The games that this replica has saved lately. Redis is still asked every time, but the same text
   * gives the same object. That spares the parsing, and patches skip what two revisions share.
   */
  const lastSaved = new LRUCache<string, { json: string; game: StoredGame }>({
    maxSize: charactersKept,
    sizeCalculation: ({ json }) => json.length,
  });

  async function load(id: string): Promise<StoredGame | null> {
    const json = await gathering(redis).hget(shardOf(id).game(id), 'game');
    if (json === null) return null;
    const known = lastSaved.get(id);
    return known?.json === json ? known.game : parseGame(json);
  }

  async function save(change: Change, messages: Message[]): Promise<boolean> {
    const { game, move, key, record, released = [] } = change;
    const players = playerIdsOf(game);
    const out = record ? players : released;
    const staying = players.filter((id) => !out.includes(id));
    const json = JSON.stringify(game);
    const saved = await updateGame(gathering(redis), keysOf(game.id, [...out, ...staying]), [
      ...valuesOf(game, json),
      move ? JSON.stringify(move) : '',
      key ?? '',
      out.length,
      record ? 1 : 0,
      ...valuesOfMessages(messages),
    ]);
    if (record) lastSaved.delete(game.id);
    else if (saved === 1) lastSaved.set(game.id, { json, game });
    return saved === 1;
  }

  async function reseat({ game, from, to, record }: Reseating): Promise<boolean> {
    if (from !== to) await dropPointers(redis, [from], game.id);
    const outcome = await reseatPlayer(redis, keysOf(game.id, [from, to]), [
      ...valuesOf(game),
      from,
      to,
      JSON.stringify(playerIdsOf(game)),
      record ? JSON.stringify(record) : '',
    ]);
    if (outcome === 'opened' && isExclusive(game)) await pointAt(redis, to, game.id);
    return outcome !== 'overtaken';
  }

  async function movesOf(id: string): Promise<StoredMove[]> {
    const moves: StoredMove[] = [];
    for (let from = 0; from === moves.length; from += movesAtOnce) {
      const some = await redis.lrange(shardOf(id).moves(id), from, from + movesAtOnce - 1);
      moves.push(...some.map((json) => JSON.parse(json) as StoredMove));
    }
    return moves;
  }

  async function drop(id: string, now: number): Promise<void> {
    const players = await storedPlayersOf(redis, id);
    if (await deleteExpired(redis, keysOf(id, players), [id, now]))
      await dropPointers(redis, players, id);
  }

  function create(game: StoredGame, messages: Message[]): Promise<boolean> {
    const entry: GameEntry = { type: 'game', game, moves: [], openFor: playerIdsOf(game) };
    const store = (): Promise<boolean> => add(redis, entry, messages);
    return game.days === undefined ? store() : admit(redis, entry.openFor, store);
  }

  return {
    create: (game, events) => withMessages({ events }, (messages) => create(game, messages)),
    load,
    save: (change) => withMessages(change, (messages) => save(change, messages)),
    reseat,
    movesOf,
    hasKey: async (id, key) => (await redis.hexists(shardOf(id).game(id), `key ${key}`)) === 1,
    async openGamesOf(playerId, { skip, take }) {
      const parts = await fromEachShard((shard) =>
        redis.zrevrange(shard.open(playerId), 0, skip + take - 1, 'WITHSCORES'),
      );
      const ids = parts
        .flatMap(pairsOf)
        .sort(
          ([id, time], [otherId, other]) => Number(other) - Number(time) || (id < otherId ? 1 : -1),
        )
        .slice(skip, skip + take)
        .map(([id]) => id);
      const texts = await Promise.all(ids.map((id) => redis.hget(shardOf(id).game(id), 'game')));
      const stored = texts.filter((json) => json !== null);
      return mapInSlices(stored, parseGame);
    },
    async gamesOf(playerId) {
      const found = await fromEachShard(({ seated }) =>
        redis.zrangebylex(seated, ...startingWith(`${playerId} `)),
      );
      return found.flat().map((member) => member.slice(playerId.length + 1));
    },
    async onlineGameOf(playerId) {
      const id = await onlineGameIdOf(redis, playerId);
      return id === null ? null : load(id);
    },
    countSlowGamesOf: (playerId) => countSlowGames(redis, playerId),
    due: (now) => claimDue(redis, ({ clocks }) => clocks, now),
    timed: async () => (await fromEachShard(({ clocks }) => redis.zrange(clocks, 0, -1))).flat(),
    async expire(now) {
      for (const { expiries } of shards) {
        let ids;
        do {
          ids = await redis.zrangebyscore(expiries, '-inf', now, 'LIMIT', 0, expiredAtOnce);
          await Promise.all(ids.map((id) => drop(id, now)));
        } while (ids.length === expiredAtOnce);
      }
    },
  };
}
