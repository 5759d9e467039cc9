// The Lua scripts that read and write a game in Redis. Each is one atomic step.
import { defineScript } from '@reverse-hangman/shared/node/redis';
import { historySubscriber, type Message } from '../messages';
import { wakeTimeOf, type StoredGame } from '../store';
import { enqueueInLua } from './outbox';
import { nextInstant, shardOf } from './shards';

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
export const valuesOf = (game: StoredGame, json = JSON.stringify(game)): (string | number)[] => [
  game.id,
  game.revision,
  json,
  game.updatedAt,
  game.expiresAt,
  wakeTimeOf(game) ?? '',
];

/** The last values of a script that takes messages. */
export const valuesOfMessages = (messages: Message[]): (string | number)[] => [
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
export const insertGame = defineScript<'stored' | 'taken' | 'late'>(`${writing}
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
export const updateGame = defineScript<0 | 1>(`${writing}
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
export const reseatPlayer = defineScript<'overtaken' | 'stored' | 'opened'>(`${writing}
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
export const deleteExpired = defineScript<0 | 1>(`${keys}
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
