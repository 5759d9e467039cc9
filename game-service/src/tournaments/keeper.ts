// Makes each change to a tournament in turn: keeps its time, edits, stores, and then publishes.
import type { Channel } from '../live/hub';
import type { LastOutage } from '../live/uptime';
import { oneAtATime } from '../one-at-a-time';
import type { Collection } from '../store/collections';
import { advance, type Entry } from './arena';
import type { Journal, Scene } from './journal';
import { keepTime, wakeTimeOf, type StoredTournament } from './tournament';

interface Change {
  entries?: Entry[];
  set?: Partial<StoredTournament>;
}

/** It is made again if another replica comes first. It must not throw, since others share its write. */
type Edit = (tournament: StoredTournament) => Change;

/** Each gives null if there is no such tournament, or it has been deleted. */
export interface Keeper {
  read(code: string): Promise<Scene | null>;
  /** Edits that wait for one tournament share a write. */
  change(code: string, edit: Edit): Promise<Scene | null>;
  note(code: string, ...entries: Entry[]): Promise<Scene | null>;
}

interface KeeperParts {
  tournaments: Collection<StoredTournament>;
  journal: Journal;
  news: Channel<'changed'>;
  lastOutage: LastOutage;
  now: () => number;
}

/** What its watchers would notice, apart from the arena. */
const faceOf = ({ status, endsAt, host, title, deletedAt }: StoredTournament): string =>
  JSON.stringify([status, endsAt, host, title, deletedAt]);

export function createKeeper({ tournaments, journal, news, lastOutage, now }: KeeperParts): Keeper {
  const inOrder = oneAtATime();
  const waiting = new Map<string, { edits: Edit[]; stored: Promise<Scene | null> }>();

  const sceneOf = async (tournament: StoredTournament | null): Promise<Scene | null> =>
    tournament && tournament.deletedAt === undefined ? journal.sceneOf(tournament) : null;

  const read: Keeper['read'] = async (code) => sceneOf(await tournaments.load(code));

  async function store(code: string, edits: Edit[]): Promise<Scene | null> {
    const before = await read(code);
    if (!before) return null;
    let tournament = keepTime(before.tournament, await lastOutage(), now());
    const proposed: Entry[] = [];
    for (const edit of edits) {
      const { entries = [], set } = edit(tournament);
      proposed.push(...entries);
      if (set) tournament = { ...tournament, ...set };
    }
    const { arena, taken } = advance(before.arena, proposed);
    if (tournament === before.tournament && taken.length === 0) return before;

    const { pageCount, recent } = await journal.turnPages(before.tournament);
    const next = {
      ...tournament,
      version: tournament.version + 1,
      wakeAt: wakeTimeOf(tournament, arena),
      playerCount: arena.size,
      pageCount,
      recent: [...recent, ...taken],
    };
    if (!(await tournaments.save(next))) return store(code, edits);
    if (taken.length > 0 || faceOf(next) !== faceOf(before.tournament))
      news.publish(code, 'changed');
    return sceneOf(next);
  }

  const change: Keeper['change'] = (code, edit) => {
    let batch = waiting.get(code);
    if (!batch) {
      const edits: Edit[] = [];
      const stored = inOrder(code, () => {
        waiting.delete(code);
        return store(code, edits);
      });
      waiting.set(code, (batch = { edits, stored }));
    }
    batch.edits.push(edit);
    return batch.stored;
  };

  return { read, change, note: (code, ...entries) => change(code, () => ({ entries })) };
}
