import type { Redis } from '@reverse-hangman/shared/node/redis';
import type { StoredMove } from '@reverse-hangman/shared/replay';
import { parseGame } from '../format';
import { entryOfMessage, messageOf } from '../messages';
import type { Entry, GameEntry } from '../store';
import { everyDocument, redisDocuments, writeDocument } from './documents';
import { keysOf, readWhole } from './game-scripts';
import { putGame, storedPlayersOf } from './games';
import { refuseNewerLayout, releasedEntries } from './layout';
import { oldestFirst, putMessage, readMessage } from './outbox';
import { fromEachShard, pairsOf, shards } from './shards';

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
    game: parseGame(json),
    moves: moves.map((move, at) => ({
      move: JSON.parse(move) as StoredMove,
      key: keys.get(at + 1) ?? null,
    })),
    openFor: players.filter((_, at) => isOpen[at]),
  };
}

/**
 * Each entry is of one instant. A change passes from a game through a message to a document, so
 * read in that order, none slips through: no finished game lacks its record.
 */
export async function* redisEntries(redis: Redis): AsyncIterable<Entry> {
  await refuseNewerLayout(redis);
  for (const { expiries } of shards)
    yield* readEach(await redis.zrange(expiries, 0, -1), (id) => readGame(redis, id));
  yield* releasedEntries(redis);

  const waiting = await fromEachShard((shard) => redis.zrange(shard.waiting, 0, -1));
  yield* readEach(oldestFirst(waiting.flat()), async (message) => {
    const json = await readMessage(redis, message);
    return json === null ? null : entryOfMessage(message.subscriber, json);
  });

  const documents = redisDocuments(redis);
  yield* readEach(await everyDocument(redis), async ({ collection, id }): Promise<Entry | null> => {
    const document = await documents.load(collection, id);
    return document && { type: 'document', document };
  });
}

/** A document or a message that is there already stays as it is. */
export async function putEntry(redis: Redis, entry: Entry): Promise<void> {
  if (entry.type === 'document') await writeDocument(redis, entry.document, -1);
  else if (entry.type !== 'game') await putMessage(redis, messageOf(entry));
  else if (!(await putGame(redis, entry))) throw new Error('Redis already holds this game.');
}
