import type { Player } from '@reverse-hangman/shared/contracts/player';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { GameStore } from '../store/store';

/** Refuses a player who is in an online game, unless that is the one in `roomCode`. */
export async function requireFree(
  store: GameStore,
  player: Player,
  roomCode?: string,
): Promise<void> {
  const game = await store.onlineGameOf(player.id);
  if (!game || game.venue?.roomCode === roomCode) return;
  throw new ProblemError(
    'already-playing',
    `${player.name} is still in an online game, and has to finish it or resign first.`,
  );
}
