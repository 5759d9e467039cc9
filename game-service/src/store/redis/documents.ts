import { defineScript, type Redis } from '@reverse-hangman/shared/node/redis';
import type { Collection, StoredDocument } from '../collections';
import { parseDocument } from '../format';
import {
  claimDue,
  fromEachShard,
  nextInstant,
  shardOf,
  startingWith,
  sumOverShards,
} from './shards';

/** Every document is in the list without a name. */
const all = '';

const begin = `
  local document, wakes, lists = unpack(KEYS)
  local collection, id, expected = unpack(ARGV)
  if (redis.call('HGET', document, 'version') or '-1') ~= expected then return 0 end
  local function index(command, ...)
    local created, names = unpack(redis.call('HMGET', document, 'created', 'lists'))
    for _, name in ipairs(cjson.decode(names or '[]')) do
      local words = { command, lists, ... }
      table.insert(words, table.concat({ name, collection, created, id }, '\\n'))
      redis.call(unpack(words))
    end
  end`;

// A full Redis looks only at a script's first write, so that one is not a removal.
const write = defineScript<0 | 1>(`${begin}
  local version, json, wakeAt, names, instant = unpack(ARGV, 4)
  redis.call('HSET', document, 'version', version, 'document', json)
  if wakeAt == '' then redis.call('ZREM', wakes, id) else redis.call('ZADD', wakes, wakeAt, id) end
  if redis.call('HGET', document, 'lists') == names then return 1 end
  index('ZREM')
  redis.call('HSETNX', document, 'created', instant)
  redis.call('HSET', document, 'lists', names)
  index('ZADD', 0)
  return 1`);

const erase = defineScript<0 | 1>(`${begin}
  index('ZREM')
  redis.call('DEL', document)
  redis.call('ZREM', wakes, id)
  return 1`);

function keysOf({ collection, id }: StoredDocument): string[] {
  const shard = shardOf(id);
  return [shard.document(collection, id), shard.wakes(collection), shard.lists];
}

/** Stores a document in place of the version `expected`, which is -1 where there is to be none. */
export async function writeDocument(
  redis: Redis,
  document: StoredDocument,
  expected: number,
): Promise<boolean> {
  const { collection, id, lists, value } = document;
  const contents = [value.version, JSON.stringify(document), value.wakeAt ?? ''];
  const listing = [JSON.stringify([all, ...lists]), nextInstant()];
  const values = [collection, id, expected, ...contents, ...listing];
  return (await write(redis, keysOf(document), values)) === 1;
}

interface Listed {
  collection: string;
  created: number;
  id: string;
}

function oldestFirst(members: string[][]): Listed[] {
  const listed = members.flat().map((member) => {
    const [, collection = '', created, id = ''] = member.split('\n');
    return { collection, created: Number(created), id };
  });
  return listed.sort((a, b) => a.created - b.created);
}

const boundsOf = (...lines: string[]): [string, string] => startingWith(`${lines.join('\n')}\n`);

/** The documents of one collection, or else of all. */
export const everyDocument = (redis: Redis, ...collection: [string] | []): Promise<Listed[]> =>
  fromEachShard(({ lists }) => redis.zrangebylex(lists, ...boundsOf(all, ...collection))).then(
    oldestFirst,
  );

export async function readDocument(
  redis: Redis,
  collection: string,
  id: string,
): Promise<StoredDocument | null> {
  const json = await redis.hget(shardOf(id).document(collection, id), 'document');
  return json === null ? null : parseDocument(json);
}

export const redisCollection = (redis: Redis, collection: string): Collection<StoredDocument> => ({
  load: (id) => readDocument(redis, collection, id),
  save: (document) => writeDocument(redis, document, document.value.version - 1),
  remove: async (document) =>
    (await erase(redis, keysOf(document), [collection, document.id, document.value.version])) === 1,
  async list(name, { skip, take }) {
    const [least, most] = boundsOf(name, collection);
    const members = await fromEachShard(({ lists }) =>
      redis.zrevrangebylex(lists, most, least, 'LIMIT', 0, skip + take),
    );
    const page = oldestFirst(members)
      .reverse()
      .slice(skip, skip + take);
    const documents = await Promise.all(page.map(({ id }) => readDocument(redis, collection, id)));
    return documents.filter((one) => one !== null).filter(({ lists }) => lists.includes(name));
  },
  ids: async () => (await everyDocument(redis, collection)).map(({ id }) => id),
  count: () => sumOverShards(({ lists }) => redis.zlexcount(lists, ...boundsOf(all, collection))),
  due: (now) => claimDue(redis, (shard) => shard.wakes(collection), now),
});
