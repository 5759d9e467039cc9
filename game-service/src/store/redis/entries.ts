import type { RecordedMove } from '@reverse-hangman/shared/contracts/history';
import type { Redis } from '@reverse-hangman/shared/node/redis';
import type { StoredRoom } from '../../rooms/room';
import type { Entry } from '../entry';
import { parseStored, type StoredGame } from '../store';
import { refuseNewerLayout } from './format';
import { keysOf, readWhole } from './game-scripts';
import { putGame, storedPlayersOf, type GameEntry } from './games';
import { pairsOf } from './order';
import { oldestFirst, putRecord, readRecord, waitingIn } from './outbox';
import { everyRoomCode, storeRoom } from './rooms';
import { fromEachShard, shardOf, shards } from './shards';

const readAtOnce = 50;

/** What is gone by the time that it is read is left out. */
async function* readEach<Name, Item>(
  names: Name[],
  read: (name: Name) => Promise<Item | null>,
): AsyncIterable<Item> {
  for (let from = 0; from < names.length; from += readAtOnce) {
    const items = await Promise.all(names.slice(from, from + readAtOnce).map(read));
    yield* items.filter((item) => item !== null);
  }
}

async function readGame(redis: Redis, id: string): Promise<GameEntry | null> {
  const players = await storedPlayersOf(redis, id);
  const [hash, moves, isOpen] = await readWhole(redis, keysOf(id, players), [id]);
  const fields = pairsOf(hash);
  const json = new Map(fields).get('game');
  if (json === undefined) return null;
  const keys = new Map(
    fields
      .filter(([name]) => name.startsWith('key '))
      .map(([name, number]) => [Number(number), name.slice('key '.length)]),
  );
  return {
    type: 'game',
    game: parseStored(json) as StoredGame,
    moves: moves.map((move, at) => ({
      move: JSON.parse(move) as RecordedMove,
      key: keys.get(at + 1) ?? null,
    })),
    openFor: players.filter((_, at) => isOpen[at]),
  };
}

async function roomsOldestFirst(redis: Redis): Promise<StoredRoom[]> {
  const rooms: { room: StoredRoom; opened: number }[] = [];
  const stored = readEach(await everyRoomCode(redis), (code) =>
    redis.hmget(shardOf(code).room(code), 'room', 'opened'),
  );
  for await (const [json, opened] of stored)
    if (json) rooms.push({ room: parseStored(json) as StoredRoom, opened: Number(opened) });
  return rooms.sort((a, b) => a.opened - b.opened).map(({ room }) => room);
}

/** Each entry is of one instant. The records come last, so that no finished game lacks its own. */
export async function* redisEntries(redis: Redis): AsyncIterable<Entry> {
  await refuseNewerLayout(redis);
  for (const { expiries } of shards)
    yield* readEach(await redis.zrangebyscore(expiries, '-inf', '+inf'), (id) =>
      readGame(redis, id),
    );
  for (const room of await roomsOldestFirst(redis)) yield { type: 'room', room };

  const waiting = await fromEachShard((shard) => waitingIn(redis, shard, Number.MAX_SAFE_INTEGER));
  const records = readEach(waiting.flat().sort(oldestFirst), ({ id }) => readRecord(redis, id));
  for await (const record of records) yield { type: 'record', record };
}

export async function putEntry(redis: Redis, entry: Entry): Promise<void> {
  if (entry.type === 'record') return putRecord(redis, entry.record);
  const stored = entry.type === 'room' ? storeRoom(redis, entry.room, -1) : putGame(redis, entry);
  if (!(await stored)) throw new Error(`Redis already holds this ${entry.type}.`);
}
