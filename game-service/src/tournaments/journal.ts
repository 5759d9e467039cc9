// An arena's entries. The latest lie in the tournament's document, so one small write stores a
// change, and the others in pages that never change. A replica reads only those that are new to it.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { LRUCache } from 'lru-cache';
import { oneAtATime } from '../one-at-a-time';
import { collectionIn, type Documents, type Versioned } from '../store/collections';
import { storedFormat } from '../store/store';
import { advance, type Arena, type Entry, type Row } from './arena';
import type { Entrants } from './entrants';
import { toldApart } from './namesakes';
import type { StoredTournament } from './tournament';

/** A tournament at one moment. It is shared by all who read it, so none may change it. */
export interface Scene {
  tournament: StoredTournament;
  arena: Arena;
  /** By key, in the order in which they came. */
  entered: ReadonlyMap<string, Player>;
  /** The same as they are shown, with namesakes told apart. */
  players: ReadonlyMap<string, Player>;
  /** By player id. */
  keys: ReadonlyMap<string, string>;
}

export interface Journal {
  /** It may be of a later version, if this replica has seen one. */
  sceneOf(tournament: StoredTournament): Promise<Scene>;
  /** Copies full pages out of a stored tournament, and gives what its next version has to keep. */
  turnPages(tournament: StoredTournament): Promise<Pick<StoredTournament, 'pageCount' | 'recent'>>;
  erase(tournament: StoredTournament): Promise<void>;
}

interface Page extends Versioned {
  id: string;
  entries: Entry[];
}

const pageLength = 50;
const pagesAtOnce = 20;

/** Those of a hundred large arenas, at three entries for a game. Four always fit. */
const entriesKept = 1_000_000;

/** How many entries it has. */
export const lengthOf = ({ pageCount, recent }: StoredTournament): number =>
  pageCount * pageLength + recent.length;

export function rowOf({ arena, keys }: Scene, player: Pick<Player, 'id'> | null): Row | undefined {
  const key = player ? keys.get(player.id) : undefined;
  return key === undefined ? undefined : arena.get(key);
}

export function createJournal(documents: Documents, entrants: Entrants): Journal {
  const pages = collectionIn<Page>(documents, { name: 'arenapage', idOf: ({ id }) => id });
  const inOrder = oneAtATime();
  const scenes = new LRUCache<string, Scene>({
    maxSize: entriesKept,
    sizeCalculation: ({ tournament }) =>
      Math.min(lengthOf(tournament) + pageLength, entriesKept / 4),
    ttl: 60_000,
    ttlAutopurge: true,
  });

  /** In batches. A page is missing only if the tournament has been deleted meanwhile. */
  async function* entriesFrom(
    start: number,
    tournament: StoredTournament,
  ): AsyncGenerator<Entry[]> {
    const { code, pageCount, recent } = tournament;
    for (let first = Math.floor(start / pageLength); first < pageCount; first += pagesAtOnce) {
      const length = Math.min(pagesAtOnce, pageCount - first);
      const batch = await Promise.all(
        Array.from({ length }, (_page, index) => pages.load(`${code} ${first + index}`)),
      );
      const known = Math.max(start - first * pageLength, 0);
      yield batch.flatMap((page) => page?.entries ?? []).slice(known);
      await nextTurn();
    }
    yield recent.slice(Math.max(start - pageCount * pageLength, 0));
  }

  async function after(scene: Scene, entries: Entry[]): Promise<Scene> {
    const { arena } = advance(scene.arena, entries);
    const named = entries.flatMap((entry) =>
      entry.type === 'joined' || entry.type === 'renamed' ? entry.key : [],
    );
    if (named.length === 0) return { ...scene, arena };

    const entered = new Map(scene.entered);
    const { code } = scene.tournament;
    for (const entrant of await Promise.all(named.map((key) => entrants.load(code, key))))
      if (entrant) entered.set(entrant.key, entrant.player);
    const keys = new Map(Array.from(entered, ([key, { id }]) => [id, key]));
    return { ...scene, arena, entered, players: toldApart(entered), keys };
  }

  async function catchUp(tournament: StoredTournament): Promise<Scene> {
    const last = scenes.get(tournament.code);
    if (last && last.tournament.version >= tournament.version) return last;

    let scene: Scene = {
      arena: new Map(),
      entered: new Map(),
      players: new Map(),
      keys: new Map(),
      ...last,
      tournament,
    };
    for await (const entries of entriesFrom(last ? lengthOf(last.tournament) : 0, tournament))
      scene = await after(scene, entries);
    scenes.set(tournament.code, scene);
    return scene;
  }

  return {
    sceneOf: (tournament) => inOrder(tournament.code, () => catchUp(tournament)),

    async turnPages({ code, pageCount, recent }) {
      const length = Math.floor(recent.length / pageLength);
      // A page that is there already has the same entries.
      const saving = Array.from({ length }, (_page, index) =>
        pages.save({
          format: storedFormat,
          version: 0,
          wakeAt: null,
          id: `${code} ${pageCount + index}`,
          entries: recent.slice(index * pageLength, (index + 1) * pageLength),
        }),
      );
      await Promise.all(saving);
      return { pageCount: pageCount + length, recent: recent.slice(length * pageLength) };
    },

    async erase(tournament) {
      for (let number = 0; number * pageLength < lengthOf(tournament); number++) {
        const page = await pages.load(`${tournament.code} ${number}`);
        if (page) await pages.remove(page);
      }
      scenes.delete(tournament.code);
    },
  };
}
