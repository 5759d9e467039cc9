import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { GameStore } from '../store/store';
import { isGuestId } from './ids';

/** The account or guest with an id that somebody else has named. It throws `not-found`. */
export type FindPlayer = (id: string) => Promise<Player>;

export function playerFinder(
  accountOf: (id: string) => Promise<Player | null>,
  store: GameStore,
  { derive, tokens }: Pick<Kit, 'derive' | 'tokens'>,
): FindPlayer {
  /** Only a guest's games know their name. */
  async function guestWith(id: string): Promise<Player | null> {
    const gameId = (await store.gamesOf(id)).at(-1);
    const game = gameId === undefined ? null : await store.load(gameId);
    const seated = game?.seats.flatMap(({ players }) => players).find((one) => one.id === id);
    const player = seated ?? (isGuestId(derive, id) ? { id, name: 'Guest', guest: true } : null);
    const session = { sessionId: '', generation: 0, signedInAt: 0, expiresAt: Infinity };
    return player?.guest && !tokens.hasEnded({ player, ...session }) ? player : null;
  }

  return async (id) => {
    const player = (await accountOf(id)) ?? (await guestWith(id));
    if (player) return player;
    throw new ProblemError(
      'not-found',
      'There is no such player. They may have deleted their account.',
    );
  };
}
