import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Suggestion } from '@reverse-hangman/shared/contracts/game';
import { games } from '../games/registry';
import type { StoredGame } from '../store/store';

/**
 * The game's suggestions once a player's own are these letters. One that cannot be played is left
 * out, since a teammate may have guessed it a moment ago.
 */
export function withSuggestions(
  game: StoredGame,
  seat: Seat,
  playerId: string,
  letters: string[],
): Suggestion[][] {
  const { rules } = games[game.kind];
  const playable = new Set(
    letters.flatMap((typed) => rules.suggestion?.(game.state, seat, typed) ?? []),
  );
  const others = (game.suggestions[seat] ?? []).filter((mark) => mark.playerId !== playerId);
  return game.suggestions.with(seat, [
    ...others,
    ...Array.from(playable, (letter) => ({ playerId, letter })),
  ]);
}
