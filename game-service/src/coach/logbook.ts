// A player's latest games, reviewed or waiting to be, in one bounded document.
import { isDeepStrictEqual } from 'node:util';
import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import type { MistakeKind } from '@reverse-hangman/shared/games/reverse-hangman/coach';
import { limits } from '@reverse-hangman/shared/limits';
import { oneAtATime } from '../one-at-a-time';
import { collectionIn, type Documents, type Versioned } from '../store/collections';
import { storedFormat } from '../store/store';

export interface Marks {
  accuracy: number;
  mistakes: MistakeKind[];
}

export interface Entry {
  gameId: string;
  seat: Seat;
  at: number;
  /** Whether others may see it. */
  listed: boolean;
  /** Null until it has been reviewed. */
  marks: Marks | null;
}

interface Logbook extends Versioned {
  playerId: string;
  entries: Entry[];
}

export interface Logbooks {
  /** The newest first. */
  load(playerId: string): Promise<Entry[]>;
  /** Leaves out a game that is there already. */
  add(playerId: string, entries: Entry[]): Promise<void>;
  /** Without marks, the game is struck out. */
  settle(playerId: string, gameId: string, marks: Marks | null): Promise<void>;
  remove(playerId: string): Promise<void>;
  dropIdle(): Promise<void>;
}

/** Each sort has its own room: a waiting game may turn out to have nothing to review. */
function trimmed(entries: Entry[]): Entry[] {
  const newestFirst = entries.toSorted((one, other) => other.at - one.at);
  const latest = (isWaiting: boolean): Entry[] =>
    newestFirst.filter(({ marks }) => (marks === null) === isWaiting).slice(0, limits.coachedGames);
  const kept = new Set([...latest(true), ...latest(false)]);
  return newestFirst.filter((entry) => kept.has(entry));
}

export function keepLogbooks(documents: Documents, now: () => number): Logbooks {
  const books = collectionIn<Logbook>(documents, {
    name: 'logbook',
    idOf: ({ playerId }) => playerId,
  });
  const inOrder = oneAtATime();

  async function write(playerId: string, edit: (entries: Entry[]) => Entry[]): Promise<void> {
    const before = await books.load(playerId);
    const old = before?.entries ?? [];
    const entries = trimmed(edit(old));
    if (isDeepStrictEqual(entries, old)) return;
    const version = before ? before.version + 1 : 0;
    const wakeAt = now() + limits.coachedIdleDays * dayMs;
    if (!(await books.save({ format: storedFormat, version, wakeAt, playerId, entries })))
      await write(playerId, edit);
  }
  const change: typeof write = (playerId, edit) => inOrder(playerId, () => write(playerId, edit));

  async function remove(playerId: string): Promise<void> {
    const book = await books.load(playerId);
    if (book && !(await books.remove(book))) await remove(playerId);
  }

  return {
    load: async (playerId) => (await books.load(playerId))?.entries ?? [],
    add: (playerId, added) =>
      change(playerId, (entries) => [
        ...added.filter(({ gameId }) => !entries.some((entry) => entry.gameId === gameId)),
        ...entries,
      ]),
    settle: (playerId, gameId, marks) =>
      change(playerId, (entries) =>
        entries.flatMap((entry) => {
          if (entry.gameId !== gameId || entry.marks) return [entry];
          return marks ? [{ ...entry, marks }] : [];
        }),
      ),
    remove,
    async dropIdle() {
      for (const playerId of await books.due(now())) {
        const book = await books.load(playerId);
        if (book && (book.wakeAt ?? Infinity) <= now()) await books.remove(book);
      }
    },
  };
}
