import { defineScript, type Redis } from '@reverse-hangman/shared/node/redis';
import { isFindable, type StoredRoom } from '../../rooms/room';
import { parseStored, type RoomStore } from '../store';
import { highestFirst, nextInstant } from './order';
import { fromEachShard, shardOf } from './shards';
import { claimDue } from './timers';

const writeRoom = defineScript<0 | 1>(`
  local room, rooms, findable = unpack(KEYS)
  local code, expected, version, json, wakeAt, isFindable, instant = unpack(ARGV)
  if (redis.call('HGET', room, 'version') or '-1') ~= expected then return 0 end
  local opened = redis.call('HGET', room, 'opened') or instant
  redis.call('HSET', room, 'version', version, 'room', json, 'opened', opened)
  redis.call('ZADD', rooms, wakeAt, code)
  if isFindable == '1' then redis.call('ZADD', findable, opened, code)
  else redis.call('ZREM', findable, code) end
  return 1`);

const deleteRoom = defineScript<null>(`
  redis.call('DEL', KEYS[1])
  redis.call('ZREM', KEYS[2], ARGV[1])
  redis.call('ZREM', KEYS[3], ARGV[1])`);

function keysOf(code: string): string[] {
  const shard = shardOf(code);
  return [shard.room(code), shard.rooms, shard.findable];
}

/** Stores a room in place of the version `expected`, which is -1 where there is to be none. */
export async function storeRoom(
  redis: Redis,
  room: StoredRoom,
  expected: number,
): Promise<boolean> {
  const { code, version, wakeAt } = room;
  const listing = [wakeAt, Number(isFindable(room)), nextInstant()];
  const values = [code, expected, version, JSON.stringify(room), ...listing];
  return (await writeRoom(redis, keysOf(code), values)) === 1;
}

export const everyRoomCode = async (redis: Redis): Promise<string[]> =>
  (await fromEachShard(({ rooms }) => redis.zrangebyscore(rooms, '-inf', '+inf'))).flat();

export function redisRooms(redis: Redis): RoomStore {
  async function load(code: string): Promise<StoredRoom | null> {
    const json = await redis.hget(shardOf(code).room(code), 'room');
    return json === null ? null : (parseStored(json) as StoredRoom);
  }

  return {
    load,
    save: (room) => storeRoom(redis, room, room.version - 1),
    async remove(code) {
      await deleteRoom(redis, keysOf(code), [code]);
    },
    codes: () => everyRoomCode(redis),
    async findable(range) {
      const codes = await highestFirst(redis, ({ findable }) => findable, range);
      const rooms = await Promise.all(codes.map(load));
      return rooms.filter((room) => room !== null).filter(isFindable);
    },
    due: (now) => claimDue(redis, ({ rooms }) => rooms, now),
  };
}
