import type { GameResult } from '@reverse-hangman/shared/contracts/game';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import type { Random } from '../games/random';
import { games } from '../games/registry';
import type { StoredGame } from '../store/store';
import { clockAfterMove } from './clock';
import { timersOf } from './pace';

/** How long a game is kept after its last move. */
const keptMs = { playing: 30 * dayMs, over: dayMs };

export function resultOf(game: StoredGame): GameResult | null {
  const result = games[game.kind].rules.result(game.state);
  return result && game.forfeited ? { ...result, reason: 'timeout' } : result;
}

/** Brings all that the engine keeps beside a game's state into line with a new state. */
export function advance(game: StoredGame, now: number, random: Random): StoredGame {
  const { rules } = games[game.kind];
  return {
    ...game,
    updatedAt: now,
    expiresAt: now + (resultOf(game) ? keptMs.over : keptMs.playing),
    clock: clockAfterMove(game, now),
    computerAt: timersOf(game, now, random),
    suggestions: game.suggestions.map((marks, seat) =>
      marks.filter(({ letter }) => rules.suggestion(game.state, seat, letter) !== null),
    ),
  };
}
