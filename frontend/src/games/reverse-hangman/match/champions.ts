import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Match } from './match';

/** By seat: who plays the tiebreak that is on. A team of one has no need to pick. */
export const championsOf = ({ seats, view }: Match): (Player | undefined)[] =>
  seats.map(({ players }, seat) =>
    players.find(({ id }) => players.length === 1 || id === view.tiebreak?.champions[seat]),
  );

/** The teammate who plays the tiebreak in this player's place, if there is one. */
export function standInFor(game: Match, playerId: string | undefined): Player | undefined {
  const [seat] = game.yourSeats;
  const champion = game.view.tiebreak && seat !== undefined ? championsOf(game)[seat] : undefined;
  return champion?.id === playerId ? undefined : champion;
}

/** The match as one player has to act on it: a champion's turn is not their teammates'. */
export const asSeenBy = (game: Match, playerId: string | undefined): Match =>
  standInFor(game, playerId)
    ? { ...game, toMove: game.toMove.filter((seat) => !game.yourSeats.includes(seat)) }
    : game;
