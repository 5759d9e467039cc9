import { randomUUID } from 'node:crypto';
import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { NewGame } from '@reverse-hangman/shared/contracts/game';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { dateOf, dayMs } from '@reverse-hangman/shared/games/daily';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { orThrow } from '@reverse-hangman/shared/result';
import { eventsOf } from '../events/game-events';
import type { Company, Words } from '../games/game';
import type { Random } from '../games/random';
import { games } from '../games/registry';
import type { WordService } from '../neighbours/word-service';
import { oneAtATime } from '../one-at-a-time';
import type { GameStore, StoredGame } from '../store/store';
import { callerFor } from '../thinking/caller';
import { lookupsFor, type LookupParts } from '../thinking/lookups';
import { requireSlowRoom, seatingFor } from './seats';
import { settingsFrom, setUpGame, type Table } from './set-up';
import type { DowntimeMs } from './slow-clock';

export type { Table };

export interface NewGames {
  /** Gives them with their defaults filled in. */
  checkSettings: (kind: GameKind, settings: JsonObject, hostId: string) => Promise<JsonObject>;
  /** The game as it would begin. Nothing is stored. */
  setUp: (table: Table) => Promise<StoredGame>;
  /** If `beforeStoring` throws, nothing is stored. */
  start: (table: Table, beforeStoring?: (gameId: string) => Promise<void>) => Promise<StoredGame>;
  /** A `key` that this player has used within a day gives the game that it started. */
  startFor: (player: Player, request: NewGame, key?: string) => Promise<StoredGame>;
}

export interface NewGamesParts {
  store: GameStore;
  words: WordService;
  lookups: LookupParts;
  derive: Kit['derive'];
  downtimeMs: DowntimeMs;
  random: Random;
  now: () => number;
}

/** The same for the same purpose, on every replica, and not to be foreseen. */
export const derivedGameId = (derive: Kit['derive'], purpose: string): string =>
  derive(purpose)
    .toString('hex', 0, 16)
    .replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

const twoPeopleOnline: Company = { online: true, computers: [false, false] };

export function createNewGames(parts: NewGamesParts): NewGames {
  const { store, words, lookups, derive, downtimeMs, random, now } = parts;
  const inOrder = oneAtATime();
  const wordsFor = (caller: string): Words => ({ ...words, ...lookupsFor(caller, lookups) });

  const setUp: NewGames['setUp'] = (table) =>
    setUpGame(
      { ...table, id: table.id ?? randomUUID() },
      { words: wordsFor(callerFor(table)), downtimeMs, random, now },
    );

  const start: NewGames['start'] = async (table, beforeStoring) => {
    const game = await setUp(table);
    await beforeStoring?.(game.id);
    if (await store.create(game, eventsOf(null, game))) return game;
    if (game.days !== undefined)
      for (const player of game.seats.flatMap(({ players }) => players))
        await requireSlowRoom(store, player);
    throw new ProblemError(
      'already-playing',
      'One of the players is still in another online game.',
    );
  };

  /**
   * The game's id follows from the key and the date. A game is kept for a day at least, so an id is
   * never given out again once only the history knows it.
   */
  async function startOnce(table: Table, key: string): Promise<StoredGame> {
    const idAt = (time: number): string => derivedGameId(derive, `new game ${dateOf(time)} ${key}`);
    const [today, yesterday] = [idAt(now()), idAt(now() - dayMs)];
    const begun = (await store.load(today)) ?? (await store.load(yesterday));
    try {
      return begun ?? (await start({ ...table, id: today }));
    } catch (error) {
      // Another replica may have had the same request.
      const theirs = await store.load(today);
      if (theirs) return theirs;
      throw error;
    }
  }

  return {
    setUp,
    start,

    async startFor(player, request, key) {
      const { kind, opponent, settings } = request;
      const seats = orThrow(seatingFor(player, request));
      const table = { kind, opponent, settings, seats };
      if (key === undefined) return start(table);
      const ownKey = `${player.id} ${key}`;
      return inOrder(ownKey, () => startOnce(table, ownKey));
    },

    async checkSettings(kind, asked, hostId) {
      const definition = games[kind];
      const settings = settingsFrom(kind, asked);
      orThrow(
        await (definition.checkSettings?.(settings, wordsFor(hostId)) ??
          definition.toSetup(settings, wordsFor(hostId), twoPeopleOnline)),
      );
      return settings;
    },
  };
}
