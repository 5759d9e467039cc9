import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Suggestion } from '@reverse-hangman/shared/contracts/game';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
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
): Result<Suggestion[][]> {
  const open = games[game.kind].rules.suggestable(game.state, seat);
  if (open.length === 0) return refuse('wrong-phase', 'Your team has no letter to choose now.');

  const others = (game.suggestions[seat] ?? []).filter((mark) => mark.playerId !== playerId);
  const own = open
    .filter((letter) => letters.includes(letter))
    .map((letter) => ({ playerId, letter }));
  return ok(game.suggestions.with(seat, [...others, ...own]));
}
