import { ProblemError } from '@reverse-hangman/shared/problems';
import type { StoredGame } from '../store/store';
import { turnOf } from './clock';

/** The turn as players know it. Null once the game is over. */
export function turnNameOf(game: StoredGame): string | null {
  const turn = turnOf(game);
  return turn && (turn.run ?? turn.name);
}

/** What names no turn is meant for any. */
export function requireTurn(game: StoredGame, meant: string | null = null): void {
  if (meant === null || meant === turnNameOf(game)) return;
  throw new ProblemError('turn-over', 'This came too late: the turn that it names is over.');
}
