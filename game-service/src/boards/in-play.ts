import { setImmediate as nextTurn } from 'node:timers/promises';
import { datesInPlay } from '@reverse-hangman/shared/games/daily';
import type { Layout } from '@reverse-hangman/shared/games/hashi/layout';
import type { Redis } from '@reverse-hangman/shared/node/redis';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { LRUCache } from 'lru-cache';
import { dailySeed } from '../daily/secrets';
import { drawDaily, layOut, layoutFor } from '../games/hashi/puzzle';
import { games } from '../games/registry';
import { mapInSlices } from '../in-slices';
import type { GameStore, StoredGame } from '../store/store';
import { isCopyOf } from './likeness';

/** A game's id and its board's, with a space between. */
type Race = string;

const makeRace = (gameId: string, boardId: string): Race => `${gameId} ${boardId}`;

function parseRace(race: Race): { gameId: string; boardId: string } {
  const [gameId = '', boardId = ''] = race.split(' ');
  return { gameId, boardId };
}

/** It may name races that are over. */
interface Races {
  note(race: Race): Promise<unknown>;
  drop(race: Race): Promise<unknown>;
  all(): Promise<Race[]>;
}

function racesInMemory(): Races {
  const races = new Set<Race>();
  return {
    note: (race) => Promise.resolve(races.add(race)),
    drop: (race) => Promise.resolve(races.delete(race)),
    all: () => Promise.resolve([...races]),
  };
}

const racesKey = 'rh:races';

const racesOnRedis = (redis: Redis): Races => ({
  note: (race) => redis.sadd(racesKey, race),
  drop: (race) => redis.srem(racesKey, race),
  all: () => redis.smembers(racesKey),
});

export const dailyBoardId = (derive: Kit['derive'], date: string): string =>
  drawDaily((kind) => dailySeed(derive, kind, date)).boardId;

/** The boards on which people compete just now: the daily one, and those drawn for races and challenges. */
export interface BoardsInPlay {
  /** Also if it is one of them in disguise. */
  includes(boardId: string): Promise<boolean>;
  /** Forgets the races that were over at its last call already. */
  dropEnded(): Promise<void>;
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

/** A daily board is guarded by its date. */
const boardOf = ({ kind, state, daily }: StoredGame): string | null =>
  daily === null ? (games[kind].contestedBoard?.(state) ?? null) : null;

export function trackBoards({ store, redis, derive, now }: BoardsParts): BoardsInPlay {
  const races = redis ? racesOnRedis(redis) : racesInMemory();
  /** What this replica has noted, so that a race's moves cost nothing. */
  const noted = new LRUCache<string, string>({ max: 5000 });

  async function note(game: StoredGame): Promise<void> {
    const boardId = boardOf(game);
    if (boardId === null || noted.get(game.id) === boardId) return;
    await races.note(makeRace(game.id, boardId));
    noted.set(game.id, boardId);
  }

  /** Redis keeps its notes. One process finds its races again by their clocks. */
  async function noteStoredRaces(): Promise<void> {
    for (const id of redis ? [] : await store.due(Number.MAX_SAFE_INTEGER)) {
      const game = await store.load(id);
      if (game) await note(game);
      await nextTurn();
    }
  }
  let restored: Promise<void> | undefined;

  async function isRacedOn(board: Layout): Promise<boolean> {
    await (restored ??= noteStoredRaces().catch((error: unknown) => {
      restored = undefined;
      throw error;
    }));
    const alike = await mapInSlices(await races.all(), (race) =>
      isCopyOf(layoutFor(parseRace(race).boardId), board) ? [race] : [],
    );
    for (const race of alike.flat()) if (await isGoingOn(race)) return true;
    return false;
  }

  async function isGoingOn(race: Race): Promise<boolean> {
    const { gameId, boardId } = parseRace(race);
    const game = await store.load(gameId);
    return game !== null && boardOf(game) === boardId;
  }

  /** A race is noted before it is stored, so one that is not found gets until the next time. */
  let doubted = new Set<Race>();

  async function dropEnded(): Promise<void> {
    const before = doubted;
    doubted = new Set();
    for (const race of await races.all()) {
      await nextTurn();
      if (await isGoingOn(race)) continue;
      if (before.has(race)) await races.drop(race);
      else doubted.add(race);
    }
  }

  const dailies = new LRUCache<string, Layout>({
    max: 4,
    memoMethod: (date) => layOut(dailyBoardId(derive, date)),
  });

  return {
    async includes(boardId) {
      const board = layOut(boardId);
      const isDaily = datesInPlay(now()).some((date) => isCopyOf(dailies.memo(date), board));
      return isDaily || isRacedOn(board);
    },
    dropEnded,
    store: {
      ...store,
      create: (game, events) => note(game).then(() => store.create(game, events)),
      save: (change) => note(change.game).then(() => store.save(change)),
    },
  };
}
