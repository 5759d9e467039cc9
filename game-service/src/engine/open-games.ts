import type { OpenGamesQuery } from '@reverse-hangman/shared/contracts/game';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Range } from '@reverse-hangman/shared/node/paging';
import type { GameStore, StoredGame } from '../store/store';
import { seatsOf } from './seats';
import { playersToMove } from './status';

const readAtOnce = 100;

const waitsFor = (player: Player, game: StoredGame): boolean =>
  playersToMove(game).some((seat) => seatsOf(game, player).includes(seat));

/** With `turn`, the range is one of the games in which the player can move. */
export async function openGamesOf(
  store: GameStore,
  player: Player,
  turn: OpenGamesQuery['turn'],
  { skip, take }: Range,
): Promise<StoredGame[]> {
  if (!turn) return store.openGamesOf(player.id, { skip, take });
  const found: StoredGame[] = [];
  const seen = new Set<string>();
  for (let from = 0; found.length < take; from += readAtOnce) {
    const some = await store.openGamesOf(player.id, { skip: from, take: readAtOnce });
    for (const game of some) {
      // A move between two reads shifts the list.
      if (seen.has(game.id) || !waitsFor(player, game)) continue;
      if (seen.add(game.id).size > skip) found.push(game);
    }
    if (some.length < readAtOnce) break;
  }
  return found.slice(0, take);
}
