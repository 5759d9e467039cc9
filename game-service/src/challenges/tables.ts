// The entrants of each challenge: who they are, and what they have scored.
import { randomBytes } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { limits } from '@reverse-hangman/shared/limits';
import type { Range } from '@reverse-hangman/shared/node/paging';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { LRUCache } from 'lru-cache';
import type { Channel } from '../live/hub';
import { oneAtATime } from '../one-at-a-time';
import { collectionIn, type Documents } from '../store/collections';
import { storedFormat } from '../store/store';
import { entrantIdOf, entrantLists, entrantsSchema, type Entrant } from './entrant';
import type { News } from './keeper';
import { createRosters, type Roster } from './roster';

/** It is shared by all who read it, so none may change it. */
export interface Table {
  version: number;
  /** In the order in which they came. */
  rows: readonly Entrant[];
}

export interface Tables {
  entrantOf(code: string, player: Pick<Player, 'id'> | null): Promise<Entrant | null>;
  /** Gives the entrant that they are already, whatever its standing. Throws `room-full`. */
  enter(code: string, player: Player, standing: 'player' | 'maker'): Promise<Entrant>;
  /** Null if the entrant has gone. An edit that gives back the same object stores nothing. */
  change(id: string, edit: (entrant: Entrant) => Entrant): Promise<Entrant | null>;
  drop(entrant: Entrant): Promise<void>;
  /** One of `entrantLists`, the newest first. */
  list(name: string, range: Range): Promise<Entrant[]>;
  /** The same, whole and in batches. An entrant may come twice if others enter meanwhile. */
  batchesOf(name: string): AsyncGenerator<Entrant[]>;
  roster(code: string): Promise<Roster>;
  read(code: string): Promise<Table>;
  /** For a challenge whose entrants have all been dropped. */
  forget(code: string): Promise<void>;
}

/** So many full rows are read in a few milliseconds. */
const rowsAtOnce = 50;

/** Two full tables, or thousands of a class's. */
const scoresKept = 220_000;

export function createTables(documents: Documents, news: Channel<News>): Tables {
  const entrants = collectionIn(documents, entrantsSchema);
  const rosters = createRosters(documents, (code) => news.publish(code, 'table'));
  const [writing, reading] = [oneAtATime(), oneAtATime()];
  const tables = new LRUCache<string, Table>({
    maxSize: scoresKept,
    sizeCalculation: ({ rows }) => rows.reduce((sum, { scores }) => sum + scores.length + 5, 5),
    ttl: 60_000,
    ttlAutopurge: true,
  });

  const entrantOf: Tables['entrantOf'] = async (code, player) => {
    if (!player) return null;
    const own = await entrants.load(entrantIdOf(code, player.id));
    if (own) return own;
    const taken = await entrants.list(entrantLists.takenOver(code, player.id), {
      skip: 0,
      take: 1,
    });
    return taken[0] ?? null;
  };

  async function takePlace(code: string, id: string): Promise<void> {
    const rows = await rosters.change(code, (places) => {
      if (!places.has(id) && places.size < limits.challengePlayers) places.set(id, -1);
    });
    if (rows.has(id)) return;
    const detail = `This challenge is full: it takes ${limits.challengePlayers} players.`;
    throw new ProblemError('room-full', detail);
  }

  /** Brings the roster up to date. Whoever repeats a change that a crash cut short gets here again. */
  async function note({ code, id, version, standing }: Entrant): Promise<void> {
    await rosters.change(code, (rows) => {
      if (standing !== 'player') rows.delete(id);
      else if ((rows.get(id) ?? Infinity) < version) rows.set(id, version);
    });
  }

  const enter: Tables['enter'] = async (code, player, standing) => {
    const known = await entrantOf(code, player);
    if (known) return known;
    const id = entrantIdOf(code, player.id);
    if (standing === 'player') await takePlace(code, id);
    const key = randomBytes(16).toString('base64url');
    const fresh = { format: storedFormat, version: 0, wakeAt: null, begun: 0, scores: [] };
    const entrant = { ...fresh, id, code, key, player, standing };
    if (!(await entrants.save(entrant))) return enter(code, player, standing);
    await note(entrant);
    return entrant;
  };

  const update: Tables['change'] = async (id, edit) => {
    const stored = await entrants.load(id);
    if (!stored) return null;
    const edited = edit(stored);
    if (edited === stored) return stored;
    const next = { ...edited, version: stored.version + 1 };
    if (!(await entrants.save(next))) return update(id, edit);
    // Those outside the table leave the roster as it is.
    if (next.standing !== 'player') news.publish(next.code, 'table');
    return next;
  };

  const drop: Tables['drop'] = async (entrant) => {
    await rosters.change(entrant.code, (rows) => rows.delete(entrant.id));
    if (await entrants.remove(entrant)) return;
    const changed = await entrants.load(entrant.id);
    if (changed) await drop(changed);
  };

  async function read(code: string): Promise<Table> {
    const roster = await rosters.load(code);
    const last = tables.get(code);
    if (last?.version === roster.version) return last;

    const known = new Map(last?.rows.map((entrant) => [entrant.id, entrant]));
    const stale = roster.rows.filter(([id, version]) => (known.get(id)?.version ?? -2) < version);
    while (stale.length > 0) {
      const batch = stale.splice(0, rowsAtOnce);
      for (const entrant of await Promise.all(batch.map(([id]) => entrants.load(id))))
        if (entrant) known.set(entrant.id, entrant);
      if (stale.length > 0) await nextTurn();
    }
    const rows = roster.rows
      .flatMap(([id]) => known.get(id) ?? [])
      .filter(({ standing }) => standing === 'player');
    const table = { version: roster.version, rows };
    tables.set(code, table);
    return table;
  }

  return {
    entrantOf,
    enter,
    async change(id, edit) {
      const entrant = await writing(id, () => update(id, edit));
      if (entrant) await note(entrant);
      return entrant;
    },
    drop,
    list: (name, range) => entrants.list(name, range),
    async *batchesOf(name) {
      for (let skip = 0; ; skip += rowsAtOnce) {
        const batch = await entrants.list(name, { skip, take: rowsAtOnce });
        if (batch.length === 0) return;
        yield batch;
        await nextTurn();
      }
    },
    roster: (code) => rosters.load(code),
    read: (code) => reading(code, () => read(code)),
    async forget(code) {
      await rosters.remove(code);
      tables.delete(code);
    },
  };
}
