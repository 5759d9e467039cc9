// The people behind an arena's keys. A host is one too, whether or not they play.
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Range } from '@reverse-hangman/shared/node/paging';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { collectionIn, type Documents, type Versioned } from '../store/collections';
import { storedFormat } from '../store/store';

export interface Entrant extends Versioned {
  code: string;
  key: string;
  player: Player;
  /** For a guest whom an account has taken over, though that has a row of its own. */
  heirId?: string;
}

export interface Entrants {
  load(code: string, key: string): Promise<Entrant | null>;
  find(code: string, playerId: string): Promise<Entrant | null>;
  /** Gives the entrant that they are already, if they are one. */
  enter(code: string, player: Player): Promise<Entrant>;
  change(entrant: Entrant, edit: Pick<Entrant, 'player' | 'heirId'>): Promise<void>;
  /** One for each tournament that they have opened or joined, the newest first. */
  pageOf(playerId: string, range: Range): Promise<Entrant[]>;
  /** All of those, and the rows that they are the heir of. */
  allOf(playerId: string): Promise<Entrant[]>;
  dropAll(code: string): Promise<void>;
}

const atOnce = 100;

const lists = {
  in: (code: string): string => `in ${code}`,
  of: (playerId: string): string => `player ${playerId}`,
  inheritedBy: (playerId: string): string => `heir ${playerId}`,
  ofIn: (playerId: string, code: string): string => `player ${playerId} ${code}`,
};

const idOf = (code: string, key: string): string => `${code} ${key}`;

export function createEntrants(documents: Documents, derive: Kit['derive']): Entrants {
  const entrants = collectionIn<Entrant>(documents, {
    name: 'contender',
    idOf: ({ code, key }) => idOf(code, key),
    listsOf: ({ code, player, heirId }) => [
      lists.in(code),
      lists.of(player.id),
      lists.ofIn(player.id, code),
      ...(heirId === undefined ? [] : [lists.inheritedBy(heirId)]),
    ],
  });
  const load: Entrants['load'] = (code, key) => entrants.load(idOf(code, key));
  const find: Entrants['find'] = async (code, playerId) =>
    (await entrants.list(lists.ofIn(playerId, code), { skip: 0, take: 1 }))[0] ?? null;

  async function whole(list: string): Promise<Entrant[]> {
    const all: Entrant[] = [];
    for (;;) {
      const batch = await entrants.list(list, { skip: all.length, take: atOnce });
      all.push(...batch);
      if (batch.length < atOnce) return all;
    }
  }

  const change: Entrants['change'] = async (entrant, { player, heirId }) => {
    if (await entrants.save({ ...entrant, player, heirId, version: entrant.version + 1 })) return;
    const latest = await load(entrant.code, entrant.key);
    if (latest) await change(latest, { player, heirId });
  };

  return {
    load,
    find,
    change,
    async enter(code, player) {
      const known = await find(code, player.id);
      if (known) return known;
      // Two replicas that get the same request come to the same key, and one of them stores it.
      const key = derive(`contender ${code} ${player.id}`).toString('base64url', 0, 9);
      const entrant = { format: storedFormat, version: 0, wakeAt: null, code, key, player };
      await entrants.save(entrant);
      return entrant;
    },
    pageOf: (playerId, range) => entrants.list(lists.of(playerId), range),
    allOf: async (playerId) => [
      ...(await whole(lists.of(playerId))),
      ...(await whole(lists.inheritedBy(playerId))),
    ],
    async dropAll(code) {
      const all = await whole(lists.in(code));
      while (all.length > 0)
        await Promise.all(all.splice(0, atOnce).map((one) => entrants.remove(one)));
    },
  };
}
