import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Standing } from '@reverse-hangman/shared/node/sanctions';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { GameStore } from '../store/store';
import { isGuestId } from './ids';

/** The account or guest with an id that somebody else has named. It throws `not-found`. */
export type FindPlayer = (id: string, askerId: string) => Promise<Player>;

interface LastSeat {
  seated: Player | undefined;
  players: Player[];
  isListed: boolean;
}

/** A player as their latest game has them, and who else is in it. */
export async function lastSeatOf(store: GameStore, id: string): Promise<LastSeat> {
  const gameId = (await store.gamesOf(id)).at(-1);
  const game = gameId === undefined ? null : await store.load(gameId);
  const players = game?.seats.flatMap((team) => team.players) ?? [];
  const seated = players.find((one) => one.id === id);
  return { seated, players, isListed: game?.listed === true };
}

export function playerFinder(
  accountOf: (id: string) => Promise<Player | null>,
  store: GameStore,
  {
    derive,
    tokens,
    isBanned,
  }: Pick<Kit, 'derive' | 'tokens'> & Partial<Pick<Standing, 'isBanned'>>,
): FindPlayer {
  /** Only a guest's games know their name, and those are not everybody's to see. */
  async function guestWith(id: string, askerId: string): Promise<Player | null> {
    const { seated, players, isListed } = await lastSeatOf(store, id);
    if (!(seated?.guest ?? isGuestId(derive, id))) return null;
    const isSeen = isListed || players.some((one) => one.id === askerId);
    const player = seated && isSeen ? seated : { id, name: 'Guest', guest: true };
    const session = { sessionId: '', generation: 0, signedInAt: 0, expiresAt: Infinity };
    return tokens.hasEnded({ player, ...session }) ? null : player;
  }

  return async (id, askerId) => {
    const player = (await accountOf(id)) ?? (await guestWith(id, askerId));
    if (player && !isBanned?.(id)) return player;
    throw new ProblemError(
      'not-found',
      'There is no such player. They may have deleted their account.',
    );
  };
}
