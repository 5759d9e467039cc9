import { createHash } from 'node:crypto';
import { setImmediate as breathe } from 'node:timers/promises';
import { datesInPlay, dayMs } from '@reverse-hangman/shared/games/daily';
import { at } from '@reverse-hangman/shared/games/hashi/board';
import { otherEnd, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { defineScript, type Redis } from '@reverse-hangman/shared/node/redis';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { LRUCache } from 'lru-cache';
import { dailySeed } from '../daily/secrets';
import { drawDaily, layoutFor } from '../games/hashi/puzzle';
import { games } from '../games/registry';
import { remember } from '../games/remember';
import type { GameStore, StoredGame } from '../store/store';

/** How many bridges far an island's label tells of its surroundings. */
const reach = 4;

function scrambled(label: number): number {
  const mixed = Math.imul(label ^ (label >>> 16), 0x45d9f3b);
  return Math.imul(mixed ^ (mixed >>> 13), 0x2c1b3c6d);
}

/**
 * Made of the numbers and of which island sees which, and of no coordinate. So a board keeps it
 * when it is turned, mirrored, stretched or set in more water.
 */
const fingerprintOf = remember(({ islands, pairs, pairsAt }: Layout): string => {
  let labels = Int32Array.from(islands, ({ n }) => n);
  for (let step = 0; step < reach; step++) {
    const before = labels;
    labels = before.map((own, island) =>
      at(pairsAt, island).reduce(
        (label, pair) => label + scrambled(at(before, otherEnd(at(pairs, pair), island))),
        scrambled(~own),
      ),
    );
  }
  return createHash('sha256').update(labels.sort()).digest('base64url').slice(0, 22);
});

/** Where to look for the races on a board. It may name games whose race is over. */
interface Races {
  note(fingerprint: string, gameId: string): Promise<void>;
  gameIdsOn(fingerprint: string): Promise<string[]>;
}

/** Ten times the games that one process can hold. */
const maxRaces = 50_000;

/** Small boards come again and again, and only their latest races can still be going on. */
const racesPerBoard = 8;

function racesInMemory(): Races {
  const gameIds = new LRUCache<string, string[]>({ maxSize: maxRaces, sizeCalculation: () => 1 });
  return {
    note(fingerprint, gameId) {
      const latest = new Set([gameId, ...(gameIds.get(fingerprint) ?? [])]);
      gameIds.set(fingerprint, [...latest].slice(0, racesPerBoard));
      return Promise.resolve();
    },
    gameIdsOn: (fingerprint) => Promise.resolve(gameIds.get(fingerprint) ?? []),
  };
}

const noteScript = defineScript(`
redis.call('LREM', KEYS[1], 0, ARGV[1])
redis.call('LPUSH', KEYS[1], ARGV[1])
redis.call('LTRIM', KEYS[1], 0, ${racesPerBoard - 1})
redis.call('PEXPIRE', KEYS[1], ${dayMs})`);

const keyOf = (fingerprint: string): string => `rh:board:${fingerprint}`;

const racesOnRedis = (redis: Redis): Races => ({
  async note(fingerprint, gameId) {
    await noteScript(redis, [keyOf(fingerprint)], [gameId]);
  },
  gameIdsOn: (fingerprint) => redis.lrange(keyOf(fingerprint), 0, -1),
});

export const dailyBoardId = (derive: Kit['derive'], date: string): string =>
  drawDaily((kind) => dailySeed(derive, kind, date)).boardId;

/** The boards on which people compete just now: the daily one, and those drawn for their races. */
export interface BoardsInPlay {
  /** Also if it is one of them in disguise. */
  includes(boardId: string): Promise<boolean>;
  /** The store that games are to be saved through. It notes each race before anybody sees it. */
  store: GameStore;
}

interface BoardsParts {
  store: GameStore;
  /** Where replicas share their games. */
  redis?: Redis | null;
  derive: Kit['derive'];
  now: () => number;
}

const printOf = (boardId: string): string => fingerprintOf(layoutFor(boardId));

const boardOf = ({ kind, state }: StoredGame): string | null =>
  games[kind].contestedBoard?.(state) ?? null;

export function trackBoards({ store, redis, derive, now }: BoardsParts): BoardsInPlay {
  const races = redis ? racesOnRedis(redis) : racesInMemory();
  const noted = new LRUCache<string, string>({ maxSize: maxRaces, sizeCalculation: () => 1 });

  async function note(game: StoredGame): Promise<void> {
    const boardId = boardOf(game);
    if (boardId === null || noted.get(game.id) === printOf(boardId)) return;
    await races.note(printOf(boardId), game.id);
    noted.set(game.id, printOf(boardId));
  }

  /** Redis keeps its notes. One process finds its races again by their clocks. */
  async function noteStoredRaces(): Promise<void> {
    for (const id of redis ? [] : await store.due(Number.MAX_SAFE_INTEGER)) {
      const game = await store.load(id);
      if (game) await note(game);
      await breathe();
    }
  }
  let restored: Promise<void> | undefined;

  async function isRacedOn(fingerprint: string): Promise<boolean> {
    await (restored ??= noteStoredRaces().catch((error: unknown) => {
      restored = undefined;
      throw error;
    }));
    for (const id of await races.gameIdsOn(fingerprint)) {
      const game = await store.load(id);
      const boardId = game && boardOf(game);
      if (boardId && printOf(boardId) === fingerprint) return true;
    }
    return false;
  }

  const dailies = new LRUCache<string, string>({
    max: 4,
    memoMethod: (date) => printOf(dailyBoardId(derive, date)),
  });

  return {
    async includes(boardId) {
      const fingerprint = printOf(boardId);
      const isDaily = datesInPlay(now()).some((date) => dailies.memo(date) === fingerprint);
      return isDaily || isRacedOn(fingerprint);
    },
    store: {
      ...store,
      create: (game, events) => note(game).then(() => store.create(game, events)),
      save: (change) => note(change.game).then(() => store.save(change)),
    },
  };
}
