import type { Player } from '@reverse-hangman/shared/contracts/player';
import { everything } from '@reverse-hangman/shared/node/paging';
import type { OnChange } from '@reverse-hangman/shared/node/player-changes';
import type { Collection } from '../store/collections';
import type { Keeper } from './keeper';
import { lists, noTie, otherIn, withBlocksOf, type Pair, type StoredPair } from './pair';

const renamed = (pair: Pair, player: Player): Pair => {
  const [one, other] = pair.players;
  return { ...pair, players: one.id === player.id ? [player, other] : [one, player] };
};

export function followPlayers(pairs: Collection<StoredPair>, keeper: Keeper): OnChange {
  /** A guest has no friends, so only blocks pass to the account: theirs, and those against them. */
  async function handOn(guests: Pair, guestId: string, account: Player): Promise<void> {
    const other = otherIn(guests, guestId);
    if (other.id === account.id || guests.tie.type !== 'blocked') return;
    await keeper.change(account.id, other.id, (own): Pair => ({
      players: own?.players ?? [account, other],
      tie: withBlocksOf(own?.tie ?? noTie, guests.tie, guestId, account.id),
    }));
  }

  return async ({ playerId, becomes }) => {
    for (const pair of await pairs.list(lists.of(playerId), everything)) {
      const otherId = otherIn(pair, playerId).id;
      if (becomes?.id === playerId) {
        await keeper.change(playerId, otherId, (current) => current && renamed(current, becomes));
        continue;
      }
      if (becomes) await handOn(pair, playerId, becomes);
      await keeper.erase(playerId, otherId);
    }
  };
}
