import { setImmediate as breathe } from 'node:timers/promises';
import { datesInPlay } from '@reverse-hangman/shared/games/daily';
import { dailyShape } from '@reverse-hangman/shared/games/hashi/terms';
import type { Redis } from '@reverse-hangman/shared/node/redis';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { LRUCache } from 'lru-cache';
import { dailySeed } from '../daily/secrets';
import { drawPuzzle, layoutFor } from '../games/hashi/puzzle';
import { games } from '../games/registry';
import type { GameStore, StoredGame } from '../store/store';
import { fingerprintOf } from './fingerprint';
import { maxRaces, racesInMemory, racesOnRedis } from './races';

/** So small a board is drawn on the spot, with no worker. */
export const dailyBoardId = (derive: Kit['derive'], date: string): string =>
  drawPuzzle(dailyShape, dailySeed(derive, 'hashi', date)).boardId;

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
