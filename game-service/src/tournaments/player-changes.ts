// Tournaments follow their people through a deletion, a new name, and an account's taking over a guest.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { PlayerChange } from '@reverse-hangman/shared/contracts/account';
import type { OnChange } from '@reverse-hangman/shared/node/player-changes';
import type { Entry } from './arena';
import type { Entrant, Entrants } from './entrants';
import type { Keeper } from './keeper';
import { anonymous } from './tournament';

export function followPlayers(keeper: Keeper, entrants: Entrants): OnChange {
  async function follow(entrant: Entrant, { playerId, becomes }: PlayerChange): Promise<void> {
    const { code, key, player, heirId } = entrant;
    if (becomes && (heirId !== undefined || isDeepStrictEqual(player, becomes))) return;

    // An account that has a row of its own keeps that, and the guest's stays beside it.
    const isTakenOver = becomes !== null && becomes.id !== playerId;
    const staysBeside = isTakenOver && (await entrants.find(code, becomes.id)) !== null;
    const leaving: Entry[] = !becomes || staysBeside ? [{ type: 'paused', key }] : [];

    // The entrant is changed after this, since a repeat of the change finds only one that is not.
    await keeper.change(code, ({ host }) => {
      if (host.id !== playerId) return { entries: leaving };
      return {
        entries: leaving,
        set: becomes ? { host: becomes } : { host: anonymous(), title: null },
      };
    });
    await entrants.change(
      entrant,
      staysBeside ? { player, heirId: becomes.id } : { player: becomes ?? anonymous() },
    );
    await keeper.note(code, { type: 'renamed', key });
  }

  return async (change) => {
    for (const entrant of await entrants.allOf(change.playerId)) {
      await follow(entrant, change);
      await nextTurn();
    }
  };
}
