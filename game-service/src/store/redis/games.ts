import { gathering, type Redis } from '@reverse-hangman/shared/node/redis';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { StoredMove } from '@reverse-hangman/shared/replay';
import { LRUCache } from 'lru-cache';
import { mapInSlices } from '../../in-slices';
import { parseGame } from '../format';
import type { Message, WithMessages } from '../messages';
import {
  isExclusive,
  playerIdsOf,
  type Change,
  type GameEntry,
  type GameStore,
  type Reseating,
  type StoredGame,
} from '../store';
import {
  deleteExpired,
  insertGame,
  keysOf,
  reseatPlayer,
  updateGame,
  valuesOf,
  valuesOfMessages,
} from './game-scripts';
import { dropPointers, gather, onlineGameIdOf, pointAt } from './online';
import { claimDue, fromEachShard, pairsOf, shardOf, shards, startingWith } from './shards';
import { admit, countSlowGames } from './slow';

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
