// Finds out which of an arena's free players can play now, and pairs them.
import { randomUUID } from 'node:crypto';
import type { Presence } from '../live/hub';
import type { Notices } from '../notices/notices';
import type { GameStore } from '../store/store';
import { isFree, type Entry, type Pair, type Row } from './arena';
import { isSeenLately } from './attendance';
import { inBatches } from './in-batches';
import type { Scene } from './journal';
import { pairUp } from './pairing';

/** It stores nothing. */
export type Plan = (scene: Scene) => Promise<Entry[]>;

interface PlannerParts {
  games: GameStore;
  /** Under a tournament's code: who watches it. */
  presence: Presence;
  notices: Notices;
  isBlocked: (oneId: string, otherId: string) => Promise<boolean>;
  blockedWith: (playerId: string) => Promise<Set<string>>;
  now: () => number;
}

const idIn = ({ players }: Scene, { key }: Row): string => players.get(key)?.id ?? key;

export function createPlanner(parts: PlannerParts): Plan {
  const { games, presence, notices, isBlocked, blockedWith, now } = parts;

  async function stateOf(
    scene: Scene,
    row: Row,
    watching: Set<string>,
  ): Promise<'paused' | 'away' | 'busy' | 'ready'> {
    const id = idIn(scene, row);
    if (await isBlocked(id, scene.tournament.host.id)) return 'paused';
    const isHere = watching.has(id) || isSeenLately(row, now()) || (await notices.isOnline(id));
    if (!isHere) return 'away';
    return (await games.onlineGameOf(id)) ? 'busy' : 'ready';
  }

  /** Blocks are rare, so a player's are read only once a pairing has met one. */
  async function couplesAmong(scene: Scene, ready: Row[]): Promise<Pair<Row>[]> {
    const blocks = new Map<Row, Set<string>>();
    const avoids = (one: Row, other: Row): boolean =>
      blocks.get(one)?.has(idIn(scene, other)) ?? false;
    // An account can have two rows, if it joined just as it took a guest over.
    const mayMeet = (one: Row, other: Row): boolean =>
      idIn(scene, one) !== idIn(scene, other) && !avoids(one, other) && !avoids(other, one);

    for (;;) {
      const couples = pairUp(scene.arena, ready, mayMeet, now());
      await inBatches(couples, async ([one, other]) => {
        const [id, otherId] = [idIn(scene, one), idIn(scene, other)];
        if (await isBlocked(id, otherId))
          blocks.set(one, new Set(await blockedWith(id)).add(otherId));
      });
      if (couples.every((couple) => mayMeet(...couple))) return couples;
    }
  }

  return async (scene) => {
    const free = [...scene.arena.values()].filter(isFree);
    const watching = new Set(await presence.at(scene.tournament.code));
    const entries: Entry[] = [];
    const unable = new Set<Row>();
    await inBatches(free, async (row) => {
      const state = await stateOf(scene, row, watching);
      if (state !== 'ready') unable.add(row);
      if (state === 'paused' || state === 'away') entries.push({ type: state, key: row.key });
    });

    const ready = free.filter((row) => !unable.has(row));
    for (const [first, second] of ready.length > 1 ? await couplesAmong(scene, ready) : [])
      entries.push({
        type: 'paired',
        gameId: randomUUID(),
        keys: [first.key, second.key],
        at: now(),
      });
    return entries;
  };
}
