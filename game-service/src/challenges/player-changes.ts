// Challenges follow their people through a deletion, a new name, and an account's taking over a guest.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { OnChange } from '@reverse-hangman/shared/node/player-changes';
import type { Collection } from '../store/collections';
import { madeBy, type StoredChallenge } from './challenge';
import { entrantLists, type Entrant } from './entrant';
import type { Found } from './finder';
import type { ChallengeKeeper } from './keeper';
import type { Tellers } from './notices';
import { isParty } from './pace';
import type { Tables } from './tables';
import type { Upkeep } from './upkeep';

export interface Following {
  onChange: OnChange;
  codesMadeBy: (playerId: string) => Promise<string[]>;
  /** A guest's new name is in their token alone, so it is taken from there when they call. */
  withNameOf(caller: Player | null, found: Found): Promise<Found>;
}

interface FollowingParts {
  challenges: Collection<StoredChallenge>;
  keeper: ChallengeKeeper;
  tables: Tables;
  upkeep: Upkeep;
  tell: Tellers;
}

const challengesAtOnce = 10;

export function followPlayers({
  challenges,
  keeper,
  tables,
  upkeep,
  tell,
}: FollowingParts): Following {
  async function handOver(challenge: StoredChallenge, maker: Player): Promise<StoredChallenge> {
    if (isDeepStrictEqual(challenge.maker, maker)) return challenge;
    const { id } = challenge.maker;
    await tell.ofChange(challenge, id, maker);
    return keeper.change(challenge.code, (latest) => ({
      ...latest,
      maker,
      words: latest.words.map((word) =>
        word.wordmasterId === id ? { ...word, wordmasterId: maker.id } : word,
      ),
    }));
  }

  async function follow(entrant: Entrant, player: Player | null): Promise<Entrant | null> {
    if (isDeepStrictEqual(entrant.player, player)) return entrant;
    const challenge = await keeper.load(entrant.code);
    if (challenge) await tell.ofChange(challenge, entrant.player.id, player);
    if (!player) return tables.drop(entrant).then(() => null);

    // An account that has a row of its own keeps that, and the guest's stays beside it.
    const own = await tables.entrantOf(entrant.code, player);
    const change = own && own.id !== entrant.id ? { heirId: player.id } : { player };
    return tables.change(entrant.id, (old) => ({ ...old, ...change }));
  }

  /** Read whole before any is changed, since a change may take it off the list. */
  async function codesMadeBy(playerId: string): Promise<string[]> {
    const codes: string[] = [];
    for (let skip = 0; ; skip += challengesAtOnce) {
      const batch = await challenges.list(madeBy(playerId), { skip, take: challengesAtOnce });
      if (batch.length === 0) return codes;
      codes.push(...batch.map(({ code }) => code));
      await nextTurn();
    }
  }

  return {
    codesMadeBy,

    async onChange({ playerId, becomes }) {
      for (const code of await codesMadeBy(playerId)) {
        const challenge = await keeper.load(code);
        if (challenge) await (becomes ? handOver(challenge, becomes) : upkeep.remove(challenge));
        await nextTurn();
      }
      const entrants: Entrant[] = [];
      for await (const batch of tables.batchesOf(entrantLists.of(playerId)))
        entrants.push(...batch);
      for (const entrant of entrants) {
        if (!becomes || entrant.heirId !== becomes.id) await follow(entrant, becomes);
        await nextTurn();
      }
    },

    async withNameOf(caller, found) {
      const { challenge, entrant } = found;
      // A party goes by the names that its room has told apart.
      if (!caller?.guest || isParty(challenge)) return found;
      return {
        entrant: entrant && (await follow(entrant, caller)),
        challenge: challenge.maker.id === caller.id ? await handOver(challenge, caller) : challenge,
      };
    },
  };
}
