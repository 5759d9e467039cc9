import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import { games } from '../games/registry';
import type { Clock, StoredGame } from '../store/store';

export const playersToMove = (game: StoredGame): Seat[] =>
  games[game.kind].rules.toMove(game.state).filter((seat) => game.seats[seat]?.computer === null);

/** A full clock for the turn that the game is in. Only people in online games are on one. */
export function freshClock(game: StoredGame, now: number): Clock | null {
  if (game.opponent !== 'online' || playersToMove(game).length === 0) return null;
  const { name, length } = games[game.kind].rules.turn(game.state);
  return {
    turn: name,
    since: now,
    deadline: now + length * Number(game.settings.moveSeconds) * 1000,
  };
}

/** The clock after a move: the old one, if the turn is still the same. */
export function clockAfterMove(game: StoredGame, now: number): Clock | null {
  const fresh = freshClock(game, now);
  return fresh?.turn === game.clock?.turn ? game.clock : fresh;
}
